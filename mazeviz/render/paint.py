"""Drawing in a theme, at a scale, on a surface or any other canvas.

The sizes of text and of boxes' corners and outlines are in points. All else is in pixels.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager

import numpy as np
from pygame import Rect, Surface, Vector2

from mazeviz.common.arrays import Bytes, Floats
from mazeviz.render.canvas import Canvas, PixelCanvas, Segments
from mazeviz.render.canvas import Point as Point
from mazeviz.render.fonts import measure, shortened, size_of, wrapped
from mazeviz.render.theme import Colour, Theme

SMALL, BODY, LARGE, HUGE = 13, 15, 19, 26


class Painter:
    """What is drawn through these methods can be exported as PNG, SVG and PDF alike."""

    def __init__(self, target: Surface | Canvas, theme: Theme, scale: float) -> None:
        self.canvas = PixelCanvas(target) if isinstance(target, Surface) else target
        self.theme, self.scale = theme, scale

    @property
    def has_pixels(self) -> bool:
        return isinstance(self.canvas, PixelCanvas)

    @property
    def surface(self) -> Surface:
        """For the window, and for quicker ways to draw that ask `has_pixels` first."""
        assert isinstance(self.canvas, PixelCanvas)
        return self.canvas.surface

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def scaled(self, factor: float) -> "Painter":
        return Painter(self.canvas, self.theme, self.scale * factor)

    def inset(self, rect: Rect, x: float, y: float) -> Rect:
        inner = rect.inflate(-2 * self.px(x), -2 * self.px(y))
        inner.size = max(0, inner.width), max(0, inner.height)
        return inner

    def cut(self, rect: Rect, side: str, points: float) -> Rect:
        """Take a slice off the "top", "bottom", "left" or "right" of a rect, which shrinks."""
        return cut(rect, side, self.px(points))

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        return self.canvas.clipped(rect)

    def width(self, text: str, size: float = BODY, face: str = "regular") -> int:
        return measure(text, face, self.px(size))

    def text(
        self,
        text: str,
        at: Point,
        size: float = BODY,
        colour: Colour | None = None,
        anchor: str = "midleft",
        face: str = "regular",
        within: int | None = None,
    ) -> Rect:
        """One line, shortened if need be to be `within` so many pixels."""
        if within is not None:
            text = shortened(text, face, self.px(size), within)
        rect = Rect((0, 0), size_of(text, face, self.px(size)))
        setattr(rect, anchor, (round(at[0]), round(at[1])))
        self.canvas.text(text, face, self.px(size), colour or self.theme.text, rect)
        return rect

    def stamp(
        self, image: Surface, at: Point | Vector2, anchor: str = "center", opacity: float = 1
    ) -> Rect:
        """A sprite stays true vectors in SVG and PDF. Any other image stays pixels."""
        rect = image.get_rect(**{anchor: (round(at[0]), round(at[1]))})
        self.canvas.stamp(image, [rect.left], [rect.top], opacity)
        return rect

    def stamps(self, image: Surface, x: Floats, y: Floats) -> None:
        """The same image, centred on many points."""
        lefts = (x - image.width / 2 + 0.5).astype(int)
        tops = (y - image.height / 2 + 0.5).astype(int)
        self.canvas.stamp(image, lefts.tolist(), tops.tolist(), 1)

    def height(self, text: str, width: int, size: float = BODY) -> int:
        return len(wrapped(text, "regular", self.px(size), width)) * self.px(size * 1.35)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = BODY,
        colour: Colour | None = None,
        face: str = "regular",
    ) -> None:
        """Wrapped text at the top of a rect, which shrinks by what was used."""
        for line in wrapped(text, face, self.px(size), rect.width):
            if rect.height >= self.px(size):
                row = self.cut(rect, "top", size * 1.35)
                self.text(line, row.midleft, size, colour, face=face, within=row.width)

    def fitting(self, text: str, rect: Rect, size: float, least: float = 11) -> float:
        """The largest size, up to the one given, at which wrapped text fits a rect."""
        while size > least and self.height(text, rect.width, size) > rect.height:
            size -= 1
        return size

    def fill(self, rect: Rect, colour: Colour, opacity: float = 1) -> None:
        self.canvas.fill(rect, colour, opacity)

    def box(self, rect: Rect, colour: Colour, radius: float = 6, outline: float = 0) -> None:
        if rect.width >= 1 and rect.height >= 1:
            line = max(1, self.px(outline)) if outline else 0
            self.canvas.box(rect, colour, self.px(radius), line)

    def line(self, points: Sequence[Point | Vector2], colour: Colour, width: float) -> None:
        """Through two or more points."""
        x, y = np.array([tuple(point) for point in points], float).T
        self.lines((x[:-1], y[:-1], x[1:], y[1:]), colour, width)

    def lines(self, segments: Segments, colour: Colour, width: float, smooth: bool = True) -> None:
        """Many at once. Those that run straight across or down are crisper if not `smooth`."""
        self.canvas.lines(segments, colour, width, smooth)

    def specks(self, x: Floats, y: Floats, colours: Bytes) -> None:
        self.canvas.specks(x, y, colours)

    def polygon(self, corners: Sequence[Point | Vector2], colour: Colour) -> None:
        self.canvas.polygon([(x, y) for x, y in corners], colour)

    def circle(
        self, centre: Point | Vector2, radius: float, colour: Colour, outline: int = 0
    ) -> None:
        self.canvas.circle((centre[0], centre[1]), radius, colour, outline)

    def rule(self, rect: Rect) -> None:
        """A thin line across the middle of a rect."""
        self.fill(Rect(rect.left, rect.centery, rect.width, max(1, self.px(0.8))), self.theme.line)


def cut(rect: Rect, side: str, pixels: int) -> Rect:
    part = rect.copy()
    if side in ("top", "bottom"):
        part.height = max(0, min(pixels, rect.height))
        rect.height -= part.height
        part.y, rect.y = (rect.y, part.bottom) if side == "top" else (rect.bottom, rect.y)
    else:
        part.width = max(0, min(pixels, rect.width))
        rect.width -= part.width
        part.x, rect.x = (rect.x, part.right) if side == "left" else (rect.right, rect.x)
    return part


def tiled(rect: Rect, columns: int, rows: int = 1, gap: int = 0) -> list[Rect]:
    """Equal parts of a rect, in reading order."""
    width = max(0, (rect.width - gap * (columns - 1)) // columns)
    height = max(0, (rect.height - gap * (rows - 1)) // rows)
    return [
        Rect(rect.x + column * (width + gap), rect.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]
