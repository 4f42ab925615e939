"""The parent's end: start a worker process, give it jobs, and stop it.

Workers are plain subprocesses. `multiprocessing` would run the main script again in each.
"""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, cast

from mazeviz.common.errors import BadInput
from mazeviz.workers.serving import WORKER_FLAG, Reply, Work
from mazeviz.workers.stopping import GRACE, remove_files, temporary_files

BOOT = (
    "import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; "
    "from mazeviz.workers.serving import serve; serve()"
)
PAUSE = 0.7  # seconds before a spare is replaced, so that a short job has the cores to itself


class WorkerStopped(BadInput):
    """The process ended in the middle of a job. `trace` is Python's account of where, if any."""

    def __init__(self, trace: str = "") -> None:
        super().__init__("a worker process stopped without a word; it may have run out of memory")
        self.trace = trace


def _lower_priority(pid: int) -> None:
    """The process may have ended already."""
    if sys.platform == "win32":
        system, may_set_information = ctypes.windll.kernel32, 0x200
        handle = system.OpenProcess(may_set_information, False, pid)
        system.SetPriorityClass(handle, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
        system.CloseHandle(handle)
    else:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, os.nice(0) + 15)


class WorkerProcess:
    """Every method blocks, so use it from threads, and never start one on the main thread."""

    def __init__(self, low_priority: bool) -> None:
        # Ctrl+C must not reach the worker, even while it starts.
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            flags = 0
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        words = [WORKER_FLAG] if getattr(sys, "frozen", False) else ["-c", BOOT, *sys.path]
        self._process = subprocess.Popen(
            [sys.executable, *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # With no console to inherit, Windows would give it a pipe that fails at each `print`.
            stderr=None if sys.__stderr__ else subprocess.DEVNULL,
            creationflags=flags,
            # A copy, since another thread may be changing the original, and the start would fail.
            env=dict(os.environ),
        )
        if low_priority:
            _lower_priority(self._process.pid)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(BufferedReader, self._process.stdout)
        self._temporary_files: list[Path] = []

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, request: bool | bytes) -> None:
        # If the pipe is closed or broken, the missing answer will say so.
        with suppress(OSError, ValueError):
            pickle.dump(request, self._requests)
            self._requests.flush()

    def run(self, job: Work) -> Iterator[Any]:
        """What the job yields. What it raises is raised here."""
        self.send(pickle.dumps(job))
        while self._answers.peek(1).startswith(pickle.PROTO):
            try:
                kind, value = pickle.load(self._answers)
            except (EOFError, pickle.UnpicklingError):
                break
            match kind:
                case Reply.ITEM:
                    yield value
                case Reply.TEMPORARY_FILE:
                    self._temporary_files.append(value)
                    temporary_files.add(value)  # this process may be ended before `clear_up`
                case Reply.ERROR:
                    raise value
                case Reply.END:
                    return
        raise WorkerStopped(self._answers.read().decode(errors="replace"))

    def stop(self) -> None:
        """One that writes a file gets time to close it, and to stop its video encoder."""
        if not self._temporary_files:
            self._process.kill()
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE)
        self._process.kill()
        self._process.wait()

    def clear_up(self) -> None:
        """After `stop`, once its last answers have been read."""
        remove_files(self._temporary_files)
        temporary_files.difference_update(self._temporary_files)
        self._answers.close()


class ProcessStarter:
    """While the window is open, it keeps a spare ready, and workers give way to the frames.

    Starting Python and numpy takes as long as carving 50,000 cells. No process is taken twice, so
    a spare has never run anyone's code.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spare: WorkerProcess | None = None
        self._for_window = False

    def open(self, at_once: bool = False) -> None:
        """Keep a spare from the first job on, or `at_once`."""
        self._for_window = True
        if at_once:
            self._restock_in(0)

    def close(self) -> None:
        with self._lock:
            self._for_window = False
            spare, self._spare = self._spare, None
        if spare:
            spare.stop()
            spare.clear_up()

    def take(self, alone: bool) -> WorkerProcess:
        """A worker of the window's that runs `alone` may use the terminal."""
        with self._lock:
            worker, self._spare = self._spare, None
        if self._for_window:
            self._restock_in(PAUSE)
        if not (worker and worker.alive):
            worker = WorkerProcess(low_priority=self._for_window)
        uses_terminal = alone and self._for_window and bool(sys.stdin and sys.stdin.isatty())
        worker.send(uses_terminal)
        return worker

    def _restock_in(self, seconds: float) -> None:
        timer = threading.Timer(seconds, self._restock)
        timer.daemon = True
        timer.start()

    def _restock(self) -> None:
        with self._lock:
            if self._for_window and self._spare is None:
                self._spare = WorkerProcess(low_priority=True)


STARTER = ProcessStarter()
