"""Which of a study's means really differ.

Every case runs on the same seeds, so two cases are compared seed by seed, with Student's t. The
intervals are widened for the number of comparisons (Bonferroni), so that all hold at once with
95 % confidence.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.summary import summarise

FEWEST = 20  # mazes; with fewer, t is not to be trusted on such lopsided figures


class Difference(NamedTuple):
    """Two cases, their means over the seeds that gave both a value, and the gap's interval."""

    higher: int
    lower: int
    high: float
    low: float
    least: float
    most: float
    mazes: int

    @property
    def clear(self) -> bool:
        return self.least > 0

    @property
    def same(self) -> bool:
        """In every maze."""
        return self.least == self.most == 0

    @property
    def factor(self) -> float:
        return self.high / self.low if self.low else np.inf


def differences(
    results: Results, key: str, cases: Sequence[int], families: int
) -> list[Difference]:
    """Each pair of cases that has enough values. `families` such lists share the confidence."""
    pairs = list(combinations(cases, 2))
    found = []
    for pair in pairs:
        columns = np.array([results.column(case, key) for case in pair])
        columns = columns[:, ~np.isnan(columns).any(axis=0)]
        if columns.shape[1] >= FEWEST:
            means = columns.mean(axis=1).tolist()
            high, low = (0, 1) if means[0] >= means[1] else (1, 0)
            gap = summarise(columns[high] - columns[low], risk=0.05 / (families * len(pairs)))
            figures = means[high], means[low], gap.low, gap.high, gap.count
            found.append(Difference(pair[high], pair[low], *figures))
    return found


def widest(found: Sequence[Difference]) -> Difference | None:
    """The largest clear difference; failing that, the one that could be largest."""
    if clear := [each for each in found if each.clear]:
        return max(clear, key=lambda each: each.high - each.low)
    return max(found, key=lambda each: each.most, default=None)
