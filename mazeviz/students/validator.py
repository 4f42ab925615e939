"""The rules that a student's events and path must keep."""

from inspect import isgenerator
from itertools import pairwise
from typing import Any

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.variables import Cell
from mazeviz.students.watching.log import Illegal

SHARED = (ev.Drop, ev.Move, ev.Retreat, ev.DeadEnd, ev.Push, ev.Pop, ev.Number)
FOR_GENERATORS = (*SHARED, ev.Carve, ev.Build, ev.Keep, ev.Group)
FOR_SOLVERS = (*SHARED, ev.Visit, ev.Plug, ev.Seal)
NUMBER_LIMIT = 16_000_000


def _whole(number: Any) -> bool:
    return type(number) in (int, Cell) or isinstance(number, np.integer)


class Validator:
    """`keeps_trail` holds while the moves and retreats are the pushes and pops of a stack."""

    def __init__(self, grid: Grid, maze: Maze | None, keeps_trail: bool) -> None:
        self._grid, self._maze = grid, maze
        self._trail: list[int] = []
        self._pushes = 0
        self.keeps_trail = keeps_trail

    def _cell(self, cell: Any) -> int:
        grid = self._grid
        if isinstance(cell, tuple | list) and len(cell) == 2:
            remedy = "for a (row, column) pair write grid.cell_at(column, row)"
            raise Illegal(f"{cell!r:.40} is not a cell; cells are numbers, so {remedy}")
        if not (_whole(cell) and 0 <= cell < grid.size and grid.inside[cell]):
            raise Illegal(f"{cell!r:.40} is not a cell; cells are the numbers in grid.cells")
        return int(cell)

    def judge(self, event: Any) -> None:
        allowed = FOR_SOLVERS if self._maze else FOR_GENERATORS
        if isgenerator(event):
            raise Illegal(f"{event.__name__} yields too; write yield from {event.__name__}(...)")
        if type(event) not in allowed:
            names = ", ".join(kind.__name__ for kind in allowed)
            raise Illegal(f"{event!r:.40} cannot be yielded here; yield one of {names}")
        cell = target = self._cell(event.cell)
        if "other" in event.__slots__:
            target = self._cell(event.other)
            if cell != target or type(event) not in (ev.Push, ev.Pop, ev.Visit):
                self._judge_move(type(event).__name__, cell, target)
        if not (_whole(event.value) and -1 <= event.value <= NUMBER_LIMIT):
            raise Illegal(f"{event.value!r:.40} must be a whole number from -1 to {NUMBER_LIMIT:,}")
        self._pushes += type(event) is ev.Push
        if type(event) is ev.Pop and not 0 <= event.value < self._pushes:
            raise Illegal("this entry's push was never yielded; write yield frontier.push(...)")
        if self.keeps_trail:
            self.keeps_trail = self._follow_trail(type(event), cell, target)

    def _follow_trail(self, kind: type[ev.Event], cell: int, target: int) -> bool:
        """Whether the event fits a path that grows and shrinks only at its end."""
        trail = self._trail
        if kind is ev.Retreat:
            return bool(trail) and trail.pop() == cell
        if kind not in (ev.Drop, ev.Move, ev.Carve):
            return True
        fits = not trail if kind is ev.Drop else trail[-1:] == [cell]
        trail.append(target)
        return fits

    def _judge_move(self, what: str, cell: int, other: int) -> None:
        if other not in self._grid.neighbours(cell):
            fault = "joins cells that do not touch"
        elif self._maze and other not in self._maze.exits(cell):
            fault = "goes through a wall"
        else:
            return
        raise Illegal(f"{what} from {self._grid.name(cell)} to {self._grid.name(other)} {fault}")

    def path(self, path: Any) -> list[int] | None:
        assert self._maze
        if path is None or (isinstance(path, list | tuple) and not path):
            return None
        if not isinstance(path, list | tuple):
            raise Illegal(f"solve returned {path!r:.40}; return the path as a list, or None")
        cells = [self._cell(cell) for cell in path]
        if cells[0] != self._maze.start or cells[-1] not in self._maze.goals:
            raise Illegal("the returned path must begin at maze.start and end in maze.goals")
        for cell, other in pairwise(cells):
            self._judge_move("the returned path", cell, other)
        return cells
