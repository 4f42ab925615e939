"""Paints cells of any shape with smooth edges, from tiles that know each pixel's cell and wall.

Working out a tile is slow, so tiles are kept while panning and built a few a frame after a zoom.
"""

import math
import time

import numpy as np
import pygame
from pygame import Rect, Surface

from mazeviz.model.arrays import Floats, Ints
from mazeviz.model.grid import NOWHERE
from mazeviz.render.camera import View
from mazeviz.render.theme import Theme
from mazeviz.render.tones import POST, Pixels

TILE = 128
WALLS_FROM = 4.5  # pixels to a cell
Gaps = tuple[tuple[int, int], ...]


def _surface(pixels: Pixels) -> Surface:
    return pygame.image.frombuffer(pixels.data, (TILE, TILE), "BGRA")


class Tile:
    def __init__(self, view: View, column: int, row: int) -> None:
        grid, self._view = view.grid, view
        steps = np.arange(TILE, dtype=np.float32) + 0.5
        x = np.tile((steps + column * TILE) / np.float32(view.pitch), TILE)
        y = np.repeat((steps + row * TILE) / np.float32(view.pitch), TILE)
        cells = grid.locate(x, y).astype(np.intp)
        self._cells = cells if grid.mask is None else np.where(grid.mask[cells], cells, NOWHERE)
        self._walls: Ints = np.zeros(0, int)
        self._rim: tuple[Ints, Ints, Floats] | None = None
        self.surface = Surface((TILE, TILE))
        self.stale = True
        at = (self._cells >= 0).nonzero()[0]
        if view.cell >= WALLS_FROM and len(at):
            clearances = np.array(grid.clearances(self._cells[at], x[at], y[at]), np.float32)
            clearances *= view.pitch
            self._find_walls(at, clearances)
            if self._cells.min() < 0 or (grid.table.take(self._cells[::7], axis=0) < 0).any():
                self._find_rim(at, clearances)

    def _find_walls(self, at: Ints, clearances: Floats) -> None:
        half, cosine = max(self._view.wall, 1.2) / 2, self._view.grid.corner_cosine
        near = (clearances.min(axis=0) < half + 0.5).nonzero()[0]
        nearest = second = np.full(len(near), 1e6, np.float32)
        self._walls, self._sides = at[near], np.zeros(len(near), np.uint8)
        for side, clearance in enumerate(clearances.take(near, axis=1)):
            self._sides += (clearance < half + 0.5).view(np.uint8) * np.uint8(1 << side)
            second = np.minimum(second, np.maximum(nearest, clearance))
            nearest = np.minimum(nearest, clearance)
        self._cover = (np.clip(half + 0.5 - nearest, 0, 1) * 255).astype(np.uint8)
        if cosine >= 0:  # where more than three walls can meet, a post closes the joint
            to_corner = (nearest**2 + second**2 + 2 * cosine * nearest * second) / (1 - cosine**2)
            self._sides += (to_corner < (half + 0.2) ** 2).view(np.uint8) * np.uint8(POST)

    def _find_rim(self, at: Ints, clearances: Floats) -> None:
        """The outer wall lies just inside the border cells."""
        grid, cells = self._view.grid, self._cells[at]
        outward = clearances + (grid.table.take(cells, axis=0) >= 0).T * np.float32(1e6)
        near = (outward.min(axis=0) < self._view.wall + 1.5).nonzero()[0]
        outward = outward.take(near, axis=1)
        self._rim = at[near], cells[near] * grid.sides + outward.argmin(axis=0), outward.min(axis=0)

    def paint(self, colours: Pixels, theme: Theme, gaps: Gaps) -> None:
        pixels = colours.take(self._cells)
        alpha = pixels.view(np.uint8)[3::4]
        closed = alpha[self._walls]
        pixels |= np.uint32(0xFF000000)
        if len(self._walls):
            alpha[self._walls] = 255 - self._cover * (closed & self._sides > 0)
            self.surface.fill(theme.wall)
        if self._rim:
            self._paint_rim(pixels, theme, gaps)
        self.surface.blit(_surface(pixels), (0, 0))
        self.stale = False

    def _paint_rim(self, pixels: Pixels, theme: Theme, gaps: Gaps) -> None:
        assert self._rim
        at, walls, depth = self._rim
        standing = np.ones(len(at), bool)
        for cell, side in gaps:
            standing &= walls != cell * self._view.grid.sides + side
        channels = pixels.view(np.uint8).reshape(-1, 4)
        colours = channels[at].astype(np.float32)
        colours[~standing, 3] = 255
        for colour, share in [
            (theme.rim, np.clip(self._view.wall + 1.5 - depth, 0, 1) * standing),
            (theme.background, np.clip(1 - depth, 0, 1)),
        ]:
            colours += (np.array([*colour[::-1], 255], np.float32) - colours) * share[:, None]
        channels[at] = colours


