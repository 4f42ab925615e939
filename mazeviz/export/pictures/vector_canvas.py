"""A painter's primitives as true vectors, on an SVG or PDF page."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from math import tau
from typing import TYPE_CHECKING

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface

from mazeviz.common.arrays import Bytes, Floats
from mazeviz.export.pictures.drawing import WALL, Bounds, Layer, painted_cells, polygons
from mazeviz.export.pictures.framing import Placing
from mazeviz.export.pictures.strokes import Points, Strokes
from mazeviz.playback.scene import Scene
from mazeviz.render.canvas import Canvas, Point, Segments
from mazeviz.render.fonts import font, printable
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import Pixels
from mazeviz.render.sprites import Sprite
from mazeviz.render.theme import Colour, Theme

if TYPE_CHECKING:
    from mazeviz.export.pictures.pdf import PdfDocument
    from mazeviz.export.pictures.svg import SvgDocument

QUARTER = np.exp(1j * np.linspace(0, tau / 4, 9))  # clockwise, from the right to the bottom


def _shape(role: str, corners: Points, colour: Colour, opacity: float = 1) -> Layer:
    return Layer(role, polygons(np.zeros(1, complex), corners), colour, opacity=opacity)


def _corners(rect: Rect, inset: float, radius: float) -> Points:
    """Round a rect whose corners are rounded."""
    radius = max(0, min(radius, min(rect.size) / 2) - inset)
    middle = complex(*rect.topleft) + complex(*rect.size) / 2
    x, y = (length / 2 - inset - radius for length in rect.size)
    centres: Points = middle + np.array([x + y * 1j, -x + y * 1j, -x - y * 1j, x - y * 1j])
    if not radius:
        return centres
    return np.concatenate([at + radius * QUARTER * 1j**turn for turn, at in enumerate(centres)])


class VectorCanvas(Canvas):
    """It is laid out in pixels like any canvas; `points` is the size of one on the page."""

    def __init__(
        self, document: "SvgDocument | PdfDocument", size: tuple[int, int], points: float
    ) -> None:
        self.rect = Rect((0, 0), size)
        self._document, self._points = document, points

    def _bounds(self, rect: Rect) -> Bounds:
        return Bounds(*(length * self._points for length in rect))

    def _draw(self, layer: Layer) -> None:
        if len(layer.strokes):
            self._document.draw([layer], Placing(0, 0, self._points))

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        return self._document.clipped(self._bounds(rect))

    def text(self, text: str, face: str, pixels: int, colour: Colour, rect: Rect) -> None:
        if text := printable(text):
            left, top, width, _ = self._bounds(rect)
            baseline = top + font(face, pixels).get_ascent() * self._points
            size = pixels * self._points
            self._document.write_in(text, left, baseline, width, size, colour, face)

    def fill(self, rect: Rect, colour: Colour, opacity: float) -> None:
        self._draw(_shape("fill", _corners(rect, 0, 0), colour, opacity))

    def box(self, rect: Rect, colour: Colour, radius: int, outline: int) -> None:
        layer = _shape("box", _corners(rect, outline / 2, radius), colour)
        self._draw(layer._replace(fill=None, pen=colour, width=outline) if outline else layer)

    def lines(self, segments: Segments, colour: Colour, width: float, smooth: bool) -> None:
        x0, y0, x1, y1 = segments
        strokes = Strokes.straight(x0 + 1j * y0, x1 + 1j * y1)
        self._draw(Layer("lines", strokes, pen=colour, width=width))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self._draw(_shape("polygon", np.array([complex(*at) for at in corners]), colour))

    def circle(self, centre: Point, radius: float, colour: Colour, outline: int) -> None:
        edge = np.array([complex(*centre) + radius - outline / 2])
        ring = Strokes(edge, edge, np.array([tau]), complex(*centre))
        fill, pen = (None, colour) if outline else (colour, None)
        self._draw(Layer("circle", ring, fill, pen, outline))

    def specks(self, x: Floats, y: Floats, colours: Bytes) -> None:
        colours = np.broadcast_to(colours, (len(x), 3))
        shades, which = np.unique(colours, axis=0, return_inverse=True)
        for index, (red, green, blue) in enumerate(shades.tolist()):
            across, down = x[which == index], y[which == index]
            self.lines((across, down, across + 0.1, down), (red, green, blue), 2, True)

    def stamp(self, image: Surface, lefts: list[int], tops: list[int], opacity: float) -> None:
        if not isinstance(image, Sprite):
            pixels = Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))
            pixels.putalpha(pixels.getchannel("A").point(lambda alpha: round(alpha * opacity)))
            for place in zip(lefts, tops):
                self._document.image(pixels, self._bounds(Rect(place, image.size)))
        elif lefts:
            half = image.width / 2
            parts = [_shape("sprite", xy @ (half, half * 1j), c, opacity) for xy, c in image.parts]
            places = [complex(x + half, y + half) * self._points for x, y in zip(lefts, tops)]
            self._document.repeat(parts, places, self._points)

    def cells(
        self, view: Viewport, scene: Scene, colours: Pixels, theme: Theme, inner_walls: bool
    ) -> None:
        thickness = min(view.walls, view.wall / view.pitch / WALL)  # large cells have finer walls
        layers = painted_cells(scene, colours, theme, thickness)
        self.on_grid(view, (layer for layer in layers if inner_walls or layer.role != "walls"))

    def on_grid(self, view: Viewport, layers: Iterable[Layer]) -> None:
        """Layers that are in a grid's own units."""
        placing = Placing(*(length * self._points for length in (view.left, view.top, view.pitch)))
        self._document.draw((layer for layer in layers if len(layer.strokes)), placing)
