"""What holds for every solver on every maze."""

from dataclasses import replace
from itertools import pairwise

import networkx
import pytest

from mazeviz import generate, solve
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.model import events as ev
from tests.model.samples import FIELDS, drawn, lines_run, only, solving, specs
from tests.support import as_networkx

every_solver = pytest.mark.parametrize("spec", specs(SOLVERS.values()))
SHORTEST = ["bfs", "bidirectional", "dijkstra", "a-star", "dead-end-fill"]


def check(maze, spec):
    """Run a solver, and hold its events and its answer against networkx."""
    (events, result), graph = solving(maze, spec), as_networkx(maze)
    for event in only(events, ev.Move, ev.Visit, ev.Route, ev.Push, ev.Chalk, ev.Seal):
        assert event.cell == event.other or graph.has_edge(event.cell, event.other)
    assert [(e.cell, e.other) for e in only(events, ev.Route)] == list(pairwise(result.path))
    if any(networkx.has_path(graph, maze.start, goal) for goal in maze.goals):
        outcomes = {"solved"}
        if spec.startswith("wall-follower") and not networkx.is_forest(graph):
            outcomes.add("trapped")
    else:
        outcomes = {"unreachable"}
    assert result.outcome in outcomes | ({"gave-up"} if spec == "random-mouse" else set())
    if result.outcome == "solved":
        assert networkx.is_simple_path(graph, result.path) and result.path[0] == maze.start
        assert [cell for cell in result.path if cell in maze.goals] == result.path[-1:]
    else:
        assert (result.path, result.moves) == ([], None)
    return result


@pytest.fixture(scope="module")
def of_every_generator():
    return [generate(spec, size=(13, 6), seed=3) for spec in specs(GENERATORS.values())]


@pytest.fixture(scope="module")
def awkward():
    """Each field as a tree, with loops and several goals, as one room, and in islands."""
    mazes = []
    for seed, field in enumerate(FIELDS.values()):
        looped = generate(seed=seed, loops=0.2, ends="inside", **field)
        mazes += [
            generate("prim", seed=seed, **field),
            looped.with_ends(goals=(*looped.goals, looped.cells[0], looped.cells[-1])),
            generate(seed=seed, loops=1, ends="inside", **field),
            generate("no-gnaw", seed=seed, ends="corners", **field),
        ]
    return mazes


@every_solver
def test_with_every_generator(spec, of_every_generator):
    for maze in of_every_generator:
        check(maze, spec)


@every_solver
def test_on_every_shape_with_loops_open_rooms_islands_and_several_goals(spec, awkward):
    for maze in awkward:
        if spec != "random-mouse" or maze.grid.mask is None:
            check(maze, spec)


@every_solver
def test_a_start_on_a_goal_is_a_path_of_no_moves(spec):
    room = drawn("G..", ".S.", "...")
    for maze in generate(size=1), generate(size=1, shape="circle"), room.with_ends(goals=(0, 4)):
        result = check(maze, spec)
        assert (result.path, result.moves, result.cost) == ([maze.start], 0, 0)


@every_solver
def test_no_path_is_an_answer(spec):
    assert check(drawn("S#G"), spec).outcome == "unreachable"
    result = check(drawn("...#.", ".S.#G", "...#."), spec)
    assert result.outcome == ("gave-up" if spec == "random-mouse" else "unreachable")


@every_solver
def test_a_goal_out_of_reach_does_not_hide_one_within_reach(spec):
    assert check(drawn("G#S..", "##.#.", "...#G"), spec).path == [2, 3, 4, 9, 14]


@pytest.fixture(scope="module")
def muddy():
    mazes = []
    for field in FIELDS.values():
        for seed, loops in enumerate([0.05, 0.1, 0.3, 0.5, 1]):
            maze = generate(seed=seed, loops=loops, mud=0.3, ends="corners", **field)
            mazes += [maze, maze.with_ends(goals=tuple(maze.cells[:20:-17]))]
    return [*mazes, generate("automaton", seed=1, mud=0.3), generate("table", seed=1, mud=0.3)]


@pytest.mark.parametrize("spec", SHORTEST)
def test_the_path_is_a_shortest_one_to_the_nearest_goal(spec, muddy):
    for maze in muddy:
        moves = networkx.shortest_path_length(as_networkx(maze), maze.start)
        # Only the two that weigh mud need it taken away.
        maze = replace(maze, costs=None) if spec in ("dijkstra", "a-star") else maze
        assert solve(maze, spec).moves == min(moves[goal] for goal in maze.goals)


@pytest.mark.parametrize("spec", ["dijkstra", "a-star"])
def test_the_path_is_a_cheapest_one_through_mud(spec, muddy):
    for maze in muddy:
        prices, result = 1 + 4 * maze.mud, solve(maze, spec)
        costs = networkx.single_source_dijkstra_path_length(
            as_networkx(maze), maze.start, weight=lambda _, to, __, prices=prices: prices[to]
        )
        assert result.cost == prices[result.path[1:]].sum() == min(costs[g] for g in maze.goals)


@pytest.mark.parametrize("name", sorted(SOLVERS.keys() - {"random-mouse"}))
def test_ten_times_the_cells_take_about_ten_times_the_work(name):
    for sizes in ((1, 200), (1, 2000)), ((150, 2), (1500, 2)):
        mazes = [generate("kruskal", size=size, seed=1, ends="corners") for size in sizes]
        small, large = (lines_run(solve, maze, name) for maze in mazes)
        assert large < 13 * small
