import pickle
from dataclasses import replace

import networkx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz.analysis.measures import MEASURES, title_of
from mazeviz.model.maze import Maze
from mazeviz.model.shapes import SHAPES, new_grid
from tests.support import as_networkx

sizes = st.tuples(st.integers(2, 9), st.integers(1, 6))


def drawn(columns, rows, passages, shape="square"):
    grid = new_grid(shape, columns, rows)
    opened = np.zeros((grid.size, grid.sides), bool)
    for cell, other in passages:
        opened[cell, grid.side_to(cell, other)] = opened[other, grid.side_to(other, cell)] = True
    return Maze.of(grid, np.ones(grid.size, bool), opened)


def assert_agrees_with_networkx(maze):
    graph, found = as_networkx(maze), mazeviz.measure(maze)
    degrees = [degree for _, degree in graph.degree]
    regions = [graph.subgraph(cells).copy() for cells in networkx.connected_components(graph)]
    from_start = networkx.shortest_path_length(graph, maze.start)
    longest = max(networkx.diameter(region, usebounds=len(region) > 1) for region in regions)
    assert found.dead_ends == degrees.count(1)
    assert found.junctions == sum(degree > 2 for degree in degrees)
    assert (found.cells, found.regions) == (len(graph), len(regions))
    assert found.loops == len(networkx.cycle_basis(graph))
    assert found.solution_length == from_start.get(maze.goals[0])
    assert found.depth == max(networkx.shortest_path_length(graph, maze.history.first).values())
    least = max(longest / 2, *from_start.values()) if found.loops else longest
    assert least <= found.longest_path <= longest


@pytest.mark.parametrize("shape", SHAPES)
@given(
    name=st.sampled_from(["mouse:queue", "kruskal", "no-gnaw"]),
    size=sizes,
    seed=st.integers(0, 999),
    loops=st.sampled_from([0, 0, 0.1]),
)
def test_agrees_with_networkx(shape, name, size, seed, loops):
    maze = mazeviz.generate(name, size=size, seed=seed, shape=shape, loops=loops)
    assert_agrees_with_networkx(maze)


@pytest.mark.parametrize(
    "name, options",
    [
        ("bsp", {}),
        ("automaton", {}),
        ("division", {}),
        ("wilson", {"text": "O"}),
        ("prim", {"loops": 0.3}),
    ],
)
def test_rooms_masks_and_many_loops(name, options):
    assert_agrees_with_networkx(mazeviz.generate(name, **{"size": (24, 18), "seed": 3} | options))


def test_a_maze_counted_from_its_picture():
    # 0 - 1 - 2
    # |       |
    # 3 - 4   5
    # |       |
    # 6 - 7   8
    maze = drawn(3, 3, [(0, 1), (1, 2), (0, 3), (3, 4), (2, 5), (3, 6), (6, 7), (5, 8)])
    assert mazeviz.measure(maze) == {
        **{"dead_ends": 3, "junctions": 1, "straight_share": 2 / 9},
        **{"solution_length": 4, "longest_path": 7},
        **{"depth": None, "largest_frontier": None, "steps": None},
        **{"cells": 9, "loops": 0, "regions": 1},
    }
    assert mazeviz.measure(replace(maze, goals=(8, 4, 7))).solution_length == 2


def test_a_loop_and_an_island_are_not_taken_for_a_tree():
    # Five passages among six cells, as in a tree, and no cell is alone.
    found = mazeviz.measure(drawn(3, 2, [(0, 1), (1, 4), (4, 3), (3, 0), (2, 5)]))
    assert (found.loops, found.regions, found.longest_path) == (1, 2, 2)
    assert found.solution_length is None


def test_one_cell():
    found = mazeviz.measure(mazeviz.generate(size=(1, 1), seed=1))
    assert (found.dead_ends, found.solution_length, found.longest_path, found.depth) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    "shape, size, passages, straight",
    [
        ("hex", (3, 1), [(0, 1), (1, 2)], 1),
        ("hex", (2, 2), [(0, 1), (1, 3)], 0),
        ("triangle", (4, 1), [(0, 1), (1, 2), (2, 3)], 2),
        ("circle", (2, 2), [(3, 0), (0, 6), (6, 5), (5, 4)], 2),
        ("circle", (2, 2), [(3, 0), (0, 5)], 0),
    ],
)
def test_straight_cells_on_other_shapes(shape, size, passages, straight):
    found = mazeviz.measure(drawn(*size, passages, shape))
    assert found.straight_share == straight / found.cells


def test_steps_and_frontier_are_those_of_the_events():
    recipe, waiting = {"size": (9, 7), "seed": 4}, [0]
    events = list(mazeviz.events("mouse:queue", **recipe))[:-1]
    for event in events:
        waiting.append(waiting[-1] + {mazeviz.Push: 1, mazeviz.Pop: -1}.get(type(event), 0))
    found = mazeviz.measure(mazeviz.generate("mouse:queue", **recipe))
    assert (found.steps, found.largest_frontier) == (sum(e.step for e in events), max(waiting))


def test_measures_pickle_and_refuse_unknown_names():
    found = mazeviz.measure(mazeviz.generate(size=4, seed=1))
    assert pickle.loads(pickle.dumps(found)).depth == found["depth"]
    assert not hasattr(found, "height")
    with pytest.raises(mazeviz.BadInput, match="needs a maze"):
        mazeviz.measure("maze.txt")


def test_titles_and_formats():
    assert title_of("longest_path", loops=True) == "Longest path (estimate)"
    assert title_of("longest_path", loops=False) == "Longest path"
    assert [MEASURES["depth"].format(v) for v in (1200, 10.26, None)] == ["1,200", "10.3", "–"]
    assert MEASURES["straight_share"].format(0.3) == "30.0 %"
