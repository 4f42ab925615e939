"""Runs a generator function in another process, which can be killed."""

import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from mazeviz.model.errors import BadInput
from mazeviz.playback.watchdog import leave_notes_in, read_notes

# Set in the environment by the window, whose frames must come before the work of its children.
WINDOW_FIRST = "MAZEVIZ_WINDOW_FIRST"


class Source(Protocol):
    def poll(self, wait: float = 0) -> Any:
        """The next item, or None if it is not ready. Raises StopIteration after the last."""

    def close(self) -> None: ...


class Local:
    """A source that runs in this process, when polled."""

    def __init__(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        self._items = function(*arguments)

    def poll(self, wait: float = 0) -> Any:
        return next(self._items)

    def close(self) -> None:
        self._items = iter(())


class Lost(BadInput):
    """The process died, or was killed for saying nothing."""


class Child:
    """A source that runs a little ahead in its own process, and then waits to be polled."""

    def __init__(
        self,
        function: Callable[..., Iterator[Any]],
        *arguments: Any,
        own: str = "",
        patience: float | None = None,
    ) -> None:
        """`own` is the user's file that it runs; after `patience` silent seconds it is killed."""
        self._own = own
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
        if sys.platform != "win32":
            # The child inherits this, so Ctrl+C cannot catch it while it is still starting.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        with TemporaryDirectory(prefix="mazeviz-") if self._own else nullcontext() as notes:
            try:
                self._relay((*job, notes), patience)
            except Lost as lost:
                fault = read_notes(Path(notes), self._own) if notes else None
                self._hand_on(fault or lost)

    def _relay(self, job: Any, patience: float | None) -> None:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        if self._closed.is_set():
            return
        process.start()
        far_end.close()
        try:
            pipe.send(job)
            item = None
            while not isinstance(item, BaseException) and not self._closed.is_set():
                item = self._receive(pipe, patience)
                self._hand_on(item)
        except (EOFError, OSError):
            raise Lost("the process that ran it stopped without a word") from None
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
                raise Lost(f"no yield for {patience:.0f} seconds; is there an endless loop?")
        return pipe.recv()

    def _hand_on(self, item: Any) -> None:
        while not self._closed.is_set():
            with suppress(queue.Full):
                return self._items.put(item, timeout=0.1)


def leave_with_parent() -> None:
    """For a worker process: leave Ctrl+C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32" and WINDOW_FIRST in os.environ:
        os.nice(15)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _unwind(*_: object) -> None:
    """Asked to stop, run the `finally` blocks, and let no second request cut them short."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _serve(pipe: Connection) -> None:
    leave_with_parent()
    # A full pipe waits for the window's next idle moment; a thread does that waiting.
    outbox: queue.Queue[bytes] = queue.Queue(maxsize=6)
    threading.Thread(target=_post, args=(outbox, pipe), daemon=True).start()
    with suppress(KeyboardInterrupt, EOFError, ConnectionError):
        try:
            signal.signal(signal.SIGTERM, _unwind)
            function, arguments, notes = pipe.recv()
            if notes:
                leave_notes_in(Path(notes))
            for item in function(*arguments):
                outbox.put(pickle.dumps(item))
                if notes:  # a user's code may hang so hard that the thread never runs again
                    outbox.join()
            ending: BaseException = StopIteration()
        except Exception as error:
            ending = error
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        outbox.put(pickle.dumps(ending))
        outbox.join()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _post(outbox: queue.Queue[bytes], pipe: Connection) -> None:
    with suppress(OSError):
        while True:
            pipe.send_bytes(outbox.get())
            outbox.task_done()
