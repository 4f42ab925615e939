"""One page of a lesson on show: its words, and its mazes or charts."""

import math
from dataclasses import replace

from pygame import Rect

from mazeviz.app.keys import Actions
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.panels.study_charts import StudyCharts
from mazeviz.app.session import Session
from mazeviz.app.ui.widgets import Ui
from mazeviz.lessons.reading import Lesson, Page
from mazeviz.render.charts.page import draw_series_key
from mazeviz.render.paint import HUGE, LARGE, SMALL, Painter, cut
from mazeviz.render.panels.arrays import draw_arrays
from mazeviz.render.panels.pane_group import MAZE_ALONE, Surroundings
from mazeviz.render.sprites import sprite


def _basis(page: Page) -> object:
    """What cannot change without starting again."""
    return page.plan, page.unsolved, page.study, page.view.step, page.view.show


def _layout(page: Page) -> object:
    return page.plan.panes, page.view.show, page.plan.recipe.size


class PagePanel:
    """It has either a `run` or `charts`."""

    def __init__(self, session: Session, ui: Ui, page: Page, paused: bool) -> None:
        self._ui, self.page = ui, page
        self.charts = StudyCharts(ui, page.study) if page.study else None
        self.run = None if page.study else RunPanel(session, ui, page.plan)
        if self.run:
            view = page.view
            self.run.player.indexed = view.show == "arrays"
            self.run.begin(replace(view, paused=paused or view.paused or view.stepwise))

    def take(self, page: Page) -> bool:
        """Show a changed page without starting again. Returns whether that could be done."""
        old = self.page
        if _basis(page) != _basis(old):
            return False
        self.page = page
        if self.run and page.view != old.view:
            player = self.run.player
            self.run.begin(replace(page.view, step=player.step, paused=not player.direction))
        return True

    @property
    def plays(self) -> bool:
        """A page with no solver has a run only to show its maze."""
        return self.run is not None and not self.page.unsolved

    def actions(self) -> Actions:
        if self.run is None:
            return {}
        if self.plays:
            return self.run.actions()
        return self.run.looks.actions() | self.run.mazes.actions(follow=False)

    def close(self) -> None:
        if self.run:
            self.run.player.close()
        if self.charts:
            self.charts.study.cancel()

    @property
    def busy(self) -> bool:
        shown = self.run or self.charts
        return shown is not None and shown.busy

    def update(self, seconds: float) -> None:
        if self.charts:
            self.charts.study.poll()
        if self.run:
            self.run.update(seconds)
            if self.page.view.stop == "difference":
                self.run.marked = self.run.player.stop

    # The clicker

    def step_of(self, moment: int | str | None) -> int:
        """A step or a landmark as a step, as far as the run is recorded."""
        assert self.run
        player = self.run.player
        step = player.landmark(moment) if isinstance(moment, str) else moment
        return player.last if step is None else min(step, player.last)

    @property
    def has_more(self) -> bool:
        if self.run is None:
            return False
        player = self.run.player
        return not player.finished and (player.stop is None or player.step < player.stop)

    def move_on(self) -> bool:
        """Answer the question, take a step, play or finish playing. False if nothing was left."""
        if self.run and self.run.quiz.asking:
            self.run.quiz.reveal()
            return True
        if not (self.run and self.has_more):
            return False
        player, quiz = self.run.player, self.run.quiz
        if player.direction or player.catching_up:
            stop = math.inf if player.stop is None else player.stop
            question = quiz.gate(player.moment, int(min(stop, player.last)))
            player.pause()
            if question:
                player.go(question)
            else:
                player.seek(self.page.view.stop or stop)
        elif not self.page.view.stepwise:
            player.play()
        elif question := quiz.gate(player.moment, player.step + 1):
            player.go(question)
        else:
            player.step_by(1)
        return True

    def move_back(self) -> bool:
        """Take back a single step, or all that a waiting page has played. False if nothing was."""
        view = self.page.view
        waits = view.stepwise or view.paused
        if not (self.run and waits and self.run.player.step > self.step_of(view.step)):
            return False
        self.run.quiz.forget()
        if view.stepwise:
            self.run.player.step_by(-1)
        else:
            self.run.player.go((self.step_of(view.step), 0))
        return True

    # Drawing

    def draw(self, rect: Rect, lesson: Lesson, number: int, room: float = 0) -> Rect:
        """Returns so much `room`, in points, for buttons."""
        p, page = self._ui.large, self.page
        beside = page.plan.panes == 1 and page.view.show in ("maze", "tree")
        beside = beside and rect.width > rect.height * 1.5
        if beside:
            words = cut(rect, "left", round(rect.width * 0.32))
        else:
            # Pages that look alike share a height, so that the maze keeps its size between them.
            texts = [each.text for each in lesson.pages if _layout(each) == _layout(page)]
            width = rect.width - p.px(40)
            lines = max((p.height(text, width, LARGE) for text in texts if text), default=0)
            words = cut(rect, "top", min(lines + p.px(66), round(rect.height * 0.4)))
        place = f"{number + 1} / {len(lesson.pages)}"
        buttons = self._draw_words(p, words, lesson.title, place, room, beside)
        if self.charts:
            rect = p.inset(rect, 14, 6)
            if not self.charts.plan.bias:
                draw_series_key(p, rect, self.charts.plan.titles)
            self.charts.draw(p, rect, with_answer=False)
        if self.run:
            self._draw_run(p, rect, self.run)
        return buttons

    def _draw_run(self, p: Painter, rect: Rect, run: RunPanel) -> None:
        scene, show = run.player.scenes()[0], self.page.view.show
        if show == "arrays":
            draw_arrays(p, p.inset(cut(rect, "right", round(rect.width * 0.54)), 10, 20), scene)
        elif show == "code":
            p.fill(code := cut(rect, "right", round(rect.width * 0.48)), p.theme.panel)
            run.code.draw(code, scene)
        p.cut(rect, "bottom", 6)
        with_results = show in ("table", "results")
        surroundings = Surroundings(narration=self.page.plan.panes == 1 or with_results)
        run.mazes.panes.title = "The maze" if self.page.unsolved else ""
        run.draw(rect, MAZE_ALONE if self.page.unsolved else surroundings, table=with_results)

    def _draw_words(
        self, p: Painter, rect: Rect, heading: str, place: str, room: float, beside: bool
    ) -> Rect:
        page, theme = self.page, p.theme
        p.fill(rect, theme.panel)
        rect = p.inset(rect, 20, 8)
        head = p.cut(rect, "bottom" if beside else "top", 42)
        buttons = self._ui.p.cut(head, "right", room)
        count = p.inset(p.cut(head, "right", 64), 8, 0)
        p.text(place, count.midright, SMALL, theme.muted, "midright")
        mark = p.cut(head, "right", 16)
        if self.run and self.has_more and not self.run.player.direction:  # it waits for a click
            p.stamp(sprite("play", p.px(12), theme.accent), mark.center)
        if beside:
            p.cut(rect, "top", 8)
            p.paragraph(heading, rect, SMALL + 1, theme.muted)
            p.paragraph(page.title, rect, HUGE, theme.accent, "medium")
            p.cut(rect, "top", 10)
        else:
            title = page.title or heading
            p.text(title, head.midleft, HUGE - 2, theme.accent, face="medium", within=head.width)
        p.paragraph(page.text, rect, p.fitting(page.text, rect, LARGE + 2 * beside))
        return buttons
