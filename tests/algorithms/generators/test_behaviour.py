"""Each generator does what its description says, judged by its events."""

from itertools import groupby, pairwise, product

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz import generate
from mazeviz.algorithms.generators import hunt_and_kill
from mazeviz.model import events as ev
from mazeviz.model.shapes import new_grid
from mazeviz.model.shapes.box import Box
from tests.model.samples import only, transcript
from tests.support import as_networkx

GRID = new_grid("square", 12, 10)
seeds = pytest.mark.parametrize("seed", range(3))


def events(spec, seed, size=(12, 10), **recipe):
    return list(mazeviz.events(spec, size=size, seed=seed, **recipe))[:-1]


TRANSCRIPTS = {
    "mouse:stack": "Drop(4) Push(4,3,0) Push(4,1,0) Carve(4,5) Carve(5,2) Carve(2,1) "
    "Carve(1,0) Carve(0,3) DeadEnd(3) Pop(4,1,1) Pop(4,3,0)",
    "mouse:queue": "Drop(4) Push(4,3,0) Push(4,1,0) Carve(4,5) Carve(5,2) Carve(2,1) "
    "Carve(1,0) Carve(0,3) DeadEnd(3) Pop(4,3,0) Pop(4,1,1)",
    "growing-tree:queue": "Drop(4) Push(4,5,0) Push(4,3,0) Push(4,1,0) Pop(4,5,0) Carve(4,5) "
    "Push(5,2,0) Pop(4,3,1) Carve(4,3) Push(3,0,0) Pop(4,1,2) Carve(4,1) "
    "Push(1,2,0) Push(1,0,0) Pop(5,2,3) Carve(5,2) DeadEnd(2) Pop(3,0,4) "
    "Carve(3,0) DeadEnd(0) Pop(1,2,5) Pop(1,0,6)",
    "backtracker": "Drop(4) Carve(4,1) Carve(1,2) Carve(2,5) Retreat(5) Retreat(2) "
    "Carve(1,0) Carve(0,3) Retreat(3) Retreat(0) Retreat(1) Retreat(4)",
    "sidewinder": "Extend(0,1) Extend(1,2) Carve(3,0) Extend(4,5) Carve(5,2)",
    "division": "Build(4,5) Build(0,1)",
}


@pytest.mark.parametrize("spec", TRANSCRIPTS)
def test_the_transcript_on_a_tiny_maze(spec):
    assert transcript(events(spec, 3, size=(3, 2))) == TRANSCRIPTS[spec]


@seeds
def test_the_mice_agree_until_the_first_dead_end(seed):
    stack, queue = events("mouse:stack", seed), events("mouse:queue", seed)
    shared = stack.index(only(stack, ev.DeadEnd)[0]) + 1
    assert stack[:shared] == queue[:shared]
    assert stack[shared] != queue[shared]


@pytest.mark.parametrize("name", ["mouse", "growing-tree"])
@pytest.mark.parametrize("order", ["stack", "queue", "random"])
@pytest.mark.parametrize("switches", [{}, {0: "queue"}, {30: "random", 60: "stack", 90: "queue"}])
def test_the_frontier_is_used_as_defined_across_switches(name, order, switches):
    recipe = {"frontier": order, "switches": list(switches.items())}
    visited, waiting, steps, fresh_entry = set(), [], 0, None
    run = events(name, 5, **recipe)
    for event in run:
        order = switches.get(steps, order)
        pair = event.cell, event.other
        if isinstance(event, ev.Push):
            assert event.cell in visited and event.other not in visited
            waiting.append(pair)
        elif isinstance(event, ev.Pop):
            assert fresh_entry is None
            assert pair in {"stack": waiting[-1:], "queue": waiting[:1], "random": waiting}[order]
            waiting.remove(pair)
            fresh_entry = None if event.other in visited else pair
        elif isinstance(event, ev.DeadEnd):
            assert visited.issuperset(GRID.neighbours(event.cell))
        elif isinstance(event, ev.Carve):
            assert pair == fresh_entry or (name == "mouse" and not fresh_entry)
            assert pair not in waiting and event.other not in visited
            visited.add(event.other)
            fresh_entry = None
        else:
            visited.add(event.cell)
        steps += event.step
    assert not waiting and len(visited) == GRID.size


