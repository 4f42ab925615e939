"""Paints square cells: one pixel for each cell, wall and corner, then stretched row by column."""

from functools import partial
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazeviz.common.arrays import Bytes, Ints
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Side
from mazeviz.model.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import POST, Pixels, pixel_of
from mazeviz.render.theme import Theme

WALLS_FROM = 2  # pixels to a cell
BAND = 128  # rows of pixels that are stretched at once

# What stands between two cells, in rising order of precedence where they meet at a corner.
NOTHING, INNER, OUTER, CUT, SEALED, TOUCHED = range(6)
KIND_OF_SIDE = np.zeros(256, np.uint8)
KIND_OF_SIDE[[Side.WALL, Side.WANDERED]] = INNER
KIND_OF_SIDE[[Side.CUT, Side.SEALED, Side.TOUCHED]] = CUT, SEALED, TOUCHED


def paint_blocks(
    picture: Surface, view: Viewport, scene: Scene, colours: Pixels, theme: Theme
) -> None:
    grid = view.grid
    cells = colours[:-1].reshape(grid.rows, grid.columns)
    whole = view.bounds
    if view.pitch < WALLS_FROM:
        whole.size = max(1, whole.width), max(1, whole.height)
        if grid.mask is None and view.walls:
            frame = whole.inflate(4, 4).clip(picture.get_rect().inflate(8, 8))
            pygame.draw.rect(picture, theme.rim, frame, 2)
        shown = whole.clip(picture.get_clip())
        xs = (np.arange(shown.left, shown.right) - whole.left + 0.5) * (grid.columns / whole.width)
        ys = (np.arange(shown.top, shown.bottom) - whole.top + 0.5) * (grid.rows / whole.height)
        _stretch(picture, shown, cells, xs.astype(int), ys.astype(int))
        return
    pitch = int(view.pitch)
    wall = view.wall
    whole = Rect(whole.move(-(wall // 2), -(wall // 2)).topleft, whole.inflate(wall, wall).size)
    shown = whole.clip(picture.get_clip())
    if not shown:
        return
    columns, into_x = np.divmod(np.arange(shown.left, shown.right) - whole.left, pitch)
    rows, into_y = np.divmod(np.arange(shown.top, shown.bottom) - whole.top, pitch)
    window = Rect(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)
    small = _elements(scene, cells, window, theme)
    # The small picture has two elements each way for a cell: its wall, and then its floor.
    xs = 2 * (columns - window.left) + (into_x >= wall)
    ys = 2 * (rows - window.top) + (into_y >= wall)
    _stretch(picture, shown, small, xs, ys)


def _stretch(picture: Surface, shown: Rect, image: Pixels, xs: Ints, ys: Ints) -> None:
    if not shown:
        return
    pixels = pygame.surfarray.pixels2d(picture.subsurface(shown)).T
    for top in range(0, len(ys), BAND):
        band, rows = pixels[top : top + BAND], ys[top : top + BAND]
        if rows[-1] - rows[0] > len(rows):
            band[:] = image.take(rows, axis=0).take(xs, axis=1, mode="clip")
        else:
            widened = image[rows[0] : rows[-1] + 1].take(xs, axis=1, mode="clip")
            band[:] = widened.take(rows - rows[0], axis=0)


def _part(grid: Grid, window: Rect, plane: NDArray[Any], beyond: int = 0) -> NDArray[Any]:
    """A plane's values in a window, with one more row above it and column to the left."""
    wanted = Rect(window.left - 1, window.top - 1, window.width + 1, window.height + 1)
    real = wanted.clip(0, 0, grid.columns, grid.rows)
    part = np.full((wanted.height, wanted.width), beyond, plane.dtype)
    x, y = real.left - wanted.left, real.top - wanted.top
    source = plane.reshape(grid.rows, grid.columns)[real.top : real.bottom, real.left : real.right]
    part[y : y + real.height, x : x + real.width] = source
    return part


def _kinds(sides: Bytes) -> Bytes:
    """Most pictures have only walls and passages, and those need no look-up."""
    return KIND_OF_SIDE.take(sides) if sides.max() > 1 else sides ^ np.uint8(1)


def _elements(scene: Scene, cells: Pixels, window: Rect, theme: Theme) -> Pixels:
    """For each cell of a window: its top left corner, top wall, left wall and floor."""
    grid, layers = scene.grid, scene.layers
    part = partial(_part, grid, window)
    floor, inside = part(layers.floor), part(grid.inside)
    colour = part(cells, pixel_of(theme.background))
    seen = colour >= np.uint32(POST << 24)

    def walls(near: int, far: int, axis: int) -> Bytes:
        far_face = np.roll(_kinds(part(layers.sides[far])), 1, axis)
        kinds: Bytes = np.maximum(_kinds(part(layers.sides[near])), far_face)
        np.maximum(kinds, INNER - (floor & np.roll(floor, 1, axis)), out=kinds)
        kinds *= seen | np.roll(seen, 1, axis)
        before = np.roll(inside, 1, axis)
        np.maximum(kinds, (inside ^ before).view(np.uint8) * np.uint8(OUTER), out=kinds)
        kinds *= inside | before
        return kinds

    tops, lefts = walls(NORTH, SOUTH, 0), walls(WEST, EAST, 1)
    across = np.maximum(tops[1:, 1:], tops[1:, :-1])
    corners = np.maximum(across, np.maximum(lefts[1:, 1:], lefts[:-1, 1:]))
    colours = [theme.wall, theme.wall, theme.rim, theme.trail, theme.dead, theme.touched]
    paints = np.array([pixel_of(colour) for colour in colours], np.uint32)
    image = np.empty((2 * window.height, 2 * window.width), np.uint32)
    image[1::2, 1::2] = own = np.ascontiguousarray(colour[1:, 1:])
    to_wall = paints[INNER] - own
    for y, x, kinds in (0, 0, corners), (0, 1, tops[1:, 1:]), (1, 0, lefts[1:, 1:]):
        element = to_wall * (kinds > NOTHING)
        element += own
        special = np.flatnonzero(kinds > INNER)
        element.ravel()[special] = paints.take(kinds.ravel()[special])
        image[y::2, x::2] = element
    for cell, side in scene.maze.gaps if scene.maze else ():
        column, row = grid.place(cell)
        x = 2 * (column - window.left) + 1 + (side == EAST) - (side == WEST)
        y = 2 * (row - window.top) + 1 + (side == SOUTH) - (side == NORTH)
        if 0 <= y < len(image) and 0 <= x < image.shape[1]:
            image[y, x] = cells[row, column]
    return image
