"""One measure along a sweep: for each series, the means joined by a line, with their intervals."""

from pygame import Rect

from mazeviz.analysis.studies.sampling import STUDIED
from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.analysis.studies.summary import Summary
from mazeviz.render.charts.axes import TICK, Axis, Plot, Target, draw_axes, series_symbol
from mazeviz.render.paint import Painter
from mazeviz.render.theme import mix


def draw_sweep(p: Painter, rect: Rect, plan: StudyPlan, results: Results, key: str) -> list[Target]:
    measure, rect = STUDIED[key], rect.copy()
    p.text(measure.unit, p.cut(rect, "top", 16).midleft, TICK, p.theme.muted, within=rect.width)
    summaries = [results.summary(case, key) for case in range(len(results.recipes))]
    tops = [each.high if each.count > 1 else each.mean for each in summaries if each.count]
    if not tops or rect.height < p.px(50):
        return []
    up = Axis(0, 1.05 * max(tops) or 1, measure.share)
    plot = draw_axes(p, rect, Axis(plan.stops[0], plan.stops[-1]), up, _label(plan))
    lines = []
    for series in range(len(plan.series)):
        cases = {plan.case(point, series): stop for point, stop in enumerate(plan.stops)}
        lines.append({case: stop for case, stop in cases.items() if summaries[case].count})
    # All the bands come first, so that none hides a line.
    for series, line in enumerate(lines):
        _draw_band(p, plot, series, {stop: summaries[case] for case, stop in line.items()})
    targets = []
    for series, line in enumerate(lines):
        points = [(plot.x(stop), plot.y(summaries[case].mean)) for case, stop in line.items()]
        if len(points) > 1:
            p.line(points, p.theme.series[series], p.px(1.8))
        for case, point in zip(line, points):
            drawn = p.stamp(series_symbol(p.scaled(0.8), series), point)
            targets.append(Target(drawn.inflate(p.px(6), p.px(6)), case, summaries[case].mean))
    return targets


def _label(plan: StudyPlan) -> str:
    if plan.sweep == "dial":
        return "queue's share of the mix, %"
    return "rings" if plan.recipes[0].grid().has_rings else "cells along each side"


def _draw_band(p: Painter, plot: Plot, series: int, by_stop: dict[int, Summary]) -> None:
    known = {stop: each for stop, each in by_stop.items() if each.count > 1}
    if len(known) > 1:
        upper = [(plot.x(stop), plot.y(each.high)) for stop, each in known.items()]
        lower = [(plot.x(stop), plot.y(each.low)) for stop, each in known.items()]
        p.polygon([*upper, *reversed(lower)], mix(p.theme.panel, p.theme.series[series], 0.35))
