"""Finds the student's line in the trace of a worker that stopped."""

import re

from mazeviz.model.errors import AlgorithmError
from mazeviz.model.grid import Grid
from mazeviz.workers.processes import WorkerStopped

CRASH_HEADINGS = ("Fatal Python error", "Windows fatal exception")
TOO_SLOW = "too slow: it was still running here when its time was up"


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
