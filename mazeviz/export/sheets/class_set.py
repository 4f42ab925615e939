"""Choosing mazes for a class: all different, all solvable and about equally hard."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze, counted
from mazeviz.model.recipe import Recipe
from mazeviz.running.jobs import carve

# How many times as long as the shortest solution the longest may be: the aim, and the limit.
AIM, LIMIT = 1.1, 1.3
# Solutions this many moves apart always count as equal, or no tiny maze would pass.
SLACK = 2
TRIES_EACH = 30
# After this many seeds in a row with nothing new, the recipe is taken to be used up.
PATIENCE = 300
_MOVES = attrgetter("moves")


class Candidate(NamedTuple):
    moves: int
    seed: int
    maze: Maze


def class_set(recipe: Recipe, count: int, chosen: list[Maze]) -> Iterator[float]:
    """Try seeds upward from the recipe's own, yielding progress, and put the mazes in `chosen`."""
    pool: list[Candidate] = []
    seen: set[int] = set()
    idle, done, tries = 0, 0.0, max(TRIES_EACH * count, PATIENCE)
    for tried, seed in enumerate(range(recipe.seed, recipe.seed + tries), 1):
        maze = carve(replace(recipe, seed=seed))
        walls = hash(maze.doors.tobytes())
        idle += 1
        if walls not in seen and (moves := _fewest_moves(maze)):
            seen.add(walls)
            insort(pool, Candidate(moves, seed, replace(maze)))  # a copy without its cached tables
            idle = 0
        band = _band(pool, AIM)
        if len(band) >= count or idle >= PATIENCE:
            break
        yield (done := max(done, len(band) / count, tried / tries))
    band = _band(pool, LIMIT)
    if len(band) < count:
        raise BadInput(_shortage(recipe, len(band), count))
    typical = pool[len(pool) // 2].moves
    band.sort(key=lambda candidate: abs(candidate.moves - typical))
    chosen += sorted((candidate.maze for candidate in band[:count]), key=lambda maze: maze.seed)


def _fewest_moves(maze: Maze) -> int:
    """0 if there is no way, or nothing to solve."""
    moves = maze.distances(maze.start)[list(maze.goals)].tolist()
    return min((n for n in moves if n >= 0), default=0)


def _band(pool: list[Candidate], ratio: float) -> list[Candidate]:
    """Those round the median whose solutions are within a ratio of each other."""
    if not pool:
        return []
    median = pool[len(pool) // 2].moves
    reach = max(median * (ratio - 1) / (ratio + 1), SLACK / 2)
    low = bisect_left(pool, median - reach, key=_MOVES)
    return pool[low : bisect_right(pool, median + reach, key=_MOVES)]


def _shortage(recipe: Recipe, found: int, count: int) -> str:
    size = "{}x{}".format(*recipe.size)
    if not found:
        return f"{recipe.algorithm} at {size} gave no maze with a path to find; change the recipe"
    return (
        f"{recipe.algorithm} at {size} gave only {counted(found, 'different maze')} of about equal "
        f"difficulty, not {count}; use a larger size or a smaller count"
    )
