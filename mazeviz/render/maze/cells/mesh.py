"""Paints cells of any shape with smooth edges, from tiles that know each pixel's cell and wall.

Working out a tile is slow, so tiles are kept while panning and built a few a frame after a zoom.
"""

import math
import time

import numpy as np
import pygame
from pygame import Rect, Surface

from mazeviz.common.arrays import Ints
from mazeviz.render.canvas import HUGE_PICTURE
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import Pixels
from mazeviz.render.maze.cells.tile import TILE, Gaps, Tile
from mazeviz.render.theme import Theme


class Mesh:
    def __init__(self) -> None:
        self._tiles: dict[tuple[int, int], Tile] = {}
        self._key: tuple[object, ...] = ()
        self._gaps: Gaps = ()
        # The last whole picture, which stands in, stretched, for tiles that are not ready.
        self._last: tuple[Surface, Viewport] | None = None
        self._view: Viewport | None = None
        self.unfinished = False

    def paint(
        self,
        picture: Surface,
        view: Viewport,
        colours: Pixels,
        changed: Ints | None,
        theme: Theme,
        gaps: Gaps,
        budget: float,
    ) -> None:
        if math.prod(view.size) > HUGE_PICTURE:
            return self._paint_once(picture, view, colours, theme, gaps)
        deadline = time.perf_counter() + budget
        if (view.grid, view.pitch, view.walls) != self._key:
            self._keep_picture(view)
            self._tiles = {}
            self._key = (view.grid, view.pitch, view.walls)
        self._spoil(view, changed if gaps == self._gaps else None)
        self._gaps, self._view = gaps, view
        wanted = self._wanted(view)
        if len(self._tiles) > 2 * len(wanted) + 16:
            self._tiles = {place: self._tiles[place] for place in wanted if place in self._tiles}
        for place in wanted:
            if place not in self._tiles and time.perf_counter() < deadline:
                self._tiles[place] = Tile(view, *place)
            if (tile := self._tiles.get(place)) and tile.stale:
                tile.paint(colours, theme, gaps)
        self.unfinished = any(place not in self._tiles for place in wanted)
        if self.unfinished:
            self._stretch_last(picture, view)
        else:
            self._last = None
        self._blit(picture, view)

    def _paint_once(
        self, picture: Surface, view: Viewport, colours: Pixels, theme: Theme, gaps: Gaps
    ) -> None:
        for column, row in self._wanted(view):
            tile = Tile(view, column, row)
            tile.paint(colours, theme, gaps)
            picture.blit(tile.surface, (view.left + column * TILE, view.top + row * TILE))

    def _wanted(self, view: Viewport) -> list[tuple[int, int]]:
        """The tiles in view, from the middle outward."""
        inked = view.bounds.inflate(view.wall + 4, view.wall + 4)
        shown = inked.clip(Rect((0, 0), view.size)).move(-view.left, -view.top)
        columns = range(shown.left // TILE, (shown.right - 1) // TILE + 1)
        rows = range(shown.top // TILE, (shown.bottom - 1) // TILE + 1)
        middle = shown.centerx / TILE - 0.5, shown.centery / TILE - 0.5
        places = [(column, row) for column in columns for row in rows]
        return sorted(places, key=lambda place: math.dist(place, middle))

    def _spoil(self, view: Viewport, changed: Ints | None) -> None:
        places = set(self._tiles)
        if changed is not None and view.pitch < TILE / 2 and len(changed) < 30_000:
            x, y = (axis * view.pitch for axis in view.grid.centres(changed))
            reach = view.pitch + 1
            # The tiles under the four corners of a box round each cell, each as one number.
            codes = [
                ((x + right) // TILE + 1) * 65_536 + (y + down) // TILE + 1
                for right in (-reach, reach)
                for down in (-reach, reach)
            ]
            hit = np.unique(np.concatenate(codes).astype(int)).tolist()
            places &= {(code // 65_536 - 1, code % 65_536 - 1) for code in hit}
        for place in places if changed is None or len(changed) else ():
            self._tiles[place].stale = True

    def _blit(self, picture: Surface, view: Viewport) -> None:
        picture.fblits(
            (tile.surface, (view.left + column * TILE, view.top + row * TILE))
            for (column, row), tile in self._tiles.items()
        )

    def _keep_picture(self, view: Viewport) -> None:
        if self._view is None or self._view.grid is not view.grid:
            self._last = None
        elif self._last is None and self._tiles:
            self._last = Surface(self._view.size), self._view
            self._blit(self._last[0], self._view)

    def _stretch_last(self, picture: Surface, view: Viewport) -> None:
        if self._last is None:
            return
        image, old = self._last
        ratio = view.pitch / old.pitch
        left, top = view.left - old.left * ratio, view.top - old.top * ratio
        width, height = (length / ratio + 2 for length in view.size)
        needed = Rect(-left / ratio, -top / ratio, width, height)
        part = needed.clip(image.get_rect()).clip(old.bounds)
        if part:
            size = round(part.width * ratio), round(part.height * ratio)
            stretched = pygame.transform.scale(image.subsurface(part), size)
            picture.blit(stretched, (left + part.left * ratio, top + part.top * ratio))
