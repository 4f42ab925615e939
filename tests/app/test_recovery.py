"""Unsaved edits outlive the window, however it goes."""

import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

import mazeviz
from mazeviz.app import recovery
from mazeviz.app.ui.dialogs import Question
from tests.support import ROOT

# The real command, with an edit made in its first frame.
EDITING = """
import sys
from pathlib import Path
from mazeviz.app import recovery
from mazeviz.app.window import Window
from mazeviz.cli import main

recovery.recovery_folder = lambda: Path("recovery").absolute()
frame = Window.frame

def edit(window, *arguments):
    frame(window, *arguments)
    if not window.session.unsaved:
        window.session.editor.set_cost(7, 5)
        print("edited", flush=True)

Window.frame = edit
sys.exit(main(["maze.txt", "--paused"]))
"""


def copies(folder):
    return sorted((folder / "recovery").glob("edits-*.json"))


def paint_mud(app, cell=30):
    app.keys("5")
    app.settle()
    app.click("tool/mud")
    app.drag(app.point_of(cell))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT"])
def test_edits_come_back_after_a_signal(open_window, tmp_path, name):
    mazeviz.save(maze := mazeviz.generate(size=5, seed=1), "maze.txt")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", EDITING]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        process.stdout.readline()
        while name == "SIGKILL" and not copies(tmp_path) and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(getattr(signal, name))
        assert process.wait(30) != 0
    app = open_window()
    app.click("dialog/Recover")
    app.until(lambda: app.session.maze)
    assert np.flatnonzero(app.session.maze.mud).tolist() == [7]
    assert np.array_equal(app.session.maze.doors, maze.doors)
    assert (app.window.tabs.current, app.session.unsaved) == ("edit", True)
    assert len(copies(tmp_path)) == 1


def test_the_copy_follows_the_edits_and_goes_when_they_are_undone(open_window, tmp_path):
    app = open_window()
    for count, cell in enumerate([30, 31], 1):
        paint_mud(app, cell)
        app.until(lambda n=count: [mazeviz.load(c).mud.sum() for c in copies(tmp_path)] == [n])
    app.keys("Ctrl+Z", "Ctrl+Z")
    app.until(lambda: not list((tmp_path / "recovery").iterdir()))


def test_a_copy_that_fails_once_is_tried_again_without_a_word(open_window, tmp_path, monkeypatch):
    refusals, replacing = [PermissionError(13, "Access denied")], recovery.replacing

    def refusing_once(path, force):
        if refusals:
            raise refusals.pop()
        return replacing(path, force)

    monkeypatch.setattr(recovery, "replacing", refusing_once)
    paint_mud(app := open_window())
    app.until(lambda: copies(tmp_path))
    assert (refusals, app.said) == ([], "")


def test_the_copy_of_a_window_that_is_open_is_not_offered(open_window, tmp_path):
    paint_mud(app := open_window())
    app.until(lambda: copies(tmp_path))
    assert recovery.left_behind(app.window.files.recovery.work) is None


@pytest.mark.parametrize(("answer", "left"), [("Later", 1), ("Discard", 0)])
def test_only_discard_removes_a_copy_that_was_left(open_window, tmp_path, answer, left):
    paint_mud(app := open_window())
    app.window.close(keep_edits=True)
    again = open_window()
    assert isinstance(again.ui.dialog, Question)
    again.click(f"dialog/{answer}")
    again.window.close()
    assert len(copies(tmp_path)) == left


def test_an_unusable_data_folder_is_said_and_saving_still_works(open_window, tmp_path):
    (tmp_path / "recovery").write_text("a file stands where the folder should be")
    paint_mud(app := open_window())
    app.until(lambda: app.said.startswith("No recovery copy"))
    app.keys("Ctrl+S", "Return")
    app.until(lambda: not app.session.unsaved)
    assert mazeviz.load("maze.json").mud[30]


def test_a_crash_keeps_the_edits_and_prints_the_command(open_window, tmp_path, monkeypatch, capsys):
    paint_mud(app := open_window())
    monkeypatch.setattr(app.screen, "update", lambda seconds: 1 / 0)
    assert app.window.run() == 70
    [copy] = copies(tmp_path)
    assert mazeviz.load(copy).mud[30]
    assert f"mazeviz {copy}" in capsys.readouterr().err
