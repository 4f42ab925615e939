"""A finished maze."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Ints
from mazeviz.common.errors import BadInput
from mazeviz.model import graph
from mazeviz.model.grid import NOWHERE, CellSet, Grid
from mazeviz.model.recipe import Recipe, check_compass, order_refusal
from mazeviz.model.shapes.square import EAST, NORTH, SOUTH, WEST, sides_in

MUD_COST = 5  # unless it was painted with another
MUD_COSTS = range(2, 10)
# For each value of a cell's doors, whether each side is open.
DOOR_BITS: Bools = np.arange(256)[:, None] >> np.arange(8) & 1 == 1


@cache
def _open_sides(side_order: tuple[int, ...]) -> list[tuple[int, ...]]:
    """For each value of a cell's doors, its open sides in this order."""
    return [tuple(side for side in side_order if bits >> side & 1) for bits in range(256)]


def costs_of(mud: Bools) -> Bytes | None:
    """The costs of a maze that has the usual mud in these cells."""
    return np.where(mud, np.uint8(MUD_COST), np.uint8(1)) if mud.any() else None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Verdict(NamedTuple):
    """What the walls themselves say."""

    loops: int
    regions: int

    @property
    def perfect(self) -> bool:
        return self == (0, 1)

    @property
    def brief(self) -> str:
        regions = counted(self.regions, "separate region" if self.regions > 1 else "region")
        return "Perfect" if self.perfect else f"{counted(self.loops, 'loop')}, {regions}"

    def __str__(self) -> str:
        if self.perfect:
            return "Perfect: one path between any two cells"
        return f"Not perfect: {self.brief}"


