"""The follower's verdicts, held against the walls as connected line segments."""

from collections import Counter

import networkx
import pytest

from mazeviz import generate, solve
from mazeviz.model import events as ev
from tests.model.samples import FIELDS, drawn, only, segments, solving

HANDS = ["wall-follower:left", "wall-follower:right"]


def judged(maze, spec):
    """Check the outcome and its reason against the geometry. Say who was on an island."""
    sides = {key: ends for key, ends in segments(maze.grid).items() if maze.floor[key[0]]}
    walls = {key: ends for key, ends in sides.items() if maze.through(*key) < 0}
    events, result = solving(maze, spec)
    touched = {(event.cell, event.value) for event in only(events, ev.Touch)}
    assert touched <= walls.keys()
    if not touched:
        assert result.outcome == "solved"
        return "nobody"
    joined = networkx.Graph(walls.values())
    in_hand = networkx.node_connected_component(joined, walls[min(touched)][0])
    assert all(walls[key][0] in in_hand for key in touched)
    reaches_goal = any(ends[0] in in_hand for key, ends in sides.items() if key[0] in maze.goals)
    assert result.outcome == ("solved" if reaches_goal else "trapped")
    if reaches_goal:
        return "nobody"
    assert touched == {key for key, ends in walls.items() if ends[0] in in_hand}
    is_outer = min(joined) in in_hand  # the leftmost corner of all is on the outer wall
    assert result.reason.startswith("The goal is on" if is_outer else "Its start was on")
    return "goal" if is_outer else "start"


@pytest.mark.parametrize("spec", HANDS)
@pytest.mark.parametrize(
    "field",
    [*FIELDS.values(), {"algorithm": "automaton"}, {"algorithm": "table"}],
    ids=[*FIELDS, "cave", "table"],
)
def test_the_island_message_is_true(spec, field):
    mazes = [generate(seed=seed, loops=0.15, ends="inside", **field) for seed in range(8)]
    assert {judged(maze, spec) for maze in mazes} & {"start", "goal"}


def test_about_seven_in_ten_mazes_trap_it_and_tremaux_solves_them():
    mazes = [generate(seed=seed, loops=0.05, ends="inside") for seed in range(100)]
    assert 60 <= Counter(solve(maze, "wall-follower").outcome for maze in mazes)["trapped"] <= 82
    assert {judged(maze, "wall-follower") for maze in mazes[:15]} == {"nobody", "start", "goal"}
    assert {solve(maze, "tremaux").outcome for maze in mazes[:15]} == {"solved"}


@pytest.mark.parametrize("spec", HANDS)
@pytest.mark.parametrize("field", [*FIELDS.values(), {"text": "OO", "size": (12, 6)}], ids=str)
def test_from_gap_to_gap_it_is_never_trapped(spec, field):
    for seed in range(8):
        ends = "edges" if seed % 2 else "one-edge"
        assert solve(generate(seed=seed, loops=0.6, ends=ends, **field), spec).outcome == "solved"


def test_each_hand_goes_its_own_way_round():
    maze = drawn("S..", ".#.", "..G")
    assert solve(maze, "wall-follower:left").path == [0, 1, 2, 5, 8]
    assert solve(maze, "wall-follower:right").path == [0, 3, 6, 7, 8]


@pytest.mark.parametrize("spec", HANDS)
def test_in_an_open_room_it_takes_the_nearest_wall(spec):
    pillar = ["." * 9, "." * 9, "." * 9, "...S.#...", "." * 9, "." * 9, "G" + "." * 8]
    assert judged(drawn(*pillar), spec) == "start"
    assert judged(drawn("......", ".S....", "...G..", "......", "......"), spec) == "goal"
