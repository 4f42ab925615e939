"""How one measure is spread, for each series, with the mean and its interval."""

import math
from itertools import pairwise

import numpy as np
from pygame import Rect

from mazeviz.analysis.studies.sampling import STUDIED
from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.summary import Summary, histogram
from mazeviz.common.arrays import Floats
from mazeviz.render.charts.axes import TICK, Axis, Plot, Target, draw_axes, series_symbol
from mazeviz.render.paint import SMALL, Painter, cut, tiled

OVERLAID = 2  # series, at most


def draw_histogram(p: Painter, rect: Rect, results: Results, key: str) -> list[Target]:
    measure, rect = STUDIED[key], rect.copy()
    samples = [results.values(case, key) for case in range(len(results.recipes))]
    summaries = [results.summary(case, key) for case in range(len(samples))]
    _draw_means(p, rect, [_mean_in_words(key, summary) for summary in summaries])
    if not any(map(len, samples)) or rect.height < p.px(50):
        return []
    bin_width = p.px(5 * max(OVERLAID, len(samples)))
    edges, counts = histogram(samples, most=max(8, min(40, rect.width // bin_width)))
    # A lone bar would otherwise fill the chart.
    spare = (edges[1] - edges[0]) * max(0, 6 - len(edges)) / 2
    across = Axis(edges[0] - spare, edges[-1] + spare, measure.share)
    up = Axis(0, max(int(bins.max()) for bins in counts))
    plot = draw_axes(p, rect, across, up, measure.unit, gap=p.px(5 + 3 * len(samples)))
    bars = []
    for case in range(len(samples)):
        bars += _draw_bars(p, plot, case, edges, samples)
    for case, summary in enumerate(summaries):
        if summary.count > 1:
            y, left = plot.rect.bottom + p.px(6 + 3 * case), plot.x(summary.low)
            whisker = Rect(left, y - 1, plot.x(summary.high) - left + 1, p.px(2))
            p.fill(whisker, p.theme.series[case])
            p.stamp(series_symbol(p.scaled(0.7), case), (plot.x(summary.mean), y))
    # The shorter bar is the one that a click finds, so that each can be reached.
    return sorted(bars, key=lambda bar: -bar.rect.height)


def _mean_in_words(key: str, summary: Summary) -> str:
    factor, unit = (100, " %") if STUDIED[key].share else (1, "")
    reach = max(summary.high - summary.mean, summary.mean - summary.low)
    places = 0 if summary.mean * factor >= 1000 or reach * factor >= 10 else 1
    margin = f" ± {reach * factor:,.{places}f}" if summary.count > 1 else ""
    return f"{summary.mean * factor:,.{places}f}{margin}{unit}" if summary.count else "–"


def _draw_means(p: Painter, rect: Rect, means: list[str], unit: str = "mazes") -> None:
    """At the top of a rect, which shrinks. The upright axis gets its label beside the last row."""
    label = p.width(unit, TICK) + p.px(8)
    width = max(p.width(words, SMALL) for words in means) + p.px(22)
    columns = min(len(means), max(1, (rect.width - label) // width))
    rows = math.ceil(len(means) / columns)
    box = p.cut(rect, "top", 16 * rows)
    p.text(unit, (box.left, box.bottom - p.px(7)), TICK, p.theme.muted)
    box = cut(box, "right", min(columns * width, box.width - label))
    for case, (place, words) in enumerate(zip(tiled(box, columns, rows), means)):
        x = p.stamp(series_symbol(p, case), place.midleft, "midleft").right + p.px(4)
        p.text(words, (x, place.centery), SMALL, within=place.right - x)


def _draw_bars(
    p: Painter, plot: Plot, case: int, edges: Floats, samples: list[Floats]
) -> list[Target]:
    """Two series can be seen through each other. More stand side by side in each bin."""
    colour, floor = p.theme.series[case], plot.rect.bottom
    present = [len(sample) > 0 for sample in samples]
    lane, lanes = (sum(present[:case]), sum(present)) if sum(present) > OVERLAID else (0, 1)
    ordered = np.sort(samples[case])
    bars = []
    for low, high in pairwise(edges.tolist()):
        first, last = np.searchsorted(ordered, [low, high]).tolist()
        if last > first:
            left, right = (plot.x(low + (high - low) * n / lanes) for n in (lane, lane + 1))
            height = max(p.px(3), floor - plot.y(last - first))
            bar = Rect(left, floor - height, max(1, right - left), height)
            p.fill(bar, colour, opacity=0.5 if lanes == 1 else 1)
            p.fill(Rect(bar.topleft, (bar.width, p.px(2))), colour)
            bars.append(Target(bar, case, float(ordered[(first + last) // 2])))
    return bars


def draw_solved(p: Painter, rect: Rect, results: Results, key: str) -> list[Target]:
    """A bar for each series. The room above it stands for the mazes that it did not solve."""
    summaries = [results.summary(case, key) for case in range(len(results.recipes))]
    rect = rect.copy()
    _draw_means(p, rect, [_mean_in_words(key, each) for each in summaries], STUDIED[key].unit)
    if not summaries[0].count or rect.height < p.px(50):
        return []
    plot = draw_axes(p, rect, Axis(0, len(summaries)), Axis(0, 1, share=True), "")
    targets = []
    for case, summary in enumerate(summaries):
        left, right = plot.x(case + 0.2), plot.x(case + 0.8)
        unsolved = Rect(left, plot.rect.top, right - left, plot.y(summary.mean) - plot.rect.top)
        solved = Rect(left, unsolved.bottom, right - left, plot.rect.bottom - unsolved.bottom)
        p.fill(solved, p.theme.series[case], opacity=0.7)
        p.stamp(series_symbol(p, case), (solved.centerx, solved.bottom + p.px(12)))
        parts = [Target(unsolved, case, 0), Target(solved, case, 1)]
        targets += [part for part in parts if part.rect.height]
    return targets
