"""Rectangles of square cells, for chambers and rooms."""

from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, grid: Grid) -> "Box":
        return cls(0, 0, grid.columns, grid.rows)

    @classmethod
    def between(cls, grid: Grid, top_left: int, bottom_right: int) -> "Box":
        (left, top), (right, bottom) = grid.place(top_left), grid.place(bottom_right)
        return cls(left, top, right - left + 1, bottom - top + 1)

    def corners(self, grid: Grid) -> tuple[int, int]:
        first = self.top * grid.columns + self.left
        return first, first + (self.height - 1) * grid.columns + self.width - 1

    def cells(self, grid: Grid) -> Ints:
        """An array of shape (height, width)."""
        rows = np.arange(self.top, self.top + self.height)[:, None]
        return rows * grid.columns + np.arange(self.left, self.left + self.width)

    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def inner(self) -> "Box":
        """The box less a margin of one cell, where it can spare one."""
        x, y = int(self.width > 2), int(self.height > 2)
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def split(self, rng: Rng, least: int) -> tuple["Box", "Box"]:
        """Cut across the longer side, leaving at least so many cells on each side of the cut."""
        left, top, width, height = self
        if width > height or (width == height and rng.chance(0.5)):
            cut = rng.between(least, width - least)
            return Box(left, top, cut, height), Box(left + cut, top, width - cut, height)
        cut = rng.between(least, height - least)
        return Box(left, top, width, cut), Box(left, top + cut, width, height - cut)

    def blocks(self, side: int) -> list[list["Box"]]:
        """The box as a table of nearly equal blocks, each about `side` cells across."""
        xs = _cuts(self.left, self.width, side)
        return [[Box(x, y, w, h) for x, w in xs] for y, h in _cuts(self.top, self.height, side)]

    def random_room(self, rng: Rng, least: int = 3, most: int = 7) -> "Box":
        """A box of random size and place that keeps off this one's edge."""
        space = self.inner()
        width = rng.between(min(least, space.width), min(most, space.width))
        height = rng.between(min(least, space.height), min(most, space.height))
        left = space.left + rng.between(0, space.width - width)
        return Box(left, space.top + rng.between(0, space.height - height), width, height)


def _cuts(first: int, length: int, side: int) -> list[tuple[int, int]]:
    count = max(1, round(length / side))
    edges = [first + length * index // count for index in range(count + 1)]
    return [(edges[index], edges[index + 1] - edges[index]) for index in range(count)]
