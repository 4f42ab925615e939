"""A study's charts, filling in live."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from mazeviz.analysis.study import Results, Study
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.recipe import Recipe
from mazeviz.render.paint import LARGE, SMALL, Painter
from mazeviz.render.panels import charts
from mazeviz.running.catalogue import parse_spec

REDRAW_EVERY = 0.03  # seconds; one chart at a time, so that no frame pays for them all


class Chart(NamedTuple):
    look: object  # the size, theme and scale that it was drawn for
    picture: Surface
    bars: list[charts.Bar]


class Page(NamedTuple):
    """Charts of the same results."""

    results: Results
    charts: dict[str, Chart]


class StudyCharts:
    """`opened` gets the recipe of a maze in the bar that was clicked.

    Newer results are drawn out of sight, and then take the place of all charts and their count.
    """

    def __init__(
        self,
        ui: Ui,
        recipes: list[Recipe],
        runs: int,
        opened: Callable[[Recipe], None] | None = None,
    ) -> None:
        self._ui, self._opened = ui, opened
        self.study = Study(recipes, runs)
        self.titles = [parse_spec(recipe.algorithm, solves=False).title for recipe in recipes]
        self._shown = self._next = Page(self.study.results, {})
        self._redrawn, self._behind = 0.0, True

    @property
    def busy(self) -> bool:
        return not self.study.done or self._behind

    def draw(self, p: Painter, rect: Rect, keys: Sequence[str] | None) -> None:
        """Histograms of these measures; with None, the bias maps."""
        study, rect = self.study, rect.copy()
        if study.error:
            self._behind = False
            p.paragraph(str(study.error), p.inset(rect, 12, 24), LARGE, p.theme.warning)
            return
        foot = p.cut(rect, "bottom", 26)
        if keys:
            charts.draw_series_key(p, p.cut(rect, "top", 28), self.titles)
            note = (
                "Under each chart: the mean ± its 95 % interval."
                + " Click a bar to watch such a maze." * bool(self._opened)
            )
            slots = dict(zip(keys, charts.chart_slots(p, rect, len(keys))))
        else:
            note = "How often each wall is open. A fair algorithm favours no direction."
            slots = dict(
                zip(map(str, range(len(self.titles))), charts.bias_slots(p, rect, len(self.titles)))
            )
        self._refresh(p, slots, bool(keys))
        count = self._shown.results.count
        tally = p.text(
            f"{count:,} of {study.runs:,} mazes each", foot.midright, SMALL, anchor="midright"
        )
        p.text(note, foot.midleft, SMALL, p.theme.muted, within=tally.left - foot.left - p.px(10))
        for key, slot in slots.items():
            if key in self._shown.charts:
                _, picture, bars = self._shown.charts[key]
                p.surface.blit(picture, slot, Rect((0, 0), slot.size))
                for bar, index, low, high in bars if self._opened else ():
                    target = bar.move(slot.topleft)
                    click = partial(self._open, key, index, low, high)
                    self._ui.area(Area(target.inflate(0, p.px(6)), f"bar/{key}", click=click))
                    if target.collidepoint(self._ui.pointer):
                        p.box(target, p.theme.text, 0, outline=1.5)

    def _refresh(self, p: Painter, slots: dict[str, Rect], histograms: bool) -> None:
        """Draw one chart: first any that the shown page lacks, and then one of the next page."""

        def look(key: str) -> object:
            return slots[key].size, p.theme, p.scale

        def lacking(page: Page) -> list[str]:
            return [k for k in slots if k not in page.charts or page.charts[k].look != look(k)]

        if self._next is self._shown and self._shown.results is not self.study.results:
            self._next = Page(self.study.results, {})
        page = self._shown if lacking(self._shown) else self._next
        keys = lacking(page)
        self._behind = bool(keys) or page is not self._shown
        if keys and (page is self._shown or time.perf_counter() - self._redrawn >= REDRAW_EVERY):
            key, bars = keys.pop(0), []
            chart = Painter(Surface(slots[key].size), p.theme, p.scale)
            chart.surface.fill(p.theme.background)
            whole = chart.surface.get_rect()
            if histograms:
                bars = charts.draw_histogram(chart, whole, page.results, key)
            else:
                charts.draw_bias(chart, whole, page.results, int(key), self.titles[int(key)])
            page.charts[key] = Chart(look(key), chart.surface, bars)
            self._redrawn = time.perf_counter()
        if not keys:
            self._shown = page

    def _open(self, key: str, index: int, low: float, high: float) -> None:
        for row in self._shown.results.rows[index]:
            if self._opened and row.measures[key] is not None and low <= row.measures[key] <= high:
                return self._opened(replace(self.study.recipes[index], seed=row.seed))
