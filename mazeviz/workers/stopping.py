"""Stopping a process without leaving a temporary file behind."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from shutil import rmtree
from tempfile import gettempdir
from typing import Any, NoReturn

GRACE = 1.0  # the seconds that a process has to stop by itself
SCRATCH = "mazeviz-scratch-"
SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]

temporary_files: set[Path] = set()  # this process's, and its workers'
# Each hears of a temporary file before it is made. A worker tells its parent in this way.
temporary_file_listeners: list[Callable[[Path], None]] = []


class Terminated(KeyboardInterrupt):
    """A signal asked the process to stop. `status` is the exit status that says so."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


def remove_files(paths: Iterable[Path]) -> None:
    for path in list(paths):
        with suppress(OSError):
            if path.name.startswith(SCRATCH) and path.is_dir():
                rmtree(path, ignore_errors=True)
            else:
                path.unlink()


def exit_now(status: int) -> NoReturn:
    """End the process from any thread."""
    remove_files(temporary_files)
    os._exit(status)


@contextmanager
def temporary_file(path: Path) -> Iterator[None]:
    """Remove the file after the block, or when the process is stopped within it."""
    temporary_files.add(path)
    try:
        for listener in temporary_file_listeners:
            listener(path)
        yield
    finally:
        remove_files([path])
        temporary_files.discard(path)


@contextmanager
def scratch_folder() -> Iterator[str]:
    """An empty folder, which is removed as a temporary file is."""
    # It is announced before it is made, so that a kill in between leaves nothing.
    folder = Path(gettempdir(), SCRATCH + os.urandom(8).hex())
    with temporary_file(folder):
        folder.mkdir(0o700)
        yield str(folder)


def in_scratch_folder(job: Callable[[str], Iterator[Any]]) -> Iterator[Any]:
    """For a worker. Whether it or its parent is killed, the other removes the folder."""
    with scratch_folder() as folder:
        yield from job(folder)


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Raise Terminated at SIGTERM or SIGHUP, so that `finally` blocks run.

    A student's code may swallow the exception, so the process ends anyway soon after.
    """
    statuses: SimpleQueue[int] = SimpleQueue()
    left = threading.Event()

    def terminate(number: int, _frame: object) -> None:
        # A second signal must not cut the `finally` blocks short.
        for other in handled:
            signal.signal(other, lambda *_: None)
        statuses.put(128 + number)
        raise Terminated(128 + number)

    def insist() -> None:
        if (status := statuses.get()) and not left.wait(GRACE):
            exit_now(status)

    # A signal that is ignored, as under nohup, stays so. Only the main thread can handle one.
    handled = [number for number in SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not on_main_thread:
        handled = []
    threading.Thread(target=insist, daemon=True).start()
    try:
        for number in handled:
            signal.signal(number, terminate)
        yield
    finally:
        if on_main_thread:  # otherwise the process goes on, and other threads need theirs
            remove_files(temporary_files)
        left.set()
        statuses.put(0)
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
