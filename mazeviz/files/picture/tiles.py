"""Pictures of blocks with a grid line round every cell."""

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Ints
from mazeviz.files.blocks import block_draft
from mazeviz.files.picture.pitch import Found, Slices, band_means, extent

LEAST_TILE = 4  # pixels
FAMILY = "a picture of blocks with grid lines"


def read_tiles(tones: Bytes) -> Found | None:
    """None unless the lines cut the floor, or else the walls, into separate squares."""
    # A band across the middle rules out most pictures at little cost.
    band = tones[max(0, len(tones) // 2 - 300) : len(tones) // 2 + 300]
    # The lines are dark, or pale grey, or as light as the floor.
    for level, tiles_are_floor in (128, True), (232, True), (128, False):
        if _spans(_tiles(band, level, tiles_are_floor)[0]) is None:
            continue
        tiles, box = _tiles(tones, level, tiles_are_floor)
        if (xs := _spans(tiles)) is None or (ys := _spans(tiles.T)) is None:
            continue
        filled = band_means(band_means(tiles, *ys, axis=0), *xs, axis=1)
        floor = (filled > 0.5) == tiles_are_floor
        # A letter or a dot may stand on a few tiles.
        unclear = np.count_nonzero((filled > 0.1) & (filled < 0.9))
        if 0 < floor.sum() < floor.size and unclear <= 2 + floor.size // 200:
            return Found(block_draft(FAMILY, floor), box, is_tiled=True)
    return None


def _tiles(tones: Bytes, level: int, are_floor: bool) -> tuple[Bools, Slices]:
    """The pixels that may be tiles, without the margin."""
    ink = tones < level
    box = extent(ink, 0.45 * are_floor) if ink.any() else (slice(None), slice(None))
    return ink[box] != are_floor, box


def _spans(tiles: Bools) -> tuple[Ints, Ints] | None:
    """Where the middle part of each column of cells starts and stops, if the tiles keep a pitch."""
    counts = np.count_nonzero(tiles, axis=0)
    changes = np.flatnonzero(np.diff(counts > 0.2 * counts.max(), prepend=False, append=False))
    starts, widths = changes[::2], changes[1::2] - changes[::2]
    if len(starts) < 3:
        return None
    width, pitch = float(np.median(widths)), float(np.diff(starts).min())
    slack = max(2.0, 0.15 * width)
    if width < LEAST_TILE or 3 * (pitch - width) > width or np.abs(widths - width).max() > slack:
        return None
    middles = starts + widths / 2
    steps = np.rint(np.diff(middles) / pitch - 0.1).cumsum()
    pitch = float(middles[-1] - middles[0]) / steps[-1]
    if np.abs(middles[1:] - middles[0] - steps * pitch).max() > slack:
        return None
    # Columns that are all of the other kind have no tiles, but they have the same pitch.
    before = int(middles[0] / pitch - 0.25)
    after = int((len(counts) - middles[-1]) / pitch - 0.25)
    middles = middles[0] + np.arange(-before, steps[-1] + after + 1) * pitch
    firsts, lasts = (np.rint(middles + side * width).astype(int) for side in (-0.25, 0.25))
    return firsts.clip(0), lasts.clip(0, len(counts))
