"""Turns whatever stopped a student's code into a line, its callers, its values and a remedy."""

import keyword
import linecache
import re
import reprlib
import sys
import traceback
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from textwrap import shorten
from types import FrameType, ModuleType

from mazeviz.common.errors import AlgorithmError, SourceLine
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng
from mazeviz.students.watching.log import CALLERS_KEPT, Illegal, Site
from mazeviz.workers.processes import WorkerStopped

CRASH_HEADINGS = ("Fatal Python error", "Windows fatal exception")
TOO_SLOW = "too slow: it was still running here when its time was up"

# What students write from habit, and what to write here.
HABITS = {
    "shuffle": "write items = rng.shuffled(items), which returns a new list",
    "randint": "write rng.between(low, high)",
    "randrange": "write rng.between(low, high), where high is included",
    "sample": "write rng.shuffled(items)[:count]",
    "width": "write grid.columns",
    "height": "write grid.rows",
    "goal": "write maze.goals, which is a tuple of cells",
}
MOST_VALUES = 8
_short = reprlib.Repr()
_short.maxlevel, _short.maxlist, _short.maxset, _short.maxdict = 2, 4, 4, 3


def explained(
    error: BaseException,
    files: Container[str],
    path: str,
    site: Site | None = None,
    suspended: Sequence[FrameType] = (),
) -> AlgorithmError:
    """If it was not raised within the student's `files`, the fault is at `site`."""
    if isinstance(error, AlgorithmError):
        return error
    raised = list(traceback.walk_tb(error.__traceback__))[::-1]
    trace = [(frame, number) for frame, number in raised if frame.f_code.co_filename in files]
    lines = [SourceLine.of(frame.f_code, number) for frame, number in trace[: CALLERS_KEPT + 1]]
    lines = lines or list(site.lines if site else ()) or [SourceLine(path, 1, "<module>", 1)]
    if isinstance(error, SyntaxError) and error.filename in files:
        lines = [SourceLine(str(error.filename), error.lineno or 1, "<module>", 1)]
    fault = AlgorithmError(" ".join(_cause(error, raised).split())[:300], *lines[0][:2])
    fault.callers = tuple(lines[1:])
    frames = [frame for frame, _ in trace] or suspended
    if frames and frames[0].f_code.co_filename == fault.path:
        fault.values = tuple(_values(frames[0], fault.line))[:MOST_VALUES]
    return fault


def _cause(error: BaseException, raised: list[tuple[FrameType, int]]) -> str:
    said = f"{type(error).__name__}: {error}"
    match error:
        case Illegal():
            return str(error)
        case SyntaxError():
            return f"{type(error).__name__}: {error.msg}"
        case SystemExit():
            return "sys.exit() was called; use return to finish"
        case RecursionError():
            return (
                f"RecursionError: Python allows {sys.getrecursionlimit():,} calls within one "
                "another; mark each cell as visited before the call, and for a large maze keep "
                "the path in a list and use a while loop"
            )
        case AttributeError(obj=Grid() | Maze() | Rng() as owner, name=str(name)):
            offered = [each for each in dir(owner) if not each.startswith("_")]
            nearest = [f"did you mean {each}?" for each in get_close_matches(name, offered, 1)]
            if isinstance(owner, Maze) and name.startswith("neighbo"):
                nearest = ["write maze.exits(cell), or maze.grid.neighbours(cell) to ignore walls"]
            return "; ".join([said, *([HABITS[name]] if name in HABITS else nearest)])
        case TypeError() if raised and _got_a_pair(raised[0][0]):
            return "cells are numbers, so for a (row, column) pair write grid.cell_at(column, row)"
    return said


def _got_a_pair(frame: FrameType) -> bool:
    ours = isinstance(frame.f_locals.get("self"), Grid | Maze)
    return ours and isinstance(frame.f_locals.get("cell"), tuple | list)


def _values(frame: FrameType, line: int) -> Iterator[tuple[str, str]]:
    """Of the variables that the line names."""
    linecache.checkcache(frame.f_code.co_filename)
    text = linecache.getline(frame.f_code.co_filename, line).partition("#")[0]
    scope = frame.f_globals | frame.f_locals
    for name in dict.fromkeys(re.findall(r"(?<![\w.])[^\W\d]\w*", text)):
        if name in scope and not keyword.iskeyword(name):
            value = scope[name]
            if not (callable(value) or isinstance(value, ModuleType | Grid | Maze | Rng)):
                with suppress(Exception):
                    size = f" ({len(value):,} items)" if type(value) is list and value[4:] else ""
                    yield name, shorten(_short.repr(value), 60, placeholder=" ...") + size


def time_allowed(grid: Grid) -> float:
    """The seconds of processor time that `check` and `stats` allow for one maze."""
    return 8 + grid.size / 5000


def traced_fault(stopped: WorkerStopped, path: str) -> AlgorithmError | None:
    """The fault, if the worker was running this file when it crashed or was ended."""
    name = re.escape(path.encode("ascii", "backslashreplace").decode())
    if place := re.search(rf'File "{name}", line (\d*)', stopped.trace):
        cause = "Python crashed" if stopped.trace.startswith(CRASH_HEADINGS) else TOO_SLOW
        return AlgorithmError(cause, path, int(place[1] or 1))
    return None


def fault_in(stopped: WorkerStopped, path: str, line: int = 1) -> AlgorithmError:
    """The fault of the only file that a worker ran. `line` is the last that it is known at."""
    unexplained = AlgorithmError("the process that ran it stopped without a word", path, line)
    return traced_fault(stopped, path) or unexplained
