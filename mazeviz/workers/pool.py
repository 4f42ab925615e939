"""Jobs shared among worker processes, while the caller carries on."""

import atexit
import os
import sys
import threading
from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakSet

from mazeviz.workers.processes import STARTER, WorkerProcess
from mazeviz.workers.serving import Work

_started: WeakSet["Pool"] = WeakSet()


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spare_cores() -> int:
    """Those that the window does not need for its frames; at least one."""
    return max(1, usable_cores() - 1)


class Pool:
    """Each worker takes the next job when it is free.

    `take` gets what the jobs yield. Then `end` gets the first error, which stops all jobs, or
    None. Both are called on other threads, one call at a time, and not after `close`.
    """

    def __init__(
        self,
        jobs: Iterable[Work],
        take: Callable[[Any], None],
        end: Callable[[Exception | None], None],
    ) -> None:
        self._jobs, self._take, self._end = iter(jobs), take, end
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._keepers: list[threading.Thread] = []
        self._working = 0

    def start(self, workers: int, alone: bool = False) -> None:
        """One that runs `alone` may use the terminal."""
        self._working = workers
        _started.add(self)
        for _ in range(workers):
            keeper = threading.Thread(target=self._keep_worker, args=(alone,), daemon=True)
            keeper.start()
            self._keepers.append(keeper)

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    def close(self) -> None:
        """Stop the workers, without waiting for them."""
        self._closed.set()

    def join(self) -> None:
        """Wait until the workers and their temporary files are gone."""
        for keeper in self._keepers:
            keeper.join()

    def _keep_worker(self, alone: bool) -> None:
        """Starting a process and using its pipes both block, so threads do them."""
        if self.closed:
            return
        try:
            worker = STARTER.take(alone)
        except OSError as error:
            return self._finish(error)
        feeder = threading.Thread(target=self._feed, args=(worker,), daemon=True)
        feeder.start()
        self._closed.wait()
        worker.stop()
        feeder.join()
        worker.clear_up()

    def _feed(self, worker: WorkerProcess) -> None:
        try:
            while job := self._next_job():
                for item in worker.run(job):
                    with self._lock:
                        if not self.closed:
                            self._take(item)
        except Exception as error:
            self._finish(error)
        else:
            self._finish(None)

    def _next_job(self) -> Work | None:
        with self._lock:
            return None if self.closed else next(self._jobs, None)

    def _finish(self, error: Exception | None) -> None:
        with self._lock:
            self._working -= 1
            if (error or not self._working) and not self.closed:
                self._end(error)
                self.close()


@atexit.register
def _stop_all() -> None:
    pools = list(_started)
    for pool in pools:
        pool.close()
    for pool in pools:
        pool.join()
    STARTER.close()
