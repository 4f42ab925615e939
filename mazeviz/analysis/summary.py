"""Means, intervals and histograms of many values."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mazeviz.model.arrays import Floats, Ints

# Student's t at 97.5 %, for the degrees of freedom at which the series below is too rough.
_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469, 7: 2.3646, 8: 2.3060}
_Z = NormalDist().inv_cdf(0.975)


class Summary(NamedTuple):
    """`low` to `high` is the 95 % interval of the mean. What too few values cannot tell is NaN."""

    mean: float
    sd: float
    low: float
    high: float
    count: int  # type: ignore[assignment]


def summarise(values: ArrayLike) -> Summary:
    numbers = np.asarray(values, float)
    count = len(numbers)
    mean = float(numbers.mean()) if count else math.nan
    if count < 2:
        return Summary(mean, math.nan, math.nan, math.nan, count)
    sd = float(numbers.std(ddof=1))
    margin = _t(count - 1) * sd / math.sqrt(count)
    return Summary(mean, sd, mean - margin, mean + margin, count)


def _t(freedom: int) -> float:
    """By the Cornish-Fisher series, which is good to three decimals past the table."""
    z = _Z
    terms = [
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    ]
    return _T.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))


def histogram(samples: Sequence[ArrayLike], most: int = 30) -> tuple[Floats, list[Ints]]:
    """The edges of at most so many equal bins, and each sample's counts in them.

    Each bin holds the same number of possible values, and no value lies on an edge.
    """
    arrays = [np.asarray(sample, float) for sample in samples]
    values = np.unique(np.concatenate([[], *arrays]))
    low, span = (values[0], np.ptp(values)) if len(values) else (0.0, 0.0)
    step = _spacing(values)
    possible = round(span / step) + 1
    per_bin = math.ceil(possible / most)
    edges = low - step / 2 + step * per_bin * np.arange(math.ceil(possible / per_bin) + 1)
    return edges, [np.histogram(array, edges)[0] for array in arrays]


def _spacing(values: Floats) -> float:
    """The gap between possible values: 2 for paths that are always even, 1/cells for a share."""
    gaps = np.diff(values)
    if (values == values.round()).all():
        return float(np.gcd.reduce(gaps.astype(np.int64))) or 1.0
    if not len(gaps):
        return 0.01
    # Values on no lattice get a fine one.
    return float(max(gaps.min(), gaps.sum() / 1e6))
