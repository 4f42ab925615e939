"""From a view to the one colour scale that all its panes share."""

import math
import time
from dataclasses import replace

from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.playback.survey import Survey
from mazeviz.playback.view import WALLS, View
from mazeviz.render.maze.cells.cell_colours import ColourScale
from mazeviz.render.theme import Theme, with_palette


class Colouring:
    """`budget` is the seconds that a frame may spend on distances and regions."""

    def __init__(self, budget: float = math.inf) -> None:
        self._budget = budget
        self._surveys: dict[tuple[Maze, int | None], Survey] = {}

    @property
    def unfinished(self) -> bool:
        return any(survey.values is None for survey in self._surveys.values())

    def look(self, theme: Theme, view: View, scenes: list[Scene]) -> ColourScale:
        colouring = view.colour or "plain"
        look = ColourScale(with_palette(theme, view.palette), colouring, walls=WALLS[view.walls])
        tapes = [tape for scene in scenes if (tape := scene.run.carving)]
        if colouring in ("distance", "region") or (colouring == "depth" and not tapes):
            done = self._surveyed(view, [scene.maze for scene in scenes if scene.maze])
            return replace(look, scale=max([1, *(each.most for each in done)]), surveys=done)
        self._surveys = {}
        if not tapes or colouring == "plain":
            return replace(look, colouring="plain")
        if colouring == "order":
            most = max(tape.born if tape.complete else len(tape.grid.cells) for tape in tapes)
            return replace(look, scale=max(1, most))
        most = max(1, *(tape.depths.deepest for tape in tapes))
        # Before loops shorten its paths, a maze is deeper than it will end. The scale is rounded
        # up while carving, so that it seldom changes.
        now = max((scene.depths.deepest for scene in scenes if scene.depths), default=0)
        if now > most or not all(tape.complete for tape in tapes):
            most = math.ceil(1.5 ** math.ceil(math.log(max(most, now), 1.5)))
        return replace(look, scale=most)

    def _surveyed(self, view: View, mazes: list[Maze]) -> tuple[Survey, ...]:
        """Work on the mazes' surveys, and return those that are done."""
        keys = [(maze, _origin(view, maze)) for maze in mazes]
        self._surveys = {key: self._surveys.get(key) or Survey(*key) for key in keys}
        deadline = time.perf_counter() + self._budget
        for survey in self._surveys.values():
            survey.advance(deadline)
        return tuple(survey for survey in self._surveys.values() if survey.values is not None)


def _origin(view: View, maze: Maze) -> int | None:
    if view.colour == "region":
        return None
    if view.colour == "depth" and maze.history:
        return maze.history.first
    return maze.start if view.origin_refusal(maze.grid, maze) else view.origin_in(maze)
