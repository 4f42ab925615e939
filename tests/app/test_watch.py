import math
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

import mazeviz
from mazeviz.app.keys import action_for
from mazeviz.app.panels.topbar import TABS
from mazeviz.app.preferences import Preferences
from mazeviz.cli import main
from mazeviz.model.recipe import Recipe
from tests.app.monkey import rampage


def test_flipping_mid_carve_joins_the_recipe_and_keeps_the_entries(open_window):
    app = open_window(step=40)
    entries = app.scene.entries(99)
    app.click("option/queue")
    app.settle()
    assert app.session.recipe.switches == ((40, "queue"),)
    assert (app.screen.player.step, app.scene.order, app.scene.entries(99)) == (
        40,
        "queue",
        entries,
    )
    wanted = mazeviz.generate(size=(12, 8), seed=3, switches=[(40, "queue")])
    assert np.array_equal(app.scene.run.maze.doors, wanted.doors)


def test_flipping_a_finished_maze_carves_its_seed_again(open_window):
    app = open_window()
    app.keys("End", "F")
    assert app.session.recipe == Recipe("mouse:queue", size=(12, 8), seed=3)
    assert app.screen.player.step < 5


def test_more_loops_are_eaten_without_carving_again(open_window):
    app = open_window(step=20)
    app.keys("F", "End", "L")
    app.screen.player.step_by(1)
    assert type(app.scene.event).__name__ == "Eat"
    assert app.session.recipe.switches == ((20, "queue"),)


@pytest.mark.parametrize("text", ["0", "axb", "9999x9999", ""])
def test_a_bad_field_says_why_and_keeps_the_maze(open_window, text):
    app = open_window(step=9)
    run = app.scene.run
    app.keys("Tab", "Backspace")
    app.type(text)
    assert "size" in app.said.lower()
    assert (app.scene.run, app.screen.player.step) == (run, 9)
    app.keys("Tab")
    app.type("7 X 5")
    assert app.scene.grid.size == 35


def test_an_algorithm_that_needs_rows_is_greyed_out_with_the_reason(open_window):
    app = open_window(recipe=Recipe(shape="hex"))
    app.click("algorithm")
    assert {"eller", "division", "bsp"} < set(app.ui.menu.refused) - {"mouse"}
    app.click("menu/eller")
    assert "needs rows" in app.said
    assert app.session.recipe.algorithm == "mouse:stack"


def test_a_breakpoint_pauses_on_its_line(open_window):
    app = open_window(step=1, speed=math.inf)
    listing = app.scene.source[0]
    line = next(n for n, text in enumerate(listing.lines) if "frontier.pop()" in text)
    app.screen.run.code.breakpoints[listing] = {line}
    pops = [e for e in mazeviz.events(size=(12, 8), seed=3) if isinstance(e, mazeviz.Pop)]
    for pop in pops[:5]:
        app.keys("Space")
        assert (app.scene.event, app.scene.source[1], app.screen.player.direction) == (pop, line, 0)


@pytest.mark.parametrize("right", [True, False])
def test_predict_asks_before_a_jump_and_judges_the_click(open_window, right):
    app = open_window(recipe=Recipe("mouse:queue", size=(16, 10), seed=4), speed=math.inf)
    app.keys("P", "Space")
    assert app.screen.player.step == 21
    app.drag(app.point_of(app.scene.grid.cell_at(2 if right else 9, 5)))
    words = app.screen.run.quiz.words(app.scene)
    verdict = "Right!" if right else "Not 9,5: it is not waiting."
    assert words == f"{verdict} The queue hands back its oldest entry, 2,5. Score: {right:d} of 1."
    app.keys("Space")
    assert app.screen.run.quiz.asking
    assert app.screen.player.step > 22


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(open_window):
    app = open_window()
    point = app.point_of(30)
    app.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
    app.post(pygame.MOUSEWHEEL, x=0, y=4, precise_y=4)
    app.frames(2)
    assert app.panes.camera.zoom > 2
    assert math.dist(app.point_of(30), point) < 3
    app.drag(point, (point[0] - 40, point[1] + 25))
    assert math.dist(app.point_of(30), (point[0] - 40, point[1] + 25)) < 4


