"""Lessons: a list of them, and one open at a page."""

import math
from functools import partial

from pygame import Rect

from mazeviz.app.panels.study_charts import StudyCharts
from mazeviz.app.screens.player_screen import PlayerScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.pointer import Area
from mazeviz.lessons.reading import Lesson, Page, shipped_lessons
from mazeviz.model.recipe import Recipe
from mazeviz.playback.landmarks import landmark
from mazeviz.playback.plan import Lineup, path_word
from mazeviz.render.paint import BODY, HUGE, LARGE, SMALL, Painter, Point, cut, tiled
from mazeviz.render.panels.arrays import draw_arrays
from mazeviz.render.panels.pane_group import Surroundings


class Lessons(PlayerScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session, Lineup((Recipe(size=(1, 1)),)))
        self.lesson: Lesson | None = None
        self.number = self._chosen = 0
        self.board: StudyCharts | None = None
        self._starting = False

    @property
    def page(self) -> Page:
        assert self.lesson
        return self.lesson.pages[self.number]

    def open(self, lesson: Lesson | None, number: int = 0) -> None:
        self.close()
        self.lesson, self.number, self.board = lesson, number, None
        self.session.message = None
        self.player.pause()
        if lesson is None:
            return
        page = self.page
        self.load(page.lineup)
        self.stage.camera.fit()
        self.stage.colouring, self.player.speed = page.colour, page.speed
        self.quiz.on, self.trees, self._starting = page.predict, page.view == "tree", True
        if page.view in ("histograms", "bias"):
            self.board = StudyCharts(
                [r for r in page.lineup.origins if isinstance(r, Recipe)], page.runs
            )

    def close(self) -> None:
        super().close()
        if self.board:
            self.board.study.cancel()

    @property
    def busy(self) -> bool:
        return (
            self.board.busy
            if self.board
            else self.lesson is not None and (super().busy or self._starting)
        )

    def update(self, seconds: float) -> None:
        if self.board:
            self.board.study.poll()
        elif self.lesson:
            super().update(seconds)
            self._direct(self.page)

    def _direct(self, page: Page) -> None:
        """Begin and pause where the page says, as soon as the recording knows where that is."""
        player = self.player
        if self.stop_at is None:
            self.stop_at = landmark(page.pause, player.runs)
        if self._starting:
            start = landmark("end" if page.view in ("tree", "table") else page.start, player.runs)
            player.seek(math.inf if start is None else start)
            self._starting = start is None
            if start is not None and (self.stop_at is None or start < self.stop_at):
                player.play()
        if page.pause == "difference":
            self.marked = self.stop_at

    def words(self) -> list[str]:
        return ["lesson", *([path_word(self.lesson.source)] if self.lesson else [])]

    def showing(self) -> Lineup:
        return self.lineup if self.lesson else super(PlayerScreen, self).showing()

    # Drawing

    def draw(self, ui: Ui, rect: Rect) -> None:
        if self.lesson is None:
            return self._draw_list(ui, ui.p.inset(rect, 24, 12))
        p, page = self.painter(ui), self.page
        if not self.board:
            self.draw_transport(ui, rect)
        beside = (
            page.lineup.panes == 1
            and page.view in ("maze", "tree")
            and rect.width > rect.height * 1.5
        )
        if beside:
            words = cut(rect, "left", round(rect.width * 0.32))
        else:
            lines = p.height(page.text, rect.width - p.px(40), LARGE)
            words = cut(rect, "top", min(lines + p.px(66), round(rect.height * 0.4)))
        self._draw_words(ui, p, words, beside)
        if self.board:
            return self.board.draw(
                ui, p, p.inset(rect, 14, 6), page.measures if page.view == "histograms" else None
            )
        scene = self.player.scenes()[0]
        if page.view == "arrays":
            draw_arrays(p, p.inset(cut(rect, "right", round(rect.width * 0.54)), 10, 20), scene)
        elif page.view == "code":
            p.fill(code := cut(rect, "right", round(rect.width * 0.48)), p.theme.panel)
            self.inspector.draw_code(ui, code, scene)
        several = page.lineup.panes > 1
        parts = Surroundings(
            counters=several, small_counters=True, narration=not several or page.view == "table"
        )
        self.draw_stage(ui, rect, parts, table=page.view == "table")

    def _draw_words(self, ui: Ui, p: Painter, rect: Rect, beside: bool) -> None:
        assert self.lesson
        page, count = self.page, f"{self.number + 1} / {len(self.lesson.pages)}"
        p.fill(rect, p.theme.panel)
        rect = p.inset(rect, 20, 8)
        head = p.cut(rect, "bottom" if beside else "top", 42)
        if not self.session.presenting:
            for name, label in ("onward", "Next"), ("backward", "Back"), ("escape", "Lessons"):
                box = ui.p.inset(ui.p.cut(head, "right", 74), 3, 5)
                ui.button(
                    f"lesson/{name}",
                    box,
                    label,
                    partial(self.act, name),
                    "primary" * (name == "onward"),
                )
        p.text(
            count,
            p.inset(p.cut(head, "right", 64), 8, 0).midright,
            SMALL,
            p.theme.muted,
            "midright",
        )
        if beside:
            p.cut(rect, "top", 8)
            p.paragraph(self.lesson.title, rect, SMALL + 1, p.theme.muted)
            p.paragraph(page.title, rect, HUGE, p.theme.accent, "medium")
            p.cut(rect, "top", 10)
        else:
            p.text(
                page.title or self.lesson.title,
                head.midleft,
                HUGE - 2,
                p.theme.accent,
                face="medium",
                within=head.width,
            )
        p.paragraph(page.text, rect, p.fitting(page.text, rect, LARGE + 2 * beside))

    def _draw_list(self, ui: Ui, rect: Rect) -> None:
        p, lessons = ui.p, list(shipped_lessons().values())
        hint = "Choose a lesson and press F5. A clicker, or PageDown and PageUp, does the rest."
        p.text(hint, p.cut(rect, "top", 36).midleft, colour=p.theme.muted, within=rect.width)
        rect.height = min(rect.height, p.px(560))
        for index, (box, lesson) in enumerate(
            zip(tiled(rect, 3, math.ceil(len(lessons) / 3), p.px(12)), lessons)
        ):
            # pygame_gui takes a fifth of a second to smooth the corners of buttons this large.
            p.box(box, p.theme.hover if box.collidepoint(ui.pointer) else p.theme.control)
            ui.area(Area(box, release=partial(self._choose, lesson, box)))
            if index == self._chosen:
                p.box(box, p.theme.accent, outline=2)
            box = p.inset(box, 16, 12)
            p.text(
                f"{len(lesson.pages)} pages", p.cut(box, "bottom", 16).midleft, SMALL, p.theme.muted
            )
            p.paragraph(lesson.title, box, LARGE, face="medium")
            p.cut(box, "top", 4)
            p.paragraph(
                lesson.summary, box, p.fitting(lesson.summary, box, BODY + 1), p.theme.muted
            )

    # Actions

    def _choose(self, lesson: Lesson, card: Rect, point: Point) -> None:
        if card.collidepoint(point):
            self.open(lesson)

    def act(self, name: str) -> None:
        moves = {"forward": 1, "back": -1, "slower": 3, "faster": -3, "backward": -1}
        if self.lesson is None and name in moves:
            self._chosen = (self._chosen + moves[name]) % len(shipped_lessons())
        elif self.lesson is None and name in ("onward", "solve", "play"):
            self.open(list(shipped_lessons().values())[self._chosen])
        elif name in ("onward", "backward", "escape") or (self.lesson and not self.board):
            super().act(name)

    def do_solve(self) -> None:
        self.do_onward()

    def do_escape(self) -> None:
        self.open(None)

    def do_onward(self) -> None:
        """Answer the question; else finish what is playing; else turn the page."""
        assert self.lesson
        player, stop = self.player, math.inf if self.stop_at is None else self.stop_at
        unfinished = not self.board and not player.finished and player.step < stop
        if self.quiz.asking:
            self.quiz.reveal()
        elif unfinished and self.quiz.answering:
            player.play()
        elif unfinished:
            question = self.quiz.gate(player.moment, int(min(stop, player.last)))
            player.pause()
            player.seek(question[0] if question else stop)
        elif self.number + 1 < len(self.lesson.pages):
            self.open(self.lesson, self.number + 1)
        else:
            self.session.say("That was the last page.")

    def do_backward(self) -> None:
        self.open(self.lesson, max(0, self.number - 1))
