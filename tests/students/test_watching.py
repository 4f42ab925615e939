"""Own lists, plain functions and functions from Python; and the errors that teach."""

import heapq
import math
import random
import subprocess
import sys
from collections import deque
from itertools import pairwise
from pathlib import Path

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz import Carve, Drop, Pop, Push, Seal, Visit
from mazeviz.cli import main
from mazeviz.model import events as ev
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import single
from mazeviz.playback.player import Player
from mazeviz.playback.variables import variables_at
from tests.support import ROOT, as_networkx

SAMPLES = Path(__file__).parent / "samples"
GROWER = (ROOT / "assets/templates/generator.py").read_text()
MOUSE = (SAMPLES / "plain_mouse.py").read_text()
WALKER = (ROOT / "assets/templates/plain_solver.py").read_text()
RECURSIVE = (SAMPLES / "forgot_yield_from.py").read_text().replace("  dig(", "  yield from dig(")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(source, name="mine.py"):
    Path(name).write_text(source, encoding="utf-8")
    return name


def scenes(generator, solver=None, size=(7, 6)):
    player = Player(single(Recipe(generator, size, 3), solver))
    player.record(math.inf)
    assert player.error is None
    for step in range(player.last + 1):
        player.seek(step)
        yield player.scenes()[0]
    player.close()


def waiting(scene):
    return [scene.grid.place(entry.cell) for entry in scene.entries(500)]


# Their own list


@pytest.mark.parametrize(
    "pick, order", [("-1", "stack"), ("0", "queue"), ("rng.between(0, len(active) - 1)", "random")]
)
def test_the_frontier_shown_is_the_list_that_the_file_prints(pick, order):
    source = GROWER.replace("pick = -1", f"pick = {pick}")
    source = source.replace(
        "            yield", "            print([grid.place(c) for c in active])\n            yield"
    )
    carves = [
        (waiting(s), s.printed(1), s.order)
        for s in scenes(written(source))
        if type(s.event) is Carve
    ]
    assert len(carves) == 41
    assert all(([str(shown)], found) == (printed, order) for shown, printed, found in carves)


@pytest.mark.parametrize("pop, order", [("pop()", "stack"), ("pop(0)", "queue")])
def test_a_plain_functions_edges_wait_in_our_coordinates(pop, order):
    tell = "        print([(b - 1, rows - a) for _, (a, b) in waiting])\n        if a == i:"
    source = MOUSE.replace("waiting.pop()", f"waiting.{pop}").replace("        if a == i:", tell)
    carves = [
        (waiting(s), s.printed(1), s.order)
        for s in scenes(written(source))
        if type(s.event) is Carve
    ]
    assert len(carves) == 41
    assert all(([str(shown)], found) == (printed, order) for shown, printed, found in carves)


REBUILT = [
    ("-1", "active = active[:-1]", "active = active + [ahead]", "stack"),
    ("-1", "*active, _ = active", "active.append(ahead)", "stack"),
    ("-1", "active.pop()", "active = [*active, ahead]", "stack"),
    ("0", "active = active[1:]", "active += [ahead]", "queue"),
    ("0", "_, active = active[0], active[1:]", "active = active + [ahead]", "queue"),
    (
        "len(active) // 2",
        "active = [c for c in active if c != cell]",
        "active += [ahead]",
        "random",
    ),
    (
        "len(active) // 2",
        "active[pick] = active[-1]; active = active[:-1]",
        "active += [ahead]",
        "random",
    ),
]


@pytest.mark.parametrize("name", ["active", "generate.active"])
@pytest.mark.parametrize("pick, pop, push, order", REBUILT)
def test_a_list_that_is_rebuilt_is_shown_as_the_file_prints_it(pick, pop, push, order, name):
    tell = "print(sorted(grid.place(c) for c in active)); yield Carve"
    source = GROWER.replace("pick = -1", f"pick = {pick}").replace("yield Carve", tell)
    source = source.replace("active.pop(pick)", pop).replace("active.append(ahead)", push)
    source = source.replace("active = [first]", "active = []; active.append(first)")
    source = source.replace("active", name).replace(f"{name} += [ahead]", f"{name}.append(ahead)")
    carves = [
        (str(sorted(waiting(s))), s.printed(1), s.order)
        for s in scenes(written(source))
        if type(s.event) is Carve
    ]
    assert len(carves) == 41
    assert all([shown] == printed for shown, printed, _ in carves)
    assert carves[-1][-1] == order


