"""Notices when users save their algorithm files."""

import os
import time
from collections.abc import Iterable

EVERY = 0.2  # seconds


def _saved_at(path: str) -> int | None:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return None


class FileWatch:
    def __init__(self) -> None:
        self._times: dict[str, int | None] = {}
        self._looked = 0.0

    def watch(self, paths: Iterable[str]) -> None:
        """These files from now on. A save of one that was watched already is still noticed."""
        self._times = {path: self._times.get(path) or _saved_at(path) for path in paths}

    def saved(self) -> str | None:
        """A file that has changed since the last look."""
        if time.perf_counter() - self._looked < EVERY:
            return None
        self._looked, changed = time.perf_counter(), None
        for path, before in self._times.items():
            # An editor may take the file away for a moment while it saves.
            self._times[path] = _saved_at(path) or before
            changed = path if self._times[path] != before else changed
        return changed
