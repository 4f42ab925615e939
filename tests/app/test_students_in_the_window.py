from pathlib import Path

from mazeviz.model.recipe import Recipe
from tests.support import ROOT

GROWER = (ROOT / "assets/templates/generator.py").read_text()
WALKER = (ROOT / "assets/templates/solver.py").read_text()


def test_one_file_carves_and_solves_and_is_reloaded(open_window):
    Path("both.py").write_text(GROWER + WALKER.replace("(maze, rng)", "(maze, rng, frontier)"))
    app = open_window(recipe=Recipe("both.py", (5, 4), 1), solver="both.py:queue")
    for _ in range(2):
        app.until(lambda: app.screen.player.complete)
        app.screen.player.seek(10**6)
        assert (app.scene.solving, app.scene.order) == (True, "queue")
        assert app.scene.result.outcome == "solved"
        app.screen._reload()


def test_a_queue_with_retreats_is_never_shown_as_a_stack(open_window):
    path = ROOT / "tests/students/samples/queue_with_retreat.py"
    app = open_window(recipe=Recipe(str(path), (5, 4), 1))
    app.until(lambda: app.screen.player.complete)
    for step in range(30):
        app.screen.player.seek(step)
        app.frames()
        assert app.scene.order == "queue"


def test_a_script_brings_its_source_and_its_solver_and_takes_them_away(open_window):
    path = str(ROOT / "tests/students/samples/scripts/blocks_recursive.py")
    app = open_window(recipe=Recipe("prim", (5, 4), 1))
    app.screen.pick_algorithm(path)
    app.until(lambda: app.screen.player.complete)
    app.screen.player.seek(10**6)
    app.frames()
    assert (app.screen.inspector.panel, app.scene.order) == ("code", "queue")
    # The script counts blocks, two to a move.
    assert app.scene.printed(1) == [f"steps: {2 * app.scene.result.moves}"]
    app.screen.pick_algorithm("prim")
    assert app.screen.player.plan.solver == "backtrack:dots"


def test_the_window_says_that_it_waits_for_a_file_that_hangs(open_window):
    Path("hangs.py").write_text(GROWER.replace("active.pop(pick)", "[0].pop()"))
    app = open_window(recipe=Recipe("hangs.py", (5, 4), 1))
    app.screen.player.seek(10**6)
    app.until(lambda: app.scene.waiting_for and app.scene.tally.steps)
    assert app.scene.waiting_for == "hangs.py"
