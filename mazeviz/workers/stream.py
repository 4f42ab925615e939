"""What a generator function yields, in this process or another. It must never yield None."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from queue import Empty, Full, Queue
from typing import Any, Protocol

from mazeviz.workers.pool import Pool


class Stream(Protocol):
    def poll(self, wait: float = 0) -> Any:
        """The next item, or None if it is not ready within `wait` seconds.

        Raises what the function raised, or StopIteration after the last item.
        """

    def close(self) -> None:
        """Stop the work, without waiting."""


class LocalStream:
    """Runs in this process, when polled."""

    def __init__(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        self._items = function(*arguments)

    def poll(self, wait: float = 0) -> Any:
        return next(self._items)

    def close(self) -> None:
        self._items = iter(())


class WorkerStream:
    """Starts a worker, which runs a little ahead and then waits to be polled.

    If the process dies, `poll` raises WorkerStopped. A stream that is dropped closes itself.
    """

    def __init__(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        # The pool's threads must not refer to `self`, or it could never be dropped.
        items = Queue[Any](maxsize=4)

        def take(item: Any) -> None:
            while not pool.closed:
                with suppress(Full):
                    return items.put(item, timeout=0.1)

        def end(error: Exception | None) -> None:
            take(error or StopIteration())

        pool = Pool([partial(function, *arguments)], take, end)
        self._items, self._pool = items, pool
        weakref.finalize(self, pool.close)
        pool.start(1, alone=True)

    def poll(self, wait: float = 0) -> Any:
        try:
            item = self._items.get(wait > 0, wait)
        except Empty:
            return None
        if isinstance(item, Exception):
            raise item
        return item

    def __iter__(self) -> Iterator[Any]:
        """Wait for each item in turn."""
        with suppress(StopIteration):
            while True:
                # On Windows, Ctrl+C cannot interrupt a wait.
                if (item := self.poll(0.1)) is not None:
                    yield item

    def close(self) -> None:
        self._pool.close()

    def join(self) -> None:
        """After `close`, wait until the process and its temporary files are gone."""
        self._pool.join()
