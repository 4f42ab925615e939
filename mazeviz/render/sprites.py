"""Small pictures, drawn large and scaled down so that their edges are smooth."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface

from mazeviz.model.arrays import Floats
from mazeviz.render.theme import Colour

Outline = list[tuple[float, float]]


def _round(radius: float, x: float = 0, y: float = 0, squash: float = 1) -> Outline:
    turns = [math.tau * i / 48 for i in range(48)]
    return [(x + radius * math.cos(t), y + squash * radius * math.sin(t)) for t in turns]


def _bar(left: float, right: float, half: float = 0.8) -> Outline:
    return [(left, -half), (right, -half), (right, half), (left, half)]


def _arrow(base: float, tip: float, half: float = 0.85) -> Outline:
    return [(base, -half), (tip, 0), (base, half)]


def _mirrored(parts: list[Outline]) -> list[Outline]:
    return [[(-x, y) for x, y in part] for part in parts]


def _turned(part: Outline, turn: float) -> Outline:
    cos, sin = math.cos(turn), math.sin(turn)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in part]


def _ring(outer: float, inner: float) -> Outline:
    return [*_round(outer), (outer, 0), (inner, 0), *_round(inner)[::-1], (inner, 0)]


# Each is a list of polygons in a box from -1 to 1.
POLYGONS: dict[str, list[Outline]] = {
    "dot": [_round(1)],
    "ring": [_ring(1, 0.68)],
    "square": [_bar(-1, 1, 1)],
    "line": [_bar(-1, 1, 0.22)],
    "dots": [_round(0.4, -0.55), _round(0.4, 0.55)],
    "diamond": [[(0, -1), (1, 0), (0, 1), (-1, 0)]],
    "cross": [_turned(_bar(-1, 1, 0.2), turn * math.pi / 4) for turn in (1, 3)],
    "specks": [_round(0.2, x, y) for x, y in [(-0.7, -0.6), (0.7, -0.5), (-0.5, 0.7), (0.6, 0.7)]],
    "star": [[_turned([(0, -0.46 if i % 2 else -1.04)], i * math.pi / 5)[0] for i in range(10)]],
    "play": [_arrow(-0.6, 0.9)],
    "pause": [_bar(-0.7, -0.2), _bar(0.2, 0.7)],
    "step": [_bar(-0.8, -0.45), _arrow(-0.2, 0.9, 0.8)],
    "end": [_arrow(-0.8, 0.4, 0.8), _bar(0.45, 0.8)],
    "skip": [_arrow(-0.9, 0.05, 0.7), _arrow(0.05, 1, 0.7)],
    "chevron": [[(-1, -0.3), (-0.75, -0.55), (0, 0.2), (0.75, -0.55), (1, -0.3), (0, 0.7)]],
}
POLYGONS |= {f"{name} back": _mirrored(POLYGONS[name]) for name in ("play", "step", "end", "skip")}


class _Canvas:
    def __init__(self, pixels: int, edge: Colour, reach: float = 1) -> None:
        self._pixels = max(2, pixels)
        self._half = self._pixels * (2 if pixels < 100 else 1)
        self._unit = (self._half - 1) / reach
        self._surface = Surface((2 * self._half, 2 * self._half), pygame.SRCALPHA)
        # Clear pixels take the edge's colour, so that scaling leaves no dark fringe.
        self._surface.fill((*edge, 0))

    def polygon(self, part: Outline | Floats, colour: Colour, scale: float = 1) -> None:
        points = np.multiply(part, self._unit * scale) + self._half
        pygame.draw.polygon(self._surface, colour, points.astype(int).tolist())

    def finished(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, (self._pixels, self._pixels))


@lru_cache(maxsize=256)
def sprite(shape: str, pixels: int, colour: Colour, edge: Colour | None = None) -> Surface:
    canvas = _Canvas(pixels, edge or colour)
    for part in POLYGONS[shape]:
        if edge:
            canvas.polygon(part, edge)
        canvas.polygon(part, colour, (0.7 if shape == "star" else 0.8) if edge else 1)
    return canvas.finished()


@lru_cache(maxsize=16)
def start_sign(pixels: int, colour: Colour) -> Surface:
    white = (255, 255, 255)
    canvas = _Canvas(pixels, white)
    canvas.polygon(_round(1), white)
    canvas.polygon(_round(0.9), colour)
    canvas.polygon(_arrow(-0.6, 1), white, 0.52)
    return canvas.finished()


FUR, PINK, MOUSE_EDGE = (176, 172, 172), (244, 170, 180), (36, 32, 38)
TAIL, NOSE = (226, 130, 146), (214, 104, 124)


@cache
def _mouse_parts(wag: int) -> list[tuple[Floats, Colour]]:
    parts = []
    for i in range(40):
        along = i / 39
        sway = 0.2 * along**0.5 * math.sin(along * 6.5 + wag * math.pi / 2)
        parts.append((_round(0.075 - 0.035 * along, -0.85 - along * 0.95, sway)[::4], TAIL))
    for grow, colour in (0.07, MOUSE_EDGE), (0, FUR):
        parts.append((_round(0.66 + grow, -0.25, 0, (0.5 + grow) / (0.66 + grow)), colour))
        parts += [(_round(0.39 - 0.027 * i + grow, 0.25 + 0.058 * i), colour) for i in range(12)]
    for side in -1, 1:
        for spread in 0.0, 0.16:
            tip = (0.95 - spread, side * (0.42 + spread / 3))
            parts.append(([(0.8, side * 0.1), tip, (0.76, side * 0.1)], MOUSE_EDGE))
        parts.append((_round(0.28, 0.16, side * 0.44), MOUSE_EDGE))
        parts.append((_round(0.215, 0.16, side * 0.44), PINK))
        parts.append((_round(0.062, 0.58, side * 0.15), MOUSE_EDGE))
    parts.append((_round(0.09, 0.96), NOSE))
    return [(np.array(outline), colour) for outline, colour in parts]


@lru_cache(maxsize=80)  # every heading and wag at one size
def mouse(pixels: int, degrees: int, wag: int = 0) -> Surface:
    """The mouse from above. At 0 degrees it faces right; its body is half the picture long."""
    canvas = _Canvas(pixels, MOUSE_EDGE, reach=2)
    turning = np.array(_turned([(1, 0), (0, 1)], math.radians(degrees)))
    for part, colour in _mouse_parts(wag):
        canvas.polygon(part @ turning, colour)
    return canvas.finished()
