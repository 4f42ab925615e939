"""Runs whose events come from a person, or from a path that is already known."""

from itertools import pairwise

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.maze import Maze
from mazeviz.playback.run import Run
from mazeviz.recording.chunks import Compiler
from mazeviz.recording.source_lines import NO_PLACE
from mazeviz.running.jobs import Result, Solving

BATCH = 16_384


class HandRun(Run):
    """Its events leave the red and blue dots of the backtracking mouse."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze, "backtrack", live=False)
        assert self.solving
        self._tape, self._compiler = self.solving, Compiler(Solving(maze, "backtrack", 0))
        self._tape.close()

    def feed(self, events: list[ev.Event]) -> None:
        for first in range(0, len(events), BATCH):
            batch = Batch.of(events[first : first + BATCH])
            places = np.full(len(batch), NO_PLACE, np.int32)
            self._tape.recording.append(self._compiler.compile(batch, places))

    def finish(self, result: Result) -> None:
        self._tape.result = result
        self.feed([*(ev.Route(*move) for move in pairwise(result.path)), ev.Finish()])


class Walker:
    """A mouse that someone steers."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.run = maze, HandRun(maze)
        self.path, self._on_path = [maze.start], {maze.start}
        self.moves = 0
        self.seen = np.zeros(maze.grid.size, bool)
        self.run.feed([ev.Drop(maze.start)])
        self._arrive()

    @property
    def cell(self) -> int:
        return self.path[-1]

    @property
    def arrived(self) -> bool:
        return self.cell in self.maze.goals

    def go(self, other: int) -> None:
        """Move to a cell if a passage leads there. Coming back onto the path shortens it."""
        if self.arrived or other not in self.maze.exits(self.cell):
            return
        self.moves += 1
        events: list[ev.Event] = []
        if other in self._on_path:
            while self.cell != other:
                events.append(ev.Retreat(self.cell))
                self._on_path.remove(self.path.pop())
        else:
            events.append(ev.Move(self.cell, other))
            self.path.append(other)
            self._on_path.add(other)
        self.run.feed(events)
        self._arrive()

    def towards(self, x: float, y: float, least: float = 0.45) -> int | None:
        """The exit that best matches a direction, if the cosine between them is enough."""
        exits = self.maze.exits(self.cell)
        if not exits or not (x or y):
            return None
        grid = self.maze.grid
        right, down = np.subtract(
            grid.centres(np.array(exits)), np.array(grid.centre(self.cell))[:, None]
        )
        cosines = (right * x + down * y) / np.hypot(right, down) / np.hypot(x, y)
        return exits[int(cosines.argmax())] if cosines.max() >= least else None

    def _arrive(self) -> None:
        """It sees its own cell and down each straight corridor."""
        maze, grid = self.maze, self.maze.grid
        self.seen[[self.cell, *maze.exits(self.cell)]] = True
        for side in range(grid.sides) if grid.shape in ("square", "hex") else ():
            cell = self.cell
            while (cell := maze.through(cell, side)) >= 0:
                self.seen[cell] = True
        if self.arrived:
            self.run.finish(Result("solved", self.path, sum(map(maze.cost, self.path[1:]))))
