"""A solver's path alone, which is ready many frames sooner than a recording of its search."""

import time

from mazeviz.model.maze import Maze
from mazeviz.running.jobs import Solving, drive


class PathPreview:
    def __init__(self, maze: Maze, solver: str, seed: int) -> None:
        self._job = Solving(maze, solver, seed)
        self._pieces = drive(self._job)
        self.path: list[int] | None = None  # empty if the solver finds none

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self._pieces:
            if time.perf_counter() > deadline:
                return
        self.path = self._job.result.path
