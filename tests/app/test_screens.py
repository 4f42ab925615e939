"""Compare, the Lab, lessons, Edit and Walk, and files from the window."""

import shlex
from dataclasses import replace

import numpy as np
import pygame
import pytest

import mazeviz
from mazeviz.app.screens.walk import DIRECTIONS
from mazeviz.app.ui.dialogs import Question
from mazeviz.cli import main
from mazeviz.editing.walker import Walker
from mazeviz.files.options import FileOptions
from mazeviz.lessons.reading import shipped_lessons
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import TWO_MICE


def edit_a_wall(app):
    """Build the first wall across the solution."""
    app.keys("5")
    app.settle()
    cell, other = app.scene.result.path[1:3]
    app.drag(np.mean([app.point_of(cell), app.point_of(other)], axis=0))
    return cell, other


def save_as(app, name):
    app.frames(2)
    app.type(name)
    app.until(lambda: app.said.startswith("Wrote") or isinstance(app.ui.dialog, Question))


def test_compare_goes_to_the_first_difference_and_ends_with_a_sentence(open_window):
    app = open_window(specs=TWO_MICE, recipe=Recipe(size=(16, 10), seed=4))
    app.settle()
    app.keys("D")
    assert app.screen.player.step == app.screen.run.marked == 22
    app.keys("End")
    assert "(97 against 41)" in app.screen.run.outcome.sentence
    app.click("preset")
    app.click("menu/Four-way")
    assert len(app.panes.panes) == 4
    app.keys("X")
    app.settle()
    assert len({id(scene.maze) for scene in app.screen.player.scenes()}) == 1


def test_a_bar_in_the_lab_opens_such_a_maze(open_window):
    app = open_window()
    app.keys("3")
    app.settle()
    _, series, depth = app.screen.charts._shown.charts["depth"].targets[-1]
    area = app.area("bar/depth")
    app.drag(area.rect.center)
    recipe = app.session.recipe
    assert (app.window.tabs.current, recipe.algorithm) == (
        "watch",
        ["mouse:stack", "mouse:queue"][series],
    )
    maze = mazeviz.generate(recipe.algorithm, size=recipe.size, seed=recipe.seed)
    assert mazeviz.measure(maze).depth == depth


@pytest.mark.parametrize("name", shipped_lessons())
def test_a_clicker_alone_gets_through_a_lesson(open_window, name):
    lesson = shipped_lessons()[name]
    app, questions = open_window(lesson=lesson), set()
    for _ in range(6 * len(lesson.pages)):
        app.until(
            lambda: (
                app.screen.panel.charts
                or (app.screen.player.complete and not app.screen.player.catching_up)
            )
        )
        run = app.screen.panel.run
        questions |= {app.screen.number} if run and run.quiz.asking else set()
        app.keys("PageDown")
    assert app.said == "That was the last page."
    assert questions == {number for number, page in enumerate(lesson.pages) if page.view.predict}
    app.keys(*["PageUp"] * 2 * len(lesson.pages))
    assert app.screen.number == 0


def test_an_edit_updates_the_verdict_and_the_path(open_window):
    app = open_window()
    cell, other = edit_a_wall(app)
    app.settle()
    assert other not in app.scene.maze.exits(cell)
    assert (app.scene.run.verdict, app.scene.result.outcome) == ((0, 2), "unreachable")
    app.drag(app.point_of(app.scene.maze.goals[0]), app.point_of(cell))
    app.settle()
    assert app.scene.result.moves == 1
    app.keys("Ctrl+Z", "Ctrl+Z")
    app.settle()
    assert app.scene.run.verdict.perfect
    assert not app.session.unsaved


