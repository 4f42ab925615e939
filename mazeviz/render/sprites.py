"""Small pictures, drawn large and scaled down so that their edges are smooth."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface

from mazeviz.common.arrays import Floats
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


def _rounded_square(half: float, radius: float) -> Outline:
    corner = [(half - radius + x, half - radius + y) for x, y in _round(radius)[:13:3]]
    return [point for turn in range(4) for point in _turned(corner, turn * math.pi / 2)]


def _frame(outer: Outline, inner: Outline) -> Outline:
    return [*outer, outer[0], inner[0], *inner[::-1], inner[0]]


# Each is a list of polygons in a box from -1 to 1.
POLYGONS: dict[str, list[Outline]] = {
    "dot": [_round(1)],
    "ring": [_frame(_round(1), _round(0.68))],
    "square": [_bar(-1, 1, 1)],
    "half": [_bar(0, 1, 1)],
    "tile": [_rounded_square(1, 0.25)],
    "frame": [_frame(_rounded_square(1, 0.3), _rounded_square(0.88, 0.2))],
    "line": [_bar(-1, 1, 0.22)],
    "dashes": [_bar(-1, -0.2, 0.16), _bar(0.2, 1, 0.16)],
    "dots": [_round(0.4, -0.55), _round(0.4, 0.55)],
    "diamond": [[(0, -1), (1, 0), (0, 1), (-1, 0)]],
    "cross": [_turned(_bar(-1, 1, 0.2), turn * math.pi / 4) for turn in (1, 3)],
    "specks": [_round(0.2, x, y) for x, y in [(-0.7, -0.6), (0.7, -0.5), (-0.5, 0.7), (0.6, 0.7)]],
    "corners": [_round(0.1, x, y) for x in (-0.85, 0.85) for y in (-0.85, 0.85)],
    "star": [[_turned([(0, -0.46 if i % 2 else -1.04)], i * math.pi / 5)[0] for i in range(10)]],
    "play": [_arrow(-0.6, 0.9)],
    "pause": [_bar(-0.7, -0.2), _bar(0.2, 0.7)],
    "step": [_bar(-0.8, -0.45), _arrow(-0.2, 0.9, 0.8)],
    "end": [_arrow(-0.8, 0.4, 0.8), _bar(0.45, 0.8)],
    "arrow down": [
        [(-0.13, -1), (0.13, -1), (0.13, 0.2), (0.5, 0.2), (0, 1), (-0.5, 0.2), (-0.13, 0.2)]
    ],
    "enlarge": [[(-0.3, -1), (1, -1), (1, 0.3)], [(0.3, 1), (-1, 1), (-1, -0.3)]],
    "chevron": [[(-1, -0.3), (-0.75, -0.55), (0, 0.2), (0.75, -0.55), (1, -0.3), (0, 0.7)]],
}
POLYGONS |= {f"{name} back": _mirrored(POLYGONS[name]) for name in ("step", "end")}
POLYGONS["arrow up"] = [_turned(POLYGONS["arrow down"][0], math.pi)]


Part = tuple[Floats, Colour]


class Sprite(Surface):
    """A picture that keeps its polygons, from the bottom up, in a box from -1 to 1."""

    parts: list[Part]


def _drawn(parts: list[Part], pixels: int, edge: Colour) -> Sprite:
    pixels = max(2, pixels)
    half = pixels * (2 if pixels < 100 else 1)
    large = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    # Clear pixels take the edge's colour, so that scaling leaves no dark fringe.
    large.fill((*edge, 0))
    for outline, colour in parts:
        pygame.draw.polygon(large, colour, (outline * (half - 1) + half).astype(int).tolist())
    drawn = Sprite((pixels, pixels), pygame.SRCALPHA)
    drawn.parts = parts
    pygame.transform.smoothscale(large, drawn.size, drawn)
    return drawn


@lru_cache(maxsize=256)
def sprite(shape: str, pixels: int, colour: Colour, edge: Colour | None = None) -> Sprite:
    inner = (0.7 if shape == "star" else 0.8) if edge else 1
    parts: list[Part] = []
    for outline in map(np.array, POLYGONS[shape]):
        if edge:
            parts.append((outline, edge))
        parts.append((outline * inner, colour))
    return _drawn(parts, pixels, edge or colour)


@lru_cache(maxsize=256)
def arrow(pixels: int, degrees: int, colour: Colour) -> Sprite:
    """At 0 degrees it points right."""
    upper = [(-1, -0.15), (-0.1, -0.15), (-0.1, -0.6)]
    outline = [*upper, (1, 0), *((x, -y) for x, y in reversed(upper))]
    return _drawn([(np.array(_turned(outline, math.radians(degrees))), colour)], pixels, colour)


@lru_cache(maxsize=16)
def start_sign(pixels: int, colour: Colour) -> Sprite:
    white = (255, 255, 255)
    disc, play = np.array(_round(1)), np.array(_arrow(-0.6, 1))
    return _drawn([(disc, white), (disc * 0.9, colour), (play * 0.52, white)], pixels, white)


FUR, PINK, MOUSE_EDGE = (176, 172, 172), (244, 170, 180), (36, 32, 38)
TAIL, NOSE = (226, 130, 146), (214, 104, 124)


@cache
def _mouse_parts(wag: int) -> list[Part]:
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
def mouse(pixels: int, degrees: int, wag: int = 0) -> Sprite:
    """The mouse from above. At 0 degrees it faces right; its body is half the picture long."""
    turning = np.array(_turned([(0.5, 0), (0, 0.5)], math.radians(degrees)))
    parts = [(outline @ turning, colour) for outline, colour in _mouse_parts(wag)]
    return _drawn(parts, pixels, MOUSE_EDGE)
