"""Stops a user's algorithm that has stopped yielding.

First an exception is raised inside it. That fails if it swallows exceptions or is stuck in C, so
a process that can be spared also sets a timer that needs no help from Python: it writes down
where each thread is, and ends the process.
"""

import ctypes
import faulthandler
import os
import re
import sys
import threading
import time
from pathlib import Path
from typing import IO

from mazeviz.model.errors import AlgorithmError

GRACE = 1.0  # the seconds between the exception and the end of the process

_notes: IO[bytes] | None = None


class Stalled(BaseException):
    """Raised inside an algorithm that has stopped yielding."""


class Watchdog:
    """While the algorithm has control, `thinking` holds its thread and when it began."""

    def __init__(self, patience: float) -> None:
        self.thinking: tuple[int, float] | None = None
        self._patience, self._finished = patience, threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> None:
        self._wind()
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        if _notes:
            self._thread.join()
            faulthandler.cancel_dump_traceback_later()

    def _wind(self) -> None:
        if _notes:
            faulthandler.dump_traceback_later(self._patience + GRACE, file=_notes, exit=True)

    def _watch(self) -> None:
        seen = None
        while not self._finished.wait(0.1):
            thinking = self.thinking
            if thinking is None or thinking is not seen:
                seen = thinking
                self._wind()
            elif time.monotonic() - thinking[1] > self._patience and thinking is self.thinking:
                thread = ctypes.c_ulong(thinking[0])
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Stalled))


def leave_notes_in(folder: Path) -> None:
    """Let this process be ended when an algorithm hangs, and note where it hung or crashed."""
    global _notes
    _notes = (folder / str(os.getpid())).open("wb")
    faulthandler.enable(_notes)
    # An algorithm that swallows every exception also refuses to be closed; that is old news.
    sys.unraisablehook = lambda _: None


def read_notes(folder: Path, path: str) -> AlgorithmError | None:
    """The fault in a user's file that ended a process, if one was noted."""
    name = re.escape(path.encode("ascii", "backslashreplace"))
    for note in (file.read_bytes() for file in folder.iterdir()):
        if place := re.search(rb'File "%b", line (\d*)' % name, note):
            hung = note.startswith(b"Timeout")
            cause = "it hangs here without a yield; is this an endless loop?"
            return AlgorithmError(cause if hung else "Python crashed", path, int(place[1] or 1))
    return None