@pytest.mark.parametrize("threat", ["new", "quit", "close", "open", "walk", "lab"])
def test_nothing_discards_edits_without_asking(open_window, tmp_path, threat):
    mazeviz.save(mazeviz.generate(), tmp_path / "other.txt")
    app = open_window()
    edit_a_wall(app)
    edited = app.session.editor.maze
    app.keys(*{"new": "1N", "quit": ["Ctrl+Q"], "walk": "6N", "lab": "3"}.get(threat, ""))
    if threat == "close":
        app.post(pygame.QUIT)
    elif threat == "open":
        app.drop(tmp_path / "other.txt")
    elif threat == "lab":
        app.screen._watch(Recipe(), "")
    app.until(lambda: isinstance(app.ui.dialog, Question))
    app.frames()
    app.click("dialog/Cancel")
    assert app.session.editor.maze is edited
    assert app.window.running


def test_edits_are_saved_and_a_file_is_replaced_only_after_asking(open_window, tmp_path):
    (path := tmp_path / "mine.json").write_text("old")
    app = open_window()
    edit_a_wall(app)
    app.keys("Ctrl+S")
    save_as(app, "mine")
    assert path.read_text() == "old"
    app.frames()
    app.click("dialog/Replace")
    app.until(lambda: not app.session.unsaved)
    assert np.array_equal(mazeviz.load(path).doors, app.session.editor.maze.doors)


def test_an_edited_maze_is_solved_alike_after_reopening(open_window, tmp_path):
    app = open_window(recipe=Recipe(size=(12, 8), seed=3, loops=0.3))
    edit_a_wall(app)
    app.settle()
    moves = app.scene.tally.steps
    app.keys("Ctrl+S")
    save_as(app, "mine")
    app.drop(tmp_path / "mine.json")
    app.until(lambda: app.said.startswith("Read as"))
    app.settle()
    assert (app.session.recipe.seed, app.scene.tally.steps) == (3, moves)
    assert mazeviz.solve(mazeviz.load(tmp_path / "mine.json")).path == app.scene.result.path


def test_saving_over_the_file_that_is_being_opened(open_window, tmp_path):
    mazeviz.save(mazeviz.generate(size=(12, 8), seed=3), path := tmp_path / "class.json")
    app = open_window()
    app.drop(path)
    app.until(lambda: app.session.file)
    edit_a_wall(app)
    edited = app.session.editor.maze
    app.drop(path)
    app.click("dialog/Save")
    app.keys("Return")  # it suggests the file's own name
    app.click("dialog/Replace")
    app.until(lambda: app.said.startswith("Read as"))
    for maze in mazeviz.load(path), app.session.editor.maze:
        assert np.array_equal(maze.doors, edited.doors)


def test_the_lab_keeps_a_students_fault_in_view_and_reloads_on_save(open_window, tmp_path):
    main(["new", str(path := tmp_path / "mine.py")])
    good = path.read_text()
    path.write_text("def generate(grid, rng):\n    yield [1][5]\n")
    app = open_window(specs=[str(path), "prim"], recipe=Recipe(size=4))
    app.keys("3")
    app.settle()
    assert "IndexError" in str(app.screen.charts.study.error)
    path.write_text(good)
    app.until(lambda: app.screen.charts.study.results.count == 200)


def test_watch_is_as_it_was_left_after_edit_has_used_its_carving(open_window):
    app = open_window(recipe=Recipe("aldous-broder", size=100, seed=1), step=50)
    app.settle()
    before = app.scene.layers.memory.copy()
    app.keys("5", "1")
    assert np.array_equal(app.scene.layers.memory, before)


@pytest.mark.parametrize("button", ["CSV", "PNG"])
def test_a_lab_with_no_runs_exports_nothing(open_window, tmp_path, button):
    app = open_window(recipe=Recipe(size=1000))
    app.keys("3", "Escape", "Ctrl+E")
    app.click(f"dialog/{button}")
    app.keys("Return")
    assert app.said.startswith("No runs are finished") and not list(tmp_path.iterdir())


def test_a_bare_name_is_saved_in_the_folder_that_is_shown(open_window, tmp_path):
    (tmp_path / "week 3").mkdir()
    app = open_window()
    app.keys("Ctrl+S")
    app.frames(2)
    app.type("week 3")
    app.post(pygame.TEXTINPUT, text="mine")
    app.click("dialog/Save")
    app.until(lambda: app.said.startswith("Wrote"))
    assert [path.parent.name for path in tmp_path.rglob("mine.json")] == ["week 3"]