def test_a_list_that_is_only_ever_rebuilt_is_found():
    source = (SAMPLES / "scripts/phantom_row_pygame.py").read_text()
    source = source.replace("= stack.pop()", "= stack[-1]; stack = stack[:-1]")
    source = source.replace("stack.extend(", "stack = stack + (")
    assert next(scenes(written(source), size=(12, 9))).tape.traits.order == "stack"


@pytest.mark.parametrize(
    "path, pop, rebuilt",
    [
        (
            "plain_mouse.py",
            "(i, j), (a, b) = waiting.pop()",
            "*waiting, ((i, j), (a, b)) = waiting",
        ),
        ("scripts/phantom_row_pygame.py", "= stack.pop()", "= stack[-1]; stack = stack[:-1]"),
    ],
)
def test_rebuilding_a_list_gives_the_events_of_changing_it(path, pop, rebuilt):
    begun = "stack = []; stack += candidates("
    source = (SAMPLES / path).read_text().replace("stack = candidates(", begun)
    assert pop in source
    events = list(mazeviz.events(written(source.replace(pop, rebuilt)), seed=1))
    assert Pop in map(type, events)
    assert events == list(mazeviz.events(written(source, "other.py"), seed=1))


def test_watching_reads_nothing_that_an_assignment_has_moved_on_from():
    swap = (
        "    link = generate; link.next = None; link.next, link = link, link.next\n    yield Drop"
    )
    assert mazeviz.generate(written(GROWER.replace("    yield Drop", swap)), size=3).verdict.perfect


def test_entries_in_other_coordinates_are_the_cells_that_are_carved_next():
    events = list(mazeviz.events(SAMPLES / "own_list_as_stack.py", size=(9, 5), seed=2))
    resumed = [(a, b) for a, b in pairwise(events) if (type(a), type(b)) == (Pop, Carve)]
    assert resumed
    assert all((pop.cell, pop.other) == (carve.cell, carve.other) for pop, carve in resumed)


@pytest.mark.parametrize("retreats", [True, False])
def test_recursion_is_the_call_stack(retreats):
    source = RECURSIVE if retreats else RECURSIVE.replace("yield Retreat(cell)", "pass")
    maze = mazeviz.generate(written(source), size=(7, 6), seed=3)
    assert mazeviz.measure(maze).largest_frontier == maze.distances(0).max() + 1
    assert next(scenes("mine.py")).tape.traits.recursive


def test_a_heap_of_objects_is_drawn_by_priority():
    class Node:
        def __init__(self, cell, parent):
            self.cell, self.parent = cell, parent

    def solve(maze, rng):
        heap, seen = [(0, 0, Node(maze.start, None))], {maze.start}
        while heap:
            cost, _, node = heapq.heappop(heap)
            yield Visit(node.parent.cell, node.cell) if node.parent else Drop(node.cell)
            for other in set(maze.exits(node.cell)) - seen:
                seen.add(other)
                heapq.heappush(heap, (cost + 1, len(seen), Node(other, node)))

    maze = mazeviz.generate("prim", size=6, seed=1)
    pushes = {e.other: e.value for e in mazeviz.events(maze, solve) if type(e) is Push}
    assert pushes == networkx.shortest_path_length(as_networkx(maze), maze.start)


def test_the_steps_before_a_loop_that_hangs_still_come(monkeypatch):
    monkeypatch.setattr("mazeviz.students.runs.AHEAD_SECONDS", 0.05)
    monkeypatch.setattr("mazeviz.running.jobs.PIECE", 1)
    source = GROWER.replace("active.pop(pick)", "[0].pop()")
    assert type(next(mazeviz.events(written(source), seed=1))) is Drop


