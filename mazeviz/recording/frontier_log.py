"""Every entry that a frontier has held, and when it left."""

from typing import NamedTuple

import numpy as np

from mazeviz.model.grid import Grid
from mazeviz.recording.chunks import Chunk

PRIORITY, LEFT_AT = 2, 3  # rows of the table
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
        batch = chunk.batch
        pushes = chunk.changes > 0
        first = self._count
        self._count += int(np.count_nonzero(pushes))
        if self._count > self._table.shape[1]:
            self._table = np.pad(self._table, ((0, 0), (0, self._count)))
        new = self._table[:, first : self._count]
        new[:LEFT_AT] = batch.targets()[pushes], batch.cell[pushes], batch.value[pushes]
        new[LEFT_AT] = NEVER
        pops = (chunk.changes < 0).nonzero()[0]
        self._table[LEFT_AT, batch.value[pops]] = position + pops + 1

    def ends(self, pushes: int, position: int, most: int, by_priority: bool) -> list[Entry]:
        """The first and last few of those waiting at a position, oldest or lowest first."""
        waiting = self._table[LEFT_AT, :pushes] > position
        if by_priority:
            found = waiting.nonzero()[0]
            # Priority in the high half and arrival in the low, so that one sort orders by both.
            keys = self._table[PRIORITY, found].astype(np.int64) << 32 | found
            if len(keys) > 2 * most:
                keys = np.partition(keys, [most, -most])
                keys = np.concatenate([keys[:most], keys[-most:]])
            chosen = (np.sort(keys) & 0xFFFFFFFF).tolist()
        else:
            flags = waiting.tobytes()
            low, high = -1, pushes
            picked = set()
            for _ in range(most):
                if (low := flags.find(1, low + 1)) < 0:
                    break
                picked |= {low, high := flags.rfind(1, 0, high)}
            chosen = sorted(picked)
        return [Entry(*row) for row in self._table[:LEFT_AT, chosen].T.tolist()]