def test_a_file_is_found_by_clicks_alone(open_window, tmp_path):
    (tmp_path / "week 3").mkdir()
    mazeviz.save(mazeviz.generate(size=(7, 3)), tmp_path / "week 3" / "maze.txt")
    app = open_window()
    for key in (
        "file",
        "menu/open",
        "file/week 3",
        "files/Up",
        "file/week 3",
        "file/maze.txt",
        "file/maze.txt",
    ):
        app.click(key)
    app.until(lambda: app.session.maze)
    assert app.session.maze.grid.size == 21


def test_the_lab_measures_what_compare_shows(open_window):
    app = open_window(specs=["prim", "wilson"])
    app.keys("3")
    assert list(app.screen.plan.series) == ["prim", "wilson"]
    app.keys("2", "X", "3")
    assert list(app.screen.plan.series) == ["mouse:stack", "mouse:queue"]


def test_a_click_on_a_card_opens_its_lesson(open_window):
    app = open_window()
    app.keys("4")
    app.drag(app.area("lesson/mud").rect.center)
    assert app.screen.lesson == shipped_lessons()["mud"]


def test_a_saved_run_reopens_at_its_playhead(open_window, tmp_path):
    app = open_window(step=30, solver="bfs")
    app.keys("F", "Right", "Ctrl+S")
    save_as(app, "run.json")
    recipe = app.session.recipe
    app.keys("N", "V")
    app.drop(tmp_path / "run.json")
    app.until(lambda: app.session.recipe == recipe)
    app.settle()
    assert (app.screen.player.step, app.session.solver, recipe.switches) == (
        31,
        "bfs",
        ((30, "queue"),),
    )


def test_ends_loops_and_mud_change_an_opened_maze_and_do_not_replace_it(open_window, tmp_path):
    mazeviz.save(opened := mazeviz.generate(size=(10, 5), seed=1), tmp_path / "a.txt")
    app = open_window()
    app.drop(tmp_path / "a.txt")
    app.until(lambda: app.session.editor)
    app.keys("E", "E", "E", "L", "U")
    maze = app.scene.maze
    assert (maze.start, maze.goals, maze.verdict, maze.mud.sum()) == (0, (49,), (1, 1), 1)
    assert np.array_equal(maze.doors & opened.doors, opened.doors)


def test_what_is_saved_is_the_maze_on_screen_even_if_its_algorithm_ignores_the_seed(
    open_window, tmp_path
):
    main(["new", "mine.py"])
    source = (tmp_path / "mine.py").read_text().replace("rng.choice", "random.choice")
    (tmp_path / "mine.py").write_text("import random\n" + source)
    app = open_window(recipe=Recipe("mine.py", size=(12, 8)))
    app.settle()
    app.keys("Ctrl+S")
    save_as(app, "mine.json")
    assert np.array_equal(mazeviz.load("mine.json").doors, app.scene.run.maze.doors)


def test_a_bad_file_leaves_the_maze(open_window, tmp_path):
    (tmp_path / "empty.txt").touch()
    app = open_window(step=7)
    run = app.scene.run
    app.drop(tmp_path / "empty.txt")
    app.until(lambda: "is empty" in app.said)
    assert (app.scene.run, app.ui.dialog) == (run, None)


def test_an_export_can_be_cancelled_and_leaves_nothing(open_window, tmp_path):
    app = open_window()
    app.keys("Ctrl+E")
    app.ui.dialog.values |= {"format": ".gif", "seconds": "500"}
    app.keys("Return")
    app.type("long.gif")
    child = app.ui.dialog.worker
    app.until(lambda: any(file.stat().st_size for file in tmp_path.iterdir()))
    app.click("dialog/Cancel")
    child.join()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("keys", ["FLEC", "2X", "2XX", ["G", "U", "V", "Up"]])