# Plain functions


def test_a_plain_generator_makes_the_maze_that_is_in_its_arrays():
    kept, scope = [], {}
    exec(MOUSE, scope)

    def generate(north_wall, east_wall):
        scope["generate"](north_wall, east_wall)
        kept[:] = north_wall, east_wall

    maze = mazeviz.generate(generate, size=(8, 5), seed=1, ends="corners")
    assert networkx.is_tree(as_networkx(maze))
    assert np.array_equal(maze.north_wall[:, 1:], np.array(kept[0])[:, 1:])
    assert np.array_equal(maze.east_wall[1:], np.array(kept[1])[1:])


@pytest.mark.parametrize("flags", [[], ["--solver"]])
def test_the_plain_starters_pass(flags):
    assert main(["new", "--plain", "mine.py", *flags]) == 0
    assert "mazeviz" not in Path("mine.py").read_text()
    assert main(["check", "mine.py"]) == 0


@pytest.mark.parametrize("blocks", [False, True])
def test_a_plain_search_visits_in_order_of_distance(blocks):
    maze = mazeviz.generate("kruskal", size=9, seed=2, loops=0.2)
    if blocks:
        maze = mazeviz.load(
            np.pad(np.random.default_rng(3).random((9, 9)) < 0.2, 1, constant_values=1).astype(int),
            wall=1,
        )
    far = networkx.shortest_path_length(as_networkx(maze), maze.start)
    path = SAMPLES / "plain_bfs.py"
    visits = [far[e.other] for e in mazeviz.events(maze, path) if type(e) is Visit]
    assert len(visits) > 10
    assert visits == sorted(visits)
    assert mazeviz.solve(maze, path).moves == far[maze.goals[0]]


def test_a_plain_solvers_path_gets_the_dots_and_its_walls_are_its_own():
    seal = """a, b = path[-2]
            walls = east_wall if a == i else north_wall
            walls[min(a, i)][min(b, j)] = 1
            path.pop()"""
    source = WALKER.replace("path.pop()", seal).replace(
        "seen.add(", "print(len(path) + 1); seen.add("
    )
    seen = [
        (s.event, s.order, s.tally.waiting, s.printed(1), s.tally)
        for s in scenes("prim", written(source))
        if s.solving
    ]
    moves = [
        (order, [str(deep)], printed)
        for event, order, deep, printed, _ in seen
        if type(event) is ev.Move
    ]
    assert moves
    assert all(order == "path" and deep == printed for order, deep, printed in moves)
    assert seen[-1][-1].count(Seal) == seen[-1][-1].count(ev.Retreat) > 0


def test_a_plain_function_and_a_script_show_their_variables():
    for path, name in (SAMPLES / "plain_mouse.py", "a"), (SAMPLES / "scripts/bits_prim.py", "col2"):
        size = (15, 9) if name == "col2" else (7, 6)
        for scene in scenes(str(path), size=size):
            if type(scene.event) is Carve:
                shown = {v.name: v.values for v in variables_at(scene).stack.calls[-1].variables}
                column, row = scene.grid.place(scene.event.other)
                assert shown[name] == ((str(column if name == "col2" else 6 - row),),)


def test_shortest_is_required_only_on_request():
    assert mazeviz.check(SAMPLES / "bfs_that_is_dfs.py")
    report = mazeviz.check(SAMPLES / "bfs_that_is_dfs.py", shortest=True)
    assert (report.verdict, report.line) == ("fail", 12)
    assert mazeviz.check(SAMPLES / "plain_bfs.py", shortest=True)


# Errors

