"""A mouse that someone steers."""

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.maze import Maze
from mazeviz.playback.hand_run import HandRun
from mazeviz.playback.player import Player
from mazeviz.running.jobs import Result


class Walker:
    """The player shows its moves."""

    def __init__(self, maze: Maze, player: Player) -> None:
        self.maze, self._player, self._run = maze, player, HandRun(maze)
        player.take_runs([self._run])
        self.path, self._on_path = [maze.start], {maze.start}
        self.moves = 0
        self.seen = np.zeros(maze.grid.size, bool)
        self._run.feed([ev.Drop(maze.start)])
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
        self._run.feed(events)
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
        for side in range(grid.sides) if grid.sides_line_up else ():
            cell = self.cell
            while (cell := maze.through(cell, side)) >= 0:
                self.seen[cell] = True
        if self.arrived:
            self._run.finish(Result("solved", self.path, sum(map(maze.cost, self.path[1:]))))
        self._player.glide_to(self._run.steps)
