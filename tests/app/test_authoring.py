"""Making a lesson in the window, and presenting it with any clicker."""

import os
import re
import shutil
import subprocess

import pygame
import pytest

from mazeviz.app.ui.dialogs import Question
from mazeviz.lessons.editor import LessonEditor
from mazeviz.lessons.reading import read_lesson, shipped_lessons
from mazeviz.model.recipe import Recipe
from tests.app.monkey import rampage

THREE = """title = "Three"
[defaults]
size = 6
[[page]]
title = "Waits"
wait = true
[[page]]
title = "Steps"
step_by_step = true
start = 3
pause = 5
[[page]]
title = "Still"
pause = 0
"""


@pytest.fixture
def three(open_window, tmp_path):
    (tmp_path / "three.toml").write_text(THREE)
    return open_window(lesson=read_lesson(tmp_path / "three.toml"))


def titles(app):
    return [page.title for page in app.screen.lesson.pages]


def write(app, key, *texts):
    app.click(key)
    for text in texts:
        app.keys("Return") if text == "\n" else app.post(pygame.TEXTINPUT, text=text)
    app.frames(2)


def change_outside(path, text):
    before = path.stat().st_mtime_ns
    path.write_text(text)
    os.utime(path, ns=(before + 10**9, before + 10**9))


def test_a_lecture_is_made_saved_found_again_and_presented(open_window, tmp_path):
    app = open_window()
    app.keys("5")
    app.settle()
    app.keys("Delete", "W")
    app.drag(app.point_of(17), app.point_of(65))
    app.keys("2", "X", "X", "Home")
    steps = []
    for _ in range(6):
        app.keys("Right", "Right", "Ctrl+L")
        steps.append(app.screen.player.step)
        assert f"It starts at step {steps[-1]}." in app.said
    field, plan = app.session.maze, app.screen.player.plan
    app.keys("4")
    panel = app.screen.panel
    write(app, "lesson/title", "Four searches")
    write(app, "page/text", "a <b> &amp; c", "\n", "Ж")
    assert app.screen.panel is panel  # typing does not play the page again
    app.keys("Ctrl+S", "Return", "Ctrl+Q")
    assert not app.window.running
    again = open_window()
    again.keys("4", "F5")
    lesson = again.screen.lesson
    assert lesson.source == str(tmp_path / "four-searches.toml")
    assert (lesson.title, lesson.pages[0].text) == ("Four searches", "a <b> &amp; c\nЖ")
    for step in steps:
        again.settle()
        assert (again.screen.player.step, again.screen.player.plan.solvers) == (step, plan.solvers)
        assert (again.scene.maze.floor == field.floor).all()
        again.keys("Right", "Right")
        again.settle()
        assert again.screen.player.finished
        again.keys("Right")
    assert (len(plan.solvers), again.said) == (4, "That was the last page.")


@pytest.mark.parametrize(
    "keys", ["1", "1 K", "1 End T", "2", "2 X X", "2 X X End T", "5", "6", "7", "4 Return"]
)
def test_a_page_opens_on_the_picture_that_was_showing(open_window, keys):
    app = open_window(step=20, solver="bfs")
    app.frames(5)
    app.keys(*keys.split())
    app.until(lambda: app.screen.player.complete)
    app.frames(3)
    app.keys("Ctrl+L")
    app.screen.player.pause()
    wanted = app.session.lesson.lesson.pages[0].view.step
    app.screen.player.seek(wanted)
    before = [scene.layers.planes.copy() for scene in app.screen.player.scenes()]
    colour = app.screen.mazes.colour
    app.window.tabs.lessons().edit()
    app.settle()
    after = [scene.layers.planes for scene in app.screen.player.scenes()]
    assert [one.tobytes() for one in before] == [one.tobytes() for one in after]
    assert app.screen.mazes.colour == colour


def test_the_lab_is_added_and_opened_again(open_window):
    app = open_window()
    app.keys("3", "C", "Ctrl+L")
    plan = app.screen.plan
    app.keys("C", "4")
    assert app.screen.panel.charts.plan.recipes == plan.recipes
    app.keys("G")
    assert (app.window.tabs.current, app.screen.kind) == ("lab", "dial")


def test_predict_is_kept(open_window):
    app = open_window(solver="bfs")
    app.keys("Shift+P", "Ctrl+L", "4", "F5")
    assert (app.screen.panel.run.quiz.on, app.screen.panel.run.quiz.every_step) == (True, True)


def test_an_endless_maze_is_refused_with_the_reason(open_window):
    app = open_window(recipe=Recipe("eller", endless=True))
    app.keys("Ctrl+L")
    assert ("endless" in app.said, app.session.lesson) == (True, None)


def test_pages_are_moved_copied_deleted_retaken_and_undone(three):
    three.keys("E", "Ctrl+Down", "Ctrl+D", "PageDown", "Delete")
    assert titles(three) == ["Steps", "Waits", "Waits"]
    three.keys("G", "N", "Ctrl+R")
    page = three.screen.lesson.pages[2]
    assert (page.title, page.plan.recipe) == ("Waits", three.session.recipe)
    assert page.plan.recipe.seed != 1
    three.keys(*["Ctrl+Z"] * 4)
    assert three.screen.lesson.text == THREE


