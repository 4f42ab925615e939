"""Watch's column of controls."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app.keys import tip_for
from mazeviz.app.panels.controls import algorithm_menu, greyed_out
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.pointer import Area
from mazeviz.recording.tape import COLOURINGS
from mazeviz.render.paint import SMALL, Point, tiled
from mazeviz.running.catalogue import Spec

if TYPE_CHECKING:
    from mazeviz.app.screens.watch import Watch

WIDTH, CONTROL, LABEL = 244, 32, 19
SEARCHES = {"dfs": "Stack", "bfs": "Queue"}
Draw = Callable[[Ui, Rect], None]


def option_labels(spec: Spec) -> dict[str, str]:
    return {
        name: name.upper() if len(name) < 3 else name.title() for name in spec.algorithm.options
    }


class Sidebar:
    """In a low window it scrolls, a row at a time."""

    def __init__(self, watch: "Watch") -> None:
        self._watch, self._first = watch, 0

    def draw(self, ui: Ui, rect: Rect) -> None:
        p, rows = ui.p, self._rows()
        p.fill(rect, p.theme.panel)
        ui.area(Area(rect.copy(), wheel=self._scroll))
        body = p.inset(rect, 14, 6)
        heights = [p.px(CONTROL + LABEL * any(row)) for row in rows]
        gap = min(p.px(14), max(p.px(4), (body.height - sum(heights)) // len(rows)))
        last_first = next(
            (
                i
                for i in range(len(rows))
                if sum(heights[i:]) + gap * (len(rows) - i) <= body.height
            ),
            0,
        )
        self._first = min(max(self._first, 0), last_first)
        if last_first:
            bar = tiled(
                Rect(rect.right - p.px(7), body.top, p.px(4), body.height), 1, last_first + 1
            )
            p.box(bar[self._first], p.theme.muted, 2)
        for row, height in list(zip(rows, heights))[self._first :]:
            if body.height < height + gap:
                break
            line = Rect(body.left, body.top + gap, body.width, height)
            body.top, body.height = line.bottom, body.height - height - gap
            for box, (label, draw) in zip(tiled(line, len(row), gap=p.px(8)), row.items()):
                if any(row):
                    p.text(label, p.cut(box, "top", LABEL).midleft, SMALL, p.theme.muted)
                draw(ui, box)

    def _scroll(self, _: Point, notches: float) -> None:
        self._first -= round(notches)

    def _rows(self) -> list[dict[str, Draw]]:
        """Each row's controls by their labels."""
        watch, controls = self._watch, self._watch.controls
        rows: list[dict[str, Draw]] = [{"Algorithm": self._algorithm}]
        if watch.generator.algorithm.options and not watch.session.editor:
            rows.append({"Frontier" if watch.generator.algorithm.switchable else "": self._option})
        rows += [
            {"Size in cells": controls.size, "Seed": controls.seed},
            {"Shape": partial(controls.shape, endless=True), "Start and goal": controls.ends},
            {"": self._shares},
            {"": partial(self._buttons, {"new": "New maze", "solve": "Solve"})},
            {"Solver": self._solver},
        ]
        if watch.solver.algorithm.options or str(watch.solver) in SEARCHES:
            rows.append({"": self._solver_option})
        view = {"fit": "Fit", "follow": "Follow"} | (
            {"predict": "Predict"} if watch.can_predict else {}
        )
        return [*rows, {"Colour by": self._colouring}, {"": partial(self._buttons, view)}]

    def _algorithm(self, ui: Ui, rect: Rect) -> None:
        watch, session = self._watch, self._watch.session
        menu = algorithm_menu(session, solves=False, with_options=False)
        current, label = (
            ("", "Opened or edited maze")
            if session.editor
            else (str(Spec(watch.generator.algorithm)), "")
        )
        pick = watch.pick_algorithm
        ui.choice("algorithm", rect, menu, current, pick, greyed_out(menu, session.recipe), label)

    def _option(self, ui: Ui, rect: Rect) -> None:
        watch = self._watch
        tip = tip_for("toggle" if watch.generator.algorithm.switchable else "option")
        ui.segments(
            "option", rect, option_labels(watch.generator), watch.option, watch.pick_option, tip
        )

    def _shares(self, ui: Ui, rect: Rect) -> None:
        for box, name in zip(tiled(rect, 2, gap=ui.p.px(12)), ("loops", "mud")):
            self._watch.controls.share(ui, box, name, name.title())

    def _solver(self, ui: Ui, rect: Rect) -> None:
        menu = algorithm_menu(self._watch.session, solves=True, with_options=False)
        ui.choice(
            "solver", rect, menu, str(Spec(self._watch.solver.algorithm)), self._watch.pick_solver
        )

    def _solver_option(self, ui: Ui, rect: Rect) -> None:
        solver = self._watch.solver
        options = {
            str(Spec(solver.algorithm, name)): label
            for name, label in option_labels(solver).items()
        }
        ui.segments("solver", rect, options or SEARCHES, str(solver), self._watch.pick_solver)

    def _colouring(self, ui: Ui, rect: Rect) -> None:
        stage = self._watch.stage
        ui.choice(
            "colouring", rect, COLOURINGS, stage.colouring, partial(setattr, stage, "colouring")
        )

    def _buttons(self, labels: dict[str, str], ui: Ui, rect: Rect) -> None:
        watch = self._watch
        on = {"follow": watch.following, "predict": watch.quiz.on}
        for box, (name, label) in zip(tiled(rect, len(labels), gap=ui.p.px(6)), labels.items()):
            ui.toggle(
                name, box, label, on.get(name, False), partial(watch.act, name), tip_for(name)
            )
