"""Distances in a perfect maze, from one walk round it with a hand on the wall.

The walk (an Euler tour) passes through each passage twice, away from its first cell and back.
After that, the distances from any cell cost a few numpy passes instead of a search.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model.maze import Maze


@dataclass(frozen=True)
class Tour:
    heights: Ints  # before each move, the distance from the first cell
    visits: Ints  # for each cell, a move that leaves it; -1 for rock

    def distances(self, cell: int) -> Ints:
        """The moves to each cell; -1 for rock."""
        heights, at = self.heights, self.visits[cell]
        # The path between two visits turns at the lowest point of the walk between them.
        lowest = np.empty_like(heights)
        np.minimum.accumulate(heights[at:], out=lowest[at:])
        np.minimum.accumulate(heights[at::-1], out=lowest[at::-1])
        moves: Ints = np.append(heights + heights[at] - 2 * lowest, np.int32(-1)).take(self.visits)
        return moves


def tour_of(maze: Maze, exits: Ints) -> Tour | None:
    """None unless the maze is perfect and has a passage. `exits` counts each cell's passages."""
    # A move is a passage and a direction. They are numbered by cell, then clockwise.
    ends = exits.cumsum(dtype=np.int32)
    count, linked = int(ends[-1]), np.flatnonzero(exits)
    if len(linked) != np.count_nonzero(maze.floor) or count != 2 * len(linked) - 2:
        return None
    firsts = ends - exits
    back = _opposites(maze, exits, firsts)
    clockwise = np.arange(1, count + 1, dtype=np.int32)
    clockwise[ends[linked] - 1] = firsts[linked]
    walk = np.fromiter(_follow(clockwise.take(back)), np.int32)
    if len(walk) < count:
        return None
    times = np.empty(count, np.int32)
    times[walk] = np.arange(count, dtype=np.int32)
    outward = (times < times.take(back)).take(walk).view(np.int8)
    climbs = 2 * outward - 1
    visits = np.full(maze.grid.size, -1, np.int32)
    visits[linked] = times.take(firsts[linked])
    return Tour(climbs.cumsum(dtype=np.int32) - climbs, visits)


def _opposites(maze: Maze, exits: Ints, firsts: Ints) -> Ints:
    """For each move, the move that undoes it."""
    grid = maze.grid
    cells = np.arange(grid.size, dtype=np.int32).repeat(exits)
    others = grid.table.ravel().compress(maze.opened.ravel())
    earlier_sides = (1 << grid.sides_to(others, cells).astype(np.uint8)) - 1
    back: Ints = firsts.take(others) + np.bitwise_count(maze.doors.take(others) & earlier_sides)
    return back


def _follow(following: Ints) -> Iterator[int]:
    """The moves from move 0 until it comes round again."""
    after, move = following.data, 0
    yield move
    while move := after[move]:
        yield move
