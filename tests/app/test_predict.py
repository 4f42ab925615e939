"""Predict, the clicker, and the controls that set a question."""

import math
import shutil
import subprocess

import pytest

import mazeviz
from mazeviz.app.launch import Launch
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import SolvePlan
from mazeviz.playback.view import View
from tests import textbook
from tests.cli.test_trace import ways_in
from tests.model.samples import drawn

FIELD = drawn("..~..", ".S~.G", ".....")


def searching(open_window, spec, maze=FIELD, step=0):
    plan = SolvePlan.of(maze.with_order("NESW"), (spec,))
    app = open_window(
        Launch(plan, View(paused=True, step=step, speed=math.inf), window=(1280, 720))
    )
    app.settle()
    return app


def ask(app):
    app.keys("Space")
    app.until(lambda: not app.screen.player.direction)
    return app.screen.run.quiz.asking


def answer(app, place):
    app.drag(app.point_of(app.scene.grid.cell_at(*place)))
    return app.screen.run.quiz.words(app.scene)


@pytest.mark.parametrize("spec", ["bfs", "dfs", "dijkstra", "a-star"])
def test_every_step_of_a_search_is_asked_and_scored(open_window, spec):
    def cost(place):
        return FIELD.cost(FIELD.grid.cell_at(*place))

    rows = textbook.rows_for(spec, ways_in(FIELD, "NESW"), (1, 1), (4, 1), cost)
    app = searching(open_window, spec)
    app.keys("Shift+P")
    for number, row in enumerate(rows[1:], 1):
        assert ask(app)
        words = answer(app, row[1])
        assert words.startswith("Right! ") and words.endswith(f"Score: {number} of {number}.")
    assert not ask(app)


@pytest.mark.parametrize(
    ("spec", "step", "guess", "reason"),
    [
        ("dfs", 1, (0, 1), "Not 0,1: that is the oldest entry; a stack gives the newest."),
        ("dfs", 1, (1, 2), "Not 1,2: a newer entry lies above it."),
        ("bfs", 1, (0, 1), "Not 0,1: that is the newest entry; a queue gives the oldest."),
        ("bfs", 1, (2, 1), "Not 2,1: an older entry is ahead of it."),
        ("bfs", 1, (1, 1), "Not 1,1: it has been visited already."),
        ("bfs", 1, (4, 0), "Not 4,0: it is not waiting."),
        ("dijkstra", 1, (2, 1), "Not 2,1: its g is 5, and the lowest is 1."),
        ("a-star", 1, (1, 2), "Not 1,2: its f is 5 too, but of equals the oldest goes first."),
        ("backtrack", 1, (2, 1), "Not 2,1: 1,0 comes before it in the order of neighbours."),
        ("backtrack", 2, (1, 1), "Not 1,1: it has been visited already."),
        ("backtrack", 1, (4, 1), "Not 4,1: this move goes to a neighbour."),
        ("flood-fill", 1, (0, 1), "Not 0,1: it goes to the lowest number."),
        ("wall-follower", 2, (1, 1), "Not 1,1: its hand would leave the wall."),
    ],
)
def test_a_wrong_click_is_told_why(open_window, spec, step, guess, reason):
    app = searching(open_window, spec, step=step)
    app.keys("Shift+P")
    assert ask(app)
    words = answer(app, guess)
    assert words.startswith(reason) and words.endswith("Score: 0 of 1.")


@pytest.mark.parametrize("spec", ["mouse:stack", "mouse:queue", "growing-tree:queue"])
def test_with_a_fixed_order_every_carve_is_asked(open_window, spec):
    options = {"size": (4, 3), "order": "SWNE", "first": (1, 1), "seed": 1}
    app = open_window(recipe=Recipe(spec, **options), speed=math.inf)
    app.keys("Shift+P")
    for event in mazeviz.events(spec, **options):
        if isinstance(event, mazeviz.Carve):
            assert ask(app)
            assert answer(app, app.scene.grid.place(event.other)).startswith("Right!")


def test_what_is_left_to_chance_is_not_asked(open_window):
    app = open_window(recipe=Recipe("mouse:random", size=6, seed=1), solver="random-mouse")
    app.keys("P")
    assert "leaves nothing to chance" in app.said
    app = open_window(recipe=Recipe("backtracker", size=6, seed=1), speed=math.inf)
    app.keys("P")
    for _ in range(5):
        assert ask(app)
        app.keys("Space")
        assert isinstance(app.scene.event, mazeviz.Retreat)


def test_a_clicker_takes_a_search_one_step_at_a_time(open_window):
    app = open_window(
        recipe=Recipe("kruskal", (6, 5), 1, loops=1), solver="dijkstra", speed=math.inf
    )
    player = app.screen.player
    app.settle()
    app.keys("PageDown")
    app.settle()
    carved = player.landmark("carved")
    assert player.step == carved
    app.keys("PageDown", "PageDown", "PageDown", "PageUp")
    assert (player.step, player.direction) == (carved + 2, 0)


def test_the_order_and_the_first_cell_are_options(open_window):
    app = open_window()
    app.keys("Ctrl+,")
    app.click("order")
    app.click("menu/WNES")
    app.click("first")
    app.type("2,3")
    app.settle()
    expected = mazeviz.generate(size=(12, 8), order="WNES", first=(2, 3))
    assert app.screen.player.maze.doors.tobytes() == expected.doors.tobytes()
    app.screen.pick_algorithm("prim")
    app.keys("G")
    assert (app.session.recipe.first, app.session.recipe.order) == (None, "")


def test_mud_is_painted_with_the_chosen_cost(open_window):
    app = searching(open_window, "dijkstra")
    app.session.go_to("edit")
    app.settle()
    app.frames(2)
    app.click("tool/mud")
    app.click("mud_cost")
    app.click("menu/8")
    for costs in [8, 8], [1, 1]:
        app.drag(app.point_of(2), app.point_of(3))
        assert [app.session.maze.cost(cell) for cell in (2, 3, 7)] == [*costs, 5]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_exam_sheets_are_exported_for_the_solver_on_show(open_window, tmp_path):
    app = searching(open_window, "dijkstra")
    app.keys("Ctrl+E")
    app.ui.dialog.values |= {"format": "exam", "pupils": "1", "mazes": "this"}
    app.keys("Return")
    app.type("quiz.pdf")
    app.until(lambda: app.said.startswith("Wrote"))
    text = subprocess.check_output(["pdftotext", tmp_path / "quiz.pdf", "-"], text=True, timeout=60)
    assert "Dijkstra" in text and "Path: 1,1 1,2 2,2 3,2 3,1 4,1 (5 moves, cost 5)" in text
