"""What plain functions are given, and how their cells and stores are understood."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.shapes.square import EAST, SOUTH
from mazeviz.students.watching.entries import EntryCells, NumberScale, cells_at
from mazeviz.students.watching.log import Act, Change, Illegal, Log, Note, Step

MOST_CELLS = 250_000


class WatchedRow(list[Any]):
    """A row of an array. It notes its own stores, so they are seen wherever they are made."""

    log: Log
    halves: Callable[[int], tuple[int, int]]  # from an index to the place that it stands for

    def __setitem__(self, key: Any, value: Any) -> None:
        indexes = range(len(self))[key] if isinstance(key, slice) else [key]
        before = [(index, self[index]) for index in indexes]
        super().__setitem__(key, value)
        for index, old in before:
            if (old == 1) != (self[index] == 1):
                self.log.note(Act.STORE, self, index % len(self), old, self[index])

    def __reduce_ex__(self, _: Any) -> tuple[Any, ...]:
        return list, (list(self),)  # a copy is an ordinary list, and is not watched


class Arrays:
    """The arguments of one call. `axes` lead from the column and row of its cells to ours."""

    def __init__(self, grid: Grid, maze: Maze | None, blocks: bool, log: Log) -> None:
        maze = maze and replace(maze, gaps=())
        self._grid, self._maze, self._log = grid, maze, log
        if not grid.rectilinear:
            raise Illegal(f"a plain function needs square cells, and these are {grid.shape}")
        if grid.size > MOST_CELLS:
            raise Illegal(
                f"a plain function takes {MOST_CELLS:,} cells at most; use a smaller size"
            )
        if maze and blocks:
            # A maze that is made of blocks already is handed over as it is.
            thick = not (maze.partitions().any() or maze.floor.all())
            self.axes = (NumberScale(2, 0),) * 2 if thick else (NumberScale(1, -1),) * 2
            walls = ~maze.floor.reshape(grid.rows, grid.columns) if thick else _blocks(maze)
            self.arrays = [self._rows(walls.astype(int), 0, 0)]
        else:
            self.axes = NumberScale(2, -2), NumberScale(-2, 2 * grid.rows)
            solid = np.ones((grid.rows + 1, grid.columns + 1), int)
            north, east = (maze.north_wall, maze.east_wall) if maze else (solid, solid)
            self.arrays = [self._rows(north, 0, -1), self._rows(east, 1, 0)]
        self._given = [list(array) for array in self.arrays]

    def _rows(self, values: Any, right: int, down: int) -> list[WatchedRow]:
        rows = [WatchedRow(row) for row in values.tolist()]
        for index, row in enumerate(rows):
            row.log = self._log
            row.halves = partial(self._halves, index, right=right, down=down)
        return rows

    def _halves(self, i: int, j: int, right: int = 0, down: int = 0) -> tuple[int, int]:
        x, y = self.axes
        return j * x.scale + x.offset + right, i * y.scale + y.offset + down

    def _pair(self, cell: int) -> tuple[int, int]:
        (column, row), (x, y) = self._grid.place(cell), self.axes
        return (2 * row - y.offset) // y.scale, (2 * column - x.offset) // x.scale

    def arguments(self) -> list[Any]:
        ends = [self._maze.start, self._maze.goals[0]] if self._maze else []
        return [*self.arrays, *map(self._pair, ends)]

    def notes(self) -> list[Note]:
        """The log, with a step for each store that opens or closes an inner wall."""
        return list(filter(None, map(self._as_step, self._log.changes)))

    def _as_step(self, change: Change) -> Note | None:
        if not isinstance(row := change.holder, WatchedRow) or change.act is not Act.STORE:
            return change
        if len(cells := cells_at(*row.halves(change.key), self._grid)) < 2:
            return None
        if self._maze:
            passage = cells[1] in self._maze.exits(cells[0])
            return Step(ev.Seal(*cells), change.site) if passage and change.new == 1 else None
        return Step((ev.Build if change.new == 1 else ev.Carve)(*cells), change.site)

    def demand_same_rows(self, returned: Any) -> None:
        """For a generator, whose maze is what it stored."""
        kept = all(a is b for pair in zip(self._given, self.arrays) for a, b in zip(*pair))
        stored = any(isinstance(change.holder, WatchedRow) for change in self._log.changes)
        if not kept or (returned is not None and not stored and self._grid.size > 1):
            raise Illegal("open each wall in the arrays that are given, as in east_wall[i][j] = 0")

    def path(self, returned: Any) -> Any:
        """A solver's path as cell numbers. What is no list is left for the validator to refuse."""
        if not isinstance(returned, list | tuple) or not returned:
            return returned
        assert self._maze
        start, goal = self.arguments()[-2:]
        places = [self._place(each) for each in returned]
        if (tuple(returned[0]), tuple(returned[-1])) != (start, goal):
            ends = f"from {tuple(returned[0])} to {tuple(returned[-1])}"
            raise Illegal(f"the returned path runs {ends}, not from start {start} to goal {goal}")
        for (before, after), (cells, others) in zip(pairwise(returned), pairwise(places)):
            joined = list({*cells, *others})
            touch = abs(before[0] - after[0]) + abs(before[1] - after[1]) == 1
            if not (touch and cells and others and joined[-1] in self._maze.exits(joined[0])):
                fault = "goes through a wall" if touch else "joins cells that do not touch"
                raise Illegal(f"the returned path from {tuple(before)} to {tuple(after)} {fault}")
        return [cell for cell, _ in groupby(place[0] for place in places if len(place) == 1)]

    def _place(self, pair: Any) -> EntryCells:
        match pair:
            case [int() | np.integer() as i, int() | np.integer() as j]:
                return cells_at(*self._halves(int(i), int(j)), self._grid)
        raise Illegal(f"the returned path holds {pair!r:.40}; each cell must be a pair, like start")


def _blocks(maze: Maze) -> Any:
    rows, columns = maze.grid.rows, maze.grid.columns
    walls = np.ones((2 * rows + 1, 2 * columns + 1), bool)
    walls[1::2, 1::2] = ~maze.floor.reshape(rows, columns)
    walls[1::2, 2::2], walls[2::2, 1::2] = maze.walls_on(EAST), maze.walls_on(SOUTH)
    return walls
