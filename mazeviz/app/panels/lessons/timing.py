"""While a lesson is edited: where a page's play starts and stops, and how it waits."""

from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.lessons.page import PagePanel
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.lessons.editor import LessonEditor
from mazeviz.render.paint import SMALL, Point
from mazeviz.render.sprites import sprite

# For each of the view's two moments: its sign, the side of its step that it is on, and a tooltip.
MARKS = {
    "step": ("play", "midright", "Drag to where play starts (I)"),
    "stop": ("square", "midleft", "Drag to where play stops (O)"),
}


class PageTiming:
    def __init__(self, ui: Ui, editor: LessonEditor, shown: PagePanel, run: RunPanel) -> None:
        self._ui, self._editor, self._shown, self._run = ui, editor, shown, run
        self._player = run.player
        self._dragged = ""

    def actions(self) -> Actions:
        view, change = self._shown.page.view, self._editor.set_view
        return group(
            "Editing",
            mark_start=Action("I", "Start play at this step", partial(self._mark, "step")),
            mark_stop=Action("O", "Stop play at this step", partial(self._mark, "stop")),
            wait=Action("W", "Wait for a click first", partial(change, paused=not view.paused)),
            stepwise=Action("X", "One step a click", partial(change, stepwise=not view.stepwise)),
        )

    def update(self) -> None:
        """The speed, the colouring and Predict are the page's own, so it keeps their changes."""
        run, view = self._run, self._shown.page.view
        now = {"speed": run.player.speed, "predict": run.quiz.on}
        now["predict_steps"] = run.quiz.every_step
        now |= {name: getattr(run.mazes.settings, name) for name in ("colour", "origin")}
        if changed := {name: v for name, v in now.items() if v != getattr(view, name)}:
            self._editor.set_view(**changed)

    def _steps(self) -> dict[str, int]:
        steps = {name: self._shown.step_of(getattr(self._shown.page.view, name)) for name in MARKS}
        return steps | ({self._dragged: self._player.step} if self._dragged else {})

    def _mark(self, name: str) -> None:
        """A mark that passes the other sends it to its end of the timeline."""
        player, steps, self._dragged = self._player, self._steps(), ""
        marks = {name: "end" if player.finished else player.step}
        if name == "step" and player.step > steps["stop"]:
            marks["stop"] = "end"
        if name == "stop" and player.step < steps["step"]:
            marks["step"] = 0
        self._editor.set_view(**marks)

    def draw(self, rect: Rect) -> None:
        """With the transport, at the bottom of a rect, which shrinks."""
        ui, p, view = self._ui, self._ui.p, self._shown.page.view
        row = p.cut(rect, "bottom", 40)
        p.fill(row, p.theme.panel)
        self._draw_marks(self._run.draw_transport(rect))
        flow, actions = Flow(ui, row.move(0, -p.px(2))), self.actions()
        flow.action(actions, "mark_start", "Start here")
        flow.action(actions, "mark_stop", "Stop here")
        flow.action(actions, "wait", "Wait for a click", view.paused)
        flow.action(actions, "stepwise", "Step by step", view.stepwise)
        start, stop = self._steps().values()
        words = f"It plays from step {start:,} to step {stop:,}."
        if start >= stop:
            words = "To play it, drag the yellow marks apart."
        box = p.inset(flow.next(flow.room() - 1), 6, 0)
        p.text(words, box.midleft, SMALL, p.theme.muted, within=box.width)

    def _draw_marks(self, track: Rect) -> None:
        ui, p, player = self._ui, self._ui.p, self._player

        def drag(name: str, at: Point, _: object) -> None:
            self._dragged = name
            share = (at[0] - track.left) / max(1, track.width)
            player.go((round(min(max(share, 0), 1) * player.length), 0))

        def drop(_: Point) -> None:
            if self._dragged:
                self._mark(self._dragged)

        xs = {n: track.left + track.width * s // player.length for n, s in self._steps().items()}
        y = track.top - p.px(13)
        span = Rect(xs["step"], y - p.px(1), max(0, xs["stop"] - xs["step"]), p.px(2))
        p.fill(span, p.theme.text)
        for name, (sign, side, tip) in MARKS.items():
            box = p.stamp(sprite(sign, p.px(14), p.theme.waiting), (xs[name], y), side)
            reach = box.inflate(p.px(2), p.px(4))
            ui.area(Area(reach, f"mark/{name}", tip, drag=partial(drag, name), release=drop))
