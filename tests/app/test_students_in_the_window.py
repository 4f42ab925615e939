from pathlib import Path

import pytest

from mazeviz.model.recipe import Recipe
from tests.support import ROOT

GROWER = (ROOT / "assets/templates/generator.py").read_text()
WALKER = (ROOT / "assets/templates/solver.py").read_text()
SCRIPT = (ROOT / "tests/students/samples/scripts/blocks_recursive.py").read_text()
SPINS = "while True:\n    pass\n"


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
    app.until(lambda: not app.ui.status and app.scene.algorithm.path and app.screen.player.complete)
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


@pytest.mark.parametrize("key", ["Escape", "A", "N"])
def test_play_goes_on_while_a_script_is_read_and_another_choice_drops_it(open_window, key):
    Path("spins.py").write_text(SPINS + SCRIPT)
    app = open_window(paused=False)
    app.drop("spins.py")
    app.click("dialog/Run")
    step = app.screen.player.step
    app.frames(30)
    assert app.ui.status.startswith("Reading spins.py")
    assert app.screen.player.step > step
    app.keys(key)
    assert (app.ui.status, app.window.tabs.waiting) == ("", None)
    assert "spins" not in app.session.recipe.algorithm


@pytest.mark.parametrize("tab", "1235")
def test_every_screen_reloads_a_script_without_waiting(open_window, tab):
    Path("mine.py").write_text(SCRIPT)
    app = open_window(recipe=Recipe("mine.py", seed=1))
    app.keys(tab)
    Path("mine.py").write_text(SPINS + SCRIPT)
    app.until(lambda: app.ui.status or app.said)
    assert app.ui.status.startswith("Reading mine.py")
    app.keys("V")
    assert app.ui.status.startswith("Reading mine.py")
    app.keys("4")
    assert (app.window.tabs.current, app.ui.status) == ("lessons", "")
    app.keys(tab)
    Path("mine.py").write_text(SCRIPT + "\n# mended\n")
    app.until(lambda: app.said == "Reloaded mine.py")
    assert not app.ui.status


def test_a_new_seed_or_a_new_screen_reads_the_script_without_waiting(open_window):
    Path("mine.py").write_text(SCRIPT)
    app = open_window(recipe=Recipe("mine.py", seed=1))
    app.screen.controls.edit(seed=2)
    assert (app.window.tabs.waiting.waiting_for, app.session.recipe.seed) == ("Reading mine.py", 1)
    app.until(lambda: app.session.recipe.seed == 2)
    app.keys("6", "N")
    assert app.ui.status.startswith("Reading mine.py")
    app.window.tabs.go_to("compare")
    assert app.window.tabs.current == "walk"
    app.until(lambda: app.window.tabs.current == "compare")
    assert app.screen.specs[0] == "mine.py"


def test_a_script_that_cannot_be_read_says_why_and_leaves_the_maze(open_window):
    Path("dies.py").write_text("import os\nos._exit(3)\n" + SCRIPT)
    app = open_window()
    before = app.session.recipe
    app.screen.pick_algorithm("dies.py")
    app.until(lambda: app.said)
    assert "dies.py" in app.said
    assert (app.ui.message.warning, app.ui.status, app.session.recipe) == (True, "", before)


@pytest.mark.parametrize("tab", "123")
def test_a_change_of_plan_does_not_hide_a_save_just_before_it(open_window, monkeypatch, tab):
    Path("mine.py").write_text(GROWER)
    app = open_window(recipe=Recipe("mine.py", (5, 4), 1))
    app.keys(tab)
    with monkeypatch.context() as between_two_looks:
        between_two_looks.setattr("mazeviz.app.file_watch.EVERY", 10**4)
        Path("mine.py").write_text(GROWER + "\n# changed\n")
        app.keys("N")
    app.until(lambda: app.said == "Reloaded mine.py")
