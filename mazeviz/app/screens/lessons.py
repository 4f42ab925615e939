"""Lessons: a list of them, and one open at a page."""

import math
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.lesson_list import LessonList
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.panels.study_charts import StudyCharts
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.widgets import Ui
from mazeviz.lessons.reading import Lesson, Page
from mazeviz.model.options import path_argument
from mazeviz.render.charts.page import draw_series_key
from mazeviz.render.paint import HUGE, LARGE, SMALL, Painter, cut
from mazeviz.render.panels.arrays import draw_arrays
from mazeviz.render.panels.pane_group import Surroundings


class LessonsScreen(Screen):
    """A page has either a `run` or `charts`."""

    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        self._list = LessonList(ui, self.open)
        self.lesson: Lesson | None = None
        self.number = 0
        self.run: RunPanel | None = None
        self.charts: StudyCharts | None = None

    @property
    def page(self) -> Page:
        assert self.lesson
        return self.lesson.pages[self.number]

    def open(self, lesson: Lesson | None, number: int = 0) -> None:
        self.close()
        self.lesson, self.number = lesson, number
        self.run = self.charts = self.mazes = self.ui.message = None
        if lesson and self.page.study:
            self.charts = StudyCharts(self.ui, self.page.study)
        elif lesson:
            self.run = RunPanel(self.session, self.ui, self.page.plan)
            self.run.begin(self.page.view)
            self.mazes = self.run.mazes

    def close(self) -> None:
        super().close()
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

    def command(self) -> list[str]:
        return ["lesson", path_argument(self.lesson.source)] if self.lesson else ["lesson"]

    def export(self) -> None:
        return self.charts.export() if self.charts else super().export()

    # Drawing

    def draw(self, rect: Rect) -> None:
        if self.lesson is None:
            return self._list.draw(self.ui.p.inset(rect, 24, 12))
        p, page, show = self.ui.large, self.page, self.page.view.show
        if self.run:
            self.run.draw_transport(rect)
        beside = (
            page.plan.panes == 1 and show in ("maze", "tree") and rect.width > rect.height * 1.5
        )
        if beside:
            words = cut(rect, "left", round(rect.width * 0.32))
        else:
            lines = p.height(page.text, rect.width - p.px(40), LARGE)
            words = cut(rect, "top", min(lines + p.px(66), round(rect.height * 0.4)))
        self._draw_words(p, words, self.lesson, beside)
        if self.charts:
            rect = p.inset(rect, 14, 6)
            if show != "bias":
                draw_series_key(p, rect, self.charts.plan.titles)
            self.charts.draw(p, rect, with_answer=False)
        if self.run:
            self._draw_run(p, rect, self.run)

    def _draw_run(self, p: Painter, rect: Rect, run: RunPanel) -> None:
        scene, show, several = run.player.scenes()[0], self.page.view.show, self.page.plan.panes > 1
        if show == "arrays":
            draw_arrays(p, p.inset(cut(rect, "right", round(rect.width * 0.54)), 10, 20), scene)
        elif show == "code":
            p.fill(code := cut(rect, "right", round(rect.width * 0.48)), p.theme.panel)
            run.code.draw(code, scene)
        narration = not several or show == "table"
        surroundings = Surroundings(narration=narration)
        run.draw(rect, surroundings, table=show == "table")

    def _draw_words(self, p: Painter, rect: Rect, lesson: Lesson, beside: bool) -> None:
        ui, page, theme = self.ui, self.page, p.theme
        p.fill(rect, theme.panel)
        rect = p.inset(rect, 20, 8)
        head = p.cut(rect, "bottom" if beside else "top", 42)
        if not ui.presenting:
            actions = self.actions()
            for name, label in ("onward", "Next"), ("backward", "Back"), ("leave", "Lessons"):
                box = ui.p.inset(ui.p.cut(head, "right", 74), 3, 5)
                ui.action(actions, name, box, label, on=name == "onward")
        count = p.inset(p.cut(head, "right", 64), 8, 0)
        p.text(
            f"{self.number + 1} / {len(lesson.pages)}",
            count.midright,
            SMALL,
            theme.muted,
            "midright",
        )
        if beside:
            p.cut(rect, "top", 8)
            p.paragraph(lesson.title, rect, SMALL + 1, theme.muted)
            p.paragraph(page.title, rect, HUGE, theme.accent, "medium")
            p.cut(rect, "top", 10)
        else:
            title = page.title or lesson.title
            p.text(title, head.midleft, HUGE - 2, theme.accent, face="medium", within=head.width)
        p.paragraph(page.text, rect, p.fitting(page.text, rect, LARGE + 2 * beside))

    # Actions

    def actions(self) -> Actions:
        if self.lesson is None:
            return self._list.actions()
        back = partial(self.open, self.lesson, max(0, self.number - 1))
        own = group(
            "Lesson",
            onward=Action("PageDown Return S", "Move on", partial(self._move_on, self.lesson)),
            backward=Action("PageUp", "Go back a page", back),
            leave=Action("Escape", "Back to the lessons", partial(self.open, None)),
        )
        if self.charts and self.charts.enlarged:
            back = partial(self.charts.enlarge, "")
            own |= group("Lesson", all=Action("Escape", "All the charts", back))
        return self.run.actions() | own if self.run else own

    def _move_on(self, lesson: Lesson) -> None:
        """Answer the question; else finish what is playing; else turn the page."""
        if self.run and self._finish_playing(self.run):
            return
        if self.number + 1 < len(lesson.pages):
            self.open(lesson, self.number + 1)
        else:
            self.ui.say("That was the last page.")

    def _finish_playing(self, run: RunPanel) -> bool:
        """Returns whether there was anything left to play."""
        player, quiz = run.player, run.quiz
        stop = math.inf if player.stop is None else player.stop
        if quiz.asking:
            quiz.reveal()
        elif player.finished or player.step >= stop:
            return False
        elif quiz.answering:
            player.play()
        else:
            question = quiz.gate(player.moment, int(min(stop, player.last)))
            player.pause()
            player.seek(question[0] if question else self.page.view.stop or stop)
        return True
