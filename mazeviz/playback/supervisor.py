"""Runs a user's own algorithm, and turns whatever goes wrong into the line and the cause."""

import ctypes
import sys
import threading
import time
import traceback
from array import array
from collections.abc import Generator
from itertools import pairwise
from numbers import Integral
from typing import Any

from mazeviz.model import events as ev
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze

SHARED = (ev.Drop, ev.Move, ev.Retreat, ev.DeadEnd, ev.Push, ev.Pop, ev.Number)
FOR_GENERATORS = (*SHARED, ev.Carve, ev.Build, ev.Keep, ev.Group)
FOR_SOLVERS = (*SHARED, ev.Visit, ev.Plug)
NUMBER_LIMIT = 16_000_000


def patience(grid: Grid) -> float:
    """The seconds that an algorithm may think between two events."""
    return 2 + grid.size / 50_000


class Stalled(BaseException):
    """Raised inside an algorithm that has stopped yielding."""


class Illegal(Exception):
    pass


class Supervisor:
    """`events` ends quietly at a fault, so that the steps so far are kept; `error` tells of it."""

    def __init__(self, coroutine: Generator[Any, None, Any], path: str, field: Grid | Maze) -> None:
        self._coroutine, self._path = coroutine, path
        self._maze = field if isinstance(field, Maze) else None
        self._grid = field.grid if isinstance(field, Maze) else field
        self._line, self._pushes, self._idle = 1, 0, 0
        self._done_at = array("Q", [0]) * self._grid.size
        self._thinking: tuple[int, float] | None = None
        self.error: AlgorithmError | None = None

    def events(self) -> Generator[ev.Event, None, Any]:
        finished = threading.Event()
        threading.Thread(target=self._watch, args=(finished,), daemon=True).start()
        try:
            while True:
                try:
                    event = self._next()
                except StopIteration as stop:
                    return self._judge_path(stop.value) if self._maze else None
                self._judge(event)
                yield event
        except (GeneratorExit, KeyboardInterrupt):
            raise
        except BaseException as error:
            self.error = self._explain(error)
        finally:
            finished.set()

    def _next(self) -> Any:
        # Stdout is for results, so what a student prints goes to stderr.
        stdout, sys.stdout = sys.stdout, sys.stderr
        self._thinking = threading.get_ident(), time.monotonic()
        try:
            event = next(self._coroutine)
        finally:
            self._thinking, sys.stdout = None, stdout
        inner: Any = self._coroutine
        while inner := getattr(inner, "gi_yieldfrom", None):
            if hasattr(inner, "gi_code") and inner.gi_code.co_filename == self._path:
                self._line = inner.gi_frame.f_lineno
        return event

    def _watch(self, finished: threading.Event) -> None:
        while not finished.wait(0.1):
            thinking = self._thinking
            if thinking and time.monotonic() - thinking[1] > patience(self._grid):
                thread = ctypes.c_ulong(thinking[0])
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Stalled))

    def _explain(self, error: BaseException) -> AlgorithmError:
        if isinstance(error, AlgorithmError):
            return error
        line = self._line
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == self._path and number:
                line = number
        if isinstance(error, SyntaxError) and error.filename == self._path:
            cause, line = f"{type(error).__name__}: {error.msg}", error.lineno or 1
        elif isinstance(error, Stalled):
            cause = f"no yield for {patience(self._grid):.0f} seconds; is this an endless loop?"
        elif isinstance(error, SystemExit):
            cause = "sys.exit() was called; use return to finish"
        else:
            cause = str(error) if isinstance(error, Illegal) else f"{type(error).__name__}: {error}"
        return AlgorithmError(" ".join(cause.split())[:300], self._path, line)

    def _cell(self, cell: Any) -> int:
        grid = self._grid
        if not (isinstance(cell, Integral) and 0 <= int(cell) < grid.size and grid.inside[cell]):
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
        if not isinstance(event.value, Integral) or not -1 <= int(event.value) < NUMBER_LIMIT:
            raise Illegal(f"{event.value!r:.40} must be a whole number from -1 to {NUMBER_LIMIT:,}")
        self._pushes += type(event) is ev.Push
        if type(event) is ev.Pop and not 0 <= int(event.value) < self._pushes:
            raise Illegal("this entry's push was never yielded; write yield frontier.push(...)")
        news = not self._done_at[target] >> event.kind & 1
        self._done_at[target] |= 1 << event.kind
        self._idle = 0 if news else self._idle + 1
        if self._idle > 30_000 + 100 * self._grid.size:
            raise Illegal(f"{self._idle - 1:,} events did nothing new; is this an endless loop?")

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
