"""The worker's end: take jobs from standard input, and answer on standard output.

Both carry pickles. First comes whether it may use the terminal, and then any number of jobs. Each
answer is a `Reply` with its value. If Python crashes, its trace follows them as plain text.
"""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from queue import Queue
from typing import Any, BinaryIO, NoReturn

from mazeviz.workers.stopping import GRACE, exit_now, stopping_on_signals, temporary_file_listeners
from mazeviz.workers.time_limit import TIME_LIMIT

# A generator function, with its arguments bound.
Work = Callable[[], Iterator[Any]]
WORKER_FLAG = "--worker"  # how a frozen program, which has no `-c`, is told to serve
SMALL_ANSWER = 65_536  # bytes, about what a pipe holds


class Reply(Enum):
    ITEM = auto()
    TEMPORARY_FILE = auto()
    ERROR = auto()
    END = auto()


class Outbox:
    """A full pipe waits for the window's next idle moment; a thread does that waiting."""

    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe
        self._answers: Queue[bytes] = Queue(maxsize=6)
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, kind: Reply, value: Any) -> None:
        data = pickle.dumps((kind, value), pickle.HIGHEST_PROTOCOL)
        self._answers.put(data)
        if len(data) < SMALL_ANSWER:
            self._answers.join()  # the job may next hang so hard that no thread runs again

    def _write(self) -> None:
        while True:
            with suppress(OSError):
                self._pipe.write(self._answers.get())
                self._pipe.flush()
            self._answers.task_done()


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    requests, answers = _take_pipes()
    TIME_LIMIT.write_traces_to(answers.fileno())
    with suppress(KeyboardInterrupt, EOFError), stopping_on_signals():
        _allow_breakpoints(pickle.load(requests))
        outbox, jobs = Outbox(answers), Queue[bytes]()
        temporary_file_listeners.append(partial(outbox.send, Reply.TEMPORARY_FILE))
        threading.Thread(target=_read, args=(requests, jobs), daemon=True).start()
        while job := jobs.get():
            _run(job, outbox)
    exit_now(0)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of reach of `input`, `print` and the programs that a job starts."""
    pipes = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2 if sys.stderr else nowhere, 1)
    sys.stdout = sys.stderr
    return pipes


def _allow_breakpoints(uses_terminal: bool) -> None:
    """A student's `breakpoint()` needs the terminal for its prompt."""
    if uses_terminal:
        with suppress(OSError):
            sys.stdin = open("CONIN$" if sys.platform == "win32" else "/dev/tty")  # noqa: SIM115
            return
    sys.breakpointhook = lambda *_, **__: None  # nobody could answer its prompt


def _read(requests: BinaryIO, jobs: Queue[bytes]) -> None:
    """The pipe closes when the parent asks for a stop, and also when the parent dies."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(requests))
    jobs.put(b"")
    signal.raise_signal(signal.SIGTERM)
    time.sleep(GRACE)  # a job that is asleep does not notice
    exit_now(1)


def _run(job: bytes, outbox: Outbox) -> None:
    try:
        for item in pickle.loads(job)():
            outbox.send(Reply.ITEM, item)
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        outbox.send(Reply.ERROR, error)
    else:
        outbox.send(Reply.END, None)
