"""Opening dead ends, and ends on given cells."""

import pytest

import mazeviz
from mazeviz.common.errors import BadInput
from mazeviz.editing.editor import Editor
from mazeviz.lessons.reading import parse_lesson
from mazeviz.model.events import Eat
from mazeviz.model.shapes import SHAPES
from tests.support import as_networkx, run_command


def dead_ends(maze):
    return {cell for cell, exits in as_networkx(maze).degree if exits == 1}


def passages(maze):
    return set(map(frozenset, maze.passages().tolist()))


@pytest.mark.parametrize("share", [0.1, 0.5, 1])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", ["mouse", "prim"])
def test_a_braid_opens_its_share_of_the_dead_ends(name, shape, share):
    recipe = {"size": 12, "shape": shape, "seed": 4}
    plain, braided = mazeviz.generate(name, **recipe), mazeviz.generate(name, braid=share, **recipe)
    before, added = dead_ends(plain), passages(braided) - passages(plain)
    hopeless = {cell for cell in before if len(plain.grid.neighbours(cell)) == 1}
    wanted = min(round(share * len(before)), len(before - hopeless))
    assert len(before - dead_ends(braided)) - wanted in (0, 1)
    assert passages(plain) <= passages(braided) and all(pair & before for pair in added)


def test_a_dead_end_opens_into_another_where_there_is_one():
    plain = mazeviz.generate("prim", seed=1)
    graph, eaten = as_networkx(plain), 0
    for event in mazeviz.events("prim", seed=1, braid=1):
        if isinstance(event, Eat):
            walled = set(plain.grid.neighbours(event.cell)) - set(graph[event.cell])
            also_dead = {cell for cell in walled if graph.degree[cell] == 1}
            assert graph.degree[event.cell] == 1 and event.other in (also_dead or walled)
            graph.add_edge(event.cell, event.other)
            eaten += 1
    assert eaten > 100


def test_a_drawn_maze_is_braided_in_stages_and_undone():
    editor = Editor(mazeviz.generate("prim", seed=1))
    before = len(dead_ends(editor.maze))
    for share in 0.25, 0.75, 1:
        editor.begin()
        editor.add_braid(share, 1)
        assert editor.braid_share == share
        assert len(dead_ends(editor.maze)) == pytest.approx((1 - share) * before, abs=2)
    editor.undo()
    assert editor.braid_share == 0.75
    with pytest.raises(BadInput, match="do not grow back"):
        editor.add_braid(0.5, 1)


@pytest.mark.parametrize("rule", ["edges", "one-edge", "corners", "farthest", "inside"])
def test_a_given_end_has_a_gap_just_where_it_is_on_the_border(rule):
    for cell in range(20):
        column, row = cell % 5, cell // 5
        maze = mazeviz.generate(size=(5, 4), seed=2, ends=rule, start=(column, row))
        assert maze.start == cell and maze.goals[0] != cell
        on_border = column in (0, 4) or row in (0, 3)
        assert [maze.grid.across(*gap) for gap in maze.gaps if gap[0] == cell] == [-1] * on_border
        if rule == "farthest":
            assert maze.distances(cell)[maze.goals[0]] == maze.distances(cell).max()


@pytest.mark.parametrize("shape", SHAPES)
def test_braid_and_ends_travel_through_the_command_and_the_saved_file(shape, tmp_path):
    maze = mazeviz.generate(size=6, shape=shape, braid=0.5, start=(0, 5), goal="1,2")
    assert run_command("make", *maze.recipe.arguments(), "-o", tmp_path / "a.json").returncode == 0
    again = mazeviz.load(tmp_path / "a.json")
    assert again.recipe == maze.recipe and again.gaps == maze.gaps and len(maze.gaps) == 1
    assert [again.grid.place(cell) for cell in (again.start, *again.goals)] == [(0, 5), (1, 2)]


def test_a_lesson_gives_braid_and_ends():
    text = '[[page]]\nbraid = 0.5\nstart_cell = [1, 2]\ngoal_cell = "3,4"\nstart = 7'
    page = parse_lesson(text).pages[0]
    recipe = page.plan.recipe
    assert (recipe.braid, recipe.start, recipe.goal, page.view.step) == (0.5, (1, 2), (3, 4), 7)


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ({"braid": 2}, "braid must be a number from 0 to 1"),
        ({"start": (30, 0)}, "there is no cell 30,0"),
        ({"goal": (-1, 0)}, "there is no cell -1,0"),
        ({"goal": "middle"}, "is not a cell"),
        ({"start": 5}, "must be .column, row."),
        ({"start": (0, 0), "text": "O"}, "outside the mask"),
    ],
)
def test_bad_values_are_told_the_cause(recipe, cause):
    with pytest.raises(BadInput, match=cause):
        mazeviz.generate(**recipe)
