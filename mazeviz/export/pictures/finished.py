"""A finished maze for printing: its walls, its ends, and perhaps a solution and a title."""

from dataclasses import replace
from math import ceil, tau

import numpy as np
from pygame import BLEND_RGB_MIN, Rect, Surface

from mazeviz.export.pictures.drawing import SOLUTION, extent, solution_layers
from mazeviz.export.pictures.framing import fitting_pitch, margin_for, natural_pitch
from mazeviz.export.pictures.page import PageSize
from mazeviz.export.pictures.vector_canvas import VectorCanvas
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import WALLS, View
from mazeviz.render.canvas import Point
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import ColourScale
from mazeviz.render.maze.cells.colouring import Colouring
from mazeviz.render.maze.marks import draw_ends
from mazeviz.render.maze.pane import Pane
from mazeviz.render.paint import Painter, cut
from mazeviz.render.panels.legend import Key, Legend
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import Colour, mix

CELL_POINTS = 20.0
# The maze's longer side, in points. PDF viewers refuse a page over 14,400.
SHORTEST, LONGEST = 360.0, 4800.0
FINE = 60  # cells along a maze, from which its ends and its solution need help to be seen
START_GLOW, GOAL_GLOW = (70, 235, 140), (255, 195, 0)  # pale enough to be taken for floor
WHITE = 255, 255, 255
# Heights, as shares of the width; and the least width that has room for words, in pixels.
TITLE_BAND, LEGEND_BAND, WIDE_ENOUGH = 0.08, 0.04, 1100


class FinishedPicture:
    """The scene is at the end of the carving, and the view's colouring is one that it can have."""

    def __init__(self, scene: Scene, view: View, solution: list[int], title: str = "") -> None:
        assert scene.maze
        self._scene, self._view, self._solution = scene, view, solution
        self.maze, self._inked = scene.maze, extent(scene.grid)
        self._cells = max(self._inked.width, self._inked.height)
        self._coloured = view.colour not in (None, "plain")
        self._has_legend = self._coloured and not view.bare
        self.title = title

    @property
    def page(self) -> PageSize:
        pitch = natural_pitch(self.maze.grid, self._inked, WALLS[self._view.walls] > 0)
        around = 2 * margin_for(self._cells * pitch) + 1
        width, height = self._inked.width * pitch + around, self._inked.height * pitch + around
        if bands := TITLE_BAND * bool(self.title) + LEGEND_BAND * self._has_legend:
            width = max(width, WIDE_ENOUGH)
            height += bands * _text_width(width, height) + 2
        points = min(max(self._cells * CELL_POINTS, SHORTEST), LONGEST)
        return PageSize((ceil(width), ceil(height)), self._cells * pitch / points)

    def draw(self, p: Painter, rect: Rect) -> None:
        rect, text_width = rect.copy(), _text_width(*rect.size)
        look = Colouring().look(p.theme, self._view, [self._scene])
        p = Painter(p.canvas, look.theme, text_width / WIDE_ENOUGH)
        if self.title:
            from mazeviz.export.pictures.title import draw_title

            draw_title(p, cut(rect, "top", int(TITLE_BAND * text_width)), self.title, 40)
        band = cut(rect, "bottom", int(LEGEND_BAND * text_width * self._has_legend))
        self._draw_maze(p, rect, look)
        if self._has_legend:
            self._draw_legend(p, band, look)

    def _draw_legend(self, p: Painter, band: Rect, look: ColourScale) -> None:
        route = Key("Path found", p.theme.floor, sprite("line", p.px(13), p.theme.path))
        keys = (route,) if self._solution else ()
        Legend(p, [self._scene], look, keys, working=False).draw(p, band)

    def _draw_maze(self, p: Painter, rect: Rect, look: ColourScale) -> None:
        grid, inked, theme = self.maze.grid, self._inked, p.theme
        pitch = fitting_pitch(grid, inked, rect.size)
        left = round(rect.width / 2 - (inked.left + inked.width / 2) * pitch)
        top = round(rect.height / 2 - (inked.top + inked.height / 2) * pitch)
        if self._solution and self._cells > FINE and not self._coloured:
            look = replace(look, theme=replace(theme, wall=mix(theme.wall, theme.floor, 0.42)))
        pane = Pane(for_print=True)
        pane.rect, pane.view = rect, Viewport(grid, rect.size, left, top, pitch)
        pane.draw(p, self._scene, look)
        view = pane.on_screen()
        self._draw_solution(p, view)
        self._draw_ends(p, view)

    def _draw_solution(self, p: Painter, view: Viewport) -> None:
        """On a fine maze the line swells to fill its passage; with no walls to hide, further."""
        swollen = min(self._cells / 400, 1.2 * view.grid.inradius if view.walls else np.inf)
        width = max(SOLUTION, swollen)
        if self._coloured:  # a pale edge parts it from colours like its own
            self._draw_line(p, view, p.theme.floor, 1.6 * width)
        self._draw_line(p, view, p.theme.path, width)

    def _draw_line(self, p: Painter, view: Viewport, colour: Colour, width: float) -> None:
        layers = solution_layers(view.grid, self._solution, colour, width)
        if isinstance(p.canvas, VectorCanvas):
            return p.canvas.on_grid(view, layers)
        pixels = max(2, round(width * view.pitch))
        for layer in layers:
            strokes = layer.strokes.cut(tau / 180)
            begins, ends = (view.pixels(at.real, at.imag) for at in (strokes.begins, strokes.ends))
            # A wall of odd width is a pixel thicker before its line than after it.
            shift = view.grid.rectilinear * (view.wall % 2) / 2
            x0, y0, x1, y1 = (axis + shift for axis in (*begins, *ends))
            p.lines((x0, y0, x1, y1), colour, pixels, not view.grid.rectilinear)
            p.stamps(sprite("dot", pixels, colour), x1, y1)

    def _draw_ends(self, p: Painter, view: Viewport) -> None:
        """A maze that is there to be solved gets a glow round each end, which hides no wall."""
        large = round(1.7 * margin_for(self._cells * view.pitch))
        for_solving = view.walls and not self._coloured
        if self._cells > FINE and for_solving:
            _glow(p, sprite("dot", large * 4 // 5, START_GLOW), view.centre(self.maze.start))
            for goal in self.maze.goals[:20]:
                _glow(p, sprite("star", large, GOAL_GLOW), view.centre(goal))
        draw_ends(p, view, self._scene, least=0 if for_solving else large // 2)


def _glow(p: Painter, glow: Surface, at: Point) -> None:
    if p.has_pixels and p.theme.background == WHITE:
        # Like ink on paper, it only darkens, so the picture can still be read as a maze.
        ink = Surface(glow.size)
        ink.fill(WHITE)
        ink.blit(glow)
        p.surface.blit(ink, ink.get_rect(center=at), special_flags=BLEND_RGB_MIN)
    else:
        p.stamp(glow, at, opacity=0.6)


def _text_width(width: float, height: float) -> float:
    """The width that words are sized for, which is less than that of a long, low picture."""
    return min(width, 3 * height + WIDE_ENOUGH / 2)
