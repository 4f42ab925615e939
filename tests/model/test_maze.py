import pickle

import networkx
import numpy as np
import pytest

from mazeviz import BadInput, generate
from tests.model.samples import FIELDS, drawn
from tests.support import as_networkx


def test_the_wall_arrays_of_a_tiny_maze():
    # The top row is one corridor; each cell below it opens north or east.
    maze = generate("binary-tree:ne", size=(3, 2), seed=1, ends="corners")
    assert maze.passages().tolist() == [[0, 1], [1, 2], [1, 4], [2, 5], [3, 4]]
    assert maze.north_wall.tolist() == [[0, 1, 1, 1], [0, 1, 0, 0], [0, 1, 1, 1]]
    assert maze.east_wall.tolist() == [[0, 0, 0, 0], [1, 0, 1, 1], [1, 0, 0, 1]]


@pytest.mark.parametrize("ends", ["edges", "one-edge", "corners"])
@pytest.mark.parametrize("size", [(1, 4), (4, 1), (5, 3), (2, 6)])
@pytest.mark.parametrize("seed", range(3))
def test_the_wall_arrays_follow_the_exercise(ends, size, seed):
    maze, (columns, rows) = generate(size=size, seed=seed, ends=ends, loops=0.2), size
    north, east = np.ones((2, rows + 1, columns + 1), int)
    north[:, 0] = east[0] = 0

    def index(cell):
        return rows - cell // columns, cell % columns + 1

    for cell, other in maze.passages().tolist():
        if other - cell == columns:
            north[index(other)] = 0
        else:
            east[index(cell)] = 0
    for cell, side in maze.gaps:
        i, j = index(cell)
        walls, place = [(north, (i, j)), (east, (i, j)), (north, (0, j)), (east, (i, 0))][side]
        walls[place] = 0
    assert maze.north_wall.tolist() == north.tolist()
    assert maze.east_wall.tolist() == east.tolist()


@pytest.mark.parametrize("seed", range(8))
def test_the_wall_arrays_show_both_gaps_of_a_masked_maze(seed):
    maze = generate(seed=seed, ends="one-edge", **FIELDS["square-text"])
    zeros = (maze.north_wall[:, 1:] == 0).sum() + (maze.east_wall[1:] == 0).sum()
    assert zeros == len(maze.passages()) + 2


def test_only_squares_have_wall_arrays():
    with pytest.raises(BadInput, match="need square cells"):
        _ = generate(shape="hex", size=3).north_wall


@pytest.mark.parametrize("spec", ["mouse", "no-gnaw", "no-check", "automaton", "table"])
def test_the_verdict_agrees_with_networkx(spec):
    maze = generate(spec, size=(14, 12), seed=2)
    graph = as_networkx(maze)
    expected = len(networkx.cycle_basis(graph)), networkx.number_connected_components(graph)
    assert maze.verdict == expected
    assert maze.verdict.perfect == (spec == "mouse")
    assert maze.solvable == networkx.has_path(graph, maze.start, maze.goals[0])


def test_the_verdict_in_words():
    assert str(drawn("S.G").verdict) == "Perfect: one path between any two cells"
    assert str(drawn("S.#G", "..#.").verdict) == "Not perfect: 1 loop, 2 separate regions"


@pytest.mark.parametrize(
    ("cell", "cause"), [(1, "1,0 is on rock"), (3, "3 is not a cell"), (-1, "-1 is not a cell")]
)
def test_an_end_must_be_an_open_cell(cell, cause):
    with pytest.raises(BadInput, match=f"start {cause}"):
        drawn("S#G").with_ends(start=cell)
    with pytest.raises(BadInput, match=f"goal {cause}"):
        drawn("S#G").with_ends(goals=(2, cell))


def test_a_gap_closes_when_its_end_moves_away():
    maze = generate(size=5, seed=1)
    assert maze.with_ends(start=12).gaps == maze.gaps[1:]


@pytest.mark.parametrize("field", FIELDS.values(), ids=FIELDS)
def test_mud_covers_its_share_of_the_open_cells_and_moves_no_wall(field):
    dry, maze = generate(seed=3, **field), generate(seed=3, mud=0.2, **field)
    costs = [maze.cost(cell) for cell in maze.cells]
    assert set(costs) == {1, 5}
    assert costs.count(5) == maze.mud.sum() == round(0.2 * len(costs))
    assert (dry.doors.tolist(), dry.start, dry.goals) == (
        maze.doors.tolist(),
        maze.start,
        maze.goals,
    )


def test_a_maze_survives_pickling():
    maze = generate(seed=3, mud=0.2, **FIELDS["hex-text"])
    copy = pickle.loads(pickle.dumps(maze))
    assert (copy.doors.tolist(), copy.gaps, copy.recipe) == (
        maze.doors.tolist(),
        maze.gaps,
        maze.recipe,
    )
