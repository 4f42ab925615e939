"""A screen that plays runs on a stage: the transport's actions, zooming, and reloading."""

import math

from pygame import Rect

from mazeviz.app.file_watch import FileWatch
from mazeviz.app.panels import transport
from mazeviz.app.panels.controls import following
from mazeviz.app.panels.findings import Findings
from mazeviz.app.panels.inspector import Inspector
from mazeviz.app.predict import DETERMINED, Quiz
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.pointer import Area
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.playback.plan import Lineup
from mazeviz.playback.player import DEFAULT_SPEED, Player, flagged
from mazeviz.playback.run import Moment
from mazeviz.recording.chunks import DEAD_END
from mazeviz.recording.tape import COLOURINGS
from mazeviz.render.paint import Painter, Point
from mazeviz.render.panels.captions import caption
from mazeviz.render.panels.pane_group import PaneGroup, Surroundings
from mazeviz.render.panels.table import draw_table, table_height

BUDGET = 0.005  # seconds of each frame for recording
UNFOLDING = 1.4  # seconds
PRESENTING = 1.3  # how much larger the type is


class PlayerScreen(Screen):
    def __init__(self, session: Session, lineup: Lineup) -> None:
        super().__init__(session)
        self.stage, self.inspector, self.findings = PaneGroup(), Inspector(), Findings()
        self.player = Player([])
        self.player.gate = self._gate
        self.quiz = Quiz(self.player)
        self.following = self.trees = self._panning = False
        self.stop_at: int | None = None  # play pauses when it gets here
        self.marked: int | None = None  # at this step, the cell of each pane is pointed at
        self._to_dead_end = False
        self._pressed: Point = (0, 0)
        self.load(lineup)

    def load(self, lineup: Lineup, step: float = 0) -> None:
        runs = lineup.runs(live=True, carving=self.session.carving)
        if (
            self.player.runs
            and runs[0].grid.width * runs[0].grid.height
            != (old := self.player.runs[0].grid).width * old.height
        ):
            self.stage.camera.fit()
        self.lineup, self.marked, self.stop_at = lineup, None, None
        self.player.replace(runs, step, keeping=self.session.carving)
        own = {
            spec.algorithm.path: spec.algorithm
            for run in runs
            for spec in (run.spec, run.solver)
            if spec and spec.algorithm.path
        }
        self.session.own |= own
        self._files = FileWatch(own)

    def showing(self) -> Lineup:
        return self.lineup

    @property
    def made(self) -> Maze | None:
        return self.player.runs[0].maze

    def words(self) -> list[str]:
        words, player, colouring = super().words(), self.player, self.stage.colouring
        if colouring != ("depth" if len(self.lineup.origins) > 1 else "plain"):
            words += ["--colour", colouring]
        if player.speed != DEFAULT_SPEED:
            words += ["--speed", "max" if player.speed == math.inf else f"{player.speed:g}"]
        if player.step:
            words += ["--step", str(player.step), *["--paused"] * (not player.direction)]
        return words

    def close(self) -> None:
        self.player.close()

    @property
    def busy(self) -> bool:
        unfolding = self.stage.unfolded != (self.trees and self.player.scenes()[0].maze is not None)
        return (
            self.player.busy
            or self.stage.unfinished
            or self.findings.busy
            or unfolding
            or self._panning
        )

    def update(self, seconds: float) -> None:
        self.reload_if_saved()
        self.player.advance(seconds, BUDGET)
        scenes = self.player.scenes()
        self._panning = self.following and self.stage.follow(scenes[0], seconds)
        towards = 1 if self.trees and all(scene.maze for scene in scenes) else -1
        self.stage.unfolded = min(max(self.stage.unfolded + towards * seconds / UNFOLDING, 0), 1)

    def reload_if_saved(self) -> None:
        if path := self._files.saved():
            self.session.carving = None
            self.reload()
            self.session.say(f"Reloaded {path}")

    def reload(self) -> None:
        self.load(self.lineup.respelt())
        self.player.play()

    def _gate(self, moment: Moment, until: int) -> Moment | None:
        stops = []
        if self.stop_at is not None and moment[0] < self.stop_at <= until:
            stops.append((self.stop_at, 0))
        for wanted, picks in [
            (any(self.inspector.breakpoints.values()), self.inspector.picks),
            (self._to_dead_end, flagged(DEAD_END)),
        ]:
            if wanted and (found := self.player.find(picks, until)):
                stops.append(found)
        stop = self.quiz.gate(moment, min(stops)[0] if stops else until) or min(stops, default=None)
        self._to_dead_end &= stop is None
        return stop

    # Drawing

    def painter(self, ui: Ui) -> Painter:
        """For what the class must read: larger when presenting, if there is room."""
        room = min(ui.p.surface.width / ui.p.px(860), ui.p.surface.height / ui.p.px(540))
        return ui.p.scaled(max(1, min(PRESENTING, room))) if self.session.presenting else ui.p

    def draw_transport(self, ui: Ui, rect: Rect) -> None:
        if not self.session.presenting:
            transport.draw_transport(
                ui, ui.p.cut(rect, "bottom", transport.HEIGHT), self.player, self.act
            )

    def draw_stage(
        self, ui: Ui, rect: Rect, parts: Surroundings, say: str = "", table: bool = True
    ) -> None:
        p, scenes = self.painter(ui), self.player.scenes()
        rect = p.inset(rect, 14, 6)
        ui.area(Area(rect.copy(), self.press, self.drag, self.release, self.wheel))
        say = self.quiz.words(scenes[0]) or say
        if len(scenes) > 1:
            outcome = self.findings.of(self.player) if table else None
            say = say or (outcome.sentence if outcome else caption(scenes[0]))
            if outcome and not self.stage.unfolded:
                small = p.scaled(min(1, rect.height * 0.3 / p.px(table_height(len(scenes)))))
                draw_table(
                    small,
                    small.cut(rect, "bottom", table_height(len(scenes))),
                    outcome.heads,
                    outcome.rows,
                )
                p.cut(rect, "bottom", 6)
                parts.counters = parts.strips = False
        parts.next_out = not self.quiz.asking
        self.stage.draw(p, rect, scenes, self.player.phase, parts, say, ui.pointer)
        if self.quiz.answering and self.quiz.guess is not None:
            self.stage.panes[0].point_at(p, self.quiz.guess, p.theme.trail)
        if self.marked == self.player.step:
            for pane, scene in zip(self.stage.panes, scenes):
                pane.point_at(p, scene.actor(), p.theme.touched)

    # The pointer

    def press(self, point: Point, button: int) -> None:
        self._pressed = point

    def drag(self, point: Point, before: Point) -> None:
        pane = self.stage.pane_at(self._pressed)
        if pane and pane.view and math.dist(point, self._pressed) > 4:
            self.following = False
            self.stage.camera.pan(pane.view, point[0] - before[0], point[1] - before[1])

    def release(self, point: Point) -> None:
        pane = self.stage.pane_at(point)
        if (
            self.quiz.asking
            and pane
            and math.dist(point, self._pressed) <= 4
            and pane.cell_at(point) >= 0
        ):
            self.quiz.reveal(pane.cell_at(point))

    def wheel(self, point: Point, notches: float) -> None:
        if (pane := self.stage.pane_at(point)) and pane.view and not self.stage.unfolded:
            pane.zoom(self.stage.camera, pane.local(point), 1.25 ** min(max(notches, -8), 8))

    # Actions

    def do_play(self) -> None:
        self._to_dead_end = False
        if self.quiz.asking:
            self.quiz.reveal()
        elif self.player.direction > 0:
            self.player.pause()
        else:
            self.player.play()

    def do_reverse(self) -> None:
        self.quiz.forget()
        self.player.pause() if self.player.direction < 0 else self.player.play(-1)

    def do_forward(self) -> None:
        self.player.step_by(1)

    def do_back(self) -> None:
        self.player.step_by(-1)

    def do_event_forward(self) -> None:
        self.player.event_by(1)

    def do_event_back(self) -> None:
        self.player.event_by(-1)

    def do_next_dead_end(self) -> None:
        self.player.to_dead_end(1)

    def do_last_dead_end(self) -> None:
        self.player.to_dead_end(-1)

    def do_start(self) -> None:
        self.quiz.forget()
        self.player.go((0, 0))

    def do_end(self) -> None:
        self.player.pause()
        self.player.seek(self.player.last if self.player.scenes()[0].endless else math.inf)

    def do_onward(self) -> None:
        """For a clicker: play to the next dead end. Pressed while playing, pause."""
        if not self.player.finished:
            self.do_play()
            self._to_dead_end = self.player.direction > 0 and not self.quiz.on

    def do_backward(self) -> None:
        before = self.player.moment
        self.player.to_dead_end(-1)
        if self.player.moment == before:
            self.do_start()

    def do_faster(self) -> None:
        self.player.speed = transport.next_speed(self.player.speed, 1)

    def do_slower(self) -> None:
        self.player.speed = transport.next_speed(self.player.speed, -1)

    @property
    def can_predict(self) -> bool:
        run = self.player.runs[0]
        orders = [spec.order for spec in (run.spec, run.solver) if spec] + [
            self.player.scenes()[0].order
        ]
        return len(self.player.runs) == 1 and (self.quiz.on or any(o in DETERMINED for o in orders))

    def do_predict(self) -> None:
        if not self.can_predict:
            raise BadInput(
                "only one stack or queue can be predicted: try the mouse, bfs or dfs in Watch"
            )
        self.quiz.on = not self.quiz.on
        self.session.say("Play will pause before each jump." if self.quiz.on else "Predict is off.")

    def do_colour(self) -> None:
        if not self.player.runs[0].carving:
            raise BadInput("this maze was not carved here, so it has no carving order or depth")
        self.stage.colouring = following(COLOURINGS, self.stage.colouring)

    def do_tree(self) -> None:
        run = self.player.runs[0]
        if not run.carving or run.skip_carving or run.carving.recipe.endless:
            raise BadInput("trees belong to generators; compare two of them, or watch one")
        self.trees = not self.trees
        if self.trees and not all(scene.maze for scene in self.player.scenes()):
            self.player.pause()
            self.player.seek(math.inf)

    def do_fit(self) -> None:
        self.following = False
        self.stage.camera.fit()

    def _zoom(self, notches: float) -> None:
        for pane in self.stage.panes[:1]:
            self.wheel(pane.rect.center, notches)

    def do_zoom_in(self) -> None:
        self._zoom(1)

    def do_zoom_out(self) -> None:
        self._zoom(-1)

    def do_follow(self) -> None:
        self.following = not self.following
        view = self.stage.panes[0].view if self.stage.panes else None
        if self.following and view and self.stage.camera.zoom == 1:
            self.stage.camera.zoom = max(1.8, 28 / view.cell)