def test_play_is_marked_on_the_timeline(three):
    three.keys("E")
    three.settle()
    track, last = three.area("timeline").rect, three.screen.player.last
    three.drag(three.area("mark/stop").rect.center, track.center)
    three.keys("Home", "Right", "Right", "I", "Up")
    view = three.screen.lesson.pages[0].view
    assert (view.step, view.speed) == (2, 15)
    assert abs(view.stop - last / 2) <= 1


def test_a_built_in_lesson_is_edited_as_a_copy(open_window):
    app = open_window(lesson=shipped_lessons()["mud"])
    app.keys("E", "Delete", "Ctrl+S")
    app.type("mine")
    assert read_lesson(app.session.lesson.path).pages == shipped_lessons()["mud"].pages[1:]
    assert app.session.lesson.path.name == "mine.toml"


@pytest.mark.parametrize("threat", ["Ctrl+Q", "Backspace N", "Backspace Right Return E", "drop"])
def test_nothing_discards_pages_without_asking(three, tmp_path, threat):
    (tmp_path / "other.toml").write_text("[[page]]")
    three.keys("E", "Delete")
    three.drop(tmp_path / "other.toml") if threat == "drop" else three.keys(*threat.split())
    assert three.ui.dialog.title == "Save your pages?"
    three.keys("Return")
    assert len(read_lesson(tmp_path / "three.toml").pages) == 2


def test_pages_and_half_typed_text_outlive_the_window(three, open_window, tmp_path):
    three.keys("E")
    write(three, "page/text", "Half a sen")
    three.until(lambda: list(tmp_path.glob("recovery/pages-*.toml")))
    three.window.close(keep_edits=True)
    again = open_window()
    again.click("dialog/Recover")
    assert again.screen.lesson.pages[0].text == "Half a sen"
    assert again.session.lesson.unsaved


def test_a_file_that_is_edited_outside_reloads(three, tmp_path):
    path = tmp_path / "three.toml"
    change_outside(path, "[[page")
    three.until(lambda: "not TOML" in three.said)
    change_outside(path, THREE.replace("Waits", "New"))
    three.until(lambda: titles(three)[0] == "New")
    three.keys("E", "Delete")
    change_outside(path, THREE)
    three.until(lambda: isinstance(three.ui.dialog, Question))
    three.click("dialog/Keep mine")
    three.keys("Ctrl+S", "Return")
    assert (three.ui.dialog.title, path.read_text()) == ("Replace this file?", THREE)


@pytest.mark.parametrize(("on", "back"), [("PageDown", "PageUp"), ("Right", "Left")])
def test_a_page_waits_and_another_goes_step_by_step(three, on, back):
    three.keys("F5")
    three.frames(30)
    places = [(three.screen.number, three.screen.player.step)]
    three.keys(on)
    assert three.screen.player.direction == 1
    three.keys(on)
    assert three.screen.player.finished
    for key in on, on, back, on, on, on, back, back:
        three.keys(key)
        three.settle()
        places.append((three.screen.number, three.screen.player.step))
    assert places == [(0, 0), (1, 3), (1, 4), (1, 3), (1, 4), (1, 5), (2, 0), (1, 3), (0, 0)]


@pytest.mark.parametrize("start", ["F5", "Shift+F5"])
def test_the_start_button_never_loses_the_place(three, start):
    three.keys("F5", "Right", "Right", "Right")
    presenting = []
    for key in start, "Escape", "Escape", start, "Escape":
        three.keys(key)
        presenting.append(three.ui.presenting)
        assert (three.screen.lesson.title, three.screen.number) == ("Three", 1)
    assert presenting == [True, False, False, True, False]


@pytest.mark.parametrize("tab", ["1", "2", "3", "4 Return", "5", "6"])
@pytest.mark.parametrize("key", [".", "B"])
def test_the_blank_button_blanks_every_screen_and_does_no_more(open_window, tab, key):
    app = open_window(paused=False)
    app.keys(*tab.split(), "F5", key)
    player, surface = app.screen.player, app.window.window.get_surface()
    before = player and player.step
    app.frames(20)
    assert not pygame.surfarray.array3d(surface).any()
    assert before == (player and player.step) or tab == "5"  # its answer may still be coming
    app.keys(key)
    assert pygame.surfarray.array3d(surface).any()
    assert app.screen.controls_wanted


def test_a_clicker_puts_a_parked_pointer_away(three):
    three.keys("F5")
    three.drag((700, 300))
    assert three.ui.pointer == (700, 300)
    three.keys("Right")
    assert not three.window.window.get_surface().get_rect().collidepoint(three.ui.pointer)


