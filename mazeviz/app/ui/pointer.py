"""Hands presses, drags and wheel to the parts of the window that are drawn by hand."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect

from mazeviz.render.paint import Point

OFF_WINDOW: Point = (-1, -1)
EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL


@dataclass
class Area:
    rect: Rect
    press: Callable[[Point, int], None] | None = None
    drag: Callable[[Point, Point], None] | None = None
    release: Callable[[Point], None] | None = None
    wheel: Callable[[Point, float], None] | None = None
    layer: int = 0


class Pointer:
    """The area that takes a press keeps the drags and the release, wherever they go."""

    def __init__(self) -> None:
        self.at = self._before = OFF_WINDOW
        self._held: Area | None = None

    def move(self, point: Point) -> None:
        self._before, self.at = point if self.at == OFF_WINDOW else self.at, point

    def deliver(self, event: pygame.Event, areas: list[Area], taken: bool) -> None:
        """`areas` go from back to front. A press that a widget has `taken` reaches none of them."""
        point, held = self.at, self._held
        under = [area for area in reversed(areas) if area.rect.collidepoint(point)]
        if event.type == pygame.MOUSEWHEEL:
            for wheel in [area.wheel for area in under if area.wheel][:1]:
                wheel(point, getattr(event, "precise_y", event.y))
        elif event.type == pygame.MOUSEMOTION and held and held.drag:
            held.drag(point, self._before)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= 3:
            self._held = None
            if held and held.release:
                held.release(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3:
            self._held = None if taken else next(iter(under), None)
            if self._held and self._held.press:
                self._held.press(point, event.button)
