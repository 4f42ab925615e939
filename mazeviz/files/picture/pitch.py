"""Finding a regular pitch in a picture."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.files.draft import Draft

Slices = tuple[slice, slice]
MOST_TRIES, MOST_COLUMNS, SAMPLE = 16, 10_000, 1000
LEAST_RULED = 14  # pixels


class Found(NamedTuple):
    draft: Draft
    box: Slices  # the pixels that its cells cover
    is_tiled: bool = False  # a grid line runs round each block


def extent(dark: Bools, share: float = 0.0) -> Slices:
    """The box round the rows and columns with more than this share of the fullest one's ink."""
    spans = []
    for axis in 1, 0:
        ink = np.count_nonzero(dark, axis=axis)
        strong = np.flatnonzero(ink > share * ink.max())
        spans.append(slice(int(strong[0]), int(strong[-1]) + 1))
    return spans[0], spans[1]


def is_ruled(dark: Bools) -> bool:
    """Whether each of the four edges is mostly ink, as a small maze's are despite wide gaps."""
    sides = _rim(dark, 1)
    return min(dark.shape) >= LEAST_RULED and all(side.mean() > 0.6 for side in sides)


def inside_frame(dark: Bools) -> Slices | None:
    """The box within an unbroken frame that stands well clear of a maze's own outer wall."""
    rows, columns = extent(dark)
    whole = dark[rows, columns]
    line = int(whole[len(whole) // 2].argmin())
    if not line or not all(side.all() for side in _rim(whole, 1)):
        return None
    skip = line + 1
    inner = whole[skip:-skip, skip:-skip]
    if not inner.any() or any(np.any(side) for side in _rim(inner, 2 * line - 1)):
        return None
    if not is_ruled(inner[extent(inner, 0.45)]):
        return None
    ys, xs = (slice(span.start + skip, span.stop - skip) for span in (rows, columns))
    return ys, xs


def _rim(dark: Bools, depth: int) -> list[Bools]:
    return [dark[:depth], dark[-depth:], dark[:, :depth], dark[:, -depth:]]


def edges(dark: Bools) -> tuple[Ints, Ints]:
    """For each x from 1, in how many rows the ink begins there, and in how many it ends."""
    before, after = dark[:, :-1], dark[:, 1:]
    return np.count_nonzero(after > before, axis=0), np.count_nonzero(after < before, axis=0)


def fitting_grids(dark: Bools, thickness: float, least_pitch: float) -> Iterator[tuple[int, int]]:
    """Rows and columns of square cells whose borders the ink's edges follow, coarsest first.

    Ink begins on a border and ends `thickness` past one; blocks have a thickness of 0.
    """
    along, down = _Profile(dark, thickness), _Profile(dark.T, thickness)
    tries = 0
    for columns in range(1, min(int(along.span / least_pitch), MOST_COLUMNS) + 1):
        guess = down.span * columns / along.span
        # A drawn solution adds edges of its own, and in a small maze they outweigh the walls'.
        wanted = 0.5 if not thickness else 0.35 if min(columns, guess) > 8 else 0.1
        if along.fit(columns) < wanted:
            continue
        # Either span may be out by a rounding, and by the error in the thickness.
        doubt = 0.1 + (1.5 if thickness else 0.6) * (guess + columns) / along.span
        near = range(max(1, ceil(guess - doubt)), int(min(guess + doubt, down.span / 1.5)) + 1)
        if near and down.fit(rows := max(near[:20], key=down.fit)) >= wanted:
            yield rows, columns
            if (tries := tries + 1) == MOST_TRIES:
                return


def sharp_grid(dark: Bools) -> tuple[int, int] | None:
    """Rows and columns, if lines of pixels repeat just as after scaling with no smoothing."""
    counts = []
    for lines in dark.T, dark:
        starts = np.flatnonzero(np.append(1, np.add(*edges(lines))))
        count, length = len(starts), lines.shape[1]
        drift = starts * count - np.arange(count) * length
        if not 5 <= count <= length - 2 or np.ptp(drift) >= count:
            return None
        counts.append(count)
    rows, columns = counts
    return (rows, columns) if abs(rows * dark.shape[1] / columns - len(dark)) <= 1.5 else None


class _Profile:
    """Where along x the ink has its edges."""

    def __init__(self, dark: Bools, thickness: float) -> None:
        self.span = dark.shape[1] - thickness
        x, weights = np.arange(1.0, dark.shape[1]), np.concatenate(edges(dark))
        used = np.flatnonzero(weights)
        if len(used) > SAMPLE:  # a sample tells as much
            used = np.random.default_rng(0).choice(used, SAMPLE, replace=False)
        self._anywhere, self._places = x[:SAMPLE], np.concatenate([x, x - thickness])[used]
        self._weights = weights[used] / max(1, weights[used].sum())

    def fit(self, count: int) -> float:
        """1 if every edge is on a border between so many cells; 0 if no more are than by chance."""
        pitch = self.span / count
        slack = min(max(0.8, 0.15 * pitch), 0.3 * pitch)

        def on_border(places: Floats) -> Bools:
            near: Bools = np.abs(places - np.rint(places / pitch) * pitch) <= slack
            return near

        chance = min(0.9, float(on_border(self._anywhere).mean()))
        return (float(self._weights[on_border(self._places)].sum()) - chance) / (1 - chance)


def band_means(values: Bools | Floats, starts: Ints, stops: Ints, axis: int) -> Floats:
    """The mean of each band of rows (axis 0) or columns (axis 1). No band may be empty."""
    lines = np.moveaxis(values, axis, 0)
    sums = np.zeros((len(starts), lines.shape[1]), np.float32)
    for offset in range(int((stops - starts).max())):
        within = starts + offset < stops
        sums[within] += lines[starts[within] + offset]
    return np.moveaxis(sums / (stops - starts).astype(np.float32)[:, None], 0, axis)