class History(NamedTuple):
    """What only the carving knew."""

    first: int
    steps: int
    largest_frontier: int | None  # None if it is not known


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """Never changed in place: `dataclasses.replace` makes a variant.

    `floor` is False for rock and for cells outside the mask. Bit s of `doors[cell]` is set where
    side s is a passage; both cells of a passage have their bit, and both are floor. `gaps` are
    the openings in the outer wall, as (cell, side). `costs` is what it costs to enter each cell,
    or None where there is no mud.
    """

    # The maze as the text of a format, or None if it cannot be. The writers lie above this layer,
    # so the Python interface hands them in.
    displays: ClassVar[dict[str, Callable[["Maze"], str | None]]] = {}

    grid: Grid
    floor: Bools
    doors: Bytes
    start: int
    goals: tuple[int, ...]
    gaps: tuple[tuple[int, int], ...] = ()
    costs: Bytes | None = None
    recipe: Recipe | None = None
    history: History | None = None
    solver_seed: int = 0  # for a maze with no recipe
    order: str = ""  # in which solvers try neighbours, such as NESW; empty if it is not fixed

    @classmethod
    def of(cls, grid: Grid, floor: Bools, opened: Bools | Bytes | None = None) -> "Maze":
        """A maze with its ends on the first and last open cells.

        `opened`, of shape (size, sides), is true or odd where a side has no wall; with None only
        rock stands in the way. Sides that face rock or the outside are always closed.
        """
        if not floor.any():
            raise BadInput("the maze has no open cell")
        beyond = np.append(floor, False)
        doors = np.zeros(grid.size, np.uint8)
        for part, side in product(grid.slices(), range(grid.sides)):
            passable = (floor[part] & beyond.take(grid.table[part, side])).view(np.uint8)
            if opened is not None:
                passable &= opened[part, side]
            doors[part] |= passable << side
        last = grid.size - 1 - int(floor[::-1].argmax())
        return cls(grid, floor, doors, int(floor.argmax()), (last,))

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __str__(self) -> str:
        return self.displays["txt"](self) or repr(self)

    def _repr_svg_(self) -> str | None:
        return self.displays["svg"](self)

    def __repr__(self) -> str:
        return f"<Maze {self.grid.shape} {self.grid.columns}x{self.grid.rows}>"

    def with_ends(self, start: int | None = None, goals: tuple[int, ...] | None = None) -> "Maze":
        """The same walls with other ends. A gap stays only at a cell that is still an end."""
        start = self.start if start is None else start
        goals = goals or self.goals
        for what, cell in [("start", start), *(("goal", goal) for goal in goals)]:
            if not 0 <= cell < self.grid.size:
                last = self.grid.size - 1
                raise BadInput(f"the {what} {cell} is not a cell; cells run from 0 to {last}")
            if not self.floor[cell]:
                place = "on rock" if self.grid.inside[cell] else "outside the mask"
                raise BadInput(f"the {what} {self.grid.name(cell)} is {place}; choose an open cell")
        gaps = tuple(gap for gap in self.gaps if gap[0] == start or gap[0] in goals)
        return replace(self, start=start, goals=goals, gaps=gaps)

    def with_order(self, order: str) -> "Maze":
        """The same maze, for solvers that try neighbours in an order such as NESW."""
        order = check_compass("order", order)
        if order and (reason := order_refusal(self.grid.shape)):
            raise BadInput(reason)
        return replace(self, order=order)

    @cached_property
    def mud(self) -> Bools | None:
        return None if self.costs is None else self.costs > 1

    @cached_property
    def mud_costs(self) -> list[int]:
        """The different costs of its mud, lowest first."""
        if self.costs is None:
            return []
        return [cost for cost in MUD_COSTS if cost in self._cost_bytes]

    @property
    def seed(self) -> int:
        return self.recipe.seed if self.recipe else self.solver_seed

    @cached_property
    def cells(self) -> list[int]:
        """The open cells."""
        cells: list[int] = np.flatnonzero(self.floor).tolist()
        return cells

    @property
    def opened(self) -> Bools:
        """`doors` as an array of shape (size, sides)."""
        return DOOR_BITS[:, : self.grid.sides].take(self.doors, axis=0)

    @cached_property
    def table(self) -> Ints:
        """The grid's table, with NOWHERE behind each wall."""
        table = np.empty((self.grid.size, self.grid.sides), np.int32)
        for part in self.grid.slices():
            table[part] = self.table_rows(part)
        return table

    def table_rows(self, part: slice) -> Ints:
        """One of the grid's slices of `table`, worked out alone."""
        cells = np.arange(part.start, part.stop, dtype=np.int32)
        opened = DOOR_BITS[:, : self.grid.sides].take(self.doors[part], axis=0)
        return np.where(opened, self.grid.neighbours_of(cells), NOWHERE)

    def passages(self) -> Ints:
        """Each open pair of cells once, as an array of shape (n, 2)."""
        return graph.pairs(self.table)

    def partitions(self) -> Bools:
        """Which sides are walls between two open cells: shape (size, sides)."""
        beyond = np.append(self.floor, False)[self.grid.table]
        walls: Bools = self.floor[:, None] & beyond & ~self.opened
        return walls

    def dead_ends(self) -> list[int]:
        """The cells with one passage."""
        cells: list[int] = np.flatnonzero(np.bitwise_count(self.doors) == 1).tolist()
        return cells

    def behind_walls(self, cell: int) -> list[int]:
        """The open neighbours that a wall parts from a cell."""
        exits = self.exits(cell)
        return [n for n in self.grid.neighbours(cell) if n not in exits and self.floor[n]]

    def distances(self, *sources: int) -> Ints:
        """The fewest moves to each cell; -1 where there is no way."""
        return graph.distances(self.table, sources)

    @cached_property
    def regions(self) -> Ints:
        """For each cell, the lowest cell that is connected to it."""
        return graph.regions(self.grid.size, self.passages())

    @cached_property
    def verdict(self) -> Verdict:
        regions = int(np.count_nonzero((self.regions == np.arange(self.grid.size)) & self.floor))
        return self.verdict_with(regions)

    def verdict_with(self, regions: int) -> Verdict:
        passages = int(np.bitwise_count(self.doors).sum()) // 2
        return Verdict(passages - int(np.count_nonzero(self.floor)) + regions, regions)

    @property
    def solvable(self) -> bool:
        return self.regions[self.start] in self.regions[list(self.goals)]

    # What solvers ask

    @cached_property
    def _door_bits(self) -> bytes:
        return self.doors.tobytes()

    @cached_property
    def _cost_bytes(self) -> bytes:
        return b"\1" * self.grid.size if self.costs is None else self.costs.tobytes()

    @cached_property
    def side_order(self) -> tuple[int, ...]:
        return sides_in(self.order) or tuple(range(self.grid.sides))

    @cached_property
    def _open_sides(self) -> list[tuple[int, ...]]:
        return _open_sides(self.side_order)

    @cached_property
    def _clockwise(self) -> list[tuple[int, ...]]:
        return _open_sides(tuple(range(self.grid.sides)))

    def exits(self, cell: int) -> list[int]:
        """The neighbours with no wall in between: in the fixed order, or else clockwise."""
        first = cell * self.grid.sides
        links = self.grid.links
        found = []
        for side in self._open_sides[self._door_bits[cell]]:
            found.append(links[first + side])
        return found

    def exits_outside(self, cell: int, cells: CellSet) -> list[int]:
        first = cell * self.grid.sides
        flags = cells.flags
        links = self.grid.links
        found = []
        for side in self._open_sides[self._door_bits[cell]]:
            other = links[first + side]
            if not flags[other]:
                found.append(other)
        return found

    def closed_sides(self, cell: int) -> tuple[int, ...]:
        """Those with no passage, clockwise."""
        return self._clockwise[255 - self._door_bits[cell]]

    def through(self, cell: int, side: int) -> int:
        """The neighbour on one side, or NOWHERE if a wall is there."""
        return self.grid.across(cell, side) if self._door_bits[cell] >> side & 1 else NOWHERE

    def cost(self, cell: int) -> int:
        """What it costs to enter a cell."""
        return self._cost_bytes[cell]

    def estimate(self, cell: int) -> int:
        """The moves to the nearest goal if there were no walls: never too high."""
        if len(self.goals) == 1:
            return self.grid.least_moves(cell, self.goals[0])
        return min([self.grid.least_moves(cell, goal) for goal in self.goals])

    # The wall arrays of the exercise: row 1 is the bottom row; row 0 and column 0 are phantoms.

    def walls_on(self, side: int) -> Bools:
        """For a square grid, which cells have a wall on this side: shape (rows, columns)."""
        if not self.grid.rectilinear:
            raise BadInput(f"wall arrays need square cells, and this maze is {self.grid.shape}")
        walls = (self.doors >> side) & 1 == 0
        walls[[cell for cell, gap in self.gaps if gap == side]] = False
        # A gap in a mask's outline has a cell slot on its far side too.
        outside = type(self.grid)(self.grid.columns, self.grid.rows)
        for cell, gap in self.gaps if self.grid.mask is not None else ():
            if gap == (side + 2) % 4 and outside.across(cell, gap) != NOWHERE:
                walls[outside.across(cell, gap)] = False
        shaped: Bools = walls.reshape(self.grid.rows, self.grid.columns)
        return shaped

    @property
    def north_wall(self) -> Ints:
        walls = np.vstack([self.walls_on(SOUTH)[-1:], self.walls_on(NORTH)[::-1]])
        return np.pad(walls, ((0, 0), (1, 0))).astype(int)

    @property
    def east_wall(self) -> Ints:
        walls = np.hstack([self.walls_on(WEST)[:, :1], self.walls_on(EAST)])[::-1]
        return np.pad(walls, ((1, 0), (0, 0))).astype(int)
