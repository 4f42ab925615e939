"""Each solver does what its description says, judged by its events."""

from collections import Counter

import networkx
import pytest

from mazeviz import generate, solve
from mazeviz.model import events as ev
from tests.model.samples import FIELDS, drawn, only, solving, transcript
from tests.support import as_networkx

TINY = drawn(".S.", "#.G")


@pytest.fixture(params=FIELDS.values(), ids=FIELDS)
def looped(request):
    return generate(seed=4, loops=0.15, ends="corners", **request.param)


TRANSCRIPTS = {
    "backtrack:walls": "Drop(1) Move(1,0) Seal(0,1) Retreat(0) Move(1,4) Move(4,5)",
    "wall-follower:right": "Drop(1) Touch(1,0) Move(1,0) Touch(0,0) Touch(0,3) "
    "Touch(0,2) Move(0,1) Move(1,4) Touch(4,3) Touch(4,2) Move(4,5)",
    "tremaux": "Drop(1) Chalk(1,0,1) Move(1,0) Chalk(0,1,2) Move(0,1) Chalk(1,4,1) "
    "Move(1,4) Chalk(4,5,1) Move(4,5)",
    "bfs": "Push(1,1,0) Pop(1,1,0) Push(1,2,0) Push(1,4,0) Push(1,0,0) Visit(1,1,0) "
    "Pop(1,2,1) Push(2,5,0) Visit(1,2,0) Pop(1,4,2) Visit(1,4,0) Pop(1,0,3) Visit(1,0,0) "
    "Pop(2,5,4) Visit(2,5,0)",
    "dfs": "Push(1,1,0) Pop(1,1,0) Push(1,2,0) Push(1,4,0) Push(1,0,0) Visit(1,1,0) "
    "Pop(1,0,3) Visit(1,0,0) Pop(1,4,2) Push(4,5,0) Visit(1,4,0) Pop(4,5,4) Visit(4,5,0)",
    "a-star": "Push(1,1,2) Pop(1,1,0) Push(1,2,2) Push(1,4,2) Push(1,0,4) Visit(1,1,0) "
    "Pop(1,2,1) Push(2,5,2) Visit(1,2,0) Pop(1,4,2) Visit(1,4,0) Pop(2,5,4) Visit(2,5,0)",
    "bidirectional": "Push(1,1,0) Push(5,5,0) Pop(1,1,0) Visit(1,1,0) Push(1,2,0) Push(1,4,0) "
    "Push(1,0,0) Pop(5,5,1) Visit(5,5,1) Push(5,2,0) Push(5,4,0) Pop(1,2,2) "
    "Visit(1,2,0) Pop(1,4,3) Visit(1,4,0) Pop(1,0,4) Visit(1,0,0) Pop(5,2,5)",
    "dead-end-fill": "Plug(0) Visit(1,1,0) Visit(1,2,0) Visit(1,4,0) Visit(2,5,0)",
}


@pytest.mark.parametrize("spec", TRANSCRIPTS)
def test_the_transcript_on_a_tiny_maze(spec):
    events = solving(TINY, spec, seed=4)[0]
    assert transcript(events[:-3]) == TRANSCRIPTS[spec]


def test_the_red_dots_are_one_path_and_each_dead_end_is_sealed(looped):
    events, result = solving(looped, "backtrack:walls")
    path, sealed = [looped.start], None
    for event in only(events, ev.Move, ev.Seal, ev.Retreat):
        assert event.cell == path[-1]
        if isinstance(event, ev.Move):
            path.append(event.other)
        elif isinstance(event, ev.Seal):
            sealed = [event.other, event.cell]
        else:
            assert sealed == path[-2:]
            path.pop()
    assert path == result.path
    assert max(Counter(event.other for event in only(events, ev.Move)).values()) == 1
    assert solving(looped, "backtrack")[0] == [e for e in events if not isinstance(e, ev.Seal)]


