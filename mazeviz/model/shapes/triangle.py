"""Triangles that point up and down by turns. The top left one points up."""

import numpy as np

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.model.grid import Grid

HALF_BASE = 0.8
ROW_HEIGHT = HALF_BASE * 3**0.5


class TriangleGrid(Grid):
    """Sides: right, base, left when pointing up; left, base, right when pointing down."""

    shape = "triangle"
    sides = 3
    columns_overlap = True
    facing_sides = ((0, 2),)  # none truly face each other, so the way along a row counts
    corner_cosine = 0.5
    inradius = ROW_HEIGHT / 3

    def __init__(self, columns: int, rows: int, mask: Bools | None = None) -> None:
        super().__init__(columns, rows, mask)
        self.width, self.height = (columns + 1) * HALF_BASE, rows * ROW_HEIGHT

    def least_moves(self, cell: int, other: int) -> int:
        # Each move crosses exactly one line from one of the three families of parallel lines.
        (x, y), (other_x, other_y) = self.place(cell), self.place(other)
        rising = (x + y) // 2 - (other_x + other_y) // 2
        falling = (x - y + 1) // 2 - (other_x - other_y + 1) // 2
        return abs(y - other_y) + abs(rising) + abs(falling)

    def _frame(self, cells: Ints) -> tuple[Ints, Ints, Ints]:
        """Columns, rows, and 1 for a triangle that points up or -1 for one that points down."""
        rows, columns = np.divmod(cells, self.columns)
        return columns, rows, 1 - 2 * ((rows + columns) & 1)

    def _neighbours_of(self, cells: Ints) -> Ints:
        columns, rows, up = self._frame(cells)
        moves: list[tuple[Ints | int, Ints | int]] = [(up, 0), (0, up), (-up, 0)]
        return np.column_stack([self._cells_at(columns + x, rows + y) for x, y in moves])

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        columns, rows, up = self._frame(cells)
        return (columns + 1) * HALF_BASE, (rows + 0.5 + up / 6) * ROW_HEIGHT

    def corners(self, cells: Ints, sides: Ints) -> tuple[Floats, Floats]:
        columns, rows, up = self._frame(cells)
        x = (columns + 1 + up * np.take([0, 1, -1], sides)) * HALF_BASE
        return x, (rows + 0.5 + up * np.take([-0.5, 0.5, 0.5], sides)) * ROW_HEIGHT

    def locate(self, x: Floats, y: Floats) -> Ints:
        along, down = x / HALF_BASE, y / ROW_HEIGHT
        columns = (np.floor((along + down - 1) / 2) + np.floor((along - down + 1) / 2)).astype(int)
        return self._cells_at(columns, np.floor(down).astype(int))

    def clearances(self, cells: Ints, x: Floats, y: Floats) -> list[Floats]:
        centre_x, centre_y = self.centres(cells)
        up = self._frame(cells)[2]
        right = ((x - centre_x) * up * 3**0.5 / 2).astype(np.float32)
        down = ((y - centre_y) * up).astype(np.float32)
        return [self.inradius - reach for reach in (right - down / 2, down, -right - down / 2)]
