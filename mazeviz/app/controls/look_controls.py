"""The controls for how the cells look: the colouring, its palette and origin, and the walls."""

from functools import partial

from pygame import Rect

from mazeviz.app.controls.options_panel import OptionRow
from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.playback.view import COLOURINGS, PALETTES, WALLS

PALETTE_TITLES = {name: name.capitalize() for name in PALETTES}
WALL_TITLES = {name: name.capitalize() for name in WALLS}


class LookControls:
    def __init__(self, ui: Ui, mazes: MazeArea) -> None:
        self._ui, self._mazes = ui, mazes

    @property
    def _refused(self) -> dict[str, str]:
        """The colourings that the plan cannot have, each with the reason."""
        refusals = {name: self._mazes.player.plan.colour_refusal(name) for name in COLOURINGS}
        return {name: refusal for name, refusal in refusals.items() if refusal}

    def actions(self) -> Actions:
        return group("View", colour=Action("C", "Next colouring", self._next_colour))

    def rows(self, clickable: bool = True) -> list[OptionRow]:
        """Where a click on the maze does something else, distance is from the start."""
        first: OptionRow = {"Colour by": self._draw_colour}
        if clickable and self._mazes.colour == "distance":
            first["From (click a cell)"] = self._draw_origin
        return [first, {"Palette": self._draw_palette, "Walls": self._draw_walls}]

    def _next_colour(self) -> None:
        refused = self._refused
        possible = [name for name in COLOURINGS if name not in refused]
        if len(possible) < 2:
            raise BadInput(f"{refused['depth']}, so it stays plain")
        self._choose_colour(following(possible, self._mazes.colour))

    def measure_from(self, cell: int) -> None:
        """A click on an open cell moves the origin, while the colours are distances."""
        maze = self._mazes.player.scenes()[0].maze
        if self._mazes.colour == "distance" and maze and maze.floor[cell]:
            self._mazes.set(colour="distance", origin=maze.grid.place(cell))

    def _choose_colour(self, colour: str) -> None:
        self._mazes.set(colour=colour)
        if colour in ("distance", "region") and not self._mazes.player.scenes()[0].maze:
            self._ui.say("These colours appear when the maze is finished.")

    def _choose_palette(self, palette: str) -> None:
        """A palette that would not show brings a colouring that uses it."""
        colour = self._mazes.colour
        if colour in ("plain", "region") and self._mazes.settings.show != "tree":
            colour = "distance" if "depth" in self._refused else "depth"
        self._mazes.set(palette=palette, colour=colour)

    def _draw_colour(self, rect: Rect) -> None:
        colour, pick, refused = self._mazes.colour, self._choose_colour, self._refused
        tip = self.actions()["colour"].tip
        refusal = refused.get("region", "")  # then only plain is left
        self._ui.choice(
            "colour", rect, COLOURINGS, colour, pick, tip, refused=refused, refusal=refusal
        )

    def _draw_origin(self, rect: Rect) -> None:
        origin = self._mazes.view.origin
        label = "{},{}".format(*origin) if origin else "The start"
        reset = partial(self._mazes.set, colour="distance", origin=None)
        tip = "Click a cell to measure from there, or here to measure from the start"
        self._ui.button("origin", rect, label, reset, tip)

    def _draw_palette(self, rect: Rect) -> None:
        palette, pick = self._mazes.settings.palette, self._choose_palette
        tip, refusal = "The colours of order, depth and distance", self._refused.get("distance", "")
        self._ui.choice("palette", rect, PALETTE_TITLES, palette, pick, tip, refusal=refusal)

    def _draw_walls(self, rect: Rect) -> None:
        walls, tip = self._mazes.settings.walls, "How thick the walls are drawn"
        self._ui.choice("walls", rect, WALL_TITLES, walls, lambda w: self._mazes.set(walls=w), tip)
