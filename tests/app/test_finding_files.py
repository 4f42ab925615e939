"""The file picker, recent files, and files that are dropped on the program."""

import os
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

import mazeviz
from mazeviz.app.keys import Action
from mazeviz.app.preferences import Preferences, recent_files, remember_file
from mazeviz.app.ui import file_picker, places
from mazeviz.cli import main
from mazeviz.common.assets import ASSETS


@pytest.fixture
def maze_file(tmp_path):
    (tmp_path / "stick").mkdir()
    mazeviz.save(mazeviz.generate(size=(5, 3)), path := tmp_path / "stick" / "my maze.json")
    return path


def opened(app):
    app.until(lambda: app.session.file)
    return Path(app.session.file[0]).absolute()


def launch_for(path):
    with patch("mazeviz.app.launch.run_window", return_value=0) as run_window:
        assert main([str(path)]) == 0
    return run_window.call_args.args[0]


@pytest.mark.parametrize("form", ['"{}"', "'{}'", ' "{}" ', "{} "])
def test_a_pasted_path_opens(open_window, maze_file, form):
    app = open_window()
    app.keys("Ctrl+O")
    app.type(form.format(maze_file))
    assert opened(app) == maze_file


@pytest.mark.parametrize("place", ["Drives", "Desktop"])
def test_a_file_is_reached_by_clicks_alone(open_window, maze_file, monkeypatch, place):
    monkeypatch.setattr(file_picker, "drives", lambda: [maze_file.parent])
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: maze_file.parent)
    app = open_window()
    app.keys("Ctrl+O")
    app.click(f"files/{place}")
    if place == "Drives":
        app.click(f"file/{maze_file.parent}")
    app.click("file/my maze.json")
    app.click("dialog/Open")
    assert opened(app) == maze_file


def test_the_drives_include_the_one_that_we_are_on(tmp_path):
    assert Path(tmp_path.anchor) in places.drives()


def test_what_was_opened_is_offered_at_the_next_start(open_window, maze_file):
    first = open_window()
    first.drop(maze_file)
    opened(first)
    first.keys("Ctrl+T")
    app = open_window()
    app.keys("Ctrl+O")
    app.click("files/Recent")
    for _ in range(2):
        app.click(f"file/{maze_file}")
    assert opened(app) == maze_file
    assert Preferences.load() == Preferences("light", 1.0, (str(maze_file),))


def test_the_ten_latest_files_are_kept_once_each(open_window, tmp_path):
    for number in [*range(12), 5]:
        remember_file(Path(f"{number}.txt"))
    assert recent_files() == [tmp_path / f"{n}.txt" for n in (5, 11, 10, 9, 8, 7, 6, 4, 3, 2)]


@pytest.mark.parametrize("more", ["", ', "recent_files": [1]', ', "recent_files": "a", "new": 1'])
def test_the_first_releases_preferences_load_whatever_follows(open_window, tmp_path, more):
    (tmp_path / "preferences.json").write_text(f'{{"theme": "contrast", "scale": 1.5{more}}}')
    assert Preferences.load() == Preferences("contrast", 1.5)


def test_a_lone_lesson_opens(open_window):
    path = min((ASSETS / "lessons").glob("*.toml"))
    assert open_window(launch_for(path)).window.tabs.current == "lessons"
    assert recent_files() == [path]


def test_a_lone_program_runs_only_after_the_question(open_window, tmp_path):
    main(["new", str(path := tmp_path / "mine.py")])
    path.write_text(path.read_text() + "\nopen(__file__ + '.ran', 'w').close()\n")
    app = open_window(launch_for(path))
    app.frames(5)
    assert app.ui.dialog.title == "Run this as an algorithm?"
    assert "mine.py" not in app.session.recipe.algorithm
    app.click("dialog/Run")
    app.until((tmp_path / "mine.py.ran").exists)


def test_a_cancelled_export_leaves_nothing_behind(open_window, tmp_path):
    app = open_window()
    app.keys("Ctrl+E")
    app.ui.dialog.values |= {"format": ".gif", "seconds": "600"}
    app.keys("Return", "Return")
    app.until(lambda: os.listdir(tmp_path))
    worker = app.ui.dialog.worker
    app.keys("Escape")
    worker.join()
    assert os.listdir(tmp_path) == []


def test_a_mac_is_shown_cmd(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert Action("Ctrl+S F2", "Save", print).tip == "Save (Cmd+S)"
