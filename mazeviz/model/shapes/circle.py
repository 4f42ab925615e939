"""Concentric rings round one middle cell. A ring is a row, counted outward."""

from bisect import bisect_right
from itertools import accumulate
from math import cos, hypot, sin, tau

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Floats, Ints
from mazeviz.model.grid import NOWHERE, Grid
from mazeviz.model.shapes.hexagon import HexGrid

# Ring r lies between radii r - INSET and r + 1 - INSET, so the middle cell is an ordinary size.
INSET = 0.4
# A ring has twice the cells of the one before when its cells would be wider than this.
WIDEST_CELL = 1.45
LONGEST_MOVE = 1.5
OUT, SECOND_OUT, CLOCKWISE, IN, ANTICLOCKWISE, UNUSED = range(6)


def ring_sizes(rings: int) -> list[int]:
    sizes = [1, 6]
    for ring in range(2, rings):
        too_wide = tau * (ring + 0.5 - INSET) / sizes[-1] > WIDEST_CELL
        sizes.append(sizes[-1] * (2 if too_wide else 1))
    return sizes[:rings]


class CircleGrid(Grid):
    """Cells run clockwise from twelve o'clock. All six sides of the middle cell face outward."""

    shape = "circle"
    sides = 6
    has_rings = True
    facing_sides = ((CLOCKWISE, ANTICLOCKWISE), (IN, OUT), (IN, SECOND_OUT))
    inradius = 0.42

    def __init__(self, columns: int, rows: int, mask: Bools | None = None) -> None:
        super().__init__(columns, rows, mask)
        self._firsts = [0, *accumulate(ring_sizes(rows))]
        self._first = np.array(self._firsts)
        self._count = np.diff(self._first)
        self._split = np.append(self._count[1:] == 2 * self._count[:-1], False)
        self.radius = rows - INSET
        self.width = self.height = 2 * self.radius

    @staticmethod
    def count(columns: int, rows: int) -> int:
        # Past any usable size, an estimate spares a long loop.
        return sum(ring_sizes(rows)) if rows < 10_000 else 3 * rows * rows

    def row(self, number: int) -> range:
        return range(self._firsts[number], self._firsts[number + 1])

    def place(self, cell: int) -> tuple[int, int]:
        ring = bisect_right(self._firsts, cell) - 1
        return cell - self._firsts[ring], ring

    def next_side(self, cell: int, side: int, turn: int) -> int:
        side = (side + turn) % self.sides
        missing = side == UNUSED or (side == SECOND_OUT and not self._split[self.place(cell)[1]])
        return (side + turn) % self.sides if missing and cell != 0 else side

    def least_moves(self, cell: int, other: int) -> int:
        (index, ring), (other_index, other_ring) = self.place(cell), self.place(other)
        turn = (index + 0.5) / len(self.row(ring)) - (other_index + 0.5) / len(self.row(other_ring))
        straight = hypot(ring - other_ring * cos(tau * turn), other_ring * sin(tau * turn))
        return max(abs(ring - other_ring), int(straight / LONGEST_MOVE))

    def _frame(self, cells: Ints) -> tuple[Ints, Ints, Floats]:
        """Each cell's ring, its place in the ring, and the angle that it spans."""
        rings = np.searchsorted(self._first, cells, side="right") - 1
        return rings, cells - self._first[rings], tau / self._count[rings]

    def _point(self, radii: Floats, angles: Floats) -> tuple[Floats, Floats]:
        return self.radius + radii * np.sin(angles), self.radius - radii * np.cos(angles)

    def _polar(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        right, up = x - self.radius, self.radius - y
        return np.sqrt(right * right + up * up), np.arctan2(-right, -up) + np.pi

    def _neighbours_of(self, cells: Ints) -> Ints:
        rings, places, _ = self._frame(cells)
        first, count, split = self._first[rings], self._count[rings], self._split[rings]
        outward = first + count + places * (1 + split)
        found = np.full((len(cells), self.sides), NOWHERE, cells.dtype)
        found[:, OUT] = np.where(rings < self.rows - 1, outward, NOWHERE)
        found[:, SECOND_OUT] = np.where(split, outward + 1, NOWHERE)
        found[:, CLOCKWISE] = np.where(places < count - 1, cells + 1, first)
        found[:, ANTICLOCKWISE] = np.where(places > 0, cells - 1, first + count - 1)
        found[:, IN] = self._first[rings - 1] + places * self._count[rings - 1] // count
        found[cells == 0] = self.row(1) if self.rows > 1 else NOWHERE
        return found

    def count_straight(self, doors: Bytes) -> int:
        # The middle cell has six sides in a ring, as a hexagon has.
        return HexGrid(1, 1).count_straight(doors[:1]) + super().count_straight(doors[1:])

    def has_side(self, cells: Ints, sides: Ints) -> Bools:
        missing = (sides == UNUSED) | ((sides == SECOND_OUT) & ~self._split[self._frame(cells)[0]])
        real: Bools = (cells == 0) | ~missing
        return real

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        rings, places, spans = self._frame(cells)
        return self._point(np.where(rings > 0, rings + 0.5 - INSET, 0), (places + 0.5) * spans)

    def corners(self, cells: Ints, sides: Ints) -> tuple[Floats, Floats]:
        rings, places, spans = self._frame(cells)
        turn = np.take([0.0, 1.0, 1.0, 1.0, 0.0, 0.0], sides)
        turn[(sides == SECOND_OUT) & self._split[rings]] = 0.5
        outward = np.take([1, 1, 1, 0, 0, 1], sides) | (rings == 0)
        angles = (places + np.where(rings == 0, sides / 6, turn)) * spans
        return self._point(rings + outward - INSET, angles)

    def side_radii(self, cells: Ints, sides: Ints) -> Floats:
        rings = self._frame(cells)[0]
        outward = (sides <= SECOND_OUT) | (rings == 0)
        return np.where(outward, rings + 1 - INSET, np.where(sides == IN, INSET - rings, 0.0))

    def locate(self, x: Floats, y: Floats) -> Ints:
        radii, angles = self._polar(x, y)
        rings = np.minimum(radii + INSET, self.rows - 1).astype(int)
        counts = self._count[rings]
        places = np.minimum((angles / tau * counts).astype(int), counts - 1)
        return np.where(radii < self.radius, self._first[rings] + places, NOWHERE)

    def clearances(self, cells: Ints, x: Floats, y: Floats) -> list[Floats]:
        rings, places, spans = self._frame(cells)
        radii, angles = self._polar(x, y)
        behind = ((angles - places * spans) * radii).astype(np.float32)
        ahead = (spans * radii).astype(np.float32) - behind
        outer = (rings + 1 - INSET - radii).astype(np.float32)
        past_middle = np.where(self._split[rings], (behind - ahead) / 2, np.float32(-9))
        halves = [np.sqrt(outer**2 + np.maximum(s * past_middle, 0) ** 2) for s in (1, -1)]
        found = [*halves, ahead, 1 - outer, behind, np.full_like(outer, 9)]
        middle = np.flatnonzero(rings == 0)
        for side, clearance in enumerate(found):
            away = np.abs((angles[middle] - (side + 0.5) * tau / 6 + np.pi) % tau - np.pi)
            aside = np.maximum(away - tau / 12, 0) * (1 - INSET)
            clearance[middle] = np.hypot(outer[middle], aside)
        return found
