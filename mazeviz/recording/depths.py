"""How many moves each cell is from the first, by the walls that stand at some moment."""

from array import array
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.layers import CARVING

# Up to this many cells, a fresh search of the walls fits in a frame.
SEARCH_LIMIT = 5000


class Depths(NamedTuple):
    """`moves` is -1 where there is no way. It says nothing of cells that are not floor."""

    moves: Ints
    deepest: int

    @classmethod
    def of(cls, moves: Ints) -> "Depths":
        return cls(moves, int(moves.max(initial=0)))


class Growth(NamedTuple):
    """What some events add to a maze."""

    born: Ints  # the cells that are carved, or get a wall, for the first time, in that order
    depths: Ints  # theirs in the tree; -1 if they are not in it
    first: int  # the cell that depths are counted from; -1 before there is one
    tree_events: int  # how many of the events leave the maze one tree that grows from that cell


class GrowingTree:
    """While one tree grows from the first cell, no depth changes, so one array serves each step.

    Any other change to the walls may alter every depth, and ends the tree for good.
    """

    def __init__(self, size: int, growing: bool) -> None:
        self.growing = growing
        # The extra last entry is for the missing other cell of a Drop, which is never a new cell.
        self._moves = array("i", [-1]) * size + array("i", [0])
        self.moves = np.frombuffer(self._moves, np.int32)[:-1]
        self._seen = np.zeros(size, bool)

    def follow(self, batch: Batch, floor_cells: Ints, first: int) -> Growth:
        """`floor_cells` are those whose floor the events set."""
        tree_events = self._deepen(batch, first)
        walled = np.column_stack([batch.cell, batch.other])[batch.kind == ev.Build.kind].ravel()
        cells = np.concatenate([floor_cells, walled])
        cells = cells[~self._seen[cells]]
        born = cells[np.sort(np.unique(cells, return_index=True)[1])]
        self._seen[born] = True
        return Growth(born, self.moves[born], first, tree_events)

    def _deepen(self, batch: Batch, first: int) -> int:
        """Returns how many of the events leave the maze such a tree."""
        if not self.growing:
            return 0
        moves = self._moves
        moves[first] = 0
        count = int(batch.where(ev.Build, ev.Dig, ev.Fill, ev.Room).min(initial=len(batch)))
        at = batch.where(ev.Drop, *CARVING)
        at = at[at < count]
        for index, cell, other in zip(
            at.tolist(), batch.cell[at].tolist(), batch.other[at].tolist()
        ):
            if moves[other] < 0 <= moves[cell]:
                moves[other] = moves[cell] + 1
            elif other >= 0 or moves[cell] < 0:
                count = index
                break
        self.growing = count == len(batch)
        return count
