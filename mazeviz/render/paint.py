"""Text and boxes in a theme, at a scale. Sizes given here are in points; rects are in pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from mazeviz.model.assets import FONTS
from mazeviz.render.theme import Colour, Theme

Point = tuple[float, float]
SMALL, BODY, LARGE, HUGE = 13, 15, 19, 26


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS[face], max(pixels, 5))


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _render(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    return font(face, pixels).render(printable(text[:400]), True, colour)


# Numbers are many and small; sentences are few at a time, but large.
_words, _sentences = lru_cache(maxsize=1536)(_render), lru_cache(maxsize=128)(_render)


def lettering(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    return (_words if len(text) < 16 else _sentences)(text, face, pixels, colour)


@lru_cache(maxsize=4096)
def measure(text: str, face: str, pixels: int) -> int:
    return font(face, pixels).size(printable(text[:400]))[0]


@lru_cache(maxsize=512)
def shortened(text: str, face: str, pixels: int, width: int) -> str:
    if measure(text, face, pixels) <= width:
        return text
    text = text[:400]
    while text and font(face, pixels).size(printable(text) + "…")[0] > width:
        text = text[: -1 - len(text) // 40]
    return text.rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        if measure(paragraph, face, pixels) <= width and len(paragraph) < 400:
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split():
            if line and measure(f"{line} {word}", face, pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def _rounded(size: tuple[int, int], colour: Colour, radius: int, outline: int) -> Surface:
    large = Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), outline * 3, radius * 3)
    box = pygame.transform.smoothscale(large, size)
    if not outline:  # scaling dims the colour a little, so the inside gets it again
        pygame.draw.rect(box, colour, box.get_rect().inflate(-2, -2), 0, radius)
    return box


class Painter:
    def __init__(self, surface: Surface, theme: Theme, scale: float) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def scaled(self, factor: float) -> "Painter":
        return Painter(self.surface, self.theme, self.scale * factor)

    def inset(self, rect: Rect, x: float, y: float) -> Rect:
        inner = rect.inflate(-2 * self.px(x), -2 * self.px(y))
        inner.size = max(0, inner.width), max(0, inner.height)
        return inner

    def cut(self, rect: Rect, side: str, points: float) -> Rect:
        """Take a slice off the "top", "bottom", "left" or "right" of a rect, which shrinks."""
        return cut(rect, side, self.px(points))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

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
        image = lettering(text, face, self.px(size), colour or self.theme.text)
        return self.stamp(image, at, anchor)

    def stamp(self, image: Surface, at: Point, anchor: str = "center") -> Rect:
        rect = image.get_rect(**{anchor: (round(at[0]), round(at[1]))})
        self.surface.blit(image, rect)
        return rect

    def height(self, text: str, width: int, size: float = BODY, face: str = "regular") -> int:
        return len(wrapped(text, face, self.px(size), width)) * self.px(size * 1.35)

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

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.surface.fill(colour, rect.clip(self.surface.get_rect()))

    def box(self, rect: Rect, colour: Colour, radius: float = 6, outline: float = 0) -> None:
        if rect.width < 1 or rect.height < 1:
            return
        line = max(1, self.px(outline)) if outline else 0
        if rect.width * rect.height > 12_000:
            pygame.draw.rect(self.surface, colour, rect, line, self.px(radius))
        else:
            self.surface.blit(_rounded(rect.size, colour, self.px(radius), line), rect)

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


def stroke(surface: Surface, colour: Colour, start: Point, end: Point, width: float) -> None:
    pygame.draw.aaline(surface, colour, start, end, max(1, round(width)))
