"""A grid is cells, their neighbours and their geometry."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import floor
from typing import Any, ClassVar

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Floats, Ints
from mazeviz.common.errors import BadInput
from mazeviz.model.rng import Rng

NOWHERE = -1
SLICE = 32_768  # cells


class CellSet:
    """A set of cells in one byte each."""

    __slots__ = ("flags",)

    def __init__(self, size: int, cells: Iterable[int] = ()) -> None:
        # The extra last byte makes NOWHERE a member, so that it is never a fresh neighbour.
        self.flags = bytearray(size + 1)
        self.flags[NOWHERE] = 1
        for cell in cells:
            self.flags[cell] = 1

    def __contains__(self, cell: int) -> bool:
        return self.flags[cell] == 1

    def __len__(self) -> int:
        return self.flags.count(1) - 1

    def __iter__(self) -> Iterator[int]:
        cell = -1
        while (cell := self.flags.find(1, cell + 1, -1)) >= 0:
            yield cell

    def add(self, cell: int) -> None:
        self.flags[cell] = 1

    def remove(self, cell: int) -> None:
        self.flags[cell] = 0


class Grid(ABC):
    """Cells are the integers below `size`, row by row. A mask may leave some out.

    Each cell has `sides` sides, numbered clockwise. Geometry is in units of about one cell, with
    x to the right and y downward from the top left of a `width` by `height` box.
    """

    shape: ClassVar[str]
    sides: ClassVar[int]
    # The cosine of the angle inside a cell's corner, and the radius of the circle that fits in it.
    corner_cosine: ClassVar[float] = 0.0
    inradius: ClassVar[float] = 0.5
    rectilinear: ClassVar[bool] = False  # every wall runs straight across or straight down
    has_rings: ClassVar[bool] = False  # rows are rings round the middle, and there are no columns
    columns_overlap: ClassVar[bool] = False  # so that neighbours in a row are half a cell apart
    sides_line_up: ClassVar[bool] = False  # leaving each cell by the same side goes straight on
    facing_sides: ClassVar[tuple[tuple[int, int], ...]]  # the pairs that make a straight passage
    width: float
    height: float

    def __init__(self, columns: int, rows: int, mask: Bools | None = None) -> None:
        self.columns, self.rows, self.mask = columns, rows, mask
        self.size = self.count(columns, rows)
        self._links = array("i")  # as far as they are worked out

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.columns, self.rows, self.mask)

    @staticmethod
    def count(columns: int, rows: int) -> int:
        return columns * rows

    # What algorithms ask

    @cached_property
    def cells(self) -> Sequence[int]:
        return range(self.size) if self.mask is None else packed(np.flatnonzero(self.mask))

    def cell_set(self, cells: Iterable[int] = ()) -> CellSet:
        return CellSet(self.size, cells)

    def neighbours(self, cell: int) -> list[int]:
        first = cell * self.sides
        return [other for other in self.links[first : first + self.sides] if other >= 0]

    def neighbours_outside(self, cell: int, cells: CellSet) -> list[int]:
        first = cell * self.sides
        flags = cells.flags
        found = []
        for other in self.links[first : first + self.sides]:
            if not flags[other]:
                found.append(other)
        return found

    def neighbours_inside(self, cell: int, cells: CellSet) -> list[int]:
        first = cell * self.sides
        flags = cells.flags
        return [n for n in self.links[first : first + self.sides] if flags[n] and n >= 0]

    def random_walk(self, cell: int, rng: Rng) -> Iterator[int]:
        """The cells of an endless walk that picks each next neighbour at random."""
        links, sides, random = self.links, self.sides, rng.random
        while True:
            ahead = links[cell * sides + floor(random() * sides)]
            if ahead >= 0:
                yield (cell := ahead)

    def random_walls(self, rng: Rng, among: Bools | None = None) -> Iterator[tuple[int, int]]:
        """Each inner wall once, as its two cells, in random order."""
        once = self.table > np.arange(self.size)[:, None]
        links, sides = self.links, self.sides
        for wall in rng.deal(packed(np.flatnonzero(once if among is None else once & among))):
            yield wall // sides, links[wall]

    def across(self, cell: int, side: int) -> int:
        """The neighbour on one side, or NOWHERE."""
        return self.links[cell * self.sides + side]

    def side_to(self, cell: int, other: int) -> int:
        first = cell * self.sides
        return self.links.index(other, first, first + self.sides) - first

    def next_side(self, cell: int, side: int, turn: int) -> int:
        """The cell's next side clockwise (1) or anticlockwise (-1)."""
        return (side + turn) % self.sides

    def row(self, number: int) -> range:
        return range(number * self.columns, (number + 1) * self.columns)

    def place(self, cell: int) -> tuple[int, int]:
        """The cell's column and row, from 0 at the top left."""
        return cell % self.columns, cell // self.columns

    def name(self, cell: int) -> str:
        return "{},{}".format(*self.place(cell))

    def cell_at(self, column: int, row: int) -> int:
        if not (0 <= row < self.rows and 0 <= column < len(self.row(row))):
            last = self.name(self.size - 1)
            raise BadInput(f"there is no cell {column},{row}; cells run from 0,0 to {last}")
        return self.row(row)[column]

    @abstractmethod
    def least_moves(self, cell: int, other: int) -> int:
        """A number of moves that no path between the two cells can beat."""

    # Neighbours in bulk

    @cached_property
    def links(self) -> "array[int]":
        """The neighbour across each side of each cell, flat, for quick access one at a time."""
        while self.link_more():
            pass
        return self._links

    def link_more(self) -> bool:
        """Work out one more slice of `links`, ahead of need. Returns whether any is still to do."""
        first = len(self._links) // self.sides
        last = min(first + SLICE, self.size)
        if first < last:
            rows = self.neighbours_of(np.arange(first, last, dtype=np.int32))
            # Unlike appending, this does no harm if another thread has just done the same.
            self._links[first * self.sides : last * self.sides] = packed(rows)
        return last < self.size

    def slices(self) -> list[slice]:
        """All the cells, in parts that fit the processor's cache."""
        return [slice(first, min(first + SLICE, self.size)) for first in range(0, self.size, SLICE)]

    def neighbours_of(self, cells: Ints) -> Ints:
        """Some rows of `table`. Making all of a large one would hold up a frame."""
        if "links" in vars(self):
            return self.table.take(cells, axis=0)
        found = self._neighbours_of(cells)
        if self.mask is not None:
            found[~(self.mask[cells, None] & self.mask[found])] = NOWHERE
        return found

    @cached_property
    def table(self) -> Ints:
        """`links` as an array of shape (size, sides)."""
        return np.frombuffer(self.links, np.int32).reshape(self.size, self.sides)

    @cached_property
    def inside(self) -> Bools:
        return np.ones(self.size, bool) if self.mask is None else self.mask

    @cached_property
    def border(self) -> tuple[Ints, Ints]:
        """The pieces of the outer wall, as cells and their sides."""
        places = [
            np.flatnonzero(self.table[part] < 0) + part.start * self.sides for part in self.slices()
        ]
        cells, sides = np.divmod(np.concatenate(places), self.sides)
        real = self.inside[cells] & self.has_side(cells, sides)
        return cells[real], sides[real]

    def sides_to(self, cells: Ints, others: Ints) -> Ints:
        """`side_to` for many pairs of neighbours."""
        found: Ints = (self.neighbours_of(cells) == others[:, None]).argmax(axis=1)
        return found

    def count_straight(self, doors: Bytes) -> int:
        """How many cells are open on two facing sides and no other. `doors` is a maze's."""
        return sum(int(np.count_nonzero(doors == 2**a + 2**b)) for a, b in self.facing_sides)

    @abstractmethod
    def _neighbours_of(self, cells: Ints) -> Ints:
        """A row for each cell, with its neighbour across each side. The mask is not applied."""

    def _cells_at(self, columns: Ints, rows: Ints) -> Ints:
        within = (columns >= 0) & (columns < self.columns) & (rows >= 0) & (rows < self.rows)
        return np.where(within, rows * self.columns + columns, NOWHERE)

    # Geometry

    def centre(self, cell: int) -> tuple[float, float]:
        x, y = self.centres(np.array([cell]))
        return float(x[0]), float(y[0])

    def has_side(self, cells: Ints, sides: Ints) -> Bools:
        """False where a cell has fewer sides than the most that its shape allows."""
        return np.ones(len(cells), bool)

    def side_ends(self, cells: Ints, sides: Ints) -> tuple[Floats, Floats, Floats, Floats]:
        """x and y where each side begins, then where it ends, going clockwise round its cell."""
        return (*self.corners(cells, sides), *self.corners(cells, (sides + 1) % self.sides))

    def side_radii(self, cells: Ints, sides: Ints) -> Floats:
        """0 for a straight side; else the radius of its arc about the middle of the grid.

        The radius is positive where the side runs clockwise about the middle.
        """
        return np.zeros(len(cells))

    @abstractmethod
    def centres(self, cells: Ints) -> tuple[Floats, Floats]: ...

    @abstractmethod
    def corners(self, cells: Ints, sides: Ints) -> tuple[Floats, Floats]:
        """Where each side begins."""

    @abstractmethod
    def locate(self, x: Floats, y: Floats) -> Ints:
        """The cell under each point, or NOWHERE. The mask is not applied."""

    @abstractmethod
    def clearances(self, cells: Ints, x: Floats, y: Floats) -> list[Floats]:
        """For each side, how far from it each point is. A point lies in its cell."""


def packed(numbers: Ints) -> "array[int]":
    """Integers in four bytes each, yet quick to read one at a time."""
    found = array("i")
    found.frombytes(np.ascontiguousarray(numbers, np.int32).ravel().view(np.uint8).data)
    return found