@pytest.mark.parametrize(
    ("key", "scancode", "action"),
    [
        (1072, pygame.KSCAN_F, "flip"),  # Russian
        (pygame.K_a, pygame.KSCAN_Q, "algorithm"),  # AZERTY
        (pygame.K_MINUS, pygame.KSCAN_6, "walk"),  # AZERTY
        (pygame.K_n, pygame.KSCAN_L, "new"),  # Dvorak
    ],
)
def test_keys_work_under_other_layouts(open_window, key, scancode, action):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    assert action_for(event, open_window().window.actions()) == action


@pytest.mark.parametrize("tab", "123456")
def test_no_two_actions_of_a_screen_share_a_key(open_window, tab):
    app = open_window()
    app.keys(tab)
    keys = [key for action in app.window.actions().values() for key in action.keys.split()]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("keys", [["F1", "Escape"], ["Tab", "Escape"], ["Ctrl+S", "Escape"]])
def test_held_keys_still_repeat_after_a_dialog_or_a_field(open_window, keys):
    app = open_window()
    before = pygame.key.get_repeat()
    app.keys(*keys)
    assert pygame.key.get_repeat() == before != (0, 0)


def test_a_click_acts_in_the_frame_that_brings_it(open_window):
    app = open_window(step=5)
    app.post_drag(app.area("step_on").rect.center)
    app.frames()
    assert app.screen.player.step == 6


def test_a_click_goes_to_what_the_input_before_it_has_put_there(open_window):
    app = open_window()
    new = app.area("new").rect.center
    app.post_key("F1")
    app.post_drag(new)
    app.frames()
    assert app.session.recipe.seed == 3


def test_zoom_stays_bounded_when_a_tiny_window_grows(open_window):
    app = open_window(recipe=Recipe(seed=1), step=700)
    app.settle()
    app.window.window.minimum_size = (1, 1)
    app.window.window.size = (1280, 100)
    app.frames(2)
    app.keys("M", "=", "=", "=")
    app.window.window.size = (1280, 800)
    app.frames(2)
    assert app.panes.panes[0].view.pitch <= 240


def test_preferences_persist(open_window):
    open_window().keys("Ctrl+T", "Ctrl+=")
    assert Preferences.load() == Preferences("light", 1.25)


@pytest.mark.parametrize(
    "data", [b"", b"\xff\x00{", b"[]", b'{"theme": [], "scale": "x"}', b"[" * 10**5]
)
def test_damaged_preferences_stop_nothing(open_window, tmp_path, data):
    (tmp_path / "preferences.json").write_bytes(data)
    assert open_window().window.appearance.preferences == Preferences()


def test_a_students_fault_keeps_the_steps_and_saving_reloads(open_window, tmp_path):
    path = tmp_path / "mine.py"
    main(["new", str(path)])
    good = path.read_text()
    lines = ["from mazeviz import Carve", "def generate(grid, rng):", "    yield Carve(0, 1)"]
    path.write_text("\n".join([*lines, "    yield Carve(1, 2)", "    yield Carve(2, 40)"]))
    app = open_window(recipe=Recipe(str(path), size=(12, 8)), paused=False, speed=math.inf)
    app.until(lambda: app.scene.error)
    assert (app.scene.error.line, app.screen.player.step) == (5, 2)
    assert "do not touch" in app.scene.error.cause
    path.write_text(good)
    app.until(lambda: app.scene.result)
    assert app.scene.run.verdict.perfect


def test_a_short_monkey_run(open_window, tmp_path, monkeypatch):
    visited, checks = rampage(open_window(), tmp_path, monkeypatch, count=900, seed=1)
    assert visited >= set(TABS)
    assert checks > 15


def test_frames_are_shown_evenly_however_long_each_takes_to_draw(open_window, monkeypatch):
    window, clock, shown = open_window(paused=False, speed=1).window, [1e9], []
    costs = [0.002, 0.014, 0.001, 0.015, 0.003, 0.012]

    def sleep(seconds):
        clock[0] += seconds

    def draw():
        sleep(costs.pop())
        window.running = bool(costs)

    show = window._show
    fake_time = SimpleNamespace(perf_counter=lambda: clock[0], sleep=sleep)
    monkeypatch.setattr("mazeviz.app.window.time", fake_time)
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr(window, "_draw", draw)
    monkeypatch.setattr(window, "_show", lambda: (show(), shown.append(clock[0])))
    window._loop()
    assert [later - earlier for earlier, later in pairwise(shown)] == pytest.approx(
        [1 / 60] * 5, abs=1e-4
    )
