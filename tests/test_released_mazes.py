"""A recipe keeps the maze that it gave in the release c331a3d, and a solver keeps its answer.

The digests in released_mazes.json come from that commit, through the public Python interface
alone. Run as a script, this file prints them for whichever mazeviz it imports:

    git worktree add ../released c331a3d
    PYTHONPATH=../released python tests/test_released_mazes.py > tests/released_mazes.json

Never take them from newer code. Each digest covers a small group of recipes. The text masks also
rest on how Pillow draws the bundled font.
"""

import hashlib
import json
from itertools import product
from pathlib import Path

import pytest

import mazeviz

DIGESTS = Path(__file__).with_name("released_mazes.json")


def specs(names, options):
    return [f"{name}:{option}" for name, option in product(names.split(), options.split())]


SHAPES = ["square", "hex", "triangle", "circle"]
ENDS = ["edges", "one-edge", "corners", "farthest", "inside"]
WITH_FRONTIER = specs("mouse growing-tree no-gnaw no-check", "stack queue random")
ANY_SHAPE = [
    *WITH_FRONTIER,
    *["backtracker", "wilson", "aldous-broder", "kruskal", "prim", "hunt-and-kill"],
]
SQUARES_ONLY = [
    *["eller", "sidewinder", "division", "naive", "table", "bsp"],
    *specs("binary-tree", "ne nw se sw"),
    *specs("automaton", "cave maze"),
]
SOLVERS = [
    *specs("backtrack", "dots walls"),
    *specs("wall-follower", "left right"),
    *["tremaux", "bfs", "dfs", "dijkstra", "a-star", "greedy", "bidirectional"],
    *["dead-end-fill", "flood-fill", "random-mouse"],
]
SIZES_AND_SEEDS = [((1, 1), 1), ((2, 5), 0), ((7, 4), 2), ((7, 4), 2**40 + 1), ((16, 11), 3)]


def maze_groups():
    """Each group's name and its recipes."""
    for spec, shape in [*product(ANY_SHAPE, SHAPES), *product(SQUARES_ONLY, ["square"])]:
        base = {"algorithm": spec, "shape": shape}
        plain = [base | {"size": size, "seed": seed} for size, seed in SIZES_AND_SEEDS]
        varied = [
            base | {"size": (9, 6), "seed": seed, "ends": ends, "loops": loops, "mud": mud}
            for seed, (ends, (loops, mud)) in enumerate(product(ENDS, [(0, 0), (0.15, 0.3)]))
        ]
        yield f"{spec} {shape}", plain + varied
    for spec in "mouse:stack", *SQUARES_ONLY:
        yield f"{spec} at the usual size", [{"algorithm": spec, "seed": 7}]
    yield "large", [{"size": (150, 120), "seed": 8, "loops": 0.02, "mud": 0.1, "ends": "farthest"}]
    for shape in SHAPES:
        base = {"shape": shape, "size": (8, 6), "seed": 4}
        yield f"all loops or mud {shape}", [base | {"loops": 1}, base | {"mud": 1}]
        yield (
            f"switches {shape}",
            [
                base | {"algorithm": spec, "switches": switches}
                for spec in WITH_FRONTIER
                for switches in ([(0, "random")], [(9, "queue"), (25, "stack"), (40, "random")])
            ],
        )
        yield (
            f"text {shape}",
            [
                base | {"algorithm": spec, "text": "Hi", "size": (20, 12), "ends": ends}
                for spec, ends in zip(ANY_SHAPE, ENDS * 4)
            ],
        )
    yield "text at its own size", [{"text": "A 8", "seed": 5, "loops": 0.1, "mud": 0.2}]
    yield "frontier", [{"algorithm": "mouse", "frontier": "queue", "size": 6, "seed": 6}]


SOLVED = [
    *({"shape": shape, "size": (7, 5), "seed": 1} for shape in SHAPES),
    *(
        {"shape": shape, "size": (8, 6), "seed": 2, "loops": 0.3, "mud": 0.3, "ends": "inside"}
        for shape in SHAPES
    ),
    {"algorithm": "automaton:cave", "size": (16, 12), "seed": 3},
    {"algorithm": "no-gnaw:stack", "size": (8, 6), "seed": 4},
]


def maze_facts(recipe):
    maze = mazeviz.generate(**recipe)
    cells = sorted(map(int, maze.cells))
    return {
        "passages": sorted(sorted(pair) for pair in maze.passages().tolist()),
        "cells": cells,
        "mud": [cell for cell in cells if maze.cost(cell) > 1],
        "start": maze.start,
        "goals": maze.goals,
        "gaps": sorted(maze.gaps),
    }


def solver_facts(solver, recipe):
    result = mazeviz.solve(mazeviz.generate(**recipe), solver)
    return [result.outcome, result.moves, result.cost]


GROUPS = dict(maze_groups())
NAMES = [*GROUPS, *SOLVERS]


def digest(name):
    if name in GROUPS:
        facts = [maze_facts(recipe) for recipe in GROUPS[name]]
    else:
        facts = [solver_facts(name, recipe) for recipe in SOLVED]
    return hashlib.sha256(json.dumps(facts, default=int).encode()).hexdigest()[:10]


@pytest.mark.parametrize("name", NAMES)
def test_is_as_released(name):
    assert digest(name) == json.loads(DIGESTS.read_text())[name]


if __name__ == "__main__":
    print(json.dumps({name: digest(name) for name in NAMES}, indent=0))
