"""A bias map: how often each wall is open."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect

from mazeviz.analysis.studies.study import Results
from mazeviz.common.arrays import Floats, Ints
from mazeviz.model.grid import Grid
from mazeviz.render.maze.camera import Camera
from mazeviz.render.paint import SMALL, Painter, cut

GLOW = np.array([(14, 12, 28), (84, 44, 124), (54, 140, 140), (84, 170, 130), (255, 250, 170)])
MAP_PIXELS = 460
BAND = 32  # rows of pixels that are worked out at once


@lru_cache(maxsize=2)
def _nearest_walls(grid: Grid, size: tuple[int, int]) -> Ints:
    """By row and column of pixels, the nearest side as cell * sides + side; -1 if not inner."""
    view = Camera().view(grid, size, 0)
    xs = (np.arange(size[0], dtype=np.float32) + 0.5 - view.left) / np.float32(view.pitch)
    ys = (np.arange(size[1], dtype=np.float32) + 0.5 - view.top) / np.float32(view.pitch)
    walls = np.empty((len(ys), len(xs)), np.int32)
    for top in range(0, len(ys), BAND):
        x, y = np.meshgrid(xs, ys[top : top + BAND])
        band = _walls_at(grid, x.ravel(), y.ravel(), apart=view.cell >= 6)
        walls[top : top + BAND] = band.reshape(x.shape)
    return walls


def _walls_at(grid: Grid, x: Floats, y: Floats, apart: bool) -> Ints:
    """Where cells are too small to draw the walls `apart`, each shows the first of its own."""
    cells = grid.locate(x, y)
    at = (cells >= 0).nonzero()[0]
    cells, walls = cells[at], np.full(len(cells), -1)
    inner = grid.neighbours_of(cells) >= 0
    if apart:
        clearances = np.column_stack(grid.clearances(cells, x[at], y[at]))
        nearest = clearances.argmin(axis=1)
        inner &= clearances < 0.2
    else:
        nearest = inner.argmax(axis=1)
    walls[at] = np.where(inner[np.arange(len(at)), nearest], cells * grid.sides + nearest, -1)
    return walls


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
    # The last level is for pixels on no wall. They are dark in every theme, or nothing could glow.
    levels = np.append(results.bias(index) * 255, np.uint8(0)).astype(np.uint8)
    shown = pygame.image.frombuffer(levels.take(_nearest_walls(grid, size)).data, size, "P")
    shown.set_palette(_glow(np.linspace(0, 1, 256)).tolist())
    picture = pygame.Surface(size, depth=32)
    picture.blit(shown)
    p.stamp(pygame.transform.smoothscale(picture, box.size), box.topleft, "topleft")
