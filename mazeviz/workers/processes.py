"""Starts child processes, and for the window keeps the next one ready.

Starting Python and numpy takes as long as carving 50,000 cells.
"""

import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from mazeviz.workers.serving import WINDOW_FIRST, serve

Started = tuple[BaseProcess, Connection]
PAUSE = 0.7  # seconds before a spare is replaced, so that a short job has the cores to itself


def shield_children() -> None:
    """Keep Ctrl+C from the processes that this thread starts. Not for the main thread."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _start() -> Started:
    shield_children()
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    process = context.Process(target=serve, args=(far_end,), daemon=True)
    process.start()
    far_end.close()
    return process, pipe


class ProcessStarter:
    """Each process runs one job only, so a spare has never run anyone's code."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spare: Started | None = None
        self._keeping = False

    def open(self, at_once: bool = False) -> None:
        """Keep a spare from the first job on, or `at_once`."""
        os.environ[WINDOW_FIRST], self._keeping = "1", True
        if at_once:
            self._restock_in(0)

    def close(self) -> None:
        with self._lock:
            self._keeping, spare, self._spare = False, self._spare, None
        if spare:
            spare[0].kill()
            spare[0].join()
            spare[1].close()

    def take(self) -> Started:
        with self._lock:
            spare, self._spare = self._spare, None
        if self._keeping:
            self._restock_in(PAUSE)
        return spare if spare and spare[0].is_alive() else _start()

    def _restock_in(self, seconds: float) -> None:
        timer = threading.Timer(seconds, self._restock)
        timer.daemon = True
        timer.start()

    def _restock(self) -> None:
        with self._lock:
            if self._keeping and self._spare is None:
                self._spare = _start()


STARTER = ProcessStarter()
