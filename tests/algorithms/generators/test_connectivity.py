"""The theorems: perfect mazes are spanning trees, and rooms and caves are connected."""

from itertools import islice, product

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz import BadInput, generate
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.model.events import Eat
from mazeviz.running.endless import finished_rows
from tests.model.samples import FIELDS, family, only, specs
from tests.support import as_networkx

PERFECT, ROOMS = specs(family("perfect")), specs(family("rooms"))
ANY_SHAPE = specs(record for record in family("perfect") if not record.needs_rows)
RANDOM_WALKS = ["wilson", "aldous-broder"]


def assert_spanning_tree(maze):
    tree = as_networkx(maze)
    assert sorted(tree) == list(maze.grid.cells)
    assert networkx.is_tree(tree)


@pytest.mark.parametrize("spec", PERFECT)
@given(size=st.tuples(st.integers(1, 12), st.integers(1, 12)), seed=st.integers())
def test_a_perfect_maze_is_a_spanning_tree_of_the_squares(spec, size, seed):
    maze = generate(spec, size=size, seed=seed)
    assert_spanning_tree(maze)
    for cell, other in maze.passages().tolist():
        assert other - cell == size[0] or (other - cell == 1 and other % size[0])


@pytest.mark.parametrize("spec", PERFECT)
def test_the_smallest_and_thinnest_fields(spec):
    long = 150 if spec in RANDOM_WALKS else 2000  # a random walk needs n² moves in a strip
    for size in (1, 1), (1, 2), (2, 1), (2, 3), (1, long), (long, 1):
        assert_spanning_tree(generate(spec, size=size, seed=1))


@pytest.mark.parametrize("spec", ANY_SHAPE)
def test_every_shape_and_mask(spec):
    for field in FIELDS.values():
        assert_spanning_tree(generate(spec, seed=1, **field))
    for shape, size in product(["hex", "triangle", "circle"], [(1, 1), (1, 2), (2, 1), (2, 9)]):
        assert_spanning_tree(generate(spec, shape=shape, size=size, seed=2))


@pytest.mark.parametrize("name", [name for name, r in GENERATORS.items() if r.needs_rows])
def test_algorithms_that_need_rows_refuse_other_fields(name):
    for field in {"shape": "hex"}, {"text": "A"}:
        with pytest.raises(BadInput, match=f"{name} needs .*rows"):
            generate(name, **field)


@pytest.mark.parametrize("spec", ROOMS)
def test_rooms_and_caves_are_connected_at_every_size(spec):
    sizes = [*product([1, 2, 3, 4, 5, 8, 12, 13], repeat=2), (1, 500), (500, 3), (70, 50)]
    for seed, size in enumerate(sizes + [(30, 20)] * 10):
        maze = generate(spec, size=size, seed=seed)
        assert networkx.is_connected(as_networkx(maze))
        assert maze.start not in maze.goals or max(size) <= 3
    assert 0.2 < len(maze.cells) / 600 < 0.8


@pytest.mark.parametrize("spec", specs(r for r in GENERATORS.values() if r.streams))
@pytest.mark.parametrize("columns", [1, 2, 7])
def test_rows_that_stream_are_the_rows_of_the_whole_maze(spec, columns):
    recipe = {"size": (columns, 9), "seed": 4}
    east, south = zip(*finished_rows(mazeviz.events(spec, **recipe), columns, 9))
    opened = generate(spec, **recipe).opened
    assert (b"".join(east), b"".join(south)) == (opened[:, 1].tobytes(), opened[:, 2].tobytes())
    endless = islice(mazeviz.events(spec, endless=True, **recipe), 3000)
    assert {event.cell for event in endless} == set(range(columns * 9))


@pytest.mark.parametrize("field", FIELDS.values(), ids=FIELDS)
@pytest.mark.parametrize("share", [0.05, 0.3, 1])
def test_loops_eat_their_share_of_walls_or_all_that_remain(field, share):
    tree = as_networkx(generate(seed=2, **field))
    maze = generate(seed=2, loops=share, **field)
    walls = sum(len(maze.grid.neighbours(cell)) for cell in maze.cells) // 2 - len(tree.edges)
    eaten = only(mazeviz.events(seed=2, loops=share, **field), Eat)
    assert len(eaten) == maze.verdict.loops == min(round(share * len(tree)), walls)
    tree.add_edges_from((event.cell, event.other) for event in eaten)
    assert networkx.utils.edges_equal(tree.edges, as_networkx(maze).edges)


@pytest.mark.parametrize("spec", PERFECT + ROOMS)
def test_loops_follow_any_generator_and_leave_rock_alone(spec):
    plain, looped = (generate(spec, size=(12, 10), seed=1, loops=share) for share in (0, 0.05))
    assert looped.cells == plain.cells
    assert looped.verdict.loops - plain.verdict.loops == (6 if spec in PERFECT else 0)


@pytest.mark.parametrize("order", ["stack", "queue", "random"])
def test_the_two_mistakes_leave_islands_and_loops(order):
    recipe = {"size": (12, 10), "seed": 1, "frontier": order}
    drops = only(mazeviz.events("no-gnaw", **recipe), mazeviz.Drop)
    assert generate("no-gnaw", **recipe).verdict == (0, len(drops)) != (0, 1)
    assert generate("no-check", **recipe).verdict == (11 * 9, 1)
