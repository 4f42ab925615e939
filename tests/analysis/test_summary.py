import math

import numpy as np
import pytest

from mazeviz.analysis.studies.summary import histogram, summarise


@pytest.mark.parametrize("count, t", [(2, 12.706), (5, 2.776), (10, 2.262), (31, 2.042)])
def test_the_interval_follows_students_t(count, t):
    mean, sd, low, high, _ = summarise(np.arange(count))
    assert (mean, sd**2) == pytest.approx(((count - 1) / 2, count * (count + 1) / 12))
    assert [mean - low, high - mean] == pytest.approx([t * sd / count**0.5] * 2, rel=5e-4)


def test_too_few_values_give_no_interval():
    assert summarise([7]).mean == 7
    assert math.isnan(summarise([7]).low)
    assert math.isnan(summarise([]).mean)


@pytest.mark.parametrize(
    "values", [np.arange(7), np.arange(58, 298, 2), np.arange(200, 290) / 900, np.arange(45)]
)
def test_evenly_spread_values_leave_no_comb(values):
    edges, (counts,) = histogram([values])
    assert len(edges) - 1 == len(counts) <= 30
    assert counts.sum() == len(values)
    assert len(set(counts[:-1])) == 1
    assert counts.all()


def test_samples_share_their_bins():
    edges, counts = histogram([[1, 1, 2], [], [4]])
    assert edges.tolist() == [0.5, 1.5, 2.5, 3.5, 4.5]
    assert np.array(counts).tolist() == [[2, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]


@pytest.mark.parametrize("values", [[58, 58], [0.25], []])
def test_constant_data_gets_one_bin(values):
    (low, high), (counts,) = histogram([values])
    assert low < high
    assert counts.tolist() == [len(values)]
