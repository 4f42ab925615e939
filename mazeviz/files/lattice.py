"""Finding a regular pitch in a picture."""

from collections.abc import Iterator

import numpy as np

from mazeviz.model.arrays import Bools, Floats, Ints

Box = tuple[slice, slice]
MOST_TRIES = 12


def extent(dark: Bools, share: float = 0.0) -> Box:
    """The box round the rows and columns with more than this share of the fullest one's ink."""
    spans = []
    for axis in 1, 0:
        ink = np.count_nonzero(dark, axis=axis)
        strong = np.flatnonzero(ink > share * ink.max())
        spans.append(slice(int(strong[0]), int(strong[-1]) + 1))
    return spans[0], spans[1]


def edges(dark: Bools) -> tuple[Ints, Ints]:
    """For each x from 1, in how many rows the ink begins there, and in how many it ends."""
    before, after = dark[:, :-1], dark[:, 1:]
    return np.count_nonzero(after > before, axis=0), np.count_nonzero(after < before, axis=0)


def fitting_counts(
    places: Floats, weights: Ints, span: float, least_pitch: float, share: float
) -> Iterator[int]:
    """Ways to divide the span evenly, coarsest first, with this share of weight on the cuts."""
    places, weights = places[weights > 0], weights[weights > 0]
    if len(places) > 2000:  # an even sample tells as much
        chosen = np.random.default_rng(0).choice(len(places), 2000, replace=False)
        places, weights = places[chosen], weights[chosen]
    tries, wanted = 0, share * weights.sum()
    for count in range(1, min(int(span / least_pitch), 10_000) + 1):
        pitch = span / count
        slack = min(max(0.8, 0.06 * pitch), 0.3 * pitch)
        if weights[np.abs(places - np.rint(places / pitch) * pitch) <= slack].sum() >= wanted:
            yield count
            if (tries := tries + 1) == MOST_TRIES:
                return


def band_means(values: Bools | Floats, starts: Ints, stops: Ints, axis: int) -> Floats:
    """The mean of each band of rows (axis 0) or columns (axis 1). No band may be empty."""
    lines = np.moveaxis(values, axis, 0)
    sums = np.zeros((len(starts), lines.shape[1]), np.float32)
    for offset in range(int((stops - starts).max())):
        within = starts + offset < stops
        sums[within] += lines[starts[within] + offset]
    return np.moveaxis(sums / (stops - starts).astype(np.float32)[:, None], 0, axis)
