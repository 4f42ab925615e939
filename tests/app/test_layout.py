"""The maze is most of the window, and what stands round it neither hides nor jumps."""

import itertools
import re
import subprocess
import sys

import pygame
import pytest

from mazeviz.analysis.trace_table import row_at
from mazeviz.app.preferences import Preferences
from mazeviz.model.recipe import Recipe
from tests.app.driver import confine
from tests.display import Display
from tests.support import ROOT

WINDOWS = ["1024x768", "1280x720", "1920x1080"]


@pytest.fixture
def show(tmp_path, monkeypatch):
    confine(tmp_path, monkeypatch)
    displays = []

    def opened(words, window="1280x720"):
        displays.append(Display(f"{words} --seed 3", window))
        return displays[-1]

    yield opened
    for display in displays:
        display.close()


def covered(display):
    width, height = display.window.window.size
    return (
        sum(p.view.bounds.width * p.view.bounds.height for p in display.panes.panes)
        / width
        / height
    )


@pytest.mark.parametrize("window", [*WINDOWS, "1760x1000", "1061x672"])
def test_at_first_the_maze_covers_half_the_window_under_one_row_of_controls(show, window):
    display = show("", window)
    assert covered(display) >= 0.5
    assert len({display.area(key).rect.top for key in ("algorithm", "solve", "options")}) == 1


@pytest.mark.parametrize("specs", ["bfs dijkstra a-star backtrack", "mouse prim wilson kruskal"])
def test_four_mazes_fill_a_large_window(show, specs):
    assert covered(show(f"compare {specs}", "1920x1080")) >= 0.42


@pytest.mark.parametrize("keys", [["1", "Ctrl+,", "X"], ["2", "Ctrl+,"], ["3", "Ctrl+,"], "5", "6"])
def test_every_control_has_a_tooltip_and_none_overlap(show, keys):
    display = show("--size 6x5", "1024x768")
    display.keys(*keys)
    controls = [a for a in display.ui.areas if a.key and not a.key.startswith(("bar/", "chart/"))]
    assert [area.key for area in controls if not area.tip] == []
    for one, other in itertools.combinations(controls, 2):
        assert not one.rect.colliderect(other.rect), (one.key, other.key)


def test_a_tooltip_names_the_key(show, monkeypatch):
    monkeypatch.setattr("mazeviz.app.ui.state.TOOLTIP_DELAY", 0)
    display = show("")
    assert "New maze (N)" in display.look(display.area("new").rect.center).words


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("words", ["", "compare"])
def test_a_message_covers_no_control_and_no_legend(show, words, window):
    display = show(f"{words} --step 50", window)
    display.keys("Ctrl+,")
    display.ui.say("Something long has happened, and there is much to be said of it. " * 3)
    frame = display.look()
    lines = [text.rect for text in frame.texts if "much to be" in text.words]
    spared = [area.rect for area in display.ui.areas if area.key]
    spared += [frame.find("First cell"), frame.find("Jump"), frame.find("Solid")]
    assert lines and all(line.inflate(14, 10).collidelist(spared) < 0 for line in lines)


def test_the_open_panel_is_remembered(show):
    show("").click("about")
    assert Preferences.load().panel == "about"
    assert "How it works" in show("").look().words


@pytest.mark.parametrize("spec", ["mouse:queue", "kruskal", "wilson"])
def test_above_reading_speed_the_sentence_and_the_maze_hold_still(show, spec):
    display = show(f"-a {spec} --step 5 --speed 60")
    display.keys("Space")
    said, places = set(), set()
    for _ in range(40):
        frame = display.look()
        said.add(tuple(t.words for t in frame.texts if display.panes.caption.contains(t.rect)))
        places.add(display.point_of(0))
    assert len(said) == len(places) == 1 and said != {()}


def test_the_dial_changes_the_mix_from_the_playhead_on(open_window):
    app = open_window(step=30)
    app.click("mix")
    dial = app.area("dial").rect
    app.drag((dial.left + 8 + 0.3 * (dial.width - 16), dial.centery))
    app.settle()
    assert app.session.recipe.switches == ((30, "stack70+queue30"),)
    assert (app.screen.player.step, app.scene.order) == (30, "stack70+queue30")


@pytest.mark.parametrize(
    ("recipe", "cheers"), [(Recipe(size=5), True), (Recipe("no-gnaw", (12, 8), 3), False)]
)
def test_only_reaching_the_goal_is_celebrated_and_only_briefly(open_window, recipe, cheers):
    app = open_window(recipe=recipe)
    app.keys("End")
    assert (bool(app.panes.celebrations), app.scene.result.outcome == "solved") == (cheers, cheers)
    app.frames(6, seconds=0.25)
    assert not app.screen.busy


