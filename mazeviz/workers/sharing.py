"""Jobs that begin together take turns in workers, so that no more are busy than cores are spare.

It is for our own algorithms, which yield often. A student's could hold up the others for ever.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from mazeviz.workers.pool import spare_cores
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.serving import Work
from mazeviz.workers.stream import WorkerStream

_unstarted: WeakKeyDictionary["SharedStream", Work] = WeakKeyDictionary()


class SharedStream:
    """The first poll that does not wait starts nothing, so that a whole frame's jobs can gather."""

    def __init__(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        _unstarted[self] = partial(function, *arguments)
        self._polled = False
        self.place: tuple[SharedWorker, int] | None = None

    def poll(self, wait: float = 0) -> Any:
        if self in _unstarted and (self._polled or wait):
            _start_all()
        self._polled = True
        if self.place is None:
            return None
        worker, index = self.place
        return worker.poll(index, wait)

    def close(self) -> None:
        _unstarted.pop(self, None)
        if self.place:
            worker, index = self.place
            worker.drop(index)
        self.place = None


class SharedWorker:
    """It keeps each job's items until they are asked for, and stops when no job is wanted."""

    def __init__(self, jobs: list[Work]) -> None:
        self._stream = WorkerStream(in_turns, jobs)
        self._kept: dict[int, deque[Any]] = {index: deque() for index in range(len(jobs))}

    def poll(self, index: int, wait: float) -> Any:
        while not self._kept[index]:
            try:
                answer = self._stream.poll(wait)
            except WorkerStopped as lost:
                for items in self._kept.values():
                    items.append(lost)
                break
            if answer is None:
                return None
            owner, item = answer
            if owner in self._kept:
                self._kept[owner].append(item)
        item = self._kept[index].popleft()
        if isinstance(item, Exception):
            raise item
        return item

    def drop(self, index: int) -> None:
        del self._kept[index]
        if not self._kept:
            self._stream.close()


def _start_all() -> None:
    streams, cores = list(_unstarted), spare_cores()
    for first in range(min(cores, len(streams))):
        together = streams[first::cores]
        worker = SharedWorker([_unstarted.pop(stream) for stream in together])
        for index, stream in enumerate(together):
            stream.place = worker, index


def in_turns(jobs: list[Work]) -> Iterator[tuple[int, Any]]:
    """One item of each job in turn, with the job's index. A job's last item is an exception."""
    running = deque(enumerate(job() for job in jobs))
    while running:
        index, items = running.popleft()
        try:
            item = next(items)
        except Exception as end:
            item = end
        else:
            running.append((index, items))
        yield index, item
