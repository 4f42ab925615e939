"""Runs a generator function in another process, which can be killed."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from mazeviz.model.errors import BadInput
from mazeviz.workers.processes import STARTER
from mazeviz.workers.watchdog import read_notes


class Stream(Protocol):
    def poll(self, wait: float = 0) -> Any:
        """The next item, or None if it is not ready. Raises StopIteration after the last."""

    def close(self) -> None: ...


class LocalStream:
    """A source that runs in this process, when polled."""

    def __init__(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        self._items = function(*arguments)

    def poll(self, wait: float = 0) -> Any:
        return next(self._items)

    def close(self) -> None:
        self._items = iter(())


class WorkerStopped(BadInput):
    """The process died, or was killed for saying nothing."""


class WorkerStream:
    """A source that runs a little ahead in its own process, and then waits to be polled."""

    def __init__(
        self,
        function: Callable[..., Iterator[Any]],
        *arguments: Any,
        student_file: str = "",
        patience: float | None = None,
    ) -> None:
        """`student_file` is the file that it runs; after `patience` silent seconds it is killed."""
        self._student_file = student_file
        self._items: queue.Queue[Any] = queue.Queue(maxsize=4)
        self._closed = threading.Event()
        # Starting a process and filling a pipe both block, so a thread does them.
        job = (function, arguments)
        self._thread = threading.Thread(target=self._tend, args=(job, patience), daemon=True)
        self._thread.start()

    def poll(self, wait: float = 0) -> Any:
        try:
            item = self._items.get(timeout=wait) if wait > 0 else self._items.get_nowait()
        except queue.Empty:
            return None
        if isinstance(item, BaseException):
            raise item
        return item

    def close(self) -> None:
        self._closed.set()

    def join(self) -> None:
        """Wait until the process is gone."""
        self._thread.join()

    def _tend(self, job: Any, patience: float | None) -> None:
        with (
            TemporaryDirectory(prefix="mazeviz-") if self._student_file else nullcontext() as notes
        ):
            try:
                self._relay((*job, notes), patience)
            except WorkerStopped as lost:
                fault = read_notes(Path(notes), self._student_file) if notes else None
                self._hand_on(fault or lost)

    def _relay(self, job: Any, patience: float | None) -> None:
        if self._closed.is_set():
            return
        process, pipe = STARTER.take()
        try:
            pipe.send(job)
            item = None
            while not isinstance(item, BaseException) and not self._closed.is_set():
                item = self._receive(pipe, patience)
                self._hand_on(item)
        except (EOFError, OSError):
            raise WorkerStopped("the process that ran it stopped without a word") from None
        finally:
            process.terminate()  # lets it clean up, as when it is writing a file
            process.join(1)
            process.kill()
            process.join()
            pipe.close()

    def _receive(self, pipe: Connection, patience: float | None) -> Any:
        began = time.monotonic()
        while not pipe.poll(0.1):
            if self._closed.is_set():
                return None
            if patience and time.monotonic() - began > patience:
                raise WorkerStopped(
                    f"no yield for {patience:.0f} seconds; is there an endless loop?"
                )
        return pipe.recv()

    def _hand_on(self, item: Any) -> None:
        while not self._closed.is_set():
            with suppress(queue.Full):
                return self._items.put(item, timeout=0.1)
