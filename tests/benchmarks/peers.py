"""`generate` against each algorithm's fastest Python library, and `solve` against networkx."""

import random
import signal
from collections import deque
from importlib import import_module
from statistics import geometric_mean, mean

import networkx
import numpy as np

import mazeviz
from mazeviz.model.recipe import Recipe
from mazeviz.running.catalogue import checked
from mazeviz.running.jobs import Carving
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
LABYRINTH = {
    "backtracker": "DepthFirstSearchGenerator",
    "prim": "PrimsGenerator",
    "kruskal": "KruskalsGenerator",
    "wilson": "WilsonsGenerator",
}
MAZE_DATASET = {
    "backtracker": "gen_dfs",
    "prim": "gen_prim",
    "kruskal": "gen_kruskal",
    "wilson": "gen_wilson",
    "division": "gen_recursive_division",
}
LIMIT = 6  # seconds for one of a peer's mazes
UNEVEN = {"wilson": 12, "aldous-broder": 5}  # random walks vary, so take the mean of so many


def _give_up(*_):
    raise TimeoutError


def peers_of(name):
    """For each library that has an algorithm, the function that makes a maze with a given side."""
    kind = getattr(import_module(f"mazelib.generate.{MAZELIB[name]}"), MAZELIB[name])
    peers = {"mazelib": lambda side: kind(side, side).generate()}
    if name in LABYRINTH:
        generator = getattr(import_module("labyrinth.generate"), LABYRINTH[name])
        maze = import_module("labyrinth.maze").Maze
        peers["labyrinth-py"] = lambda side: maze(side, side, generator())
    if name in MAZE_DATASET:
        function = import_module("maze_dataset.generation").GENERATORS_MAP[MAZE_DATASET[name]]
        peers["maze-dataset"] = lambda side: function(np.array([side, side]))
    return peers


def limited(make, side):
    """The seconds that it takes; LIMIT if it takes longer, or overflows the stack."""
    signal.signal(signal.SIGALRM, _give_up)
    signal.alarm(LIMIT)
    try:
        return seconds(make, side)
    except (TimeoutError, RecursionError):
        return LIMIT
    finally:
        signal.alarm(0)


def _events_alone(name, side):
    """Run the generator function and drop its events, so that no maze is made."""
    job = Carving(checked(Recipe(name, size=side)))
    deque(job.algorithm_events(job.grid)[0], maxlen=0)


def _against_the_fastest(name, side):
    peers = peers_of(name)
    trial = {library: limited(make, side) for library, make in peers.items()}
    fastest = min(trial, key=trial.get)
    ours, theirs, alone = [], [], []
    while len(ours) < UNEVEN.get(name, 7) and LIMIT not in theirs:
        theirs.append(LIMIT if trial[fastest] == LIMIT else limited(peers[fastest], side))
        ours.append(seconds(mazeviz.generate, name, size=side))
        alone += [] if name in UNEVEN else [seconds(_events_alone, name, side)]
    summary = mean if name in UNEVEN else min
    ratio, rate = summary(theirs) / summary(ours), side**2 / summary(ours) / 1000
    bound = "over " if LIMIT in theirs else ""
    figures = [f"{rate:5.0f} k cells/s", f"{bound}{ratio:.1f}x {fastest}"]
    if name not in UNEVEN:
        figures.append(f"{min(alone) / min(ours):.0%} of it in the generator function")
    row(f"{name} {side}x{side}", *figures)
    return ratio


def run(*names):
    for side in 100, 300:
        ratios = [_against_the_fastest(name, side) for name in names or MAZELIB]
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
