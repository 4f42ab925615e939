"""Lab: many seeds of each algorithm, as histograms and bias maps."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from mazeviz.analysis.measures import MEASURES
from mazeviz.analysis.tables import write_csv
from mazeviz.app.file_actions import FileActions
from mazeviz.app.file_watch import FileWatch
from mazeviz.app.panels.controls import Flow, RecipeControls, algorithm_menu, greyed_out
from mazeviz.app.panels.study_charts import StudyCharts
from mazeviz.app.screens.compare import plain
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.dialogs import Question, nothing
from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import MOST_PANES, TWO_MICE, path_word, recipe_words, respelt
from mazeviz.render.panels.charts import series_symbol
from mazeviz.running.catalogue import checked, parse_spec


class Lab(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        own = [path for path, record in session.own.items() if not record.solves]
        self._adopted, self.runs = session.compared, 200
        self.specs, self.recipe = session.compared or ([*TWO_MICE, *own[:4]], plain(session.recipe))
        self.controls = RecipeControls(
            session, lambda: self.recipe, lambda recipe: self._run(recipe=recipe)
        )
        self.board = self._board(self.specs, self.recipe, self.runs)
        self.bias = False

    def enter(self) -> None:
        """A new line-up in Compare is the next thing to measure."""
        if (compared := self.session.compared) and compared != self._adopted:
            self._adopted = compared
            self._run(*compared)

    def _board(self, specs: list[str], recipe: Recipe, runs: int) -> StudyCharts:
        self._files = FileWatch(filter(None, (parse_spec(spec).algorithm.path for spec in specs)))
        return StudyCharts(
            [checked(replace(recipe, algorithm=spec)) for spec in specs], runs, self._watch
        )

    def _run(
        self, specs: list[str] | None = None, recipe: Recipe | None = None, runs: int | None = None
    ) -> None:
        settings = specs or self.specs, recipe or self.recipe, self.runs if runs is None else runs
        board = self._board(*settings)
        self.close()
        self.board, (self.specs, self.recipe, self.runs) = board, settings

    def _watch(self, recipe: Recipe) -> None:
        self.session.take_recipe(recipe, lambda: self.session.go_to("watch"))

    def _pick(self, index: int, spec: str) -> None:
        self._run([*self.specs[:index], *filter(None, [spec]), *self.specs[index + 1 :]])

    def _type_runs(self, text: str) -> None:
        if not text.strip().isdecimal():
            raise BadInput(f"{text!r} is not a number of runs; type one such as 200")
        self._run(runs=int(text))

    def close(self) -> None:
        self.board.study.cancel()

    @property
    def busy(self) -> bool:
        return self.board.busy

    def update(self, seconds: float) -> None:
        if path := self._files.saved():
            self._run([respelt(spec) for spec in self.specs])
            self.session.say(f"Reloaded {path}")
        self.board.study.poll()

    def words(self) -> list[str]:
        return [
            "stats",
            *map(path_word, self.specs),
            *recipe_words(self.recipe)[2:],
            "--runs",
            str(self.runs),
        ]

    def export(self, desk: FileActions) -> None:
        def write(path: Path) -> None:
            from mazeviz.export.pictures.charts import write_chart

            if not self.board.study.results.count:
                raise BadInput("no runs are finished yet; run the Lab, and then export")
            with replacing(path, force=True) as temporary:
                if path.suffix.lower() == ".csv":
                    write_csv(self.board.study.results, temporary)
                else:
                    write_chart(self.board.study.results, self.board.titles, temporary)
            self.session.say(f"Wrote {path}")

        names = {"Table (CSV)": "runs.csv", "Histograms (PNG)": "chart.png"}
        buttons = {label: partial(desk.ask_where, name, write) for label, name in names.items()}
        text = "Write the runs so far as a row each, or as these charts."
        self.session.show(Question(self.session, "Export", text, {"Cancel": nothing, **buttons}))

    def draw(self, ui: Ui, rect: Rect) -> None:
        if self.has_controls:
            self._draw_bar(ui, Flow(ui.p, rect))
        self.board.draw(ui, ui.p, ui.p.inset(rect, 14, 6), None if self.bias else list(MEASURES))

    def _draw_bar(self, ui: Ui, flow: Flow) -> None:
        self.controls.size_and_seed(ui, flow)
        self.controls.field(ui, flow, mud=False)
        ui.field("runs", flow.labelled("Runs", 72), str(self.runs), self._type_runs)
        running = not self.board.study.done
        flow.buttons(
            ui,
            [
                ("solve", "Cancel" if running else "Run again", False),
                ("tree", "Bias maps", self.bias),
            ],
            self.act,
        )
        menu = algorithm_menu(self.session, solves=False, with_options=True)
        refused, removal = (
            greyed_out(menu, self.recipe),
            {"": "Remove"} if len(self.specs) > 1 else {},
        )
        for index, spec in enumerate(self.specs):
            box = flow.next(226)
            ui.p.stamp(series_symbol(ui.p, index), ui.p.cut(box, "left", 17).midleft, "midleft")
            ui.choice(
                f"series/{index}",
                box,
                menu | removal,
                spec,
                partial(self._pick, index),
                refused,
                self.board.titles[index],
            )
        if len(self.specs) < MOST_PANES:
            ui.choice(
                "add", flow.next(72), menu, "", partial(self._pick, len(self.specs)), refused, "Add"
            )

    def do_solve(self) -> None:
        self._run() if self.board.study.done else self.close()

    do_play = do_solve

    def do_escape(self) -> None:
        self.close()

    def do_tree(self) -> None:
        self.bias = not self.bias
