"""`mazeviz trace`, and the fixed order that lets a trace be worked on paper."""

import csv
from dataclasses import replace
from itertools import permutations, product

import numpy as np
import pytest

import mazeviz
from mazeviz.cli import main
from tests import textbook

ORDERS = ["".join(order) for order in permutations("NESW")]
FIELD = set(product(range(5), range(4)))


def places(text):
    return [tuple(map(int, name.split(","))) for name in text.split()]


def traced(folder, *words):
    assert main(["trace", *map(str, words), "-o", str(folder / "t.csv"), "--force"]) == 0
    with (folder / "t.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert [int(row["step"]) for row in rows] == list(range(1, len(rows) + 1))
    return rows


def facts(row):
    numbers = tuple(int(row[key]) for key in ("moves", "g", "h", "f") if key in row)
    (cell,), source = places(row["cell"]), next(iter(places(row["from"])), None)
    lists = [places(row[key]) for key in ("skipped", "joined", "frontier")]
    return lists[0], cell, source, lists[1], lists[2], numbers


def ways_in(maze, order):
    pairs = {frozenset(map(maze.grid.place, pair)) for pair in maze.passages().tolist()}
    return textbook.neighbours_by(order, lambda *pair: frozenset(pair) in pairs)


@pytest.mark.parametrize("spec", ["mouse:stack", "mouse:queue", "backtracker"])
def test_carving_equals_the_textbook_in_every_order(spec, tmp_path):
    for number, order in enumerate(ORDERS):
        first = sorted(FIELD)[number % len(FIELD)]
        words = ["-a", spec, "--size", "5x4", "--order", order, "--first", "{},{}".format(*first)]
        rows = [facts(row) for row in traced(tmp_path, *words) if row["event"] in ("drop", "carve")]
        expected = textbook.rows_for(
            spec, textbook.neighbours_by(order, lambda _, b: b in FIELD), first
        )
        # The backtracker's retreats are rows of their own.
        since = spec == "backtracker"
        assert [row[since:] for row in rows] == [row[since:] for row in expected]


@pytest.mark.parametrize("spec", ["bfs", "dfs", "dijkstra", "a-star"])
def test_searching_equals_the_textbook_in_every_order(spec, tmp_path):
    for seed, order in enumerate(ORDERS):
        maze = mazeviz.generate("kruskal", size=(6, 5), seed=seed, loops=0.4)
        costs = np.random.default_rng(seed).choice([1, 1, 1, 2, 3, 5, 9], 30).astype(np.uint8)
        mazeviz.save(replace(maze, costs=costs), tmp_path / "m.json", force=True)
        rows = traced(tmp_path, tmp_path / "m.json", "--solver", spec, "--order", order)
        ends = map(maze.grid.place, (maze.start, *maze.goals))
        prices = {maze.grid.place(cell): int(cost) for cell, cost in enumerate(costs)}
        expected = textbook.rows_for(spec, ways_in(maze, order), *ends, prices.get)
        assert list(map(facts, rows)) == expected


@pytest.mark.parametrize("order", ORDERS)
def test_every_stack_follows_the_recursive_version(order, tmp_path):
    ways = textbook.neighbours_by(order, lambda _, other: other in FIELD)
    expected = textbook.recursive_order(ways, (2, 1))
    for spec in "mouse:stack", "growing-tree:stack", "backtracker":
        maze = mazeviz.generate(spec, size=(5, 4), order=order, first=(2, 1))
        carved = {frozenset(map(maze.grid.place, pair)) for pair in maze.passages().tolist()}
        assert carved == set(map(frozenset, expected[1:]))
    maze = mazeviz.generate("kruskal", size=(5, 4), seed=3, loops=0.5)
    parents = dict(textbook.recursive_order(ways_in(maze, order), maze.grid.place(maze.start)))
    for solver in "dfs", "backtrack", "tremaux":
        path = list(map(maze.grid.place, mazeviz.solve(maze, solver, order=order).path))
        assert [parents[cell] for cell in path] == [None, *path[:-1]]


def test_a_maze_keeps_its_order_for_solvers_and_when_saved(tmp_path):
    maze = mazeviz.generate(size=6, seed=1, order="s, w, n, e", loops=1)
    mazeviz.save(maze, tmp_path / "m.json")
    assert mazeviz.load(tmp_path / "m.json").exits(7) == maze.exits(7) == [13, 6, 1, 8]


def test_the_table_as_it_is_printed(capsys):
    assert (
        main(["trace", "-a", "mouse:queue", "--size", "3x1", "--order", "ENSW", "--first", "1,0"])
        == 0
    )
    assert capsys.readouterr().out.splitlines() == [
        "Step  Event     Cell  From  Joined  Queue, front first",
        "1     drop      1,0         0,0     0,0",
        "2     carve     2,0   1,0           0,0",
        "3     dead end  2,0                 0,0",
        "4     carve     0,0   1,0",
        "5     dead end  0,0",
    ]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("trace --size 2000", "limited to 2,500 cells"),
        ("trace --size 50 -a aldous-broder --seed 1", "limited to 10,000 steps"),
        ("trace -a eller --endless", "no last row"),
        ("trace --order NES", "N, E, S and W once each"),
        ("trace --order NESW --shape hex", "needs square cells"),
        ("trace --order NESW -a kruskal", "kruskal does not try"),
        ("trace --order NESW --solver wall-follower", "wall-follower does not try"),
        ("make --order NESW -a prim -o x.json", "prim does not try"),
        ("compare prim wilson --order NESW", "wilson does not try"),
        ("trace --first 1,1 -a eller", "cannot be given a first cell"),
        ("trace --first 40,1", "no cell 40,1"),
        ("trace -o t.png", "end the name with .csv"),
    ],
)
def test_refusals_name_the_reason(command, reason, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 2
    assert reason in capsys.readouterr().err
