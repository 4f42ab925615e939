"""A study's charts, filling in live."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from mazeviz.analysis.study import Study
from mazeviz.app.pointer import Area
from mazeviz.app.ui import Ui
from mazeviz.model.recipe import Recipe
from mazeviz.playback.catalogue import parse_spec
from mazeviz.render import charts
from mazeviz.render.paint import LARGE, SMALL, Painter, Point

REDRAW_EVERY = 0.05  # seconds; one chart at a time, so that no frame pays for them all


class LabBoard:
    """`opened` gets the recipe of a maze in the bar that was clicked."""

    def __init__(
        self, recipes: list[Recipe], runs: int, opened: Callable[[Recipe], None] | None = None
    ) -> None:
        self.study, self._opened = Study(recipes, runs), opened
        self.titles = [parse_spec(recipe.algorithm).title for recipe in recipes]
        self._charts: dict[str, tuple[object, float, Surface, list[charts.Bar]]] = {}
        self._redrawn, self._behind = 0.0, True

    @property
    def busy(self) -> bool:
        return not self.study.done or self._behind

    def draw(self, ui: Ui, p: Painter, rect: Rect, keys: Sequence[str] | None) -> None:
        """Histograms of these measures; with None, the bias maps."""
        study, rect = self.study, rect.copy()
        if study.error:
            self._behind = False
            p.paragraph(str(study.error), p.inset(rect, 12, 24), LARGE, p.theme.warning)
            return
        foot, count = p.cut(rect, "bottom", 26), min(map(len, study.rows))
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
        tally = p.text(
            f"{count:,} of {study.runs:,} mazes each", foot.midright, SMALL, anchor="midright"
        )
        p.text(note, foot.midleft, SMALL, p.theme.muted, within=tally.left - foot.left - p.px(10))
        self._refresh(p, slots, bool(keys))
        for key, slot in slots.items():
            if key in self._charts:
                _, _, picture, bars = self._charts[key]
                p.surface.blit(picture, slot, Rect((0, 0), slot.size))
                for bar, index, low, high in bars if self._opened else ():
                    target = bar.move(slot.topleft)
                    ui.area(
                        Area(
                            target.inflate(0, p.px(6)),
                            press=partial(self._open, key, index, low, high),
                        )
                    )
                    if target.collidepoint(ui.pointer):
                        p.box(target, p.theme.text, 0, outline=1.5)

    def _refresh(self, p: Painter, slots: dict[str, Rect], histograms: bool) -> None:
        def look(key: str) -> object:
            return slots[key].size, p.theme, p.scale

        wrong = [
            key for key in slots if key not in self._charts or self._charts[key][0] != look(key)
        ]
        old = [
            key for key in slots if key not in wrong and self._charts[key][1] < self.study.progress
        ]
        self._behind = bool(wrong or old)
        if not wrong and (not old or time.monotonic() - self._redrawn < REDRAW_EVERY):
            return
        key = wrong[0] if wrong else min(old, key=lambda key: self._charts[key][1])
        chart = Painter(Surface(slots[key].size), p.theme, p.scale)
        chart.surface.fill(p.theme.background)
        bars = []
        if histograms:
            bars = charts.draw_histogram(chart, chart.surface.get_rect(), self.study, key)
        else:
            charts.draw_bias(
                chart, chart.surface.get_rect(), self.study, int(key), self.titles[int(key)]
            )
        self._charts[key], self._redrawn = (
            (look(key), self.study.progress, chart.surface, bars),
            time.monotonic(),
        )

    def _open(
        self, key: str, index: int, low: float, high: float, _point: Point, _button: int
    ) -> None:
        for row in self.study.rows[index]:
            if self._opened and row.measures[key] is not None and low <= row.measures[key] <= high:
                return self._opened(replace(self.study.recipes[index], seed=row.seed))
