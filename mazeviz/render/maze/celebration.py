"""A small burst of confetti, for a goal that has just been reached."""

import math

from mazeviz.render.maze.camera import Viewport
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import sprite

PIECES = 26
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def draw_celebration(p: Painter, view: Viewport, cell: int, share: float) -> None:
    """`share` is how much of it has gone by."""
    x, y = view.centre(cell)
    unit, theme = min(max(view.cell, p.px(22)), p.px(56)), p.theme
    flown = 1 - (1 - share) ** 3
    for piece in range(PIECES):
        reach = unit * flown * (1.1 + 1.9 * (piece + 1) / PIECES)
        angle = piece * GOLDEN_ANGLE
        at = x + reach * math.cos(angle), y + reach * math.sin(angle) + unit * share**2
        size = round(unit * 0.42 * min(1, 2.5 * (1 - share)))
        colour = (theme.goal, *theme.series)[piece % 5]
        if size > 2:
            p.stamp(sprite(("star", "diamond", "dot")[piece % 3], size, colour, theme.ink), at)
    swell = 1 + 0.9 * math.sin(math.pi * min(1, 1.6 * share))
    p.stamp(sprite("star", round(view.cell * 0.8 * swell), theme.goal, theme.ink), (x, y))