def test_a_switch_changes_nothing_before_its_step():
    plain, switched = events("mouse", 5), events("mouse", 5, switches="50:queue")
    assert [e for e in plain if e.step][:50] == [e for e in switched if e.step][:50]
    assert plain != switched
    assert events("mouse", 5, switches="0:queue") == events("mouse:queue", 5)
    assert events("mouse", 5, switches="9999:queue") == plain


@seeds
def test_only_the_growing_tree_is_breadth_first_with_a_queue(seed):
    for name, expected in ("growing-tree", True), ("mouse", False):
        maze = generate(f"{name}:queue", size=(12, 10), seed=seed)
        straight = [GRID.least_moves(maze.history.first, cell) for cell in maze.cells]
        assert (maze.distances(maze.history.first).tolist() == straight) == expected


@seeds
def test_the_backtracker_retreats_cell_by_cell(seed):
    first, *rest = events("backtracker", seed)
    path = [first.cell]
    for event in rest:
        assert event.cell == path[-1]
        path = [*path, event.other] if isinstance(event, ev.Carve) else path[:-1]
    assert path == []


@seeds
@pytest.mark.parametrize("name", ["eller", "kruskal"])
def test_cells_show_the_same_number_exactly_when_they_are_connected(name, seed):
    numbers, joined = {}, networkx.utils.UnionFind()
    for event in events(name, seed):
        if isinstance(event, ev.Group):
            numbers[event.cell] = event.value
        elif isinstance(event, ev.Keep):
            assert joined[event.cell] == joined[event.other]
        else:
            joined.union(event.cell, event.other)
            shown = {(number, joined[cell]) for cell, number in numbers.items() if number}
            assert len(shown) == len(dict(shown)) == len({root for _, root in shown}) > 0


@seeds
def test_each_sidewinder_run_has_one_passage_north(seed):
    tree = as_networkx(generate("sidewinder", size=(12, 10), seed=seed))
    for row in GRID.each_row():
        runs = networkx.connected_components(tree.subgraph(row))
        doors = [sum(tree.has_edge(cell, cell - 12) for cell in run) for run in runs]
        assert doors == [0] if row[0] == 0 else set(doors) == {1}


@pytest.mark.parametrize(("bias", "corner"), [("nw", 0), ("ne", 11), ("sw", 108), ("se", 119)])
def test_every_binary_tree_path_heads_for_its_corner(bias, corner):
    maze = generate(f"binary-tree:{bias}", size=(12, 10), seed=1)
    assert maze.distances(corner).tolist() == [GRID.least_moves(corner, c) for c in maze.cells]


@seeds
def test_wilson_carves_what_is_left_of_each_walk(seed):
    run = events("wilson", seed)
    parts = [list(part) for _, part in groupby(run[1:], lambda e: isinstance(e, ev.Carve))]
    for walking, carving in zip(parts[::2], parts[1::2], strict=True):
        walk = [walking[0].cell]
        for event in walking:
            assert event.cell == walk[-1]
            assert isinstance(event, ev.Erase) == (event.other in walk)
            walk.append(event.other)
            del walk[walk.index(event.other) + 1 :]
        assert [(event.cell, event.other) for event in carving] == list(pairwise(walk[::-1]))
    assert only(run, ev.Erase)


@seeds
def test_aldous_broder_is_one_unbroken_walk(seed):
    first, *rest = events("aldous-broder", seed)
    cell, visited = first.cell, {first.cell}
    for event in rest:
        assert event.cell == cell and event.other in GRID.neighbours(cell)
        assert isinstance(event, ev.Carve) == (event.other not in visited)
        visited.add(cell := event.other)