def test_right_is_a_clicker_in_watch_only_while_presenting(open_window):
    app = open_window()
    app.keys("Right")
    assert (app.screen.player.step, app.screen.player.direction) == (1, 0)
    app.keys("F5")
    actions = app.window.actions()
    assert ("Right" in actions["onward"].keys, actions["step_on"].keys) == (True, "")


def test_every_card_gets_a_picture_and_every_control_a_tooltip(three):
    three.keys("E")
    assert [area.key for area in three.ui.areas if area.key and "(" not in area.tip] == []
    three.keys("Backspace")
    three.settle()
    surface = three.window.window.get_surface()
    cards = [area.rect for area in three.ui.areas if area.key.startswith("lesson/")]
    assert (len(cards), three.area("lesson/own").rect) == (12, cards[0])
    for card in cards:
        picture = surface.subsurface(card.x + 20, card.y + 20, 100, card.height - 40)
        assert pygame.surfarray.array3d(picture).std(axis=(0, 1)).min() > 5
    three.keys("Left")
    assert three.area(f"lesson/{[*shipped_lessons()][-1]}")  # it has scrolled into view


def test_the_monkey_edits_a_lesson_and_writes_only_in_its_folder(three, tmp_path, monkeypatch):
    texts, saved, save = set(), [], LessonEditor.save
    monkeypatch.setattr(LessonEditor, "save", lambda *a: saved.append(a[1]) or save(*a))
    for seed in range(8):
        three.ui.show(None)
        three.ui.presenting = three.window.presenter.blank = False
        three.window.tabs.lessons().edit()
        three.frames(2)
        (folder := tmp_path / str(seed)).mkdir()
        with monkeypatch.context() as patch:
            rampage(three, folder, patch, count=40, seed=seed)
        texts.add(three.session.lesson.lesson.text)
    assert len(texts) > 2
    assert all(path.is_relative_to(tmp_path) for path in saved)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_the_handout_has_every_word_and_a_picture_for_each_page(open_window, tmp_path):
    long = " ".join(f"word{number}" for number in range(900))
    extra = (
        f'[[page]]\ntext = "{long} (Ж)"\nview = "code"\npause = 9999\n'
        '[[page]]\ncompare = ["prim", "eller"]\nview = "histograms"\nruns = 5\n'
        "[[page]]\nstart = 7\nwait = true\n"
        '[[page]]\ncompare = ["bfs", "dfs"]\nwait = true\n'
        '[[page]]\nsize = "16x10"\nseed = 4\npredict = true\npause = "jump"\n'
    )
    (tmp_path / "a.toml").write_text(THREE + extra, "utf-8")
    app = open_window(lesson=read_lesson(tmp_path / "a.toml"))
    app.keys("Ctrl+E", "Return", "Return")
    app.until(lambda: app.said)
    command = ["pdftotext", "-enc", "UTF-8", "three.pdf", "-"]
    words = " ".join(subprocess.check_output(command, encoding="utf-8").split())
    assert all(title in words for title in titles(app))
    assert {*long.split(), "(Ж)"} <= set(words.split())
    assert (words.count("Step "), "5 mazes" in words) == (7, True)
    assert re.findall(r"Step (\d+)", words).count("0") == 2  # the still page and the race
    assert {"5", "7", "21"} <= set(re.findall(r"Step (\d+)", words))


def test_going_back_first_rewinds_a_waiting_page(three):
    three.keys("F5", "PageDown", "PageDown")
    assert three.screen.player.finished
    panel = three.screen.panel
    three.keys("PageUp")
    assert (three.screen.panel, three.screen.player.step) == (panel, 0)


def test_a_page_with_no_solver_has_none_and_a_new_maze_reaches_its_like(open_window):
    app = open_window()
    app.keys("5")
    app.settle()
    while app.session.solving:
        app.keys("V")
    app.settle()
    app.keys("Ctrl+L", "Ctrl+L", "V", "4")
    app.settle()
    assert app.screen.lesson.text.count('solver = "none"') == 2
    assert (titles(app), app.screen.mazes.panes.title) == (["The maze"] * 2, "The maze")
    app.keys("G", "5", "Delete")
    app.settle()
    assert not app.session.solving
    field = app.session.maze
    app.keys("Ctrl+R")
    app.click("dialog/Change all")
    assert all((page.plan.maze.doors == field.doors).all() for page in app.screen.lesson.pages)


@pytest.mark.parametrize("keys", [[], ["E"], ["F5"]], ids=["editing", "reading", "presenting"])
def test_a_page_with_no_solver_cannot_be_played(open_window, keys):
    app = open_window()
    app.keys("5")
    app.session.solving = False
    app.settle()
    app.keys("Ctrl+L", "4", *keys)
    app.settle()
    for key in "Space", "End", "Shift+Right", "]", "T", "PageDown", "Right":
        app.keys(key)
        app.frames(10)
        assert app.screen.player.moment == (0, 0), key
    assert not {"timeline", "play", "mark_stop"} & {area.key for area in app.ui.areas}
    assert app.screen.shown().plan.solvers == ()
