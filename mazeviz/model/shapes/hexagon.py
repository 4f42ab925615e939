"""Hexagons with a point on top. Odd rows are shifted half a cell to the right."""

import numpy as np

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.model.grid import Grid

RADIUS = 3**-0.5
ROW_HEIGHT = 1.5 * RADIUS


class HexGrid(Grid):
    """Sides: north-east, east, south-east, south-west, west, north-west."""

    shape = "hex"
    sides = 6
    sides_line_up = True
    facing_sides = ((0, 3), (1, 4), (2, 5))
    corner_cosine = -0.5

    def __init__(self, columns: int, rows: int, mask: Bools | None = None) -> None:
        super().__init__(columns, rows, mask)
        self.width = columns + 0.5 * (rows > 1)
        self.height = (rows - 1) * ROW_HEIGHT + 2 * RADIUS

    def least_moves(self, cell: int, other: int) -> int:
        (column, row), (other_column, other_row) = self.place(cell), self.place(other)
        down = other_row - row
        along = other_column - other_row // 2 - (column - row // 2)
        return max(abs(down), abs(along), abs(down + along))

    def _neighbours_of(self, cells: Ints) -> Ints:
        rows: Ints = cells // self.columns
        columns: Ints = cells - rows * self.columns
        odd = rows & 1
        moves: list[tuple[Ints | int, int]]
        moves = [(odd, -1), (1, 0), (odd, 1), (odd - 1, 1), (-1, 0), (odd - 1, -1)]
        return np.column_stack([self._cells_at(columns + x, rows + y) for x, y in moves])

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        rows, columns = np.divmod(cells, self.columns)
        return columns + 0.5 + 0.5 * (rows & 1), RADIUS + rows * ROW_HEIGHT

    def corners(self, cells: Ints, sides: Ints) -> tuple[Floats, Floats]:
        x, y = self.centres(cells)
        return x + RADIUS * np.sin(sides * np.pi / 3), y - RADIUS * np.cos(sides * np.pi / 3)

    def locate(self, x: Floats, y: Floats) -> Ints:
        # A point belongs to the nearest centre, which is in the row above it or the row below.
        upper = np.floor((y - RADIUS) / ROW_HEIGHT).astype(np.int32)
        drop = y - RADIUS - upper * ROW_HEIGHT
        along = x - 0.5 * (upper & 1)
        aside = np.abs(along - np.floor(along) - 0.5)
        rows = upper + (aside**2 + drop**2 > (0.5 - aside) ** 2 + (ROW_HEIGHT - drop) ** 2)
        return self._cells_at(np.floor(x - 0.5 * (rows & 1)).astype(np.int32), rows)

    def clearances(self, cells: Ints, x: Floats, y: Floats) -> list[Floats]:
        centre_x, centre_y = self.centres(cells)
        right, down = (x - centre_x).astype(np.float32), (y - centre_y).astype(np.float32)
        reaches = [right / 2 - down * ROW_HEIGHT, right, right / 2 + down * ROW_HEIGHT]
        return [0.5 - reach for reach in reaches] + [0.5 + reach for reach in reaches]