def test_tremaux_marks_at_most_twice_and_single_marks_are_the_path(looped):
    events, result = solving(looped, "tremaux")
    walked = Counter()
    for chalk, move in zip(only(events, ev.Chalk), only(events, ev.Move), strict=True):
        walked[passage := frozenset((move.cell, move.other))] += 1
        assert (chalk.cell, chalk.other, chalk.value) == (move.cell, move.other, walked[passage])
    assert set(walked.values()) <= {1, 2}
    once = {passage for passage, count in walked.items() if count == 1}
    assert once == set(map(frozenset, zip(result.path, result.path[1:])))


def test_breadth_first_is_a_wave(looped):
    moves = networkx.shortest_path_length(as_networkx(looped), looped.start)
    order = [moves[event.other] for event in only(solving(looped, "bfs")[0], ev.Visit)]
    assert order == sorted(order)


def test_a_star_explores_only_what_dijkstra_does_but_for_ties(looped):
    moves = networkx.shortest_path_length(as_networkx(looped), looped.start)
    explored = {event.other for event in only(solving(looped, "a-star")[0], ev.Visit)}
    assert max(moves[cell] + looped.estimate(cell) for cell in explored) == moves[looped.goals[0]]


def test_mud_parts_the_cheapest_path_from_the_shortest():
    maze = drawn("S~~G", "....")
    assert str(solve(maze, "bfs")) == "Solved: a path of 3 moves at a cost of 11."
    assert str(solve(maze, "dijkstra")) == "Solved: a path of 5 moves."
    assert solve(maze, "greedy").moves == 3


def test_the_two_waves_meet_halfway(looped):
    events, result = solving(looped, "bidirectional")
    wave = {event.other: event.value for event in only(events, ev.Visit)}
    waves = [wave[cell] for cell in result.path]
    assert waves == sorted(waves) and abs(waves.count(0) - waves.count(1)) <= 1


def test_filling_leaves_only_the_solution_of_a_perfect_maze():
    maze = generate(seed=1)
    events, result = solving(maze, "dead-end-fill")
    assert sorted([event.cell for event in only(events, ev.Plug)] + result.path) == maze.cells


def test_filling_leaves_no_dead_end_and_every_loop(looped):
    graph = as_networkx(looped)
    graph.remove_nodes_from(e.cell for e in only(solving(looped, "dead-end-fill")[0], ev.Plug))
    assert {cell for cell in graph if graph.degree[cell] < 2} <= {looped.start, *looped.goals}
    assert len(networkx.cycle_basis(graph)) == looped.verdict.loops


def test_flood_fill_goes_downhill_on_numbers_that_are_never_too_high(looped):
    grid, numbers, reflooded = looped.grid, {}, False
    chart = networkx.Graph({cell: grid.neighbours(cell) for cell in grid.cells})
    here = looped.start
    for event in solving(looped, "flood-fill")[0]:
        if isinstance(event, ev.Number):
            numbers[event.cell], reflooded = event.value, True
        elif isinstance(event, ev.Touch):
            assert event.cell == here and looped.through(here, event.value) < 0
            chart.remove_edge(here, grid.across(here, event.value))
        elif isinstance(event, ev.Move | ev.Drop):
            if reflooded:
                moves = networkx.shortest_path_length(chart, looped.goals[0])
                assert all(numbers[cell] <= moves[cell] for cell in moves)
                assert all(abs(numbers[a] - numbers[b]) <= 1 for a, b in chart.edges(moves))
            if isinstance(event, ev.Move):
                assert numbers[event.other] == numbers[here] - 1
                here = event.other
            reflooded = False


def test_the_random_mouse_gives_up_after_the_moves_that_it_states():
    events, result = solving(drawn("S.#G"), "random-mouse")
    assert len(only(events, ev.Move)) == 600
    assert str(result) == "Gave up. Its limit is 600 moves."
