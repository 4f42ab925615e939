"""Hands clicks, drags and the wheel to the areas that the last frame drew."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect

from mazeviz.render.paint import Point

OFF_WINDOW: Point = (-1, -1)
EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL


@dataclass
class Area:
    """A click is a press of the left button and its release, both inside the area."""

    rect: Rect
    key: str = ""
    tip: str = ""
    click: Callable[[], object] | None = None
    press: Callable[[Point, int], None] | None = None
    drag: Callable[[Point, Point], None] | None = None
    release: Callable[[Point], None] | None = None
    wheel: Callable[[Point, float], None] | None = None
    cell: int | None = None  # it lights up in the maze while the pointer is here


class Pointer:
    """The area that takes a press keeps the drags and the release, wherever they go."""

    def __init__(self) -> None:
        self.at = self._before = OFF_WINDOW
        self.moved_at: float | None = None  # None after a press, which puts tooltips away
        self.held: Area | None = None

    def move(self, point: Point) -> None:
        self._before = point if self.at == OFF_WINDOW else self.at
        self.at, self.moved_at = point, time.perf_counter()

    def under(self, areas: list[Area]) -> list[Area]:
        """Those of some areas, given from back to front, that it is over; the front one first."""
        return [area for area in reversed(areas) if area.rect.collidepoint(self.at)]

    def deliver(self, event: pygame.Event, areas: list[Area]) -> None:
        point, held = self.at, self.held
        if event.type == pygame.MOUSEWHEEL:
            if wheel := next((area.wheel for area in self.under(areas) if area.wheel), None):
                wheel(point, getattr(event, "precise_y", event.y))
        elif event.type == pygame.MOUSEMOTION:
            if held and held.drag:
                held.drag(point, self._before)
        elif event.button > 3:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.held, self.moved_at = next(iter(self.under(areas)), None), None
            if self.held and self.held.press:
                self.held.press(point, event.button)
        else:
            self.held = self.moved_at = None
            if held and held.release:
                held.release(point)
            if held and held.click and event.button == 1 and held.rect.collidepoint(point):
                held.click()
