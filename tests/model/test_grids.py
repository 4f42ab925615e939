"""Neighbours and geometry tell the same story on every shape."""

import pickle
from itertools import product

import networkx
import numpy as np
import pytest

from mazeviz import BadInput
from mazeviz.model import graph
from mazeviz.model.grid import NOWHERE
from mazeviz.model.shapes import SHAPES, new_grid
from tests.model.samples import real_sides, segments

SIZES = [(1, 1), (1, 2), (2, 1), (2, 7), (7, 6), (6, 9)]


@pytest.fixture(params=product(SHAPES, SIZES), ids=str)
def grid(request):
    shape, size = request.param
    return new_grid(shape, *size)


def neighbour_graph(grid):
    return networkx.Graph({cell: grid.neighbours(cell) for cell in grid.cells})


def points_along(grid, cells, sides, shares):
    """Points at these shares of each side's length, following arcs: shape (sides, shares)."""
    x0, y0, x1, y1 = (end[:, None] for end in grid.side_ends(cells, sides))
    start, end, middle = x0 + 1j * y0, x1 + 1j * y1, (grid.width + 1j * grid.height) / 2
    radii = grid.side_radii(cells, sides)[:, None]
    turn = np.angle((end - middle) * np.conj(start - middle))
    assert (np.sign(turn) == np.sign(radii))[radii != 0].all()
    arcs = middle + abs(radii) * np.exp(1j * (np.angle(start - middle) + turn * shares))
    return np.where(radii == 0, start + (end - start) * shares, arcs)


def test_neighbours_are_symmetric_and_connected(grid):
    links = [(cell, other) for cell in grid.cells for other in grid.neighbours(cell)]
    assert sorted(links) == sorted({(other, cell) for cell, other in links})
    assert networkx.is_connected(neighbour_graph(grid))


def test_cells_are_neighbours_exactly_where_they_share_a_side(grid):
    sides = segments(grid)
    owner = {ends: cell for (cell, _), ends in sides.items()}
    for (cell, side), ends in sides.items():
        assert grid.across(cell, side) == owner.get(ends[::-1], NOWHERE)
    assert set(zip(*grid.border)) == {key for key in sides if grid.across(*key) == NOWHERE}


@pytest.mark.parametrize("turn", [1, -1])
def test_the_next_side_begins_where_this_one_ends(grid, turn):
    sides = segments(grid)
    for (cell, side), ends in sides.items():
        assert sides[cell, grid.next_side(cell, side, turn)][::turn][0] == ends[::turn][1]


def test_sides_run_clockwise_with_the_cell_on_their_right(grid):
    cells, sides = real_sides(grid)
    before, middle, after = points_along(grid, cells, sides, np.array([0.49, 0.5, 0.51])).T
    inward = 0.01j * (after - before) / abs(after - before)
    for points, expected in (middle + inward, cells), (middle - inward, grid.table[cells, sides]):
        assert grid.locate(points.real, points.imag).tolist() == expected.tolist()


def test_a_centre_is_in_its_cell_with_room_round_it(grid):
    cells = np.arange(grid.size)
    assert grid.locate(*grid.centres(cells)).tolist() == cells.tolist()
    assert np.min(grid.clearances(cells, *grid.centres(cells))) > grid.inradius - 0.06


def test_the_box_fits_the_cells(grid):
    points = points_along(grid, *real_sides(grid), np.linspace(0, 1, 31))
    extent = [points.real.min(), points.imag.min(), points.real.max(), points.imag.max()]
    assert extent == pytest.approx([0, 0, grid.width, grid.height], abs=0.01)


def test_the_least_clearance_is_the_distance_to_the_outline(grid):
    x, y = np.random.default_rng(1).uniform(-0.5, [grid.width + 0.5, grid.height + 0.5], (400, 2)).T
    found = grid.locate(x, y)
    x, y, found = x[found >= 0], y[found >= 0], found[found >= 0]
    cells, sides = real_sides(grid)
    outlines = points_along(grid, cells, sides, np.linspace(0, 1, 101))
    for cell, point, clearances in zip(
        found, x + 1j * y, np.transpose(grid.clearances(found, x, y))
    ):
        distances = abs(outlines[cells == cell] - point).min(axis=1)
        assert clearances.min() == pytest.approx(distances.min(), abs=0.025)
        assert clearances[sides[cells == cell][distances.argmin()]] < distances.min() + 0.025


def test_bulk_sides_agree_with_single_ones(grid):
    cells, others = graph.pairs(grid.table).T
    for a, b in (cells, others), (others, cells):
        assert grid.sides_to(a, b).tolist() == list(map(grid.side_to, a.tolist(), b.tolist()))


def test_places_name_cells(grid):
    assert [grid.cell_at(*grid.place(cell)) for cell in grid.cells] == list(grid.cells)
    for place in (-1, 0), (0, grid.rows), (len(grid.row(0)), 0):
        with pytest.raises(BadInput, match="no cell"):
            grid.cell_at(*place)


def test_a_grid_survives_pickling(grid):
    assert pickle.loads(pickle.dumps(grid)).links == grid.links


@pytest.mark.parametrize("shape", SHAPES)
def test_the_heuristic_is_admissible_and_consistent(shape):
    grid = new_grid(shape, 15, 14)
    links = graph.pairs(grid.table)
    for goal in grid.cells[::11]:
        guesses = np.array([grid.least_moves(cell, goal) for cell in grid.cells])
        moves = networkx.shortest_path_length(neighbour_graph(grid), goal)
        moves = np.array([moves[cell] for cell in grid.cells])
        assert (guesses <= moves).all()
        assert abs(np.diff(guesses[links])).max() == 1
        assert guesses.sum() > 0.5 * moves.sum() if shape == "circle" else (guesses == moves).all()


def test_the_cells_of_a_circle_are_of_about_equal_size():
    grid = new_grid("circle", 1, 200)
    # Equal steps in radius make a ring's area proportional to its number.
    areas = [2 * np.pi * ring / len(grid.row(ring)) for ring in range(1, 200)]
    assert min(areas) > 0.7 and max(areas) < 1.5


@pytest.mark.parametrize("seed", range(5))
def test_regions_and_distances_agree_with_networkx(seed):
    network = networkx.gnm_random_graph(60, 50, seed=seed)
    names = graph.regions(60, np.array(network.edges))
    assert names.tolist() == [min(networkx.node_connected_component(network, n)) for n in network]
    table = np.array([[*network[n], *[NOWHERE] * (9 - network.degree[n])] for n in network])
    moves = networkx.multi_source_dijkstra_path_length(network, {3, 4})
    assert graph.distances(table, [3, 4]).tolist() == [moves.get(n, -1) for n in network]


def test_some_cells_neighbours_need_no_whole_table(grid):
    cells = np.random.default_rng(1).integers(grid.size, size=30)
    for mask in None, np.arange(grid.size) % 3 != 1:
        fresh = type(grid)(grid.columns, grid.rows, mask)
        found = fresh.neighbours_of(cells).tolist()
        assert "links" not in vars(fresh)
        assert found == [[fresh.across(c, side) for side in range(grid.sides)] for c in cells]


def test_links_can_be_worked_out_a_slice_at_a_time(grid, monkeypatch):
    monkeypatch.setattr("mazeviz.model.grid.SLICE", 5)
    fresh = type(grid)(grid.columns, grid.rows)
    turns = sum(iter(fresh.link_more, False))
    assert turns == (grid.size - 1) // 5
    assert fresh.table.tolist() == grid.neighbours_of(np.arange(grid.size)).tolist()
