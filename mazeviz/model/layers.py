"""The state of a field as planes of bytes, and how carving events change it."""

from collections.abc import Iterable, Iterator
from copy import copy
from enum import Enum, IntEnum

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Ints, lazy_zeros
from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.shapes.box import Box


class Field(Enum):
    """What a generator starts from."""

    WALLS = "walls"  # every wall stands
    OPEN = "open"  # one room
    ROCK = "rock"  # solid rock; neighbouring cells of floor have no wall between them


class Mark(IntEnum):
    """What an algorithm has made of a cell."""

    NONE = 0
    WAITING = 1
    TRAIL = 2
    ERASED = 3
    EXPLORED = 4
    FROM_GOAL = 5
    PATH = 6
    DEAD = 7
    ROUTE = 8
    FILLED = 9


class Side(IntEnum):
    """What is on one side of a cell. Odd values can be walked through."""

    WALL = 0
    OPEN = 1
    TOUCHED = 2
    ONCE = 3
    WANDERED = 4
    TWICE = 5
    SEALED = 7
    CUT = 9
    ROUTE = 11


FLOOR_PLANE, MARK, NUMBER_PLANE, SIDES = 0, 1, 2, 5  # a number takes three
CARVING = (ev.Carve, ev.Extend, ev.Eat)
SHAPING = (*CARVING, ev.Build, ev.Drop, ev.Dig, ev.Fill, ev.Room, ev.Ends)

# For each write: the position of its event in the batch, its address, and the byte.
Writes = tuple[Ints, Ints, Ints | Bools | int]
# Some planes, each with its index. The others hold only 0s.
Planes = Iterable[tuple[int, Bytes]]


class Layers:
    def __init__(self, grid: Grid, planes: Planes = ()) -> None:
        self.grid = grid
        self.planes: Bytes = lazy_zeros((SIDES + grid.sides, grid.size), np.uint8)
        for index, plane in planes:
            self.planes[index] = plane
        self._name_planes()

    def _name_planes(self) -> None:
        self.memory = self.planes.reshape(-1)
        self.floor = self.planes[FLOOR_PLANE]
        self.marks = self.planes[MARK]
        self.sides = self.planes[SIDES:]

    def rolled(self, first: int) -> "Layers":
        """A copy that begins with another cell, and has those before it at the end."""
        rolled = copy(self)
        rolled.planes = np.roll(self.planes, -first, axis=1)
        rolled._name_planes()
        return rolled

    def maze(self, floor: Bools | None = None) -> Maze:
        """The maze of its walls, with its own floor unless another is given."""
        floor = self.floor.astype(bool) if floor is None else floor
        return Maze.of(self.grid, floor, self.sides.T)

    def numbers(self, cells: Ints | slice) -> Ints:
        """The number on each cell, or -1."""
        planes = self.planes[NUMBER_PLANE : NUMBER_PLANE + 3]
        low, middle, high = (plane[cells].astype(np.int32) for plane in planes)
        found: Ints = (low | middle << 8 | high << 16) - 1
        return found


def first_planes(grid: Grid, field: Field) -> Planes:
    """Those of a field before its first event."""
    if field is Field.OPEN:
        yield FLOOR_PLANE, grid.inside.view(np.uint8)
    if field is not Field.WALLS:
        yield from enumerate((grid.table >= 0).view(np.uint8).T.copy(), SIDES)


def planes_of(maze: Maze) -> Planes:
    yield FLOOR_PLANE, maze.floor.view(np.uint8)
    for side in range(maze.grid.sides):
        yield SIDES + side, (maze.doors & 1 << side != 0).view(np.uint8)


def wall_writes(
    grid: Grid, at: Ints, cells: Ints, others: Ints, values: Ints | Bools | int
) -> Writes:
    """Set both faces of the walls between pairs of neighbours, in order."""
    addresses = np.empty(2 * len(at), np.intp)
    addresses[0::2] = (SIDES + grid.sides_to(cells, others)) * grid.size + cells
    addresses[1::2] = (SIDES + grid.sides_to(others, cells)) * grid.size + others
    return at.repeat(2), addresses, values if isinstance(values, int) else values.repeat(2)


def shaping_writes(grid: Grid, batch: Batch) -> Iterator[Writes]:
    """The changes to walls, and then to floor. They may be applied in the order given."""
    at = batch.where(*CARVING, ev.Build)
    yield wall_writes(grid, at, batch.cell[at], batch.other[at], batch.kind[at] != ev.Build.kind)
    for index in batch.where(ev.Room):
        cells = Box.between(grid, batch.cell[index], batch.other[index]).cells(grid).ravel()
        yield np.full(len(cells), index), cells, 1
    at = batch.where(*CARVING, ev.Drop, ev.Dig, ev.Fill, ev.Ends)
    cells = np.empty(2 * len(at), np.intp)
    cells[0::2] = cell = batch.cell[at]
    cells[1::2] = np.where((other := batch.other[at]) < 0, cell, other)
    yield at.repeat(2), cells, (batch.kind[at] != ev.Fill.kind).repeat(2)
