"""A number for each cell of a finished maze, worked out a little at a time."""

import math
import time
from collections.abc import Iterator

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model.graph import Flood
from mazeviz.model.maze import Maze


class Survey:
    """The moves from a cell or, with no cell, the number of each region, counted from 0.

    `values` is None until the work is done. Then it is -1 for rock, and where there is no way.
    """

    def __init__(self, maze: Maze, origin: int | None) -> None:
        self.maze, self.origin = maze, origin
        self.values: Ints | None = None
        self.most = self.unreached = 0
        self._work = self._survey()

    def advance(self, deadline: float = math.inf) -> None:
        for _ in self._work:
            if time.perf_counter() > deadline:
                return

    def _survey(self) -> Iterator[None]:
        maze, grid = self.maze, self.maze.grid
        parts = grid.slices()
        table = np.empty((grid.size, grid.sides), np.int32)
        for part in parts:
            table[part] = maze.table_rows(part)
            yield
        flood = Flood(table)
        if self.origin is None:
            yield from self._number_regions(flood, parts)
        else:
            yield from flood.spread([self.origin])
        self.most = int(flood.moves.max())
        self.unreached = int(np.count_nonzero(maze.floor & (flood.moves < 0)))
        self.values = flood.moves

    def _number_regions(self, flood: Flood, parts: list[slice]) -> Iterator[None]:
        """The flood counts on from one region to the next, so each has its own range of moves."""
        moves, firsts = flood.moves, []
        for part in parts:
            dry = np.flatnonzero(self.maze.floor[part] & (moves[part] < 0)) + part.start
            for cell in dry.tolist():
                if moves[cell] < 0:
                    firsts.append(flood.count)
                    yield from flood.spread([cell])
        starts = np.array(firsts)
        for part in parts:
            moves[part] = starts.searchsorted(moves[part], side="right") - 1
            yield
