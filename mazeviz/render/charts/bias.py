"""A bias map: how often each wall is open."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect

from mazeviz.analysis.studies.study import Results
from mazeviz.model.arrays import Ints
from mazeviz.model.grid import Grid
from mazeviz.render.maze.camera import Camera
from mazeviz.render.paint import SMALL, Painter, cut

GLOW = np.array([(14, 12, 28), (84, 44, 124), (54, 140, 140), (84, 170, 130), (255, 250, 170)])
MAP_PIXELS = 460


@lru_cache(maxsize=2)
def _nearest_walls(grid: Grid, size: tuple[int, int]) -> Ints:
    """For each pixel, the nearest side of its cell as cell * sides + side; -1 if not inner."""
    view = Camera().view(grid, size, 0)
    x, y = (axis.ravel() + 0.5 for axis in np.indices(size))
    x, y = (x - view.left) / view.pitch, (y - view.top) / view.pitch
    cells = grid.locate(x, y)
    at = (cells >= 0).nonzero()[0]
    walls = np.full(len(cells), -1)
    clearances = np.array(grid.clearances(cells[at], x[at], y[at]))
    if view.cell < 6:  # too small to draw the walls apart: each cell shows one of its own
        nearest = (grid.table[cells[at]] >= 0).argmax(axis=1)
    else:
        nearest = clearances.argmin(axis=0)
    on_a_wall = (clearances.min(axis=0) < 0.2) | (view.cell < 6)
    inner = on_a_wall & (grid.table[cells[at], nearest] >= 0)
    walls[at] = np.where(inner, cells[at] * grid.sides + nearest, -1)
    return walls.reshape(size)


def _glow(shares: np.typing.ArrayLike) -> np.typing.NDArray[np.uint8]:
    stops = np.linspace(0, 1, len(GLOW))
    channels = [np.interp(np.asarray(shares, float), stops, channel) for channel in GLOW.T]
    return np.stack(channels, axis=-1).astype(np.uint8)


def draw_bias(p: Painter, rect: Rect, results: Results, index: int) -> None:
    scale = p.cut(rect, "bottom", 24)
    for words, side in ("never open ", "left"), (" always", "right"):
        p.text(words, cut(scale, side, p.width(words, SMALL)).midleft, SMALL, p.theme.muted)
    for band, (red, green, blue) in enumerate(_glow(np.linspace(0, 1, 24)).tolist()):
        left = scale.left + scale.width * band // 24
        stripe = Rect(left, scale.centery - p.px(4), scale.width // 24 + 1, p.px(8))
        p.fill(stripe, (red, green, blue))
    if min(rect.size) < 8:
        return
    grid = results.recipes[index].grid()
    box = Rect(0, 0, grid.width * 1000, grid.height * 1000).fit(rect)
    shrink = min(1, p.px(MAP_PIXELS) / max(*box.size, 1))
    size = max(1, round(box.width * shrink)), max(1, round(box.height * shrink))
    walls = _nearest_walls(grid, size)
    levels = (results.bias(index).ravel()[walls] * 255).astype(np.uint8)
    pixels = _glow(np.linspace(0, 1, 256))[levels]
    pixels[walls < 0] = GLOW[0]  # dark in every theme, or nothing could glow
    picture = pygame.surfarray.make_surface(pixels)
    p.stamp(pygame.transform.smoothscale(picture, box.size), box.topleft, "topleft")