class Mesh:
    def __init__(self) -> None:
        self._tiles: dict[tuple[int, int], Tile] = {}
        self._key: tuple[object, ...] = ()
        self._gaps: Gaps = ()
        # The last whole picture, which stands in, stretched, for tiles that are not ready.
        self._last: tuple[Surface, View] | None = None
        self._view: View | None = None
        self.unfinished = False

    def paint(
        self,
        picture: Surface,
        view: View,
        colours: Pixels,
        changed: Ints | None,
        theme: Theme,
        gaps: Gaps,
        budget: float,
    ) -> None:
        deadline = time.monotonic() + budget
        if (view.grid, view.pitch) != self._key:
            self._keep_picture(view)
            self._tiles, self._key = {}, (view.grid, view.pitch)
        self._spoil(view, changed if gaps == self._gaps else None)
        self._gaps, self._view = gaps, view
        wanted = self._wanted(view)
        if len(self._tiles) > 2 * len(wanted) + 16:
            self._tiles = {place: self._tiles[place] for place in wanted if place in self._tiles}
        for place in wanted:
            if place not in self._tiles and time.monotonic() < deadline:
                self._tiles[place] = Tile(view, *place)
            if (tile := self._tiles.get(place)) and tile.stale:
                tile.paint(colours, theme, gaps)
        self.unfinished = any(place not in self._tiles for place in wanted)
        if self.unfinished:
            self._stretch_last(picture, view)
        else:
            self._last = None
        self._blit(picture, view)

    def _wanted(self, view: View) -> list[tuple[int, int]]:
        """The tiles in view, from the middle outward."""
        shown = view.bounds.inflate(2, 2).clip(Rect((0, 0), view.size)).move(-view.left, -view.top)
        columns = range(max(0, shown.left) // TILE, (shown.right - 1) // TILE + 1)
        rows = range(max(0, shown.top) // TILE, (shown.bottom - 1) // TILE + 1)
        middle = shown.centerx / TILE - 0.5, shown.centery / TILE - 0.5
        places = [(column, row) for column in columns for row in rows]
        return sorted(places, key=lambda place: math.dist(place, middle))

    def _spoil(self, view: View, changed: Ints | None) -> None:
        places = set(self._tiles)
        if changed is not None and view.pitch < TILE / 2 and len(changed) < 30_000:
            x, y = (axis * view.pitch for axis in view.grid.centres(changed))
            reach = view.pitch + 1
            codes = [
                ((x + right) // TILE + 1) * 65_536 + (y + down) // TILE + 1
                for right in (-reach, reach)
                for down in (-reach, reach)
            ]
            hit = np.unique(np.concatenate(codes).astype(int)).tolist()
            places &= {(code // 65_536 - 1, code % 65_536 - 1) for code in hit}
        for place in places if changed is None or len(changed) else ():
            self._tiles[place].stale = True

    def _blit(self, picture: Surface, view: View) -> None:
        picture.fblits(
            (tile.surface, (view.left + column * TILE, view.top + row * TILE))
            for (column, row), tile in self._tiles.items()
        )

    def _keep_picture(self, view: View) -> None:
        if self._view is None or self._view.grid is not view.grid:
            self._last = None
        elif self._last is None and self._tiles:
            self._last = Surface(self._view.size), self._view
            self._blit(self._last[0], self._view)

    def _stretch_last(self, picture: Surface, view: View) -> None:
        if self._last is None:
            return
        image, old = self._last
        ratio = view.pitch / old.pitch
        left, top = view.left - old.left * ratio, view.top - old.top * ratio
        needed = Rect(
            -left / ratio, -top / ratio, view.size[0] / ratio + 2, view.size[1] / ratio + 2
        )
        part = needed.clip(image.get_rect()).clip(old.bounds)
        if part:
            size = round(part.width * ratio), round(part.height * ratio)
            stretched = pygame.transform.scale(image.subsurface(part), size)
            picture.blit(stretched, (left + part.left * ratio, top + part.top * ratio))
