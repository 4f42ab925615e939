"""Pictures of thin walls on a regular pitch.

Each pitch that the ink's edges suggest is put to a test, coarsest first: every wall must be whole
or absent, and no ink may lean on a wall from inside a cell. A solution line and the marks of the
ends pass, since they keep to the middle of cells and passages.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Floats, Ints
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft
from mazeviz.files.ground import ROCK
from mazeviz.files.picture.pitch import Found, band_means, edges, extent, fitting_grids
from mazeviz.files.thin import thin_draft
from mazeviz.model.maze import Maze
from mazeviz.model.shapes.square import EAST, SOUTH

# A passage must be this much wider than a wall; otherwise they are blocks.
LEAST_RATIO = 1.4
# Tones below these count as ink. A thin wall that was smoothed may be no more than faint.
FAINT, DARK, BLACK = 180, 128, 64


class Ruling(NamedTuple):
    """The pixels along one axis: wall, cell, wall and so on, as starts and stops."""

    walls: tuple[Ints, Ints]
    cells: tuple[Ints, Ints]
    lines: Ints  # the middle of each wall
    middles: Ints  # the middle of each cell

    @classmethod
    def of(cls, length: int, count: int, thickness: float) -> "Ruling":
        pitch = (length - thickness) / count
        # A narrow passage has no pixels to spare, so there the drawing must be exact.
        blur = 0 if pitch - thickness < 4.5 else max(1, 0.04 * pitch)
        places = np.arange(count + 1) * pitch
        starts = np.rint(places - blur).astype(int).clip(0, length - 1)
        stops = np.maximum(np.rint(places + thickness + blur).astype(int), starts + 1)
        lines = (places + thickness / 2).astype(int)
        middles = (places[:-1] + (pitch + thickness) / 2).astype(int)
        return cls((starts, stops.clip(0, length)), (stops[:-1], starts[1:]), lines, middles)


def read_walls(tones: Bytes, grey: Bytes) -> Found | None:
    """None if the picture is not of this kind."""
    for level in _ink_levels(tones):
        dark = tones < level
        # The second box leaves out a caption, or a solution that runs out into the margin.
        boxes = [extent(dark), extent(dark, 0.45)]
        for box in boxes[: 1 + (boxes[0] != boxes[1])]:
            if draft := _read_at_any_pitch(dark[box], tones[box], grey[box]):
                return Found(draft, box)
    return None


def _ink_levels(tones: Bytes) -> Iterator[int]:
    yield from (FAINT, DARK)
    # Only a flat fill, such as a solution's, calls for more, since blurred blocks then look thin.
    flat = (tones >= BLACK) & (tones < DARK)
    flat = flat[2:] & (tones[2:] == tones[1:-1]) & (tones[2:] == tones[:-2])
    if (flat[:, 2:] & flat[:, 1:-1] & flat[:, :-2]).any():
        yield BLACK


def _read_at_any_pitch(dark: Bools, tones: Bytes, grey: Bytes) -> Draft | None:
    height, width = dark.shape
    for thickness in dict.fromkeys([_outer_thickness(dark), _remainder(dark)]):
        # Blocks that were scaled by a fraction differ by a pixel, so that is not enough.
        least_pitch = max((1 + LEAST_RATIO) * thickness, 2 * thickness + 1.6 - (thickness == 1))
        if not thickness or min(height, width) < least_pitch + thickness:
            continue
        for rows, columns in fitting_grids(dark, thickness, least_pitch):
            ys, xs = Ruling.of(height, rows, thickness), Ruling.of(width, columns, thickness)
            if draft := _read_on_ruling(dark, tones, ys, xs):
                draft.marks = _marks(grey, draft.maze, ys, xs)
                return draft
    return None


def _remainder(dark: Bools) -> float:
    """The walls' thickness where rock hides the outer wall: what a whole pitch leaves over."""
    height, width = dark.shape
    begins, ends = edges(dark)
    for pitch in range(min(height, width) // 2, 5, -1):
        if 0 < (left := width % pitch) == height % pitch and 3 * left <= pitch:
            exact = begins[pitch - 1 :: pitch].sum() + ends[left - 1 :: pitch].sum()
            if exact > 0.7 * (begins.sum() + ends.sum()):
                return float(left)
    return 0.0


def _outer_thickness(dark: Bools) -> float:
    """How thick the outer wall is where no other wall joins it; 0 if there is none."""
    depth = min(dark.shape) // 3 + 1
    sides = dark[:, :depth], dark[:, : -depth - 1 : -1], dark[:depth].T, dark[: -depth - 1 : -1].T
    runs = np.concatenate([side.argmin(axis=1) for side in sides])
    if not len(runs := runs[runs > 0]):
        return 0.0
    usual = np.percentile(runs, 30, method="lower")
    return round(float(runs[np.abs(runs - usual) <= 1].mean()), 1)


def _read_on_ruling(dark: Bools, tones: Bytes, ys: Ruling, xs: Ruling) -> Draft | None:
    if any((stops <= starts).any() for starts, stops in (ys.cells, xs.cells)):
        return None
    rock = _cell_means(tones < BLACK, ys, xs) > 0.98
    upright, level = _walls(dark, ys, xs), _walls(dark.T, xs, ys)
    if upright is None or level is None:
        return None
    down, across = upright[0], level[0].T
    leaning = np.count_nonzero((upright[1] | level[1].T) & ~rock)
    # A large mark on an end may touch its walls.
    if leaning > min(rock.size // 8, 2 + rock.size // 200):
        return None
    inner = np.concatenate([down[:, 1:-1].ravel(), across[1:-1].ravel()])
    if not inner.any():
        return None  # an empty room has no pitch
    inked = _cell_means(dark, ys, xs)[~rock]
    narrow = xs.lines[1] - xs.lines[0] < 4 * (xs.walls[1][0] - xs.walls[0][0])
    if inner.mean() < 0.15 and (narrow or np.count_nonzero(inked) > 2):
        return None  # scattered blocks, a few of which line up by chance
    if (inked > 0.98).any():
        return None  # a grey fill, which would pass for walls
    _check_outline(across, down)
    ground = (rock * ROCK).astype(np.uint8).ravel()
    return thin_draft("a picture of thin walls", across, down, ground)


def _cell_means(ink: Bools, ys: Ruling, xs: Ruling) -> Floats:
    return band_means(band_means(ink, *ys.cells, axis=0), *xs.cells, axis=1)


def _walls(dark: Bools, ys: Ruling, xs: Ruling) -> tuple[Bools, Bools] | None:
    """The upright walls, and the cells whose ink leans on one. None if any wall is partial."""
    inked = band_means(dark, *xs.walls, axis=1) > 0
    covered = band_means(inked, *ys.cells, axis=0)
    standing = covered > 0.9
    tips = inked[ys.cells[0]] | inked[ys.cells[1] - 1]
    if (~standing & (tips | (covered > 0.7))).any():
        return None
    left = band_means(dark[:, xs.cells[0]], *ys.cells, axis=0) > 0
    right = band_means(dark[:, xs.cells[1] - 1], *ys.cells, axis=0) > 0
    return standing, (left & standing[:, :-1]) | (right & standing[:, 1:])


def _check_outline(across: Bools, down: Bools) -> None:
    """Round a silhouette, the paper outside would be read as a shortcut."""
    outline = np.concatenate([across[0], across[-1], down[:, 0], down[:, -1]])
    corners = [0, 0, -1, -1], [0, -1, 0, -1]
    if not (across[corners] | down[corners]).all() or np.sum(~outline) > max(4, len(outline) // 8):
        raise BadInput(
            "the outer wall is not a rectangle, so the outside could be floor; "
            "open the maze from .json or text instead"
        )


def _marks(grey: Bytes, maze: Maze, ys: Ruling, xs: Ruling) -> list[int]:
    """The two cells with black in them; failing that, the ends of what is drawn on the floor."""
    floor = maze.floor.reshape(maze.grid.rows, -1)
    marked = (_cell_means(grey < 50, ys, xs) > 0) & floor
    if marked.sum() != 2:
        inked = grey < 200
        marked = (_cell_means(inked, ys, xs) > 0.02) & floor
        # A line that runs on is inked where a wall would stand, in a passage.
        east = ~maze.walls_on(EAST)[:, :-1] & inked[np.ix_(ys.middles, xs.lines[1:-1])]
        south = ~maze.walls_on(SOUTH)[:-1] & inked[np.ix_(ys.lines[1:-1], xs.middles)]
        east, south = np.pad(east, ((0, 0), (1, 1))), np.pad(south, ((1, 1), (0, 0)))
        marked &= np.sum([east[:, :-1], east[:, 1:], south[:-1], south[1:]], axis=0) <= 1
    cells: list[int] = np.flatnonzero(marked).tolist()
    return cells
