"""A copy of unsaved edits on disk, so that they outlive a window that is killed.

Each window locks its own copy. A copy whose lock is free was left behind, and is offered back.
"""

import os
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from platformdirs import user_data_path

from mazeviz.app.session import Session
from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze

EVERY = 0.5  # seconds between two copies, at least


def recovery_folder() -> Path:
    return user_data_path("mazeviz", appauthor=False) / "recovery"


class HeldCopy:
    """The right to one recovery file. Making it raises an OSError if another window has that."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # it is slow to load, and most windows never need it

        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._lock.acquire()

    def release(self) -> None:
        self._lock.release()
        with suppress(OSError):
            os.remove(self._lock.lock_file)

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def left_behind() -> HeldCopy | None:
    """The latest copy that no window holds."""
    with suppress(OSError):
        for path in sorted(recovery_folder().glob("edits-*.json"), reverse=True):
            with suppress(OSError):
                return HeldCopy(path)
    return None


class Recovery:
    """Keeps a session's copy up to date. With no unsaved edits there is no copy."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.copy: HeldCopy | None = None
        self._thread = ThreadPoolExecutor(1)  # a large maze takes many frames to write
        self._one_writer = threading.Lock()  # a signal can leave the thread running
        self._writing: Future[None] | None = None
        self._copied: Maze | None = None
        self._copied_at = 0.0

    @property
    def _edits(self) -> Maze | None:
        return self._session.maze if self._session.unsaved else None

    def update(self) -> None:
        """Raises `BadInput` when a copy has failed."""
        if self._writing and self._writing.done():
            finished, self._writing = self._writing, None
            finished.result()
        due = not self._writing and time.perf_counter() - self._copied_at > EVERY
        if due and self._edits is not self._copied:
            self._copied, self._copied_at = self._edits, time.perf_counter()
            self._writing = self._thread.submit(self._write, self._copied)

    def adopt(self, copy: HeldCopy) -> None:
        """Carry on with a copy that was left behind, whose maze is now in hand."""
        self._thread.submit(self._write, None).result()
        self.copy, self._copied = copy, self._edits

    def close(self, keep: bool) -> Path | None:
        """Returns where the last edits are, if they are to be kept and there are any."""
        self._thread.shutdown()
        self._write(self._edits if keep else None)
        if self.copy:
            self.copy.release()
        return self.copy.path if self.copy else None

    def _write(self, edits: Maze | None) -> None:
        with self._one_writer:
            self._replace_copy(edits)

    def _replace_copy(self, edits: Maze | None) -> None:
        if edits is None:
            if self.copy:
                self.copy.delete()
            self.copy = None
            return
        from mazeviz.files.saved import write_saved

        folder, session = recovery_folder(), self._session
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.copy = self.copy or HeldCopy(folder / f"edits-{time.time_ns()}.json")
            with replacing(self.copy.path, force=True) as temporary:
                seeded = replace(edits, solver_seed=session.recipe.seed)
                write_saved(seeded, temporary, session.solver, None)
        except (OSError, BadInput) as error:
            cause = getattr(error, "strerror", None) or error
            raise BadInput(
                f"no recovery copy of your edits can be kept in {folder} ({cause}); save them"
            ) from None
