"""A run whose events come from a person. With none, it shows a maze as it stands."""

from itertools import pairwise

from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.maze import Maze
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import SolvePlan
from mazeviz.playback.run import Run
from mazeviz.recording.chunks import Compiler
from mazeviz.recording.source_lines import Sources
from mazeviz.running.jobs import Result, Solving

BATCH = 16_384


class HandRun(Run):
    """Its events leave the red and blue dots of the backtracking mouse."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(SolvePlan.of(maze, ("backtrack",)), Carvings(live=False))
        assert self.solving
        self._tape, self._compiler = self.solving, Compiler(Solving(maze, "backtrack", 0))
        self._tape.close()

    def feed(self, events: list[ev.Event]) -> None:
        for first in range(0, len(events), BATCH):
            batch = Batch.of(events[first : first + BATCH])
            self._tape.recording.append(self._compiler.compile(batch, Sources.unknown(len(batch))))

    def finish(self, result: Result) -> None:
        self._tape.result = result
        self.feed([*(ev.Route(*move) for move in pairwise(result.path)), ev.Finish()])
