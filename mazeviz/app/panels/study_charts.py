"""A study's charts, filling in live."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from mazeviz.analysis.studies.effort import EFFORT
from mazeviz.analysis.studies.study import Results, Study
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.app.ui.dialogs import Buttons, ask
from mazeviz.app.ui.file_picker import ask_where
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.export.study import write_study
from mazeviz.model.recipe import Recipe
from mazeviz.render.charts import page
from mazeviz.render.charts.axes import Target
from mazeviz.render.paint import LARGE, Painter
from mazeviz.render.sprites import sprite
from mazeviz.words.answers import Answer, answer
from mazeviz.workers.pool import spare_cores

EXPORTS = {"CSV": "runs.csv", "PDF": "chart.pdf", "SVG": "chart.svg", "PNG": "chart.png"}
REDRAW_EVERY = 0.03  # seconds; one chart at a time, so that no frame pays for them all
# Judging again as each maze comes in would sooner or later find a difference by chance.
MEASURING = Answer("Measuring… The answer comes when every maze is in.", {}, {})


class Chart(NamedTuple):
    look: object  # all that it was drawn for, but the results
    picture: Surface
    targets: list[Target]


class ChartSet(NamedTuple):
    """Charts that were all drawn from the same results."""

    results: Results
    charts: dict[str, Chart]


class StudyCharts:
    """`opened` gets the recipe of a maze in the bar that was clicked, and its solver if any.

    Newer results are drawn out of sight, and then take the place of all charts and their count.
    """

    def __init__(
        self, ui: Ui, plan: StudyPlan, opened: Callable[[Recipe, str], None] | None = None
    ) -> None:
        self._ui, self._opened, self.plan = ui, opened, plan
        self.study = Study(plan, cores=spare_cores())
        self.enlarged = ""  # the name of a chart
        self._shown = self._next = ChartSet(self.study.results, {})
        self._answer = MEASURING
        self._redrawn, self._behind = 0.0, True

    @property
    def busy(self) -> bool:
        return not self.study.done or self._behind

    @property
    def names(self) -> tuple[str, ...]:
        return page.chart_names(self.plan, self.enlarged)

    @property
    def plan_on_show(self) -> StudyPlan:
        """With an enlarged chart as its only one."""
        if self.enlarged not in self.names:
            return self.plan
        if self.plan.bias:
            return replace(self.plan, series=self.names)
        return replace(self.plan, measures=self.names)

    def show_bias(self, bias: bool) -> None:
        """Bias maps and histograms come from the same mazes."""
        self.plan = replace(self.plan, bias=bias)
        self._answer, self._behind = MEASURING, True

    def enlarge(self, name: str) -> None:
        self.enlarged = name

    def export(self) -> None:
        buttons: Buttons = {"Cancel": None}
        for label, name in EXPORTS.items():
            buttons[label] = partial(ask_where, self._ui, name, self._write)
        what = "this chart" if len(self.names) == 1 else "these charts"
        text = f"Write {what} as a picture, or the runs so far as a table with a row each."
        ask(self._ui, "Export", text, buttons)

    def _write(self, path: Path) -> None:
        results, theme = self.study.results, self._ui.p.theme
        if not results.count:
            raise BadInput("no runs are finished yet; run the Lab, and then export")
        write_study(self.plan, results, path, True, theme, self.enlarged)
        self._ui.say(f"Wrote {path}")

    def draw(self, p: Painter, rect: Rect, with_answer: bool = True) -> None:
        study, rect, names = self.study, rect.copy(), self.names
        if study.error:
            self._behind = False
            p.paragraph(str(study.error), p.inset(rect, 12, 24), LARGE, p.theme.warning)
            return
        if study.done and self._answer is MEASURING:
            self._answer = answer(self.plan, study.results)
        if with_answer:
            page.draw_answer(p, rect, page.words_for(self._answer, names))
        foot = p.cut(rect, "bottom", 24)
        slots = dict(zip(names, page.chart_slots(p, rect, len(names))))
        self._refresh(p, slots)
        page.draw_note(p, foot, self.plan, self._shown.results.count, self._hint())
        for name, slot in slots.items():
            if chart := self._shown.charts.get(name):
                p.surface.blit(chart.picture, slot, Rect((0, 0), slot.size))
                self._offer_enlarging(p, name, slot)
                self._offer_mazes(p, name, slot, chart.targets)

    def _hint(self) -> str:
        if not self._opened or self.plan.bias:
            return ""
        return f"Click a {'point' if self.plan.sweep else 'bar'} to watch such a maze."

    def _offer_enlarging(self, p: Painter, name: str, slot: Rect) -> None:
        if len(page.chart_names(self.plan)) == 1:
            return
        enlarged = name == self.enlarged
        tip = "Back to all the charts (Escape)" if enlarged else "Enlarge this chart"
        click = partial(self.enlarge, "" if enlarged else name)
        self._ui.area(Area(slot, f"chart/{name}", tip, click))
        hovered = slot.collidepoint(self._ui.pointer)
        if hovered and not enlarged:
            p.box(slot, p.theme.muted, 8, outline=1)
        ink = p.theme.text if hovered else p.theme.muted
        sign = sprite("cross" if enlarged else "enlarge", p.px(13), ink)
        p.stamp(sign, (slot.right - p.px(16), slot.top + p.px(16)))

    def _offer_mazes(self, p: Painter, name: str, slot: Rect, targets: list[Target]) -> None:
        hovered = None
        for target in targets if self._opened else ():
            box = target.rect.move(slot.topleft)
            reach = box.inflate(0, p.px(6))
            tip = f"Watch such a maze: {self.plan.titles[target.case % len(self.plan.series)]}"
            self._ui.area(Area(reach, f"bar/{name}", tip, partial(self._open, name, target)))
            hovered = box if reach.collidepoint(self._ui.pointer) else hovered
        if hovered:
            p.box(hovered, p.theme.text, 0, outline=1.5)

    def _refresh(self, p: Painter, slots: dict[str, Rect]) -> None:
        """Draw one chart: first any that the shown set lacks, and then one of the next."""
        tags = self._answer.tags

        def look(name: str) -> object:
            return slots[name].size, p.theme, p.scale, tags.get(name)

        def lacking(chart_set: ChartSet) -> list[str]:
            charts = chart_set.charts
            return [name for name in slots if name not in charts or charts[name].look != look(name)]

        if self._next is self._shown and self._shown.results is not self.study.results:
            self._next = ChartSet(self.study.results, {})
        chart_set = self._shown if lacking(self._shown) else self._next
        names = lacking(chart_set)
        self._behind = bool(names) or chart_set is not self._shown
        due = chart_set is self._shown or time.perf_counter() - self._redrawn >= REDRAW_EVERY
        if names and due:
            name = names.pop(0)
            picture = Surface(slots[name].size)
            picture.fill(p.theme.background)
            painter, box = Painter(picture, p.theme, p.scale), picture.get_rect()
            tag = tags.get(name, "")
            targets = page.draw_chart(painter, box, self.plan, chart_set.results, name, tag)
            chart_set.charts[name] = Chart(look(name), picture, targets)
            self._redrawn = time.perf_counter()
        if not names:
            self._shown = chart_set

    def _open(self, key: str, target: Target) -> None:
        solvers = self.plan.solvers if key in EFFORT else ()
        solver = solvers[target.case % len(solvers)] if solvers else ""
        if self._opened:
            self._opened(self._shown.results.recipe_near(target.case, key, target.value), solver)
