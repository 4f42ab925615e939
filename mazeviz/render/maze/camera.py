"""From the grid's geometry to pixels, and back."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from pygame import Rect

from mazeviz.common.arrays import Floats, Ints
from mazeviz.model.grid import NOWHERE, Grid
from mazeviz.render.paint import Point

LARGEST_PITCH = 240
MARGIN = 1  # pixels round the outer wall of a maze in a pane


class Viewport(NamedTuple):
    """A grid seen in a picture of some size: its origin in pixels, and pixels to the unit."""

    grid: Grid
    size: tuple[int, int]
    left: int
    top: int
    pitch: float
    walls: float = 1.0  # times the usual thickness

    @property
    def cell(self) -> float:
        """The pixels across a cell."""
        return self.pitch * 2 * self.grid.inradius

    @property
    def wall(self) -> int:
        """The pixels across a wall."""
        usual = self.pitch * 0.11 if self.pitch < 40 else 2 + self.pitch * 0.06
        return max(1, round(usual * self.walls)) if self.walls else 0

    @property
    def bounds(self) -> Rect:
        width, height = self.grid.width * self.pitch, self.grid.height * self.pitch
        return Rect(self.left, self.top, round(width), round(height))

    def pixels(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        return x * self.pitch + self.left, y * self.pitch + self.top

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        return self.pixels(*self.grid.centres(cells))

    def centre(self, cell: int) -> Point:
        x, y = self.grid.centre(cell)
        return x * self.pitch + self.left, y * self.pitch + self.top

    def side(self, cell: int, side: int) -> tuple[Point, Point]:
        x0, y0, x1, y1 = self.grid.side_ends(np.array([cell]), np.array([side]))
        xs, ys = self.pixels(np.append(x0, x1), np.append(y0, y1))
        return (float(xs[0]), float(ys[0])), (float(xs[1]), float(ys[1]))

    def wall_between(self, cell: int, other: int) -> tuple[Point, Point]:
        return self.side(cell, int(self.grid.sides_to(np.array([cell]), np.array([other]))[0]))

    def outline(self, cell: int) -> list[Point]:
        sides = np.arange(self.grid.sides)
        xs, ys = self.pixels(*self.grid.corners(np.full_like(sides, cell), sides))
        return list(zip(xs.tolist(), ys.tolist()))

    def point(self, pixel: Point) -> tuple[Floats, Floats]:
        x, y = (pixel[0] + 0.5 - self.left) / self.pitch, (pixel[1] + 0.5 - self.top) / self.pitch
        return np.array([x]), np.array([y])

    def cell_at(self, pixel: Point) -> int:
        cell = int(self.grid.locate(*self.point(pixel))[0])
        return cell if cell != NOWHERE and self.grid.inside[cell] else NOWHERE

    def around(self, cells: Ints) -> Rect:
        """A rect that holds some cells, their walls and their links to their neighbours."""
        (x, y), reach = self.centres(cells), 1.5 * self.pitch + 3
        left, top = x.min() - reach, y.min() - reach
        return Rect(left, top, x.max() + reach - left, y.max() + reach - top)

    def visible(self) -> Ints:
        """The cells in view, found by sampling more finely than any cell is wide."""
        grid, shown = self.grid, self.bounds.clip(Rect((0, 0), self.size))
        if shown == self.bounds:
            return np.flatnonzero(grid.inside)
        spacing = 1 if grid.rectilinear else 0.55
        left, top = (shown.left - self.left) / self.pitch, (shown.top - self.top) / self.pitch
        xs = np.arange(left - 1, left + shown.width / self.pitch + 1, spacing)
        ys = np.arange(top - 1, top + shown.height / self.pitch + 1, spacing)
        cells = np.sort(grid.locate(*(axis.ravel() for axis in np.meshgrid(xs, ys))))
        cells = cells[np.diff(cells, prepend=NOWHERE) > 0]
        return cells[grid.inside[cells]]


def _fitting(grid: Grid, size: tuple[int, int], margin: int) -> float:
    """The pitch at which the whole grid just fits."""
    return min(
        max(size[0] - 2 * margin, 1) / (grid.width + 0.12),
        max(size[1] - 2 * margin, 1) / (grid.height + 0.12),
    )


@dataclass
class Camera:
    """Panes that share a camera zoom and pan together. The centre is a share of the grid.

    Zoom is a multiple of the fit, so what it gives is capped: the pane may since have grown.
    """

    zoom: float = 1.0
    x: float = 0.5
    y: float = 0.5

    def fit(self) -> None:
        self.zoom, self.x, self.y = 1.0, 0.5, 0.5

    def view(self, grid: Grid, size: tuple[int, int], margin: int) -> Viewport:
        fitting = _fitting(grid, size, margin)
        pitch = max(fitting, min(fitting * self.zoom, LARGEST_PITCH))
        if grid.rectilinear and pitch >= 2:
            pitch = int(pitch)  # whole pixels keep the walls even
        left = round(size[0] / 2 - self.x * grid.width * pitch)
        return Viewport(grid, size, left, round(size[1] / 2 - self.y * grid.height * pitch), pitch)

    def zoom_at(self, view: Viewport, pixel: Point, factor: float, margin: int) -> None:
        """Zoom so that what is under a pixel stays there."""
        x, y = (float(axis[0]) for axis in view.point(pixel))
        most = max(1.0, LARGEST_PITCH / _fitting(view.grid, view.size, margin))
        self.zoom = min(max(1.0, min(self.zoom, most) * factor), most)
        if self.zoom < 1.001:
            return self.fit()
        pitch = self.view(view.grid, view.size, margin).pitch
        self.look_at(
            view.grid,
            (
                x - (pixel[0] + 0.5 - view.size[0] / 2) / pitch,
                y - (pixel[1] + 0.5 - view.size[1] / 2) / pitch,
            ),
        )

    def pan(self, view: Viewport, right: float, down: float) -> None:
        x, y = self.x * view.grid.width, self.y * view.grid.height
        self.look_at(view.grid, (x - right / view.pitch, y - down / view.pitch))

    def look_at(self, grid: Grid, point: Point, share: float = 1.0) -> None:
        """Move the centre to a point, or a share of the way there."""
        self.x += (min(max(point[0] / grid.width, 0), 1) - self.x) * share
        self.y += (min(max(point[1] / grid.height, 0), 1) - self.y) * share
