"""Worker processes that can be stopped in the middle of a task."""

import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from mazeviz.workers.processes import shield_children
from mazeviz.workers.serving import leave_with_parent
from mazeviz.workers.watchdog import leave_notes_in

WINDOWS_LIMIT = 61  # the most processes that Windows can wait for


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, WINDOWS_LIMIT)


class Pool(ProcessPoolExecutor):
    """Make and use it on a thread of its own. A worker that hangs leaves a note in `notes`."""

    def __init__(self, workers: int, notes: Path) -> None:
        super().__init__(workers, multiprocessing.get_context("spawn"), _prepare, (notes,))
        shield_children()

    def kill(self) -> None:
        """The executor has no public way to do this before Python 3.14."""
        for process in list(self._processes.values()):
            process.kill()
        # Half a result from a killed worker would otherwise be waited for without end.
        results: Any = self._result_queue
        results._writer.close()
        self.shutdown()


def _prepare(notes: Path) -> None:
    leave_with_parent()
    leave_notes_in(notes)
