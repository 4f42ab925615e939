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
