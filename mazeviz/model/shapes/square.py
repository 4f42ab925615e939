"""Square cells."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.model.grid import NOWHERE, Grid

NORTH, EAST, SOUTH, WEST = range(4)
COMPASS = "NESW"


def sides_in(order: str) -> tuple[int, ...]:
    """The sides that an order such as NESW names."""
    return tuple(map(COMPASS.index, order))


class SquareGrid(Grid):
    shape = "square"
    sides = 4
    rectilinear = sides_line_up = True
    facing_sides = ((NORTH, SOUTH), (EAST, WEST))

    def __init__(self, columns: int, rows: int, mask: Bools | None = None) -> None:
        super().__init__(columns, rows, mask)
        self.width, self.height = columns, rows

    def each_row(self) -> Iterator[range]:
        return map(self.row, range(self.rows))

    def least_moves(self, cell: int, other: int) -> int:
        columns = self.columns
        return abs(cell % columns - other % columns) + abs(cell // columns - other // columns)

    def _neighbours_of(self, cells: Ints) -> Ints:
        found = np.empty((len(cells), 4), cells.dtype)
        for side, stride in enumerate([-self.columns, 1, self.columns, -1]):
            np.add(cells, stride, out=found[:, side])
        columns = cells - cells // self.columns * self.columns  # numpy's % is far slower
        found[cells < self.columns, NORTH] = NOWHERE
        found[columns == self.columns - 1, EAST] = NOWHERE
        found[cells >= self.size - self.columns, SOUTH] = NOWHERE
        found[columns == 0, WEST] = NOWHERE
        return found

    @cached_property
    def _side_by_gap(self) -> Ints:
        sides = np.zeros(2 * self.columns + 1, np.intp)
        sides[1], sides[-1] = EAST, WEST
        sides[self.columns], sides[-self.columns] = SOUTH, NORTH
        return sides

    def sides_to(self, cells: Ints, others: Ints) -> Ints:
        return self._side_by_gap.take(others - cells)

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        rows, columns = np.divmod(cells, self.columns)
        return columns + 0.5, rows + 0.5

    def corners(self, cells: Ints, sides: Ints) -> tuple[Floats, Floats]:
        x, y = self.centres(cells)
        return x + np.take([-0.5, 0.5, 0.5, -0.5], sides), y + np.where(sides < SOUTH, -0.5, 0.5)

    def locate(self, x: Floats, y: Floats) -> Ints:
        within = (x >= 0) & (x < self.columns) & (y >= 0) & (y < self.rows)
        return np.where(within, y.astype(int) * self.columns + x.astype(int), NOWHERE)

    def clearances(self, cells: Ints, x: Floats, y: Floats) -> list[Floats]:
        return [y % 1, 1 - x % 1, 1 - y % 1, x % 1]


class RingGrid(SquareGrid):
    """Rows that wrap from the bottom to the top, to hold the latest rows of an endless maze."""

    def sides_to(self, cells: Ints, others: Ints) -> Ints:
        half = self.size // 2
        sides: Ints = self._side_by_gap.take((others - cells + half) % self.size - half)
        return sides
