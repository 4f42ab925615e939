"""What a search learns of each cell when it first visits it."""

import numpy as np

from mazeviz.common.arrays import Ints, lazy_zeros
from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.maze import Maze

VISITING = (ev.Visit, ev.Drop)


class SearchLog:
    """For each cell: which visit was its first, counted from 1 (0 for none so far); the cell that
    it was reached from (itself for a root); and the moves and the cost of that way from the root.
    """

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._table: Ints = lazy_zeros((4, maze.grid.size), np.int32)
        rows: list[Ints] = list(self._table)
        self.visit, self.parent, self.moves, self.cost = rows
        self.visits = self.most_moves = self.most_cost = 0

    def add(self, batch: Batch) -> None:
        at = batch.where(*VISITING)
        cells = batch.targets()[at]
        # One number at a time is read much faster from a memoryview than from an array.
        visit, parent, moves, cost = (row.data for row in self._table)
        cost_of = self._maze.cost
        for source, cell in zip(batch.cell[at].tolist(), cells.tolist()):
            self.visits += 1
            if visit[cell]:
                continue
            if visit[source]:
                parent[cell] = source
                moves[cell] = moves[source] + 1
                cost[cell] = cost[source] + cost_of(cell)
            else:
                parent[cell] = cell
            visit[cell] = self.visits
        self.most_moves = int(self.moves[cells].max(initial=self.most_moves))
        self.most_cost = int(self.cost[cells].max(initial=self.most_cost))
