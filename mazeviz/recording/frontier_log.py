"""Every entry that a frontier has held, and when it left."""

from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Ints, lazy_zeros
from mazeviz.model.events import Push
from mazeviz.model.grid import Grid
from mazeviz.recording.chunks import Chunk

PRIORITY, LEFT_AT = 2, 3  # rows of the table
LOWEST, HIGHEST, SINCE, UNTIL = range(4)  # rows of the blocks' extremes
NEVER = np.iinfo(np.int32).max
BLOCK = 1024  # entries; a search skips each block whose entries have all left


class Entry(NamedTuple):
    cell: int
    noted_from: int
    priority: int
    arrival: int  # the pushes before its own


class FrontierLog:
    def __init__(self, grid: Grid) -> None:
        # Rows: cell, noted from, priority, the position at which it has left. Memory that is
        # never written costs nothing, so there is room at once for an entry through each wall.
        self._table: Ints = lazy_zeros((4, grid.size * grid.sides // 2 + 64), np.int32)
        self._count = 0
        # For each block: how many of its entries have left, and when the last of them did.
        self._left, self._last_left = np.zeros((2, 0), np.int64)
        # For each block, as last worked out: the lowest and the highest rank that waits in it, and
        # the positions from which and until which that holds.
        self._extremes = np.zeros((4, 0), np.int64)
        # For each cell: the pushes up to and including its first, or 0.
        self.first_pushes: Ints = lazy_zeros((grid.size,), np.int32)

    def add(self, chunk: Chunk, position: int) -> None:
        batch = chunk.batch
        pushes = chunk.changes > 0
        first = self._count
        self._count += int(np.count_nonzero(pushes))
        if self._count > self._table.shape[1]:
            self._table = np.pad(self._table, ((0, 0), (0, self._count)))
        new = self._table[:, first : self._count]
        new[:PRIORITY] = batch.targets()[pushes], batch.cell[pushes]
        if (priorities := batch.value[pushes]).any():
            new[PRIORITY] = priorities
        new[LEFT_AT] = NEVER
        waiting = np.flatnonzero(batch.kind[pushes] == Push.kind)  # a trail's cells do not wait
        # Of two writes to one place the later stands, so these go from the last to the first.
        fresh = waiting[self.first_pushes[new[0][waiting]] == 0][::-1]
        self.first_pushes[new[0][fresh]] = first + 1 + fresh
        if (missing := self._count // BLOCK + 1 - len(self._left)) > 0:
            self._left, self._last_left = np.pad(
                [self._left, self._last_left], ((0, 0), (0, missing))
            )
            self._extremes = np.pad(self._extremes, ((0, 0), (0, missing)))
        pops = (chunk.changes < 0).nonzero()[0]
        arrivals = batch.value[pops]
        self._table[LEFT_AT, arrivals] = self._last_left[arrivals // BLOCK] = position + pops + 1
        self._left += np.bincount(arrivals // BLOCK, minlength=len(self._left))
        self._extremes[UNTIL, arrivals // BLOCK] = 0

    def ends(self, pushes: int, position: int, most: int, by_priority: bool) -> list[Entry]:
        """The first and last few of those waiting at a position, oldest or lowest first."""
        blocks = self._blocks(pushes, position)
        if by_priority:
            blocks = self._extreme_blocks(blocks, pushes, position, most)
            keys = self._ranks(self._waiting(blocks, pushes, position))
            if len(keys) > 2 * most:
                keys = np.partition(keys, [most, -most])
                keys = np.concatenate([keys[:most], keys[-most:]])
            chosen = np.sort(keys) & 0xFFFFFFFF
        else:
            # Two blocks usually do. At worst, each block but the last holds just one.
            for count in (2, most + 1):
                oldest = self._waiting(blocks[:count], pushes, position)[:most]
                newest = self._waiting(blocks[-count:], pushes, position)[-most:]
                if len(oldest) == len(newest) == most or count >= len(blocks):
                    break
            chosen = np.append(oldest, newest[newest > oldest.max(initial=-1)])
        rows = self._table[:LEFT_AT, chosen].T.tolist()
        return [
            Entry(cell, noted_from, priority, arrival)
            for (cell, noted_from, priority), arrival in zip(rows, chosen.tolist())
        ]

    def _ranks(self, arrivals: Ints) -> Ints:
        """Priority in the high half and arrival in the low, so that one sort orders by both."""
        ranks: Ints = self._table[PRIORITY].take(arrivals).astype(np.int64) << 32 | arrivals
        return ranks

    def _extreme_blocks(self, blocks: Ints, pushes: int, position: int, most: int) -> Ints:
        """Those that may hold the lowest or highest few. Only changed blocks are read again."""
        if len(blocks) <= 2 * most + 1:
            return blocks
        whole, last = blocks[:-1], blocks[-1:]
        extremes = self._extremes
        changed = whole[(extremes[SINCE, whole] > position) | (extremes[UNTIL, whole] <= position)]
        arrivals = changed[:, None] * BLOCK + np.arange(BLOCK)
        left_at, ranks = self._table[LEFT_AT].take(arrivals), self._ranks(arrivals)
        waits = left_at > position
        extremes[LOWEST, changed] = ranks.min(axis=1, where=waits, initial=2**63 - 1)
        extremes[HIGHEST, changed] = ranks.max(axis=1, where=waits, initial=-(2**63))
        extremes[SINCE, changed] = left_at.max(axis=1, where=~waits, initial=0)
        extremes[UNTIL, changed] = left_at.min(axis=1, where=waits, initial=NEVER)
        lowest = np.argpartition(extremes[LOWEST, whole], most)[:most]
        highest = np.argpartition(extremes[HIGHEST, whole], -most)[-most:]
        return np.append(whole[np.union1d(lowest, highest)], last)

    def waiting(self, pushes: int, position: int) -> tuple[Ints, Ints]:
        """The cells of all that wait at a position, oldest first, and those that noted them."""
        found = self._waiting(self._blocks(pushes, position), pushes, position)
        cells, noted_from = self._table[:PRIORITY, found]
        return cells, noted_from

    def _blocks(self, pushes: int, position: int) -> Ints:
        """Those that may hold an entry that waits."""
        blocks = np.flatnonzero((self._left < BLOCK) | (self._last_left > position))
        return blocks[blocks * BLOCK < pushes]

    def _waiting(self, blocks: Ints, pushes: int, position: int) -> Ints:
        arrivals = (blocks[:, None] * BLOCK + np.arange(BLOCK)).ravel()
        arrivals = arrivals[: np.searchsorted(arrivals, pushes)]
        found: Ints = arrivals[self._table[LEFT_AT].take(arrivals) > position]
        return found
