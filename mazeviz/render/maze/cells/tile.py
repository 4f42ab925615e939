"""A square of pixels that knows each one's cell, and how much of it each wall covers."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from mazeviz.common.arrays import Floats, Ints
from mazeviz.model.grid import NOWHERE, Grid
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import POST, Pixels
from mazeviz.render.theme import Theme

TILE = 128
WALLS_FROM = 4.5  # pixels to a cell
Gaps = tuple[tuple[int, int], ...]
CENTRES = np.arange(TILE, dtype=np.float32) + 0.5


@lru_cache(maxsize=2)
def _outer_wall(grid: Grid) -> tuple[Floats, Ints]:
    """Its pieces as rows of x0, y0, x1, y1, radius, cell, side; and each cell's inner sides."""
    cells, sides = grid.border
    radii = np.abs(grid.side_radii(cells, sides))
    pieces = np.column_stack([*grid.side_ends(cells, sides), radii, cells, sides])
    inner = np.full(grid.size, 255, np.uint8)
    np.subtract.at(inner, cells, (1 << sides).astype(np.uint8))
    return pieces, inner


class Tile:
    def __init__(self, view: Viewport, column: int, row: int) -> None:
        grid = view.grid
        self._view = view
        self._has_walls = view.cell >= WALLS_FROM and view.walls > 0
        self._left, self._top = column * TILE, row * TILE
        x = np.tile((CENTRES + self._left) / np.float32(view.pitch), TILE)
        y = np.repeat((CENTRES + self._top) / np.float32(view.pitch), TILE)
        cells = grid.locate(x, y).astype(np.intp)
        self._cells = cells if grid.mask is None else np.where(grid.mask[cells], cells, NOWHERE)
        self._walls: Ints = np.zeros(0, int)
        self._rim: tuple[Gaps, Surface | None, Theme] | None = None
        self.surface = Surface((TILE, TILE))
        self.stale = True
        at = (self._cells >= 0).nonzero()[0]
        if self._has_walls and len(at):
            clearances = np.array(grid.clearances(self._cells[at], x[at], y[at]), np.float32)
            self._find_walls(at, clearances * np.float32(view.pitch))

    def _find_walls(self, at: Ints, clearances: Floats) -> None:
        """For each pixel near a wall: the two nearest walls and the post where they meet."""
        grid = self._view.grid
        reach = max(self._view.wall, 1.2) / 2 + 0.5
        near = (clearances.min(axis=0) < reach).nonzero()[0]
        self._walls = at[near]
        # A side's number rides in the low bits of its distance, so one minimum finds both.
        nearest = second = np.full(len(near), 1 << 30, np.int32)
        for side, clearance in enumerate(clearances.take(near, axis=1)):
            key = (np.maximum(clearance, 0) * 256).astype(np.int32) << 3 | side
            nearest, second = np.minimum(nearest, key), np.minimum(second, np.maximum(nearest, key))
        one, two = ((key >> 3).astype(np.float32) / 256 for key in (nearest, second))
        cosine = grid.corner_cosine
        inner = _outer_wall(grid)[1].take(self._cells[self._walls])
        to_corner = np.sqrt((one * one + two * two + 2 * cosine * one * two) / (1 - cosine**2))
        bits = [1 << (nearest & 7), 1 << (second & 7), POST]
        inner_bits = [(inner & bit).astype(np.uint8) for bit in bits]
        covers = np.clip(reach - np.array([one, two, to_corner]), 0, 1) * 255
        self._covers = list(zip(inner_bits, covers.astype(np.uint8)))

    def paint(self, colours: Pixels, theme: Theme, gaps: Gaps) -> None:
        pixels = colours.take(self._cells)
        alpha = pixels.view(np.uint8)[3::4]
        closed = alpha[self._walls]
        pixels |= np.uint32(0xFF000000)
        if len(self._walls):
            covers = [cover * (closed & bit > 0) for bit, cover in self._covers]
            alpha[self._walls] = 255 - np.maximum.reduce(covers)
            self.surface.fill(theme.wall)
        self.surface.blit(pygame.image.frombuffer(pixels.data, (TILE, TILE), "BGRA"), (0, 0))
        if self._has_walls:
            if self._rim is None or self._rim[::2] != (gaps, theme):
                self._rim = gaps, self._draw_rim(theme, gaps), theme
            if self._rim[1]:
                self.surface.blit(self._rim[1], (0, 0))
        self.stale = False

    def _draw_rim(self, theme: Theme, gaps: Gaps) -> Surface | None:
        """The outer wall lies half outside the cells, so it is drawn from its own geometry."""
        view = self._view
        reach = self._view.wall / 2 + 1
        pieces = _outer_wall(view.grid)[0]
        corner = np.array([self._left, self._top])
        ends = pieces[:, :4].reshape(-1, 2, 2) * view.pitch - corner
        margin = reach + 1 + (pieces[:, 4:5] > 0) * view.pitch / 4  # an arc bulges past its ends
        lows = np.maximum(ends.min(axis=1) - margin, 0).astype(int)
        highs = np.minimum(ends.max(axis=1) + margin + 1, TILE).astype(int)
        if not len(near := np.flatnonzero((lows < highs).all(axis=1))):
            return None
        distances = np.full((TILE, TILE), reach, np.float32)
        middle_x, middle_y = (view.grid.width / 2 * view.pitch - corner).tolist()
        for index in near.tolist():
            (x0, y0), (x1, y1) = ends[index].tolist()
            radius, cell, side = pieces[index, 4:].tolist()
            if (cell, side) in gaps:
                continue
            columns, rows = map(slice, lows[index], highs[index])
            x, y = CENTRES[columns, None], CENTRES[rows]
            # The nearest point of the piece, as a share of the way along it.
            length_squared = (x1 - x0) ** 2 + (y1 - y0) ** 2
            along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / length_squared
            share = np.clip(along, 0, 1)
            distance = np.hypot(x - x0 - share * (x1 - x0), y - y0 - share * (y1 - y0))
            if radius:
                off_arc = np.abs(np.hypot(x - middle_x, y - middle_y) - radius * view.pitch)
                distance = np.where(share == along, off_arc, distance)
            np.minimum(distances[columns, rows], distance, out=distances[columns, rows])
        rim = Surface((TILE, TILE), pygame.SRCALPHA)
        rim.fill(theme.rim)
        pygame.surfarray.pixels_alpha(rim)[:] = np.minimum(reach - distances, 1) * 255
        return rim
