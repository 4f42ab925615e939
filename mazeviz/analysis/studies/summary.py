"""Means, intervals and histograms of many values."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mazeviz.common.arrays import Floats, Ints

EXACT_UP_TO = 50  # degrees of freedom


class Summary(NamedTuple):
    """`low` to `high` is the interval of the mean. What too few values cannot tell is NaN."""

    mean: float
    sd: float
    low: float
    high: float
    count: int  # type: ignore[assignment]


def summarise(values: ArrayLike, risk: float = 0.05) -> Summary:
    numbers = np.asarray(values, float)
    count = len(numbers)
    mean = float(numbers.mean()) if count else math.nan
    if count < 2:
        return Summary(mean, math.nan, math.nan, math.nan, count)
    sd = float(numbers.std(ddof=1))
    margin = student_t(count - 1, risk) * sd / math.sqrt(count)
    return Summary(mean, sd, mean - margin, mean + margin, count)


def summarise_trials(outcomes: ArrayLike) -> Summary:
    """Of ones and zeros. Wilson's interval keeps its width when all of them agree."""
    plain = summarise(outcomes)
    if plain.count < 2:
        return plain
    weight = NormalDist().inv_cdf(0.975) ** 2 / plain.count
    middle = (plain.mean + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * plain.mean * (1 - plain.mean) + weight**2 / 4) / (1 + weight)
    return plain._replace(low=max(0, middle - margin), high=min(1, middle + margin))


@lru_cache(maxsize=256)
def student_t(freedom: int, risk: float) -> float:
    """The value that Student's t passes, on either side, with this chance."""
    if freedom > EXACT_UP_TO:
        # The Cornish-Fisher series, which is good to three decimals here.
        z = NormalDist().inv_cdf(1 - risk / 2)
        terms = [
            z,
            (z**3 + z) / 4,
            (5 * z**5 + 16 * z**3 + 3 * z) / 96,
            (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        ]
        return sum(term / freedom**power for power, term in enumerate(terms))
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _chance_within(freedom, angle) < 1 - risk else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _chance_within(freedom: int, angle: float) -> float:
    """The chance that t lies within tan(angle) times the root of the degrees of freedom."""
    odd = freedom % 2
    total = 0.0
    term = math.sin(angle) * math.cos(angle) ** odd
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + total) * 2 / math.pi if odd else total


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


def round_values(low: float, high: float, most: int, whole: bool = False) -> list[float]:
    """At most so many evenly spaced round numbers from low to high, for an axis."""
    rough = max((high - low) / max(1, most - 1), 1 if whole else 1e-9)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [index * step for index in range(first, last + 1)]
