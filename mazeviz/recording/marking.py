"""How events show an algorithm's working state, as writes to the layers."""

from collections.abc import Iterator

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.grid import Grid
from mazeviz.model.layers import MARK, NUMBER_PLANE, SIDES, Mark, Side, Writes, wall_writes
from mazeviz.model.shapes.box import Box
from mazeviz.running.catalogue import Spec

KEEP = 255
# For each mark, the one that an algorithm with no trail would have left.
WITHOUT_TRAIL = np.arange(256, dtype=np.uint8)
WITHOUT_TRAIL[[Mark.TRAIL, Mark.PATH]] = Mark.NONE, Mark.EXPLORED


def _stale_pushes(batch: Batch, reached: set[int]) -> list[int]:
    """Their indexes. It adds the cells that the batch reaches."""
    stale = []
    at = batch.where(ev.Push, ev.Drop, ev.Carve, ev.Move, ev.Visit)
    for index, cell in zip(at.tolist(), batch.targets()[at].tolist()):
        if batch.kind[index] != ev.Push.kind:
            reached.add(cell)
        elif cell in reached:
            stale.append(index)
    return stale


class Marker:
    def __init__(self, grid: Grid, spec: Spec) -> None:
        self._grid = grid
        algorithm = spec.algorithm
        # A student's list may take a cell that has been reached already, which does not wait.
        own_list = algorithm.path and algorithm.order and not algorithm.holds_reached
        self._reached = set[int]() if own_list else None
        table: dict[type[ev.Event], Mark] = {
            ev.Push: Mark.WAITING,
            ev.Plug: Mark.FILLED,
            ev.Visit: Mark.EXPLORED,
        }
        if algorithm.solves:
            table[ev.Drop] = table[ev.Move] = Mark.PATH if algorithm.trail else Mark.EXPLORED
            table[ev.Retreat] = table[ev.DeadEnd] = Mark.DEAD
        elif algorithm.trail:
            table |= dict.fromkeys((ev.Drop, ev.Move, ev.Carve), Mark.TRAIL)
            table[ev.Retreat] = Mark.NONE
        else:
            table |= dict.fromkeys((ev.Drop, ev.Carve), Mark.NONE)
        if algorithm.holds_reached:  # a cell waits for as long as it is on the frontier
            table[ev.Pop] = table.get(ev.Drop, Mark.NONE)
            for kind in ev.Drop, ev.Carve, ev.Move, ev.Visit:
                table.pop(kind, None)
        self._marks = np.array([table.get(kind, KEEP) for kind in ev.KINDS], np.uint8)
        self._walk: list[int] = []
        self._erased: list[int] = []

    def writes(self, batch: Batch) -> Iterator[Writes]:
        present = np.bincount(batch.kind, minlength=len(ev.KINDS))  # so absent kinds cost nothing
        grid, size = self._grid, self._grid.size
        if present[ev.Wander.kind] or present[ev.Erase.kind] or self._walk:
            yield from self._walks(batch)
        marks = self._marks.take(batch.kind)
        marks[(batch.kind == ev.Visit.kind) & (batch.value == 1)] = Mark.FROM_GOAL
        if self._reached is not None:
            marks[_stale_pushes(batch, self._reached)] = KEEP
        at = (marks != KEEP).nonzero()[0]
        yield at, MARK * size + batch.targets()[at], marks[at]
        if present[ev.Group.kind] or present[ev.Number.kind]:
            at = batch.where(ev.Group, ev.Number)
            # Numbers are stored one higher, so that 0 is none. Set 0 is none already.
            stored = np.maximum(batch.value[at] + (batch.kind[at] == ev.Number.kind), 0)
            stored += (batch.kind[at] == ev.Group.kind) & (stored > 0)
            for byte in range(3):
                yield at, (NUMBER_PLANE + byte) * size + batch.cell[at], stored >> 8 * byte & 255
        if present[ev.Touch.kind]:
            at = batch.where(ev.Touch)
            yield at, (SIDES + batch.value[at]) * size + batch.cell[at], Side.TOUCHED
        for kind, side in (ev.Chalk, Side.ONCE), (ev.Seal, Side.SEALED), (ev.Route, Side.ROUTE):
            if present[kind.kind]:
                at = batch.where(kind)
                sides = np.where(batch.value[at] == 2, Side.TWICE, side)
                yield wall_writes(grid, at, batch.cell[at], batch.other[at], sides)
                if kind is ev.Route:
                    yield at, MARK * size + batch.cell[at], Mark.ROUTE
                    yield at, MARK * size + batch.other[at], Mark.ROUTE
        for index in batch.where(ev.Cut) if present[ev.Cut.kind] else ():
            cells = Box.between(grid, batch.cell[index], batch.other[index]).cells(grid)
            for facing, edge in enumerate([cells[0], cells[:, -1], cells[-1], cells[:, 0]]):
                edge = edge[grid.table[edge, facing] >= 0]
                at = np.full(len(edge), index)
                yield wall_writes(grid, at, edge, grid.table[edge, facing], Side.CUT)
        for index in batch.where(ev.Scroll) if present[ev.Scroll.kind] else ():
            row = np.arange(batch.cell[index], batch.other[index] + 1)
            addresses = (np.arange(SIDES + grid.sides)[:, None] * size + row).ravel()
            yield np.full(len(addresses), index), addresses, 0

    def _walks(self, batch: Batch) -> Iterator[Writes]:
        """Trial walks: an erased loop shows for one step."""
        walk = self._walk
        marks = []
        links = []
        columns = zip(batch.kind.tolist(), batch.cell.tolist(), batch.other.tolist())
        for index, (kind, cell, other) in enumerate(columns):
            while self._erased:
                marks.append((index, self._erased.pop(), Mark.NONE))
            if kind == ev.Wander.kind:
                if not walk:
                    walk.append(cell)
                    marks.append((index, cell, Mark.TRAIL))
                walk.append(other)
                marks.append((index, other, Mark.TRAIL))
                links.append((index, cell, other, Side.WANDERED))
            elif kind == ev.Erase.kind:
                while walk[-1] != other:
                    self._erased.append(gone := walk.pop())
                    marks.append((index, gone, Mark.ERASED))
                    links.append((index, gone, walk[-1], Side.WALL))
            elif walk:
                walk.clear()
                marks.append((index, cell, Mark.NONE))
        at, cells, values = np.array(marks, np.int32).reshape(-1, 3).T
        yield at, MARK * self._grid.size + cells, values
        yield wall_writes(self._grid, *np.array(links, np.int32).reshape(-1, 4).T)
