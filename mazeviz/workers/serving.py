"""What a child process does: wait for one job, run it, and send back what it yields."""

import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from mazeviz.workers.watchdog import leave_notes_in

# Set in the environment by the window, whose frames must come before the work of its children.
WINDOW_FIRST = "MAZEVIZ_WINDOW_FIRST"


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


def serve(pipe: Connection) -> None:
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
