"""Choosing mazes for a class: all different, all solvable and about equally hard."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Generator, Hashable, Iterable
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from mazeviz.common.errors import BadInput
from mazeviz.model.maze import Maze, counted
from mazeviz.model.recipe import Recipe
from mazeviz.running.jobs import carve

# How many times as long as the shortest solution the longest may be: the aim, and the limit.
AIM, LIMIT = 1.1, 1.3
# Solutions this many moves apart always count as equal, or no tiny maze would pass.
SLACK = 2
TRIES_EACH = 30
COUNT_LIMIT = 500
# The share of the progress bar that choosing takes
CHOOSING = 0.8
# After this many seeds in a row with nothing new, the recipe is taken to be used up.
PATIENCE = 300
_LENGTH = attrgetter("length")
T = TypeVar("T")


class Candidate(NamedTuple, Generic[T]):
    length: int  # how hard it is
    identity: Hashable  # two with the same would be the same task
    item: T


def check_count(count: int) -> None:
    if not 1 <= count <= COUNT_LIMIT:
        raise BadInput(f"the count must be from 1 to {COUNT_LIMIT}, not {count}")


def choose_alike(
    offers: Iterable[Candidate[T] | None], count: int, tries: int
) -> Generator[float, None, list[T]]:
    """Yields progress, and returns up to so many different items of about equal length.

    They keep the order in which they were offered. An offer of None is a try that came to nothing.
    """
    pool: list[Candidate[T]] = []
    arrivals: dict[Hashable, int] = {}
    idle, done = 0, 0.0
    for tried, offer in enumerate(islice(offers, tries), 1):
        idle += 1
        if offer and offer.identity not in arrivals:
            arrivals[offer.identity] = tried
            insort(pool, offer, key=_LENGTH)
            idle = 0
        band = _band(pool, AIM)
        if len(band) >= count or idle >= PATIENCE:
            break
        done = max(done, len(band) / count, tried / tries)
        yield CHOOSING * done
    band = _band(pool, LIMIT)
    band.sort(key=lambda candidate: abs(candidate.length - pool[len(pool) // 2].length))
    chosen = sorted(band[:count], key=lambda candidate: arrivals[candidate.identity])
    return [candidate.item for candidate in chosen]


def class_set(recipe: Recipe, count: int) -> Generator[float, None, list[Maze]]:
    """Try seeds upward from the recipe's own, yielding progress."""
    tries = max(TRIES_EACH * count, PATIENCE)
    offers = (_offer(carve(replace(recipe, seed=recipe.seed + n))) for n in range(tries))
    chosen = yield from choose_alike(offers, count, tries)
    if len(chosen) < count:
        raise BadInput(_shortage(recipe, len(chosen), count))
    return chosen


def _offer(maze: Maze) -> Candidate[Maze] | None:
    moves = _fewest_moves(maze)
    # A copy has none of the cached tables, so the pool stays small.
    return Candidate(moves, hash(maze.doors.tobytes()), replace(maze)) if moves else None


def _fewest_moves(maze: Maze) -> int:
    """0 if there is no way, or nothing to solve."""
    moves = maze.distances(maze.start)[list(maze.goals)].tolist()
    return min((n for n in moves if n >= 0), default=0)


def _band(pool: list[Candidate[T]], ratio: float) -> list[Candidate[T]]:
    """Those round the median whose lengths are within a ratio of each other."""
    if not pool:
        return []
    median = pool[len(pool) // 2].length
    reach = max(median * (ratio - 1) / (ratio + 1), SLACK / 2)
    low = bisect_left(pool, median - reach, key=_LENGTH)
    return pool[low : bisect_right(pool, median + reach, key=_LENGTH)]


def _shortage(recipe: Recipe, found: int, count: int) -> str:
    size = "{}x{}".format(*recipe.size)
    if not found:
        return f"{recipe.algorithm} at {size} gave no maze with a path to find; change the recipe"
    return (
        f"{recipe.algorithm} at {size} gave only {counted(found, 'different maze')} of about equal "
        f"difficulty, not {count}; use a larger size or a smaller count"
    )
