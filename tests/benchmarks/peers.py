"""`generate` against mazelib, and `solve` against networkx."""

import random
import signal
from importlib import import_module
from statistics import geometric_mean

import networkx

import mazeviz
from tests.benchmarks.timing import best, row, seconds
from tests.support import as_networkx

MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "growing-tree": "GrowingTree",
    "prim": "Prims",
    "kruskal": "Kruskal",
    "wilson": "Wilsons",
    "aldous-broder": "AldousBroder",
    "hunt-and-kill": "HuntAndKill",
    "division": "Division",
    "binary-tree": "BinaryTree",
    "sidewinder": "Sidewinder",
}
LIMIT = 15  # seconds for one of mazelib's mazes
UNEVEN = {"wilson": 12, "aldous-broder": 5}  # random walks vary, so take the mean of so many


def _give_up(*_):
    raise TimeoutError


def mazelib_seconds(name, side):
    """LIMIT if it takes longer."""
    generator = getattr(import_module(f"mazelib.generate.{MAZELIB[name]}"), MAZELIB[name])
    signal.signal(signal.SIGALRM, _give_up)
    signal.alarm(LIMIT)
    try:
        return seconds(lambda: generator(side, side).generate())
    except TimeoutError:
        return LIMIT
    finally:
        signal.alarm(0)


def run(names=MAZELIB):
    for side in 100, 300:
        ratios = []
        for name in names:
            ours, theirs = [], []
            while len(ours) < UNEVEN.get(name, 5) and LIMIT not in theirs:
                theirs.append(mazelib_seconds(name, side))
                ours.append(seconds(mazeviz.generate, name, size=side))
            summary = sum if name in UNEVEN else min
            ratios.append(summary(theirs) / summary(ours))
            rate = side**2 / (summary(ours) / (len(ours) if name in UNEVEN else 1)) / 1000
            bound = "over " if LIMIT in theirs else ""
            row(
                f"{name} {side}x{side}",
                f"{rate:5.0f} k cells/s",
                f"{bound}{ratios[-1]:.1f}x mazelib",
            )
        row(f"geometric mean {side}x{side}", f"{geometric_mean(ratios):.1f}x")
    for ends in "edges", "corners":
        ours = theirs = 0
        for seed in random.sample(range(10**6), 8):
            maze = mazeviz.generate(size=300, seed=seed, ends=ends)
            ours += best(mazeviz.solve, maze, "bfs")
            theirs += best(_by_networkx, maze)
        row(f"bfs 300x300, ends {ends}", f"{theirs / ours:.1f}x networkx")


def _by_networkx(maze):
    networkx.shortest_path(as_networkx(maze), maze.start, maze.goals[0])
