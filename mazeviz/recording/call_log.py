"""The calls and variables at each position of a recording, gathered on demand."""

import math
import time
from collections.abc import Callable, Iterator
from typing import Any

from mazeviz.model.events import Event
from mazeviz.model.variables import CallStack
from mazeviz.running.replay import Snapshot
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.stream import LocalStream, Stream, WorkerStream

CELL_LIMIT = 2500
EVENT_LIMIT = 40_000


class CallLog:
    """It runs the job again, no further than it is asked to. Once `ended`, no more will come."""

    def __init__(
        self, job: Callable[..., Iterator[Any]], arguments: tuple[Any, ...], in_worker: bool
    ) -> None:
        self._source: Stream = (WorkerStream if in_worker else LocalStream)(job, *arguments)
        self._snapshots: list[Snapshot] = []
        self.ended = False

    def __len__(self) -> int:
        return len(self._snapshots)

    def fill(self, position: int, deadline: float = math.inf) -> None:
        """Gather up to a position, as far as time allows."""
        while not self.ended and len(self) < position:
            if (left := deadline - time.perf_counter()) <= 0:
                return
            try:
                self._snapshots += self._source.poll(min(left, 1)) or []
            except (StopIteration, WorkerStopped):
                self.close()
            if len(self) >= EVENT_LIMIT:
                self.close()

    def at(self, position: int) -> CallStack | None:
        """Just after so many events; None if they have not been gathered."""
        return self._snapshots[position - 1].stack if 0 < position <= len(self) else None

    def agrees(self, position: int, event: Event) -> bool:
        """Whether this run yielded the same event there. Code that reads the clock may not."""
        return self._snapshots[position - 1].event == (event.kind, event.cell, event.other)

    def close(self) -> None:
        self.ended = True
        self._source.close()