TAUGHT = {
    "write yield from dig(...)": (
        RECURSIVE.replace("   yield from dig(grid, rng, n", "   dig(grid, rng, n"),
        8,
    ),
    "dig yields too": (
        RECURSIVE.replace("   yield from dig(grid, rng, n", "   yield dig(grid, rng, n"),
        8,
    ),
    "grid.cell_at(column, row)": (GROWER.replace("neighbours(cell)", "neighbours((0, 0))"), 13),
    "did you mean neighbours?": (GROWER.replace("neighbours", "neighbors"), 13),
    "rng.shuffled(items)": (GROWER.replace("rng.choice(fresh)", "rng.shuffle(fresh)"), 16),
    "use a while loop": (RECURSIVE.replace("visited.add(cell)", "pass"), None),
    "in the arrays that are given": ("def generate(north_wall, east_wall):\n return [], []", 2),
    "may never finish": (
        "def generate(north_wall, east_wall):\n a = []\n while True: a.append(0)",
        3,
    ),
}


@pytest.mark.parametrize("remedy", TAUGHT)
def test_an_error_names_its_remedy_and_its_line(remedy, monkeypatch):
    monkeypatch.setattr("mazeviz.students.runs.MOST_CHANGES", 1000)
    source, line = TAUGHT[remedy]
    with pytest.raises(mazeviz.AlgorithmError) as raised:
        mazeviz.generate(written(source), size=4, seed=1)
    assert remedy in raised.value.cause
    assert line in (None, raised.value.line)


def test_a_fault_has_its_values_and_callers(capsys):
    source = "def eat(walls, i):\n    walls[i][1] = 0\n"
    source += "def generate(north_wall, east_wall):\n    eat(east_wall, 7)"
    assert main(["check", written(source)]) == 1
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[1:5] == [
        "walls[i][1] = 0",
        "walls = [[1, 1], [1, 1]]",
        "i = 7",
        "called from line 4, in generate",
    ]


def test_a_plain_path_through_a_wall_is_told_in_its_own_coordinates():
    def solve(grid, start, goal):
        return [(1, column) for column in range(start[1], goal[1] + 1)]

    maze = mazeviz.load("+--+--+\n|S |G |\n+--+--+".splitlines())
    with pytest.raises(
        mazeviz.AlgorithmError, match=r"from \(1, 1\) to \(1, 2\) goes through a wall"
    ):
        mazeviz.solve(maze, solve)


# From Python


def test_a_function_is_watched_and_then_left_as_it_was():
    def grow(north_wall, east_wall):
        queue, seen = deque([(1, 1)]), {(1, 1)}
        while queue:
            i, j = queue.popleft()
            for a, b, walls in random.sample([(i + 1, j, north_wall), (i, j + 1, east_wall)], 2):
                if a < len(walls) and b < len(walls[0]) and (a, b) not in seen:
                    walls[i][j] = 0
                    seen.add((a, b))
                    queue.append((a, b))

    code = grow.__code__
    assert sum(type(event) is Push for event in mazeviz.events(grow, size=5)) == 25
    assert mazeviz.check(grow)
    assert grow.__code__ is code


def test_a_maze_displays_itself():
    maze = mazeviz.generate(size=(4, 3), seed=1)
    assert np.array_equal(mazeviz.load(written(str(maze), "maze.txt")).doors, maze.doors)
    assert "<svg" in maze._repr_svg_()
    hexagons = mazeviz.generate(size=3, shape="hex")
    assert str(hexagons) == repr(hexagons)


def test_show_opens_the_window_once_from_a_script_with_no_guard(monkeypatch, capfd):
    show = "print('once')\nmazeviz.show(generate, size=4, speed='max', exit_when_done=True)\n"
    written("import mazeviz\n" + MOUSE + show)
    for name, value in {
        "SDL_VIDEODRIVER": "dummy",
        "PYTHONPATH": ROOT,
        "XDG_CONFIG_HOME": Path.cwd(),
        "XDG_DATA_HOME": Path.cwd(),
    }.items():
        monkeypatch.setenv(name, str(value))
    subprocess.run([sys.executable, "mine.py"], check=True, timeout=60)
    assert capfd.readouterr().out == "once\n"
    assert mazeviz.generate("mine.py", size=3).verdict.perfect  # and this opens none
