"""Ambient: only the maze, edge to edge, one after another. Each is carved, flooded and solved."""

import math
import random
from itertools import cycle

from pygame import Rect, Surface

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.plan import Plan, single
from mazeviz.playback.player import RECORDING_BUDGET
from mazeviz.playback.view import PALETTES, View
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import checked

# Generators on the shapes that show them best.
PROGRAMME = [
    ("mouse:stack", "square"),
    ("prim", "hex"),
    ("mouse:queue", "circle"),
    ("kruskal", "triangle"),
    ("division", "square"),
    ("backtracker", "hex"),
    ("growing-tree:random", "circle"),
    ("wilson", "square"),
    ("hunt-and-kill", "triangle"),
    ("eller", "square"),
    ("growing-tree:stack50+queue50", "hex"),
]
SOLVER = "backtrack"  # its dots leave the colours in view, where a search would paint over them
CELLS = 1300
# The seconds that each part takes.
CARVING, FLOODING, SOLVING, RESTING, FADING = 11.0, 5.0, 6.0, 3.0, 1.0


def _plan(algorithm: str, shape: str, aspect: float) -> Plan:
    """A maze of about `CELLS` cells whose outline is so many times as wide as it is high."""
    sample = SHAPES[shape](40, 40)
    columns_to_rows = aspect * sample.height / sample.width
    rows = 17 if sample.has_rings else max(4, round(math.sqrt(CELLS / columns_to_rows)))
    size = min(max(4, round(rows * columns_to_rows)), CELLS), min(rows, CELLS)
    return single(checked(Recipe(algorithm, size, shape=shape, ends="farthest")), SOLVER)


class AmbientScreen(Screen):
    mazes: MazeArea
    busy = True

    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        first = random.randrange(len(PROGRAMME))
        self._programme = cycle(PROGRAMME[first:] + PROGRAMME[:first])
        self._palettes = cycle(palette for palette in PALETTES if palette != "grey")
        self._fading: Surface | None = None  # the last maze, which fades over the next
        self.mazes = MazeArea(session, ui, self._next_plan())
        self._begin()

    def _next_plan(self) -> Plan:
        width, height = self.ui.window_size
        return _plan(*next(self._programme), width / height)

    def _begin(self) -> None:
        self._clock = 0.0
        self.mazes.settings = View(colour="plain", bare=True, palette=next(self._palettes))

    def _next_maze(self) -> None:
        self._fading = self.ui.p.surface.copy()
        self.mazes.load(self._next_plan())
        self._begin()

    def update(self, seconds: float) -> None:
        player = self.mazes.player
        player.advance(0, RECORDING_BUDGET)
        # The pace depends on the length, so the clock waits until that is known.
        if player.complete and (carved := player.landmark("carved")):
            self._clock += seconds
            flooded = self._share(CARVING, FLOODING)
            solved = self._share(CARVING + FLOODING, SOLVING)
            step = carved * self._share(0, CARVING) + (player.last - carved) * solved
            player.seek(round(step))
            self.mazes.set(colour="distance" if flooded else "plain")
            self.mazes.panes.flooded = flooded
        if self._clock > CARVING + FLOODING + SOLVING + RESTING:
            self._next_maze()
        self.mazes.update(seconds)

    def _share(self, begins: float, lasts: float) -> float:
        return min(max((self._clock - begins) / lasts, 0), 1)

    def draw(self, rect: Rect) -> None:
        self.mazes.draw(rect, Surroundings(quick=True), "", Area(rect, click=self._leave))
        self.ui.message_place = self.ui.p.inset(rect, 0, 12)
        if self._fading and self._clock < FADING:
            self._fading.set_alpha(round(255 * (1 - self._clock / FADING)))
            self.ui.p.surface.blit(self._fading, (0, 0))

    def actions(self) -> Actions:
        return group(
            "Ambient",
            next_maze=Action("Space N Right PageDown", "Next maze", self._next_maze),
            leave=Action("Escape", "Leave", self._leave),
        )

    def _leave(self) -> None:
        self.session.go_to("watch")