def test_ambient_carves_floods_and_solves_one_maze_after_another(open_window):
    app = open_window(window=(800, 450))
    app.keys("7")
    seen = []
    while len({plan for plan, _ in seen}) < 3:
        app.frames(seconds=1)
        part = "solved" if app.scene.result else app.screen.mazes.colour
        seen.append((app.screen.player.plan, part))
    plans, parts = zip(*dict.fromkeys(seen))
    assert parts[:6] == ("plain", "distance", "solved") * 2
    assert len({(plan.recipe.algorithm, plan.recipe.shape) for plan in plans}) == 3
    assert not [area for area in app.ui.areas if area.key]
    app.keys("Escape")
    assert app.window.tabs.current == "watch"


def test_edit_resizes_a_field_and_keeps_what_is_drawn(open_window):
    app = open_window()
    app.keys("5")
    app.settle()
    walls = {
        frozenset(map(app.scene.grid.place, pair)) for pair in app.scene.maze.passages().tolist()
    }
    app.keys("Tab")
    app.type("15x6")
    maze = app.session.maze
    for cell in maze.cells:
        for other in maze.grid.neighbours(cell):
            places = frozenset(map(maze.grid.place, (cell, other)))
            is_new = any(column >= 12 for column, _ in places)
            assert (other in maze.exits(cell)) == (is_new or places in walls)
    app.keys("Ctrl+Z")
    assert not app.session.unsaved


def test_edit_with_no_solver_shows_a_ruled_field_and_no_search(show):
    display = show("--size 6x5")
    display.press("5", "Delete")
    display.click("solver")
    display.click("menu/")
    display.settle()
    frame, theme = display.look(), display.ui.p.theme
    assert not frame.matching(theme.path).any() and "Explored" not in frame.words
    (x, y), (next_x, _) = display.point_of(7), display.point_of(8)
    between = pygame.Rect((x + next_x) / 2 - 2, y - 5, 4, 10)
    assert 0.5 < frame.share(theme.floor, between) < 1


def test_compare_keeps_the_first_cell_until_a_generator_cannot_take_it(show):
    display = show("compare --size 6x5 --first 4,3")

    def firsts():
        return {recipe.first for recipe in display.screen.player.plan.recipes}

    display.keys("N", "X", "Ctrl+,")
    assert firsts() == {(4, 3)}
    assert "4,3" in display.screen.command()
    display.click("first")
    display.type("1,2")
    assert firsts() == {(1, 2)}
    display.click("pane/1")
    display.click("menu/kruskal")
    assert (firsts(), display.screen.specs[1]) == ({None}, "kruskal")


@pytest.mark.parametrize("window", ["940x540", "1280x720"])
@pytest.mark.parametrize("key", ["Ctrl+O", "Ctrl+E", "F1"])
def test_a_message_stays_with_its_dialog_and_off_the_tabs(show, key, window):
    display = show("", window)
    tabs = display.area("watch").rect.union(display.area("walk").rect)
    display.keys(key)
    display.ui.say("That file is not there.", warning=True)
    line = display.look().find("That file is not there.")
    controls = [area.rect for area in display.ui.areas if area.key]
    assert line.collidelist(controls) < 0
    assert display.ui.dialog_place.contains(line) or line.top > display.ui.dialog_place.bottom
    assert line.centery > tabs.bottom or display.ui.dialog_place.contains(line)


@pytest.mark.parametrize(
    "words",
    [
        "-a mouse:stack --size 12x8 --step 60",
        "-a mouse:queue --size 12x8 --step 2",
        "--size 12x8 --loops 0.5 --solver a-star --step 160",
        "-a mouse:stack --size 60x60 --step 1500",
    ],
)
def test_the_trace_shows_the_whole_frontier_or_counts_the_rest(show, words):
    display = show(words)
    display.keys("Shift+K")
    frame, steps = display.look(), display.scene.tally.steps
    row = display.area(f"trace/{steps}").rect
    texts = [text.words for text in frame.texts if row.contains(text.rect)]
    traced = row_at(display.scene.run, display.scene.tape, steps, display.scene.position)
    names = [display.scene.grid.name(entry.cell) for entry in traced.frontier]
    more = re.fullmatch(r"and ([\d,]+) more", texts[-1])
    shown = names[: len(names) - int(more[1].replace(",", ""))] if more else names
    assert len(shown) >= min(len(names), 60) > 0
    assert re.findall(r"\d+,\d+", " ".join(texts[:-1] if more else texts))[-len(shown) :] == shown
    assert not any("…" in text for text in texts)


def test_the_window_starts_without_loading_what_writes_files():
    code = "import sys, mazeviz.cli.watch, mazeviz.app.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "mazeviz.app.window" in loaded
    assert not {"mazeviz.export.formats", "mazeviz.files.saved", "pygame_gui"} & set(loaded)


@pytest.mark.parametrize(("columns", "rows"), [(300, 300), (2000, 2000), (1_000_000, 4)])
def test_the_size_field_shows_the_whole_of_a_large_size(show, columns, rows):
    display = show(f"--size {columns}x{rows}")
    box = display.area("size").rect
    assert [t.words for t in display.look().texts if box.contains(t.rect)] == [
        f"{columns} × {rows}"
    ]
