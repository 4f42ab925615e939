"""Every entry that a frontier has held, and when it left."""

from typing import NamedTuple

import numpy as np

from mazeviz.model.grid import Grid
from mazeviz.recording.chunks import Chunk

NEVER = np.iinfo(np.int32).max


class Entry(NamedTuple):
    cell: int
    noted_from: int
    priority: int


class FrontierLog:
    def __init__(self, grid: Grid) -> None:
        # Rows: cell, noted from, priority, the position at which it has left. Memory that is
        # never written costs nothing, so there is room at once for an entry through each wall.
        self._table = np.empty((4, grid.size * grid.sides // 2 + 64), np.int32)
        self._count = 0

    def add(self, chunk: Chunk, position: int) -> None:
        batch, pushes, pops = chunk.batch, chunk.changes > 0, (chunk.changes < 0).nonzero()[0]
        others, cells = batch.other[pushes], batch.cell[pushes]
        first, self._count = self._count, self._count + len(cells)
        if self._count > self._table.shape[1]:
            self._table = np.pad(self._table, ((0, 0), (0, self._count)))
        new = self._table[:, first : self._count]
        new[0], new[1] = np.where(others < 0, cells, others), cells
        new[2], new[3] = batch.value[pushes], NEVER
        if len(pops):
            self._table[3, batch.value[pops]] = position + pops + 1

    def ends(self, pushes: int, position: int, most: int, by_priority: bool) -> list[Entry]:
        """The first and last few of those waiting at a position, oldest or lowest first."""
        waiting = self._table[3, :pushes] > position
        if by_priority:
            found = waiting.nonzero()[0]
            keys = self._table[2, found].astype(np.int64) << 32 | found
            if len(keys) > 2 * most:
                keys = np.partition(keys, [most, -most])
                keys = np.concatenate([keys[:most], keys[-most:]])
            chosen = (np.sort(keys) & 0xFFFFFFFF).tolist()
        else:
            flags, low, high, picked = waiting.tobytes(), -1, pushes, set()
            for _ in range(most):
                if (low := flags.find(1, low + 1)) < 0:
                    break
                picked |= {low, high := flags.rfind(1, 0, high)}
            chosen = sorted(picked)
        return [Entry(*row) for row in self._table[:3, chosen].T.tolist()]
