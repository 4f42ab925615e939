"""The few things that a painter needs to be able to draw, and how they are drawn in pixels."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from mazeviz.common.arrays import Bytes, Floats
from mazeviz.render.fonts import lettering
from mazeviz.render.theme import Colour

HUGE_PICTURE = 40_000_000  # pixels, from which none is copied; no screen has so many
Point = tuple[float, float]
Segments = tuple[Floats, Floats, Floats, Floats]  # from x0, y0 to x1, y1


class Canvas(ABC):
    """Every length is in pixels. An outline of 0 fills the shape."""

    rect: Rect

    @abstractmethod
    def clipped(self, rect: Rect) -> AbstractContextManager[None]: ...

    @abstractmethod
    def text(self, text: str, face: str, pixels: int, colour: Colour, rect: Rect) -> None:
        """One line, in the rect that the font gives it."""

    @abstractmethod
    def fill(self, rect: Rect, colour: Colour, opacity: float) -> None: ...

    @abstractmethod
    def box(self, rect: Rect, colour: Colour, radius: int, outline: int) -> None: ...

    @abstractmethod
    def lines(self, segments: Segments, colour: Colour, width: float, smooth: bool) -> None: ...

    @abstractmethod
    def polygon(self, corners: Sequence[Point], colour: Colour) -> None: ...

    @abstractmethod
    def circle(self, centre: Point, radius: float, colour: Colour, outline: int) -> None: ...

    @abstractmethod
    def specks(self, x: Floats, y: Floats, colours: Bytes) -> None:
        """Very many dots, two pixels across. `colours` has a row for each, or one for all."""

    @abstractmethod
    def stamp(self, image: Surface, lefts: list[int], tops: list[int], opacity: float) -> None:
        """A sprite, or else a picture that stays pixels, in many places."""


@lru_cache(maxsize=256)
def _rounded(size: tuple[int, int], colour: Colour, radius: int, outline: int) -> Surface:
    large = Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), outline * 3, radius * 3)
    box = pygame.transform.smoothscale(large, size)
    if not outline:  # scaling dims the colour a little, so the inside gets it again
        pygame.draw.rect(box, colour, box.get_rect().inflate(-2, -2), 0, radius)
    return box


class PixelCanvas(Canvas):
    def __init__(self, surface: Surface) -> None:
        self.surface, self.rect = surface, surface.get_rect()

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def text(self, text: str, face: str, pixels: int, colour: Colour, rect: Rect) -> None:
        self.surface.blit(lettering(text, face, pixels, colour), rect)

    def fill(self, rect: Rect, colour: Colour, opacity: float) -> None:
        rect = rect.clip(self.rect)
        if opacity == 1:
            self.surface.fill(colour, rect)
        else:
            veil = Surface(rect.size)
            veil.fill(colour)
            veil.set_alpha(round(255 * opacity))
            self.surface.blit(veil, rect)

    def box(self, rect: Rect, colour: Colour, radius: int, outline: int) -> None:
        if rect.width * rect.height > 12_000 or not radius:
            pygame.draw.rect(self.surface, colour, rect, outline, radius)
        else:
            self.surface.blit(_rounded(rect.size, colour, radius, outline), rect)

    def lines(self, segments: Segments, colour: Colour, width: float, smooth: bool) -> None:
        draw = pygame.draw.aaline if smooth else pygame.draw.line
        # To pygame, a whole number is the middle of a pixel and not its corner.
        for x0, y0, x1, y1 in zip(*np.subtract(segments, 0.5).tolist()):
            draw(self.surface, colour, (x0, y0), (x1, y1), max(1, round(width)))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, corners)

    def circle(self, centre: Point, radius: float, colour: Colour, outline: int) -> None:
        pygame.draw.aacircle(self.surface, colour, centre, radius, outline)

    def specks(self, x: Floats, y: Floats, colours: Bytes) -> None:
        clip = self.surface.get_clip()
        inside = (x >= clip.left) & (y >= clip.top) & (x < clip.right - 1) & (y < clip.bottom - 1)
        red, green, blue = colours.astype(np.uint32).T
        opaque = np.broadcast_to(0xFF000000 | red << 16 | green << 8 | blue, len(x))[inside]
        columns, rows = x[inside].astype(int), y[inside].astype(int)
        pixels = pygame.surfarray.pixels2d(self.surface)
        for right, down in (0, 0), (1, 0), (0, 1), (1, 1):
            pixels[columns + right, rows + down] = opaque

    def stamp(self, image: Surface, lefts: list[int], tops: list[int], opacity: float) -> None:
        if opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * opacity))
        self.surface.fblits([(image, place) for place in zip(lefts, tops)])
