"""Runs a student's algorithm, and turns whatever goes wrong into the line and the cause."""

import sys
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from itertools import pairwise
from typing import Any, ClassVar

import numpy as np

from mazeviz.algorithms.record import Algorithm
from mazeviz.model import events as ev
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze, counted
from mazeviz.model.variables import Cell
from mazeviz.students.chance import Chance, restore_chance
from mazeviz.students.faults import TOO_SLOW
from mazeviz.workers.time_limit import TIME_LIMIT

SHARED = (ev.Drop, ev.Move, ev.Retreat, ev.DeadEnd, ev.Push, ev.Pop, ev.Number)
FOR_GENERATORS = (*SHARED, ev.Carve, ev.Build, ev.Keep, ev.Group)
FOR_SOLVERS = (*SHARED, ev.Visit, ev.Plug)
NUMBER_LIMIT = 16_000_000


def _whole(number: Any) -> bool:
    return type(number) in (int, Cell) or isinstance(number, np.integer)


class Illegal(Exception):
    pass


class Validator:
    """`events` ends quietly at a fault, so that the steps so far are kept; `error` tells of it.

    `line` is where the algorithm last yielded, or where it returned. `keeps_trail` holds while its
    moves and retreats are the pushes and pops of a stack.
    """

    _running: ClassVar["Validator | None"] = None

    def __init__(
        self,
        coroutine: Generator[Any, None, Any],
        algorithm: Algorithm,
        field: Grid | Maze,
        seed: str,
    ) -> None:
        self._coroutine, self._path = coroutine, algorithm.path
        self._maze = field if isinstance(field, Maze) else None
        self._grid = field.grid if isinstance(field, Maze) else field
        self._chance, self._trail = Chance(seed), list[int]()
        self._events, self._pushes = 0, 0
        self.keeps_trail = algorithm.trail
        self.line = 1
        self.error: AlgorithmError | None = None

    @classmethod
    def activity(cls) -> str:
        """How far the student's code that runs now has got; empty if there is none."""
        running = cls._running
        return f"{running._path}: {counted(running._events, 'event')}" if running else ""

    def events(self) -> Generator[ev.Event, None, Any]:
        Validator._running = self
        try:
            while True:
                try:
                    event = self._call(self._coroutine.__next__)
                except StopIteration as stop:
                    path, self.line = stop.value
                    return self._judge_path(path) if self._maze else None
                self._note_line()
                self._judge(event)
                self._events += 1
                if TIME_LIMIT.exceeded:
                    raise Illegal(TOO_SLOW)
                yield event
        except (GeneratorExit, KeyboardInterrupt):
            raise
        except BaseException as error:
            self.error = self._explain(error)
            # Its `finally` and `except` blocks run now, and may go wrong too.
            with suppress(Exception, SystemExit):
                self._call(self._coroutine.close)
        finally:
            Validator._running = None
            restore_chance()

    def _call(self, call: Callable[[], Any]) -> Any:
        # Stdout is for results, so what a student prints goes to stderr.
        stdout, sys.stdout = sys.stdout, sys.stderr
        try:
            return self._chance.call(call)
        finally:
            sys.stdout = stdout

    def _note_line(self) -> None:
        inner: Any = self._coroutine
        while inner := getattr(inner, "gi_yieldfrom", None):
            if hasattr(inner, "gi_code") and inner.gi_code.co_filename == self._path:
                self.line = inner.gi_frame.f_lineno

    def _explain(self, error: BaseException) -> AlgorithmError:
        if isinstance(error, AlgorithmError):
            return error
        line = self.line
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == self._path and number:
                line = number
        if isinstance(error, SyntaxError) and error.filename == self._path:
            cause, line = f"{type(error).__name__}: {error.msg}", error.lineno or 1
        elif isinstance(error, SystemExit):
            cause = "sys.exit() was called; use return to finish"
        else:
            cause = str(error) if isinstance(error, Illegal) else f"{type(error).__name__}: {error}"
        return AlgorithmError(" ".join(cause.split())[:300], self._path, line)

    def _cell(self, cell: Any) -> int:
        grid = self._grid
        if not (_whole(cell) and 0 <= cell < grid.size and grid.inside[cell]):
            raise Illegal(f"{cell!r:.40} is not a cell; cells are the numbers in grid.cells")
        return int(cell)

    def _judge(self, event: Any) -> None:
        allowed = FOR_SOLVERS if self._maze else FOR_GENERATORS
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

    def _judge_path(self, path: Any) -> list[int] | None:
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
