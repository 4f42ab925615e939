import pytest

import mazeviz
from mazeviz import Result
from mazeviz.analysis.measures import Measures
from mazeviz.words.comparison import race_sentence, sentence

USUAL = Measures(
    **{"dead_ends": 60, "junctions": 58, "straight_share": 0.3, "solution_length": 100},
    **{"longest_path": 400, "depth": 100, "largest_frontier": 300, "steps": 660},
    **{"cells": 600, "loops": 0, "regions": 1},
)


def test_the_two_mice():
    names = ["mouse:stack", "mouse:queue"]
    stack, queue = (mazeviz.measure(mazeviz.generate(name, size=30, seed=1)) for name in names)
    said = sentence(names, [stack, queue])
    assert said.startswith("Dead ends are alike")
    assert f"{stack.depth / queue.depth:.1f} times as deep for mouse:stack as for" in said


@pytest.mark.parametrize(
    "changes, said",
    [
        ([{}, {}], "These mazes come out the same on every measure that they share."),
        (
            [{}, {"depth": None, "largest_frontier": 0}],
            "These mazes come out the same on every measure that they share.",
        ),
        (
            [{"depth": 350}, {"dead_ends": 63}, {"depth": 350}],
            "Dead ends are alike (from 60 to 63), yet the tree is 3.5 times as deep for A and C as "
            "for B (350 against 100).",
        ),
        (
            [{}, {"dead_ends": 180, "depth": 110}],
            "There are 3 times as many dead ends for B as for A (180 against 60).",
        ),
        (
            [{}, {"steps": 661}],
            "Each has 60 dead ends, yet carving takes more steps for B than for A "
            "(661 against 660).",
        ),
        (
            [{"loops": 9, "dead_ends": 20}, {"loops": 9, "longest_path": 800, "dead_ends": 20}],
            "Each has 20 dead ends, yet the estimated longest path is 2 times as long for B as "
            "for A (800 against 400).",
        ),
        (
            [{}, {"loops": 551, "dead_ends": 0}],
            "There are more loops for B than for A (551 against 0).",
        ),
    ],
)
def test_sentences(changes, said):
    assert sentence(list("ABC"[: len(changes)]), [Measures(USUAL | c) for c in changes]) == said


def solved(moves, cost=None):
    return Result("solved", list(range(moves + 1)), moves if cost is None else cost)


@pytest.mark.parametrize(
    "results, explored, said",
    [
        ([solved(9), solved(9)], [30, 30], "Both found a path of 9 moves; each explored 30 cells."),
        (
            [solved(9), solved(15)],
            [80, 20],
            "A found the shortest path of these (9 moves against 15 for B); "
            "B explored 20 cells against 80 for A.",
        ),
        (
            [solved(9, 29), solved(13, 17)],
            [40, 40],
            "B found the cheapest path of these (a cost of 17 in 13 moves) and A the shortest "
            "of these "
            "(9 moves, at a cost of 29); each explored 40 cells.",
        ),
        (
            [solved(9, 29), solved(9, 13)],
            [40, 40],
            "B found the cheapest path of these (a cost of 13 against 29 for A); "
            "each explored 40 cells.",
        ),
        (
            [Result("trapped", []), solved(9), Result("gave-up", [])],
            [5, 30, 90],
            "B found a path of 9 moves; A got trapped; C gave up.",
        ),
        (
            [Result("unreachable", [])] * 2,
            [1, 7],
            "No path joins the start to a goal; A explored 1 cell against 7 for B.",
        ),
    ],
)
def test_races(results, explored, said):
    assert race_sentence(list("ABC"[: len(results)]), results, explored) == said
