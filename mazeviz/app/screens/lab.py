"""Lab: many seeds of each algorithm, as histograms and bias maps."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from mazeviz.analysis.measures import MEASURES
from mazeviz.analysis.tables import write_csv
from mazeviz.app.file_watch import FileWatch
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.algorithm_menus import algorithm_menu, greyed_out, with_choice
from mazeviz.app.panels.controls import RecipeControls
from mazeviz.app.panels.study_charts import StudyCharts
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import Buttons, Question
from mazeviz.app.ui.file_picker import ask_where
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.options import path_argument
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import MOST_PANES, TWO_MICE, SideBySidePlan
from mazeviz.render.panels.charts import series_symbol


class LabScreen(Screen):
    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        students = [path for path, solves in session.student_algorithms if not solves]
        usual = [*TWO_MICE, *students][:MOST_PANES]
        self._adopted, self.bias = session.compared, False
        self._begin(session.compared or SideBySidePlan.of(usual, session.comparable_recipe), 200)
        self.controls = RecipeControls(session, ui, lambda: self.plan, self._change)

    def _begin(self, plan: SideBySidePlan, runs: int) -> None:
        self.charts = StudyCharts(self.ui, list(plan.recipes), runs, self._watch)
        self.plan, self.runs = plan, runs
        self._files = FileWatch(filter(None, (spec.algorithm.path for spec in plan.algorithms)))

    def _run(self, plan: SideBySidePlan, runs: int | None = None) -> None:
        """The old study stays if the new one is refused."""
        old = self.charts
        self._begin(plan, self.runs if runs is None else runs)
        old.study.cancel()

    def enter(self) -> None:
        """New generators in Compare are the next thing to measure."""
        if (compared := self.session.compared) and compared != self._adopted:
            self._adopted = compared
            self._run(compared)

    def _change(self, recipe: Recipe, generators: Sequence[str] = ()) -> None:
        self._run(SideBySidePlan.of(generators or self.plan.generators, recipe))

    def _pick(self, index: int, spec: str) -> None:
        self._change(self.plan.recipe, with_choice(self.plan.generators, index, spec))

    def _type_runs(self, text: str) -> None:
        if not text.strip().isdecimal():
            raise BadInput(f"{text!r} is not a number of runs; type one such as 200")
        self._run(self.plan, int(text))

    def _watch(self, recipe: Recipe) -> None:
        self.session.take_recipe(recipe, partial(self.session.go_to, "watch"))

    def close(self) -> None:
        self.charts.study.cancel()

    @property
    def busy(self) -> bool:
        return self.charts.busy

    def update(self, seconds: float) -> None:
        if path := self._files.saved():
            self._run(self.plan.reread())
            self.ui.say(f"Reloaded {path}")
        self.charts.study.poll()

    def command(self) -> list[str]:
        recipe = self.plan.recipe.arguments(with_algorithm=False)
        return [
            "stats",
            *map(path_argument, self.plan.generators),
            *recipe,
            "--runs",
            str(self.runs),
        ]

    def export(self) -> None:
        names = {"Table (CSV)": "runs.csv", "Histograms (PNG)": "chart.png"}
        buttons: Buttons = {"Cancel": None}
        for label, name in names.items():
            buttons[label] = partial(ask_where, self.ui, name, self._write)
        text = "Write the runs so far as a row each, or as these charts."
        self.ui.show(Question(self.ui, "Export", text, buttons))

    def _write(self, path: Path) -> None:
        from mazeviz.export.pictures.charts import write_chart

        results = self.charts.study.results
        if not results.count:
            raise BadInput("no runs are finished yet; run the Lab, and then export")
        with replacing(path, force=True) as temporary:
            if path.suffix.lower() == ".csv":
                write_csv(results, temporary)
            else:
                write_chart(results, self.charts.titles, temporary)
        self.ui.say(f"Wrote {path}")

    def draw(self, rect: Rect) -> None:
        if self.has_controls:
            self._draw_bar(Flow(self.ui, rect))
        p = self.ui.p
        self.charts.draw(p, p.inset(rect, 14, 6), None if self.bias else list(MEASURES))

    def _draw_bar(self, flow: Flow) -> None:
        ui, actions, specs = self.ui, self.actions(), self.plan.generators
        self.controls.size_and_seed(flow)
        self.controls.field(flow, mud=False)
        ui.field("runs", flow.labelled("Runs", 72), str(self.runs), self._type_runs)
        if self.charts.study.done:
            flow.action(actions, "run", "Run again")
        else:
            flow.action(actions, "cancel", "Cancel")
        flow.action(actions, "bias", "Bias maps", self.bias)
        menu = algorithm_menu(self.session, solves=False, with_options=True)
        refused = greyed_out(menu, self.plan.recipe)
        options = menu | {"": "Remove"} if len(specs) > 1 else menu
        for index, (spec, title) in enumerate(zip(specs, self.charts.titles)):
            box, pick = flow.next(226), partial(self._pick, index)
            ui.p.stamp(series_symbol(ui.p, index), ui.p.cut(box, "left", 17).midleft, "midleft")
            ui.choice(f"series/{index}", box, options, spec, pick, refused=refused, label=title)
        if len(specs) < MOST_PANES:
            add = partial(self._pick, len(specs))
            ui.choice("add", flow.next(72), menu, "", add, refused=refused, label="Add")

    def actions(self) -> Actions:
        own = {"bias": Action("T", "Bias maps", partial(setattr, self, "bias", not self.bias))}
        if self.charts.study.done:
            own["run"] = Action("Return S Space", "Run again", partial(self._run, self.plan))
        else:
            own["cancel"] = Action("Escape Return S Space", "Cancel", self.close)
        return group("Lab", **own) | self.controls.actions() | super().actions()
