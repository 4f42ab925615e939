"""A limit on processor time, for a worker that runs code which may never finish.

Past the limit, `exceeded` asks the work to give up. Work that does not look is ended with its
process, which first writes down where it was.
"""

import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from mazeviz.workers.stopping import GRACE

TICK = 0.1
WAITING = TICK / 10  # a process that uses less of a tick than this is asleep or blocked


class TimeLimit:
    def __init__(self) -> None:
        self.seconds, self.spent = 0.0, 0.0
        self.exceeded = False
        self._trace_file = 2

    def write_traces_to(self, descriptor: int) -> None:
        """Where to say what this process was doing when it is ended, or crashes."""
        self._trace_file = descriptor
        faulthandler.enable(descriptor)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, descriptor, chain=True)

    @contextmanager
    def of(self, seconds: float | None) -> Iterator[None]:
        """Limit a block, and leave in `spent` what it took. None sets no limit."""
        self.spent = 0.0
        # The debugger of PyCharm and VS Code follows into workers, and may hold one for hours.
        if seconds is None or "pydevd" in sys.modules:
            yield
            return
        self.seconds, finished = seconds, threading.Event()
        counter = threading.Thread(target=self._count, args=(finished,), daemon=True)
        self._set_last_resort(seconds + 2 * GRACE)
        counter.start()
        try:
            yield
        finally:
            finished.set()
            counter.join()
            self._set_last_resort(0)
            self.exceeded = False

    def _count(self, finished: threading.Event) -> None:
        """Waiting counts too, a tick at a time, so that a suspended process loses only a tick."""
        before = time.process_time()
        while not finished.wait(TICK):
            now = time.process_time()
            self.spent += TICK if now - before < WAITING else now - before
            before = now
            if self.exceeded and self.spent > self.seconds + GRACE:
                faulthandler.dump_traceback(self._trace_file)
                os._exit(1)
            self.exceeded = self.spent > self.seconds
            self._set_last_resort(max(0, self.seconds - self.spent) + 2 * GRACE)
        self.spent += time.process_time() - before

    def _set_last_resort(self, seconds: float) -> None:
        """Code that is stuck in C lets no thread count. This timer needs no help from Python."""
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)
        elif seconds:
            faulthandler.dump_traceback_later(seconds, file=self._trace_file, exit=True)
        else:
            faulthandler.cancel_dump_traceback_later()


TIME_LIMIT = TimeLimit()
