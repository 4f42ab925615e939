"""Protecting unsaved work: a question before it is discarded, and a copy that outlives the window.

Each window locks its own copy. A copy whose lock is free was left behind, and is offered back.
"""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from mazeviz.app.ui.dialogs import Buttons, ask
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.files.safe import replacing

EVERY = 0.5  # seconds between two copies, at least
TRIES = 4  # Windows replaces no file while another program, such as a virus scanner, has it open

Then = Callable[[], None]


class UserWork(NamedTuple):
    """One kind of thing that the user makes."""

    name: str  # such as "edits"
    subject: str  # what they belong to, such as "maze"
    suffix: str
    unsaved: Callable[[], Any]  # an immutable snapshot of it, or None if all is saved
    write: Callable[[Any, Path], None]  # writes a snapshot, in another thread
    save: Callable[[Then], None]  # asks where, as the Save command does
    reopen: Callable[[Path, Then], None]  # opens a recovery copy as unsaved work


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


def left_behind(work: UserWork) -> HeldCopy | None:
    """The latest copy that no window holds."""
    with suppress(OSError):
        for path in sorted(recovery_folder().glob(f"{work.name}-*{work.suffix}"), reverse=True):
            with suppress(OSError):
                return HeldCopy(path)
    return None


class Recovery:
    """Keeps the copy of one kind of work up to date. With nothing unsaved there is no copy."""

    def __init__(self, ui: Ui, work: UserWork) -> None:
        self._ui, self.work = ui, work
        self.copy: HeldCopy | None = None
        self._thread = ThreadPoolExecutor(1)  # a large maze takes many frames to write
        self._one_writer = threading.Lock()  # a signal can leave the thread running
        self._writing: Future[None] | None = None
        self._tries_left = 0
        self._copied: object = None
        self._copied_at = 0.0

    def before_discarding(self, then: Then) -> None:
        work = self.work
        if work.unsaved() is None:
            return then()
        buttons: Buttons = {"Discard": then, "Cancel": None, "Save": partial(work.save, then)}
        text = f"The {work.subject} has changes that are not saved."
        ask(self._ui, f"Save your {work.name}?", text, buttons)

    def offer(self) -> None:
        """A copy that is neither recovered nor discarded is offered again at the next start."""
        work = self.work
        if (copy := left_behind(work)) is None:
            return
        when = time.strftime("%d %B at %H:%M", time.localtime(copy.path.stat().st_mtime))
        text = (
            f"A {work.subject} was being edited on {when}, "
            "and the window closed before it was saved."
        )
        reopen = partial(work.reopen, copy.path, partial(self._adopt, copy))
        recover = partial(self.before_discarding, reopen)
        buttons: Buttons = {"Discard": copy.delete, "Later": copy.release, "Recover": recover}
        ask(self._ui, f"Recover your {work.name}?", text, buttons)

    def _adopt(self, copy: HeldCopy) -> None:
        """Carry on with a copy that was left behind, whose work is now in hand."""
        self._thread.submit(self._write, None).result()
        self.copy, self._copied = copy, self.work.unsaved()
        self._ui.say(f"Your {self.work.name} are back. They are not saved yet.")

    def update(self) -> None:
        """Raises `BadInput` when every try at a copy has failed."""
        if self._writing and self._writing.done():
            finished, self._writing = self._writing, None
            if not (finished.exception() and self._tries_left):
                self._tries_left = 0
                finished.result()
        if self._writing or time.perf_counter() - self._copied_at <= EVERY:
            return
        if (unsaved := self.work.unsaved()) is not self._copied:
            self._tries_left = TRIES
        if self._tries_left:
            self._tries_left -= 1
            self._copied, self._copied_at = unsaved, time.perf_counter()
            self._writing = self._thread.submit(self._write, unsaved)

    def close(self, keep: bool) -> Path | None:
        """Returns where the unsaved work is, if it is to be kept and there is any."""
        self._thread.shutdown()
        self._write(self.work.unsaved() if keep else None)
        if self.copy:
            self.copy.release()
        return self.copy.path if self.copy else None

    def _write(self, unsaved: object) -> None:
        with self._one_writer:
            if unsaved is not None:
                self._replace_copy(unsaved)
            elif self.copy:
                self.copy.delete()
                self.copy = None

    def _replace_copy(self, unsaved: object) -> None:
        folder, work = recovery_folder(), self.work
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.copy = self.copy or HeldCopy(folder / f"{work.name}-{time.time_ns()}{work.suffix}")
            with replacing(self.copy.path, force=True) as temporary:
                work.write(unsaved, temporary)
        except (OSError, BadInput) as error:
            cause = getattr(error, "strerror", None) or error
            raise BadInput(
                f"no recovery copy of your {work.name} can be kept in {folder} ({cause}); save them"
            ) from None
