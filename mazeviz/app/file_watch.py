"""Notices when users save their algorithm files."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress

EVERY = 0.2  # seconds


class FileWatch:
    def __init__(self, paths: Iterable[str]) -> None:
        self._times: dict[str, int | None] = dict.fromkeys(paths)
        self._looked = 0.0
        self.saved()

    def saved(self) -> str | None:
        """A file that has changed since the last look."""
        if time.perf_counter() - self._looked < EVERY:
            return None
        self._looked, changed = time.perf_counter(), None
        for path, before in self._times.items():
            with suppress(OSError):  # an editor may take the file away for a moment while it saves
                self._times[path] = os.stat(path).st_mtime_ns
            changed = path if self._times[path] != before else changed
        return changed