def test_the_copied_command_opens_the_same_view(open_window, monkeypatch, keys):
    app = open_window(step=20)
    app.keys(*keys)
    app.screen.player.go((25, 0))
    app.settle()
    app.keys("Ctrl+C")
    launches = []
    monkeypatch.setattr(
        "mazeviz.app.launch.run_window", lambda launch: launches.append(launch) or 0
    )
    assert main(shlex.split(pygame.scrap.get_text())[1:]) == 0
    again = open_window(replace(launches[0], window=(1280, 720)))
    again.settle()
    assert again.screen.player.plan.recipes == app.screen.player.plan.recipes
    assert again.screen.player.speed == app.screen.player.speed
    assert again.screen.player.plan.solvers == app.screen.player.plan.solvers
    assert (again.screen.player.step, again.panes.view.colour) == (
        25,
        app.panes.view.colour,
    )


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_the_keys_can_steer_through_every_passage(open_window, shape):
    app = open_window(recipe=Recipe(size=(7, 6), shape=shape, seed=1, loops=1))
    app.keys("6")
    app.settle()
    walk, maze = app.screen, app.screen.walker.maze
    for cell in set(maze.cells) - set(maze.goals):
        reached = set()
        for direction in DIRECTIONS:
            walk.walker = Walker(maze.with_ends(start=cell), walk.player)
            walk.actions()[direction].run()
            reached.add(walk.walker.cell)
        assert reached - {cell} == set(maze.exits(cell))


def test_walking_with_the_pointer_ends_beside_the_solvers(open_window):
    app = open_window()
    app.keys("6", "W")
    app.settle()
    path = mazeviz.solve(app.screen.walker.maze, "bfs").path
    assert not app.panes.seen.all()
    app.drag(*map(app.point_of, path))
    app.settle()
    assert (app.screen.walker.arrived, app.screen.walker.moves) == (True, len(path) - 1)
    assert dict(app.screen.scores.value)["Shortest path"][1] == str(len(path) - 1)


@pytest.mark.parametrize(("wall", "solvable"), [("1", False), ("0", True)])
def test_the_window_asks_which_symbol_is_the_wall(open_window, tmp_path, wall, solvable):
    (tmp_path / "grid.txt").write_text("S 0 0\n1 1 1\n0 0 G\n")
    app = open_window()
    app.drop(tmp_path / "grid.txt")
    app.until(lambda: isinstance(app.ui.dialog, Question))
    app.click(f"dialog/'{wall}' is wall")
    app.until(lambda: app.session.maze)
    assert (app.session.maze.solvable, app.session.file[1:]) == (solvable, (f"--wall={wall}",))


def test_the_order_outlasts_the_question_about_the_wall(open_window, tmp_path):
    (tmp_path / "grid.txt").write_text("S 0 0\n1 1 1\n0 0 G\n")
    app = open_window()
    app.window.files.open_maze(tmp_path / "grid.txt", FileOptions(order="WSEN"))
    app.until(lambda: isinstance(app.ui.dialog, Question))
    app.click("dialog/'0' is wall")
    app.until(lambda: app.session.maze)
    assert app.session.maze.order == "WSEN"


def test_a_moved_goal_shows_the_solvers_own_path_before_the_search_is_recorded(open_window):
    app = open_window(recipe=Recipe(size=90, seed=2, loops=0.1), solver="dfs")
    app.keys("5")
    app.until(lambda: app.screen.player.finished)
    editor = app.session.edit(app.screen.maze)
    editor.begin()
    editor.move_goal(0, 4000)
    app.until(lambda: app.screen.previewed_path)
    path, view = app.screen.previewed_path, app.panes.panes[0].on_screen()
    assert app.ui.p.surface.get_at(view.centre(path[len(path) // 2]))[:3] == app.ui.p.theme.path
    app.until(lambda: app.screen.player.scenes()[0].result)
    assert app.screen.player.scenes()[0].result.path == path
    assert not app.screen.previewed_path
