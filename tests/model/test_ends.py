import networkx
import numpy as np
import pytest

from mazeviz import BadInput, generate
from mazeviz.model.grid import NOWHERE
from mazeviz.model.recipe import ENDS
from mazeviz.model.shapes import SHAPES, new_grid
from tests.model.samples import FIELDS, family, specs
from tests.support import as_networkx

ROOMS = specs(family("rooms"))
on_every_field = pytest.mark.parametrize("field", FIELDS.values(), ids=FIELDS)


def mazes(ends, count=10, **recipe):
    return [generate(seed=seed, ends=ends, **recipe) for seed in range(count)]


def gap_positions(maze):
    """Each gap's x and y, from 0 to 1 across the cells that the maze uses."""
    x0, y0, x1, y1 = maze.grid.side_ends(*np.array(maze.gaps).T)
    corners = np.column_stack(maze.grid.corners(*maze.grid.border))
    return (np.column_stack([x0 + x1, y0 + y1]) / 2 - corners.min(0)) / np.ptp(corners, axis=0)


@on_every_field
@pytest.mark.parametrize("ends", ENDS)
def test_only_the_edge_rules_open_gaps(field, ends):
    for maze in mazes(ends, 4, **field):
        assert len({maze.start, *maze.goals} & set(maze.cells)) == 2
        expected = [maze.start, *maze.goals] if "edge" in ends else []
        assert [cell for cell, _ in maze.gaps] == expected
        assert all(maze.grid.across(*gap) == NOWHERE for gap in maze.gaps)


@on_every_field
def test_edges_are_opposite(field):
    for maze in mazes("edges", **field):
        start, goal = gap_positions(maze)
        assert abs(start - goal).max() > 0.72


@on_every_field
def test_one_edge_is_one_edge_with_the_ends_well_apart(field):
    for maze in mazes("one-edge", **field):
        positions = gap_positions(maze)
        assert ((positions < 0.15).all(axis=0) | (positions > 0.85).all(axis=0)).any()
        assert abs(positions[0] - positions[1]).max() > 0.15


def test_on_squares_the_ends_use_every_edge_and_keep_half_an_edge_apart():
    sides = {tuple(side for _, side in maze.gaps) for maze in mazes("edges", 20, size=8)}
    assert sides == {(0, 2), (3, 1)}
    alike = mazes("one-edge", 30, size=8)
    assert {tuple(side for _, side in maze.gaps) for maze in alike} == {(s, s) for s in range(4)}
    assert min(maze.grid.least_moves(maze.start, maze.goals[0]) for maze in alike) > 4


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("ends", ["edges", "one-edge"])
def test_a_gap_never_opens_into_a_hole_of_the_mask(shape, ends):
    recipe = {"shape": shape, "size": (110, 18 if shape != "circle" else 40), "text": "OOOOOOO"}
    found = mazes(ends, 12, algorithm="kruskal", **recipe)
    whole = new_grid(shape, *recipe["size"])
    ground = networkx.Graph({cell: whole.neighbours(cell) for cell in whole.cells})
    ground.add_edges_from((NOWHERE, cell) for cell in whole.border[0].tolist())
    ground.remove_nodes_from(found[0].cells)
    assert not networkx.is_connected(ground)
    outdoors = networkx.node_connected_component(ground, NOWHERE)
    assert {whole.across(*gap) for maze in found for gap in maze.gaps} <= outdoors


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("ends", ["edges", "one-edge"])
@pytest.mark.parametrize("size", [(1, 2), (2, 1), (2, 2), (2, 3), (9, 1)])
def test_the_smallest_fields_have_a_gap_at_each_end(shape, ends, size):
    for maze in mazes(ends, 4, shape=shape, size=size):
        assert {cell for cell, _ in maze.gaps} == {maze.start, *maze.goals}
        assert (maze.start in maze.goals) == (maze.grid.size == 1)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
@pytest.mark.parametrize("size", [(1, 1), (5, 4), (4, 5), (6, 1)])
def test_corners_are_the_first_and_last_cells(shape, size):
    maze = generate(shape=shape, size=size, ends="corners", seed=1)
    assert (maze.start, maze.goals) == (0, (maze.grid.size - 1,))


@on_every_field
def test_corners_are_top_left_and_bottom_right(field):
    maze = generate(ends="corners", seed=1, **field)
    slants = [sum(maze.grid.centre(cell)) for cell in maze.cells]
    found = [sum(maze.grid.centre(cell)) for cell in (maze.start, *maze.goals)]
    assert found == pytest.approx([min(slants), max(slants)])


@on_every_field
def test_farthest_are_the_ends_of_the_longest_path(field):
    for maze in mazes("farthest", 2, **field):
        tree = as_networkx(maze)
        longest = networkx.diameter(tree, usebounds=True)
        assert networkx.shortest_path_length(tree, maze.start, maze.goals[0]) == longest


@on_every_field
def test_inside_is_off_the_border(field):
    for maze in mazes("inside", **field):
        assert {maze.start, *maze.goals}.isdisjoint(maze.grid.border[0].tolist())


def test_inside_needs_two_inner_cells():
    assert {(m.start, *m.goals) for m in mazes("inside", size=(4, 3))} == {(5, 6), (6, 5)}
    with pytest.raises(BadInput, match="two cells off the border"):
        generate(size=3, ends="inside")


@pytest.mark.parametrize("ends", ["edges", "one-edge", "corners", "inside"])
def test_generators_share_their_ends_on_one_seed(ends):
    found = [generate(r.name, size=7, seed=5, ends=ends, loops=0.1) for r in family("perfect")]
    found.append(generate(size=7, seed=5, ends=ends))
    assert len({(maze.start, maze.goals, maze.gaps) for maze in found}) == 1


@pytest.mark.parametrize("spec", ROOMS)
@pytest.mark.parametrize("ends", ["edges", "one-edge", "corners", "inside"])
def test_among_rooms_the_ends_are_the_nearest_open_cells(spec, ends):
    for maze, plain in zip(mazes(ends, 3, algorithm=spec), mazes(ends, 3)):
        free = list(maze.cells)
        for end, wanted in (maze.start, plain.start), (maze.goals[0], plain.goals[0]):
            away = np.hypot(*np.subtract(np.divmod(free, 30), np.divmod([wanted], 30)))
            assert away[free.index(end)] == pytest.approx(away.min())
            free.remove(end)
        assert maze.gaps == ()


@pytest.mark.parametrize("spec", ROOMS)
def test_among_rooms_farthest_has_nothing_farther_from_the_start(spec):
    maze = generate(spec, seed=1, ends="farthest")
    moves = networkx.shortest_path_length(as_networkx(maze), maze.start)
    assert moves[maze.goals[0]] == max(moves.values())
