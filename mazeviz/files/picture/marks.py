"""A red and a green spot, which mark the ends in any kind of picture."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops

from mazeviz.common.arrays import Bools
from mazeviz.files.picture.pitch import Found, Slices

# By how much a colour's own channel must exceed the other two.
LEAST_EXCESS = {"red": 95, "green": 45}
LARGEST = 3  # cells across


class Spot(NamedTuple):
    colour: str
    box: Slices
    surround: Slices  # with the dim fringe that JPEG and smoothing leave
    pixels: Bools  # within the surround


def spots_in(image: Image.Image) -> list[Spot]:
    """The green spot and the red one; nothing unless each colour is in one small place."""
    if image.mode != "RGB":
        return []
    red, green, blue = image.split()
    spots = []
    for colour, own, other in ("green", green, red), ("red", red, green):
        excess = ImageChops.subtract(own, ImageChops.lighter(other, blue))
        most = int(np.asarray(excess).max())
        if most < LEAST_EXCESS[colour]:
            return []
        # Only the purest counts, as cells that a search explored may be a paler red.
        pure = np.asarray(excess) > 0.6 * most
        ys, xs = (np.flatnonzero(pure.any(axis=axis)) for axis in (1, 0))
        box = slice(ys[0], ys[-1] + 1), slice(xs[0], xs[-1] + 1)
        if pure[box].mean() < 0.2 or 2 * max(pure[box].shape) > max(pure.shape):
            return []
        surround = slice(max(ys[0] - 2, 0), ys[-1] + 3), slice(max(xs[0] - 2, 0), xs[-1] + 3)
        spots.append(Spot(colour, box, surround, np.asarray(excess)[surround] > 0.15 * most))
    return spots


def mark_ends(found: Found, spots: list[Spot]) -> None:
    """The first spot is the start. One that lies outside the maze marks the nearest cell."""
    maze, cells = found.draft.maze, []
    for spot in spots:
        place = []
        for within, whole, count in zip(spot.box, found.box, (maze.grid.rows, maze.grid.columns)):
            pitch = (whole.stop - whole.start) / count
            if within.stop - within.start > LARGEST * pitch:
                return
            middle = (within.start + within.stop) / 2 - whole.start
            place.append(min(max(int(middle / pitch), 0), count - 1))
        cells.append(maze.grid.cell_at(place[1], place[0]))
    if len(set(cells)) == 2 and maze.floor[cells].all():
        found.draft.markers = {"S": cells[:1], "G": cells[1:]}
        found.draft.remarks.append(f"{spots[0].colour} is the start and {spots[1].colour} the goal")
