"""Pictures in which each pixel, or each square block of pixels, is a cell."""

from itertools import product

import numpy as np
from PIL import Image

from mazeviz.common.arrays import Bools, Bytes, Ints
from mazeviz.common.errors import BadInput
from mazeviz.files.blocks import block_draft, is_walled
from mazeviz.files.picture.pitch import Found, edges, extent, fitting_grids, is_ruled, sharp_grid
from mazeviz.files.picture.tones import stretched

# Below this many pixels a side, a chance fit is likelier than a picture scaled by a fraction.
LEAST_SCALED = 14
LEAST_BLOCK = 1.7
PAPER = 235  # tones from here up are white
SMOOTHINGS = Image.Resampling.BICUBIC, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS


def read_blocks(tones: Bytes) -> Found:
    box = extent(tones < 128)
    if not (is_walled(tones[box] >= 128) or is_ruled(tones[box] < 128)):
        box = slice(0, tones.shape[0]), slice(0, tones.shape[1])  # it has no margin
    tones = tones[box]
    cells = _cells(tones)
    scale = tones.shape[1] / cells.shape[1]
    low, high = 64, 150  # grey, which is a third kind of cell
    if 1 < scale < 4:  # but smoothing greys the middle of a small block too
        cells, low, high = _sharpened(cells, tones), 105, 152
    if (grey := (cells > low) & (cells < high)).any():
        y, x = divmod(int(grey.argmax()), cells.shape[1])
        if scale == 1 and _is_roomy(cells >= 128):
            raise BadInput("found no square grid; draw blocks or thin walls, dark on light")
        raise BadInput(f"cell {x},{y} is grey, so it could be wall or floor; use black and white")
    draft = block_draft("a picture of blocks", cells >= 128)
    if scale == 1:
        cause = "no regular pitch, so " if _is_roomy(cells >= 128) else ""
        draft.remarks.append(f"{cause}each pixel is a cell")
    return Found(draft, box)


def with_faint_walls_dark(tones: Bytes) -> Bytes:
    """If the outer wall is of uneven greys, both dark and light, all that is not paper is wall."""
    ink = tones < PAPER
    inked = tones[extent(ink)]
    sides = inked[0], inked[-1], inked[:, 0], inked[:, -1]
    rim = np.concatenate(sides)
    # Smoothing also makes a thin wall faint, but evenly so along each side.
    is_uneven = all(np.ptp(np.percentile(side, [25, 75])) > 20 for side in sides)
    has_both = min(np.mean(rim < 128), np.mean((rim >= 128) & (rim < PAPER))) > 0.1
    if not (is_uneven and has_both and np.mean(rim < PAPER) > 0.85 and 0.35 < ink.mean() < 0.75):
        return tones
    return np.where(ink, 0, 255).astype(np.uint8)


def _sharpened(cells: Bytes, tones: Bytes) -> Bytes:
    """Black and white cells that give just these greys when scaled up; failing that, the greys."""
    if not (grey := (cells > 64) & (cells < 192)).any():
        return cells
    picture, (rows, columns) = Image.fromarray(tones), map(_middles, tones.shape, cells.shape)
    means = np.asarray(picture.resize((len(columns), len(rows)), Image.Resampling.BOX))
    for level, smoothing in product((128, 160), SMOOTHINGS):
        plain = Image.fromarray(means >= min(level, means.max())).convert("L")
        expected = stretched(plain.resize(picture.size, smoothing))
        errors = expected.take(rows, 0).take(columns, 1)[grey].astype(int) - cells[grey]
        if np.abs(errors).max() <= 12:
            return np.asarray(plain)
    return cells


def _cells(tones: Bytes) -> Bytes:
    """The tone of each block, for the largest blocks that fit."""
    dark = tones < 128
    height, width = dark.shape
    along, down = np.add(*edges(dark)), np.add(*edges(dark.T))
    borders = [np.flatnonzero(along) + 1, np.flatnonzero(down) + 1, np.array(dark.shape)]
    if (size := int(np.gcd.reduce(np.concatenate(borders)))) > 1:
        return tones[size // 2 :: size, size // 2 :: size]
    if grid := sharp_grid(dark):
        return tones.take(_middles(height, grid[0]), 0).take(_middles(width, grid[1]), 1)
    if min(height, width) < LEAST_SCALED:
        return tones
    for rows, columns in fitting_grids(dark, 0, LEAST_BLOCK):
        cells = tones.take(_middles(height, rows), 0).take(_middles(width, columns), 1)
        if min(rows, columns) > 2 and _explains(cells < 128, dark):
            return cells
    return tones


def _middles(length: int, count: int) -> Ints:
    return ((np.arange(count) + 0.5) * length / count).astype(int)


def _explains(blocks: Bools, dark: Bools) -> bool:
    """Whether each pixel is like its block, or like one near enough to have blurred into it."""
    ys, xs = map(_nearby_blocks, dark.shape, blocks.shape)
    explained = np.zeros(dark.shape, bool)
    for rows, columns in product(ys, xs):
        explained |= blocks.take(columns, 1).take(rows, 0) == dark
    return bool(explained.all())


def _nearby_blocks(length: int, count: int) -> list[Ints]:
    """For each pixel, the block a little before it and the block a little after."""
    places, blur = (np.arange(length) + 0.5) * count / length, 0.35
    return [(places + shift).astype(int).clip(0, count - 1) for shift in (-blur, blur)]


def _is_roomy(floor: Bools) -> bool:
    """Whether the floor is mostly wide open, as between the lines of a drawing."""
    inner = floor[1:-1, 1:-1] & floor[:-2, 1:-1] & floor[2:, 1:-1]
    return 2 * int(np.sum(inner & floor[1:-1, :-2] & floor[1:-1, 2:])) > int(floor.sum())
