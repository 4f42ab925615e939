"""What a search knows of each cell at one moment."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Bools, Ints
from mazeviz.model.layers import Layers, Mark
from mazeviz.recording.recording import Tally
from mazeviz.recording.search_log import VISITING
from mazeviz.recording.tape import SolvingTape

BANDS = 8  # at most so many contours span a search


class Reached(NamedTuple):
    """Cells that are explored or waiting. A waiting one has the way that its next entry offers."""

    cells: Ints
    waiting: Bools
    parent: Ints  # a root is its own
    visit: Ints  # of those that are explored
    moves: Ints
    g: Ints

    def only(self, chosen: Bools) -> "Reached":
        return Reached._make(column[chosen] for column in self)


class SearchState:
    """`labels` is the number that it writes on its cells: "moves", "visit", "g", "f" or "h"."""

    def __init__(self, tape: SolvingTape, layers: Layers, tally: Tally) -> None:
        self._tape, self._layers, self._tally = tape, layers, tally
        self.maze, self.log = tape.maze, tape.search
        self.labels = tape.spec.algorithm.labels or "visit"
        self.visits = tally.count(*VISITING)

    @cached_property
    def _entries(self) -> tuple[Ints, Ints]:
        """The cells with an entry, in rising order, and the cell that noted each one's next."""
        tally = self._tally
        cells, parents = self._tape.recording.entries.waiting(tally.pushes, tally.position)
        if self._tape.spec.order != "queue":  # of two for one cell, the newer leaves first
            cells, parents = cells[::-1], parents[::-1]
        cells, first = np.unique(cells, return_index=True)
        return cells, parents[first]

    def noted_from(self, cells: Ints) -> Ints:
        """For each cell, the one that noted its next entry; -1 if it has none."""
        waiting, parents = self._entries
        at = np.searchsorted(waiting, cells)
        none = np.int32(-1)
        return np.where(np.append(waiting, none)[at] == cells, np.append(parents, none)[at], -1)

    def reached(self, cells: Ints) -> Reached:
        """Those of some cells that it has got to."""
        log = self.log
        waiting = self._layers.marks[cells] == int(Mark.WAITING)
        visit = log.visit[cells]
        noted = np.full(len(cells), -1)
        if waiting.any():
            noted[waiting] = self.noted_from(cells[waiting])
        # Between its pop and its visit, a cell is still marked as waiting but has no entry.
        kept = (noted >= 0) | ((visit > 0) & (waiting | (visit <= self.visits)))
        cells, waiting, visit, noted = cells[kept], waiting[kept], visit[kept], noted[kept]
        parent = np.where(noted >= 0, noted, log.parent[cells])
        costs = 1 if self.maze.costs is None else self.maze.costs[cells]
        moves = np.where(parent == cells, 0, log.moves[parent] + 1)
        g = np.where(parent == cells, 0, log.cost[parent] + costs)
        return Reached(cells, waiting, parent, visit, moves, g)

    def estimates(self, cells: Ints) -> Ints:
        return np.array([self.maze.estimate(cell) for cell in cells.tolist()], int)

    def numbers(self, reached: Reached) -> Ints:
        """The label of each."""
        if self.labels in ("h", "f"):
            return self.estimates(reached.cells) + reached.g * (self.labels == "f")
        numbers: Ints = getattr(reached, self.labels)
        return numbers

    @property
    def contoured(self) -> str:
        """What its contours measure: "moves", "visit" or "g"."""
        return {"f": "g", "h": "moves"}.get(self.labels, self.labels)

    @property
    def heights(self) -> Ints:
        """That measure, for every cell that it has explored or will."""
        log = self.log
        return {"moves": log.moves, "visit": log.visit, "g": log.cost}[self.contoured]

    @property
    def band(self) -> int:
        """The rise from one contour to the next: a power of two, so that it seldom changes."""
        log = self.log
        highest = {"moves": log.most_moves, "visit": log.visits, "g": log.most_cost}[self.contoured]
        return max(4, 1 << (highest // BANDS).bit_length())
