"""Lab: many seeds of each algorithm, as an answer in words and as charts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from mazeviz.analysis.studies.study_plan import SWEEPS, StudyPlan
from mazeviz.app.controls.algorithm_menus import (
    PRESETS,
    algorithm_menu,
    draw_presets,
    greyed_out,
    with_choice,
)
from mazeviz.app.controls.options_panel import OptionRow
from mazeviz.app.controls.recipe_controls import RecipeControls
from mazeviz.app.file_watch import FileWatch
from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.panels.study_charts import StudyCharts
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import GAP, Flow
from mazeviz.app.ui.overlays import Menu
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import MOST_PANES, TWO_MICE, Plan
from mazeviz.render.charts.page import chart_names, draw_series_key
from mazeviz.render.sprites import sprite
from mazeviz.running.catalogue import parse_spec, respelt

KINDS = {
    "histograms": "Histograms",
    "dial": "Dial sweep",
    "size": "Size sweep",
    "bias": "Bias maps",
}
KIND_TIPS = {
    "histograms": "How each measure is spread (C)",
    "dial": "Each measure as the frontier turns from a stack into a queue (C)",
    "size": "Each measure as the maze grows (C)",
    "bias": "How often each wall is open (T)",
}
KIND_WIDTH = 96
USUAL_RUNS = dict.fromkeys(KINDS, StudyPlan.runs) | {"size": 40}  # large mazes take a while
WITH_A_DIAL = ("mouse", "growing-tree")


class LabScreen(Screen):
    def __init__(self, session: Session, ui: Ui, plan: StudyPlan | None = None) -> None:
        super().__init__(session, ui)
        students = [path for path, solves in session.student_algorithms if not solves]
        self._taken_from_compare = compared = session.compared
        series = compared.specs if compared else (*TWO_MICE, *students)[:MOST_PANES]
        recipe = compared.recipe if compared else replace(session.comparable_recipe, first=None)
        self._files = FileWatch()
        self._begin(plan or StudyPlan(recipe, series))
        self._chosen_series = self.plan.series  # a dial sweep has its own series
        self.controls = RecipeControls(
            session, ui, self.retry, lambda: Plan(self.plan.recipe), self._remake
        )

    @property
    def plan(self) -> StudyPlan:
        return self.charts.plan

    @property
    def kind(self) -> str:
        return "bias" if self.plan.bias else self.plan.sweep or "histograms"

    # Changes

    def _begin(self, plan: StudyPlan) -> None:
        self.charts = StudyCharts(self.ui, plan, self._watch)
        self._files.watch(plan.files)

    def _run(self, **changes: Any) -> None:
        """The old study stays if the new one is refused."""

        def run() -> None:
            old = self.charts
            self._begin(replace(self.plan, **changes))
            self.charts.enlarge(old.enlarged)
            old.study.cancel()
            if self.kind != "dial":
                self._chosen_series = self.plan.series

        self.retry.run(run)

    def enter(self) -> None:
        """What is new in Compare is the next thing to measure."""
        if (compared := self.session.compared) and compared != self._taken_from_compare:
            self._taken_from_compare = compared
            self._compare(compared.specs, compared.recipe)

    def _compare(self, series: Sequence[str], recipe: Recipe) -> None:
        runs = self._runs_for("histograms")
        self._run(series=series, recipe=recipe, runs=runs, sweep="", points=(), bias=False)

    def _runs_for(self, kind: str) -> int:
        """A number that the user chose stays."""
        return USUAL_RUNS[kind] if self.plan.runs == USUAL_RUNS[self.kind] else self.plan.runs

    def _remake(self, recipe: Recipe) -> None:
        self._run(recipe=recipe)

    def _pick_preset(self, series: Sequence[str]) -> None:
        self._compare(series, self.plan.recipe)

    def _pick_series(self, index: int, spec: str) -> None:
        self._run(series=with_choice(self.plan.series, index, spec))

    def _pick_kind(self, kind: str) -> None:
        if kind == self.kind:
            return
        if not self.plan.sweep and kind not in SWEEPS:
            return self.charts.show_bias(kind == "bias")
        series, runs = self._chosen_series, self._runs_for(kind)
        if kind == "dial" and not self.plan.race:
            own = [spec for spec in series if parse_spec(spec, solves=False).algorithm.switchable]
            series = StudyPlan(series=(*own, *WITH_A_DIAL)[:MOST_PANES], sweep="dial").series
        sweep = kind if kind in SWEEPS else ""
        self._run(series=series, runs=runs, sweep=sweep, points=(), bias=kind == "bias")

    def _type_runs(self, text: str) -> None:
        if not (text.strip().isdecimal() and len(text) < 20):
            raise BadInput(f"{text!r:.40} is not a number of runs; type one such as 200")
        self._run(runs=int(text))

    def _watch(self, recipe: Recipe, solver: str) -> None:
        def show() -> None:
            self.session.solver = solver or self.session.solver
            self.session.go_to("watch")

        self.session.take_recipe(recipe, show)

    def _reload(self) -> None:
        """A file that was edited may have gained or lost a frontier."""
        plan = self.plan
        recipe = plan.recipe
        if plan.race:
            recipe = replace(recipe, algorithm=respelt(recipe.algorithm))
        series = [respelt(spec, plan.race) for spec in plan.series]
        self._run(series=series, recipe=recipe, solver=respelt(plan.solver, solves=True))

    # What the window asks

    def close(self) -> None:
        self.charts.study.cancel()

    @property
    def busy(self) -> bool:
        return self.charts.busy

    def update(self, seconds: float) -> None:
        self.follow_files(self._files, self._reload)
        self.charts.study.poll()

    def for_lesson(self) -> StudyPlan:
        return self.charts.plan_on_show

    def command(self) -> list[str]:
        return self.charts.plan_on_show.command()

    def export(self) -> None:
        self.charts.export()

    def actions(self) -> Actions:
        kind = following(self._kinds, self.kind)
        name = following(["", *chart_names(self.plan)], self.charts.enlarged)
        preset = following(PRESETS.values(), self.plan.series)
        bias = "histograms" if self.plan.bias else "bias"
        own = {
            "preset": Action("X", "Next comparison", partial(self._pick_preset, preset)),
            "kind": Action("C", "Next kind of chart", partial(self._pick_kind, kind)),
            "bias": Action("T", "Bias maps", partial(self._pick_kind, bias)),
            "enlarge": Action("Z", "Enlarge the next chart", partial(self.charts.enlarge, name)),
        }
        if self.charts.study.done:
            own["run"] = Action("Return S Space", "Run again", self._run)
        else:
            own["cancel"] = Action("Escape Return S Space", "Stop measuring", self.close)
        if self.charts.enlarged in self.charts.names:
            own["all"] = Action("Escape", "All the charts", partial(self.charts.enlarge, ""))
        controls = self.controls.actions() | self.options.actions()
        return group("Lab", **own) | controls | super().actions()

    # Drawing

    def draw(self, rect: Rect) -> None:
        state = self.plan, self.charts.study.done
        self.draw_controls(rect, self._draw_row, state)
        self.options.draw(rect, self._option_rows, state)
        p = self.ui.large
        rect = p.inset(rect, 12, 4)
        boxes = draw_series_key(p, rect, self.plan.titles)
        for index, box in enumerate(boxes) if self.has_controls else ():
            self._offer_change(index, box)
        self.charts.draw(p, rect)

    def _draw_row(self, flow: Flow) -> None:
        ui, actions, plan = self.ui, self.actions(), self.plan
        self.options.button(flow)
        draw_presets(ui, flow, plan.series, self._pick_preset, actions["preset"].tip)
        if len(plan.series) < MOST_PANES:
            menu, refused = self._menu()
            add, tip = partial(self._pick_series, len(plan.series)), "Add an algorithm"
            ui.choice("add", flow.next(66), menu, "", add, tip, refused=refused, label="Add")
        if self.kind == "size":
            self._draw_points(flow.next(140))
        else:
            self.controls.size(flow)
        name, label = ("run", "Run") if self.charts.study.done else ("cancel", "Stop")
        ui.action(actions, name, flow.next(56), label)
        self._draw_kinds(flow)

    def _draw_kinds(self, flow: Flow) -> None:
        """As buttons, or as a list where those would not fit in the row."""
        kinds, tip = self._kinds, self.actions()["kind"].tip
        if flow.room() < len(kinds) * (KIND_WIDTH + GAP):
            box = flow.next(124, right=True)
            return self.ui.choice("kind", box, kinds, self.kind, self._pick_kind, tip)
        for kind, label in reversed(kinds.items()):
            box, pick = flow.next(KIND_WIDTH, right=True), partial(self._pick_kind, kind)
            self.ui.button(f"kind/{kind}", box, label, pick, KIND_TIPS[kind], on=kind == self.kind)

    @property
    def _kinds(self) -> dict[str, str]:
        left_out = "bias" if self.plan.race else ""
        return {kind: label for kind, label in KINDS.items() if kind != left_out}

    def _menu(self) -> tuple[dict[str, str], dict[str, str]]:
        """The algorithms that can be a series, and those of them that do not fit the recipe."""
        plan = self.plan
        if plan.race:
            return algorithm_menu(self.session, solves=True), {}
        menu = algorithm_menu(self.session, solves=False, with_options=self.kind != "dial")
        if self.kind == "dial":
            menu = {k: v for k, v in menu.items() if parse_spec(k, False).algorithm.switchable}
        return menu, greyed_out(menu, plan.recipe)

    def _offer_change(self, index: int, box: Rect) -> None:
        """An entry of the key opens the list of algorithms."""
        ui, p, series = self.ui, self.ui.p, self.plan.series

        def drop() -> None:
            menu, refused = self._menu()
            menu |= {"": "Remove"} if len(series) > 1 else {}
            ui.menu = Menu(box, menu, series[index], partial(self._pick_series, index), refused)

        ui.area(Area(box, f"series/{index}", "Change or remove this algorithm", drop))
        ink = p.theme.text if box.collidepoint(ui.pointer) else p.theme.muted
        p.stamp(sprite("chevron", p.px(11), ink), (box.right - p.px(21), box.centery))

    def _option_rows(self) -> list[OptionRow]:
        rows: list[OptionRow] = [
            {"Mazes for each algorithm": self._draw_runs},
            {"Carved by" if self.plan.race else "Solved by": self._draw_partner},
        ]
        if self.kind == "dial":
            rows.append({"Queue's shares, %": self._draw_points})
        return [*rows, *self.controls.option_rows()]

    def _draw_runs(self, rect: Rect) -> None:
        tip = "How many mazes to measure for each algorithm (Tab)"
        self.ui.field("runs", rect, str(self.plan.runs), self._type_runs, tip)

    def _draw_points(self, rect: Rect) -> None:
        text, tip = ",".join(map(str, self.plan.stops)), "The points of the sweep (Tab)"
        self.ui.field("points", rect, text, lambda typed: self._run(points=typed), tip)

    def _draw_partner(self, rect: Rect) -> None:
        """The generator of a race's mazes, or the solver of the generators' mazes."""
        plan = self.plan
        menu = algorithm_menu(self.session, not plan.race)

        def pick(spec: str) -> None:
            if plan.race:
                self._remake(replace(plan.recipe, algorithm=spec))
            else:
                self._run(solver=spec)

        spec = plan.recipe.algorithm if plan.race else plan.solver
        tip = "What carves the mazes" if plan.race else "The solver whose effort is measured"
        refused = greyed_out(menu, plan.recipe) if plan.race else {}
        label = parse_spec(spec, not plan.race).title
        self.ui.choice("partner", rect, menu, spec, pick, tip, refused=refused, label=label)
