"""The waiting cells: the next few to leave are numbered, and the rest fade with their wait."""

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model.layers import Mark
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.paint import Painter, Point
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import mix

# From the newest to the oldest: a diamond's share of its cell, and how far it has faded.
FADES = ((0.52, 0.0), (0.43, 0.15), (0.35, 0.3), (0.28, 0.42))
NUMBERED_FROM = 14  # pixels to a cell


def draw_place(p: Painter, at: Point, pixels: int, place: int) -> None:
    """A cell's place in the order of leaving."""
    p.stamp(sprite("dot", pixels, p.theme.waiting), at)
    p.text(str(place), at, 0.7 * pixels / p.scale, p.theme.on_waiting, "center", "medium")


def draw_waiting(p: Painter, view: Viewport, scene: Scene, cells: Ints, in_order: bool) -> None:
    """Of some cells, those that wait. Unless `in_order`, nothing tells which leaves next."""
    theme = p.theme
    cells = cells[scene.layers.marks[cells] == int(Mark.WAITING)]
    numbered = scene.next_out if in_order and view.cell >= NUMBERED_FROM and p.scale else ()
    for cell in numbered:
        cells = cells[cells != cell]
    # A wait is counted in pushes, against the size of the frontier, so that every level is in use.
    waits = scene.waits(cells) * 2.5 / max(8, scene.tally.waiting) * in_order
    levels = np.minimum(waits.astype(int), len(FADES) - 1)
    ground, edge = (theme.floor, theme.ink) if scene.solving else (theme.solid, None)
    x, y = view.centres(cells)
    for level, (share, faded) in enumerate(FADES):
        diamond = sprite(
            "diamond", max(4, round(view.cell * share)), mix(theme.waiting, ground, faded), edge
        )
        p.stamps(diamond, x[levels == level], y[levels == level])
    for place, cell in enumerate(numbered, 1):
        draw_place(p, view.centre(cell), round(view.cell * 0.78), place)
