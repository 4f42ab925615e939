"""Pictures in which each pixel, or each square block of pixels, is a cell."""

import numpy as np

from mazeviz.files.blocks import block_draft, is_walled
from mazeviz.files.draft import Draft
from mazeviz.files.lattice import band_means, edges, extent, fitting_counts
from mazeviz.model.arrays import Bools, Bytes, Ints
from mazeviz.model.errors import BadInput
from mazeviz.model.shapes import new_grid

# Below this many pixels a side, a chance fit is likelier than a picture scaled by a fraction.
LEAST_SCALED = 16


def read_blocks(tones: Bytes) -> Draft:
    framed = tones[extent(tones < 128)]
    if is_walled(framed >= 128) or _is_ruled(framed < 128):
        tones = framed  # the rest is a margin
    cells = _cells(tones)
    scale = tones.shape[1] / cells.shape[1]
    new_grid("square", cells.shape[1], cells.shape[0])
    # Smoothing greys the middle of a small block; elsewhere grey is a third kind of cell.
    low, high = (116, 140) if 1 < scale < 4 else (64, 150)
    if len(grey := np.argwhere((cells > low) & (cells < high))):
        y, x = grey[0]
        raise BadInput(
            f"cell {x},{y} is grey, so it could be wall or floor; the picture must show square "
            "blocks, or thin walls on a square grid, in dark on light"
        )
    draft = block_draft("a picture of blocks", cells >= 128)
    if scale == 1 and _is_roomy(cells >= 128):
        draft.remarks.append("no regular pitch, so each pixel is a cell")
    return draft


def _is_ruled(dark: Bools) -> bool:
    """Whether each of the four edges is mostly ink, as a small maze's are despite wide gaps."""
    sides = dark[0], dark[-1], dark[:, 0], dark[:, -1]
    return min(dark.shape) >= LEAST_SCALED and all(side.mean() > 0.6 for side in sides)


def _cells(tones: Bytes) -> Bytes:
    """The tone of each block, for the largest blocks that fit."""
    dark = tones < 128
    height, width = dark.shape
    along, down = np.add(*edges(dark)), np.add(*edges(dark.T))
    borders = [np.flatnonzero(along) + 1, np.flatnonzero(down) + 1, np.array(dark.shape)]
    if (size := int(np.gcd.reduce(np.concatenate(borders)))) > 1:
        return tones[size // 2 :: size, size // 2 :: size]
    if min(height, width) < LEAST_SCALED:
        return tones
    for columns in fitting_counts(np.arange(1.0, width), along, width, 1.7, 0.8):
        guess = height * columns / width
        for rows in sorted({max(1, round(guess) + off) for off in (-1, 0, 1)}):
            if abs(rows - guess) > 0.1 + 1.5 * (rows + columns) / width or rows > height:
                continue
            across = band_means(dark, *_cores(height, rows), axis=0)
            inked = band_means(across, *_cores(width, columns), axis=1)
            if min(rows, columns) > 2 and np.abs(inked - 0.5).min() > 0.3:
                return tones.take(_middles(height, rows), 0).take(_middles(width, columns), 1)
    return tones


def _middles(length: int, count: int) -> Ints:
    return ((np.arange(count) + 0.5) * length / count).astype(int)


def _cores(length: int, count: int) -> tuple[Ints, Ints]:
    """Where each block begins and ends, less a rim that scaling and JPEG may have blurred."""
    middles, reach = _middles(length, count), max(0, int(0.35 * length / count - 0.6))
    return middles - reach, middles + reach + 1


def _is_roomy(floor: Bools) -> bool:
    """Whether the floor is mostly wide open, as between the lines of a drawing."""
    inner = floor[1:-1, 1:-1] & floor[:-2, 1:-1] & floor[2:, 1:-1]
    return 2 * int(np.sum(inner & floor[1:-1, :-2] & floor[1:-1, 2:])) > int(floor.sum())
