"""Mazes that play: the transport's actions, Predict, breakpoints, and what a comparison finds."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.controls.look_controls import LookControls
from mazeviz.app.controls.options_panel import OptionRow, OptionsPanel
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels import transport
from mazeviz.app.panels.code_panel import CodePanel
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.panels.predict import Quiz
from mazeviz.app.session import Session
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import RECORDING_BUDGET
from mazeviz.playback.run import Moment, Picks, flagged
from mazeviz.playback.view import View, past_the_end
from mazeviz.recording.chunks import DEAD_END
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.maze.tree import tree_source
from mazeviz.render.paint import Point
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.render.panels.table import draw_table_below
from mazeviz.words.findings import Outcome, of_mazes, of_race
from mazeviz.words.gist import so_far
from mazeviz.workers.task import Background


class RunPanel:
    def __init__(self, session: Session, ui: Ui, plan: Plan) -> None:
        self._ui = ui
        self.mazes = MazeArea(session, ui, plan)
        self.player = self.mazes.player
        self.player.gate = self._gate
        self.code, self.quiz = CodePanel(ui), Quiz(self.player)
        self.looks = LookControls(ui, self.mazes)
        self.marked: int | None = None  # at this step, the cell of each pane is pointed at
        self.outcome: Outcome | None = None  # of a comparison that has finished
        self._measured = Background(of_mazes)
        self._to_dead_end = False
        self._asked_step = 0  # by the view that it began with

    def load(self, plan: Plan, step: int = 0) -> None:
        self.mazes.load(plan, step)
        self.marked = self.outcome = None
        self._asked_step = 0
        self.quiz.start_over()

    def restart(self, plan: Plan, step: int = 0) -> None:
        self.load(plan, step)
        self.mazes.set(show="maze")
        self.player.play()

    def begin(self, view: View) -> None:
        self.mazes.settings = view
        self.mazes.set(theme=None)  # that is the window's
        self.quiz.on, self.quiz.every_step = view.predict, view.predict_steps
        self.player.begin(view)
        self._asked_step = view.step if isinstance(view.step, int) else 0

    @property
    def busy(self) -> bool:
        return self.player.busy or self.mazes.busy or self._measured.busy or self.code.pending

    def update(self, seconds: float) -> None:
        player = self.player
        player.advance(seconds, RECORDING_BUDGET)
        self.mazes.update(seconds)
        self.code.update()
        if player.complete and self._asked_step > player.last and not player.error:
            self._ui.say(past_the_end(self._asked_step, player.last))
            self._asked_step = 0
        if player.plan.panes < 2 or not player.finished or player.error:
            self.outcome = None
            self._measured.clear()
        elif player.plan.recipes:
            scenes = player.scenes()
            titles, mazes = [s.spec.title for s in scenes], [s.maze for s in scenes]
            heavy = scenes[0].grid.size * len(scenes) > SMALL_MAZE
            self._measured.update(titles, mazes, heavy=heavy)
            self.outcome = self._measured.value
        else:
            self.outcome = self.outcome or of_race(player.scenes())

    def _gate(self, moment: Moment, until: int) -> Moment | None:
        wanted: list[Picks] = []
        if any(self.code.breakpoints.values()):
            wanted.append(self.code.at_breakpoints)
        if self._to_dead_end:
            wanted.append(flagged(DEAD_END))
        stop = min(filter(None, (self.player.find(picks, until) for picks in wanted)), default=None)
        carved = self.player.landmark("carved") if self._to_dead_end else None
        if carved and self.player.plan.searches and moment[0] < carved <= until:
            stop = min(stop or (carved, 0), (carved, 0))
        if question := self.quiz.gate(moment, stop[0] if stop else until):
            stop = question
            self._ui.message = None  # it would lie over the question
        if stop:
            self._to_dead_end = False
        return stop

    # Drawing

    def draw_transport(self, rect: Rect) -> Rect:
        """At the bottom of a rect, which shrinks. Returns the timeline's track."""
        if self._ui.presenting:
            return Rect()
        bar = self._ui.p.cut(rect, "bottom", transport.HEIGHT)
        return transport.draw_transport(self._ui, bar, self.player, self.play_actions())

    def draw(
        self, rect: Rect, surroundings: Surroundings, say: str = "", table: bool = True
    ) -> None:
        p, scenes, panes = self._ui.large, self.player.scenes(), self.mazes.panes
        rect = p.inset(rect, 12, 0)
        outcome = self.outcome if table else None
        if len(scenes) > 1:
            found = outcome.sentence if outcome else so_far(scenes)
            say = (say or found) if surroundings.narration else ""
        say = self.quiz.words(scenes[0]) or say
        if outcome and not panes.unfolded:
            draw_table_below(p, rect, outcome.heads, outcome.rows)
            surroundings = replace(surroundings, frontier=False, counters=False)
        surroundings = replace(surroundings, next_out=not self.quiz.asking, quick=self.player.quick)
        area = Area(rect, press=self.mazes.press, drag=self.mazes.pan, release=self._click)
        self.mazes.draw(rect, surroundings, say, area)
        if self.quiz.answering and self.quiz.guess is not None:
            panes.panes[0].point_at(p, self.quiz.guess, p.theme.trail)
        for each in self._ui.areas:
            if each.cell is not None and each.rect.collidepoint(self._ui.pointer):
                panes.panes[0].point_at(p, each.cell, p.theme.touched)
        if self.marked == self.player.step:
            for pane, scene in zip(panes.panes, scenes):
                pane.point_at(p, scene.actor(), p.theme.touched)

    def option_rows(self, panel: OptionsPanel, tree: bool) -> list[OptionRow]:
        actions = self.actions()
        looking = {"fit": "Fit", "follow": "Follow"} | ({"tree": "Tree"} if tree else {})
        playing = {"reverse": "Reverse"} | ({"predict": "Predict"} if self.quiz.possible else {})
        playing |= {"predict_steps": "Each step"} if self.quiz.on else {}
        on = {
            "follow": self.mazes.following,
            "tree": self.mazes.settings.show == "tree",
            "reverse": self.player.direction < 0,
            "predict": self.quiz.on,
            "predict_steps": self.quiz.every_step,
        }
        dead_ends = {"last_dead_end": "Last dead end", "next_dead_end": "Next dead end"}
        return [
            *self.looks.rows(),
            *(panel.buttons(actions, labels, **on) for labels in (looking, playing, dead_ends)),
        ]

    def _click(self, point: Point) -> None:
        pane = self.mazes.panes.pane_at(point)
        if pane and self.mazes.is_click(point) and (cell := pane.cell_at(point)) >= 0:
            (self.quiz.reveal if self.quiz.asking else self.looks.measure_from)(cell)

    # Actions

    def play_actions(self) -> Actions:
        player = self.player
        return group(
            "Play",
            play=Action("Space", "Play or pause", self._play_or_pause),
            reverse=Action("R", "Play in reverse", self._reverse),
            step_on=Action("Right", "One step on", partial(player.step_by, 1), True),
            step_back=Action("Left", "One step back", partial(player.step_by, -1), True),
            event_on=Action("Shift+Right", "One event on", partial(player.event_by, 1), True),
            event_back=Action("Shift+Left", "One event back", partial(player.event_by, -1), True),
            next_dead_end=Action("] .", "Next dead end", partial(player.to_dead_end, 1), True),
            last_dead_end=Action("[ ,", "Previous dead end", partial(player.to_dead_end, -1), True),
            start=Action("Home", "Jump to the start", self._go_to_start),
            end=Action("End", "Jump to the end", player.go_to_end),
            faster=Action("Up", "Faster", partial(transport.change_speed, player, 1), True),
            slower=Action("Down", "Slower", partial(transport.change_speed, player, -1), True),
            onward=Action("PageDown", "Clicker: move on", self._play_to_dead_end),
            backward=Action("PageUp", "Clicker: go back", self._back_to_dead_end),
            predict=Action("P", "Predict the next cell", self._switch_predict),
            predict_steps=Action("Shift+P", "Predict at every step", self._switch_every_step),
        )

    def actions(self) -> Actions:
        view = group("View", tree=Action("T", "Unfold into a tree", self._switch_trees))
        return self.play_actions() | self.looks.actions() | view | self.mazes.actions()

    def _play_or_pause(self) -> None:
        self._to_dead_end = False
        if self.quiz.asking:
            self.quiz.reveal()
        elif self.player.direction > 0:
            self.player.pause()
        else:
            self.player.play()

    def _reverse(self) -> None:
        self.quiz.forget()
        if self.player.direction < 0:
            self.player.pause()
        else:
            self.player.play(-1)

    def _go_to_start(self) -> None:
        self.quiz.forget()
        self.player.go((0, 0))

    @property
    def in_a_search(self) -> bool:
        """Whether a search takes the next step. A clicker moves it one step at a time."""
        carved = self.player.landmark("carved") if self.player.plan.recipes else 0
        return self.player.plan.searches and carved is not None and self.player.step >= carved

    def _play_to_dead_end(self) -> None:
        """Pressed while playing, it pauses."""
        if self.in_a_search and not (self.player.direction or self.quiz.on):
            self.player.step_by(1)
        elif not self.player.finished:
            self._play_or_pause()
            self._to_dead_end = self.player.direction > 0 and not self.quiz.on

    def _back_to_dead_end(self) -> None:
        if self.in_a_search and self.player.scenes()[0].solving:
            return self.player.step_by(-1)
        before = self.player.moment
        self.player.to_dead_end(-1)
        if self.player.moment == before:
            self._go_to_start()

    def _switch_predict(self) -> None:
        if not self.quiz.possible:
            raise BadInput(
                "only one algorithm that leaves nothing to chance can be predicted: "
                "in Watch, try the mouse, a search, or a fixed order of neighbours"
            )
        self.quiz.on = not self.quiz.on
        self.quiz.start_over()
        self._say_predict()

    def _switch_every_step(self) -> None:
        if not self.quiz.on:
            self._switch_predict()
            self.quiz.every_step = False
        self.quiz.every_step = not self.quiz.every_step
        self._say_predict()

    def _say_predict(self) -> None:
        if not self.quiz.on:
            self._ui.say("Predict is off.")
        elif self.quiz.every_step or not self.player.scenes()[0].spec.order:
            self._ui.say("Play will pause before each move that is not left to chance.")
        else:
            self._ui.say("Play will pause before each jump. Shift+P asks at every step.")

    def _switch_trees(self) -> None:
        player, plan = self.player, self.player.plan
        if not (plan.recipes or plan.searches) or plan.recipe.endless:
            raise BadInput("trees belong to generators and searches; compare some, or watch one")
        unfold = self.mazes.settings.show != "tree"
        self.mazes.set(show="tree" if unfold else "maze")
        scenes = player.scenes()
        if unfold and plan.searches and plan.recipes and not scenes[0].maze:
            player.pause()
            player.seek("carved")
        elif unfold and not all(map(tree_source, scenes)):
            player.go_to_end()