@seeds
def test_prim_notes_each_cell_once(seed):
    noted = [event.other for event in only(events("prim", seed), ev.Push)]
    assert len(noted) == len(set(noted)) == GRID.size - 1


@seeds
@pytest.mark.parametrize("block", [7, hunt_and_kill.BLOCK])
def test_the_hunt_finds_what_a_plain_scan_would(seed, block, monkeypatch):
    monkeypatch.setattr(hunt_and_kill, "BLOCK", block)
    run = events("hunt-and-kill", seed)
    visited, cell = {run[0].cell}, run[0].cell
    for before, event in pairwise(run):
        if isinstance(event, ev.DeadEnd):
            onward = [*range(cell, GRID.size), *range(cell)]
            cell = next(c for c in onward if c in visited and set(GRID.neighbours(c)) - visited)
        elif isinstance(event, ev.Scan):
            assert event.cell <= event.other and event.cell // 12 == event.other // 12
        else:
            assert event.cell == cell == (before.other if before is not run[0] else cell)
            visited.add(cell := event.other)
    assert only(run, ev.Scan)


@seeds
def test_division_begins_with_a_straight_wall_across_the_longer_side(seed):
    run = events("division", seed)
    assert run == only(run, ev.Build)
    wall = run[:9]
    assert len({(event.cell % 12, event.other - event.cell) for event in wall}) == 1
    column = wall[0].cell % 12
    passages = generate("division", size=(12, 10), seed=seed).passages().tolist()
    assert sum(a % 12 == column and b == a + 1 for a, b in passages) == 1


def area(grid, event, margin=0):
    left, top, width, height = Box.between(grid, event.cell, event.other)
    columns = range(left - margin, left + width + margin)
    return set(product(columns, range(top - margin, top + height + margin)))


@seeds
@pytest.mark.parametrize("name", ["naive", "table", "bsp"])
def test_rooms_never_touch_and_only_those_that_would_are_rejected(name, seed):
    grid, taken = new_grid("square", 50, 40), set()
    run = only(events(name, seed, size=(50, 40)), ev.Room, ev.Reject)
    for event in run:
        assert taken.isdisjoint(area(grid, event, margin=1)) == isinstance(event, ev.Room)
        taken |= area(grid, event) if isinstance(event, ev.Room) else set()
    assert bool(only(run, ev.Reject)) == (name == "naive")
    assert taken < set(map(grid.place, generate(name, size=(50, 40), seed=seed).cells))


def test_late_naive_rooms_are_fewer_and_smaller():
    grid = new_grid("square", 150, 150)
    run = only(events("naive", 1, size=150), ev.Room, ev.Reject)
    early, late = ([len(area(grid, e)) for e in only(p, ev.Room)] for p in (run[:200], run[-200:]))
    assert len(late) < len(early) / 2 and np.mean(late) < 0.9 * np.mean(early)


def test_bsp_corridors_stay_short_in_a_strip():
    assert len(only(events("bsp", 1, size=(3000, 3)), ev.Carve)) < 3000


@pytest.mark.parametrize(
    ("option", "is_rock"),
    [
        ("cave", lambda rock, around: rock + around >= 5),
        ("maze", lambda rock, around: around == 3 or (rock and 1 <= around <= 5)),
    ],
)
def test_each_generation_follows_the_rule(option, is_rock):
    rock, generations = np.ones(GRID.size, int), []
    for event in only(events(f"automaton:{option}", 1), ev.Dig, ev.Fill, ev.Generation):
        if isinstance(event, ev.Generation):
            generations.append(rock.reshape(10, 12).copy())
        else:
            rock[event.cell] = isinstance(event, ev.Fill)
    assert len(generations) > 5
    for (old, new), y, x in product(pairwise(generations), range(1, 9), range(1, 11)):
        around = old[y - 1 : y + 2, x - 1 : x + 2].sum() - old[y, x]
        assert new[y, x] == is_rock(old[y, x], around)
