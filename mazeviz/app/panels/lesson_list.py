"""The lessons to choose from, as cards."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.ui.widgets import Ui
from mazeviz.lessons.reading import Lesson, shipped_lessons
from mazeviz.render.paint import BODY, LARGE, SMALL, tiled

COLUMNS = 3


class LessonList:
    def __init__(self, ui: Ui, open_lesson: Callable[[Lesson], None]) -> None:
        self._ui, self._open = ui, open_lesson
        self._lessons, self._chosen = list(shipped_lessons().values()), 0

    def actions(self) -> Actions:
        open_chosen = partial(self._open, self._lessons[self._chosen])
        return group(
            "Lessons",
            open_lesson=Action("Return Space PageDown S", "Open", open_chosen),
            next_lesson=Action("Right", "Next lesson", partial(self._move, 1), True),
            last_lesson=Action("Left PageUp", "Previous lesson", partial(self._move, -1), True),
            next_row=Action("Down", "Next row", partial(self._move, COLUMNS), True),
            last_row=Action("Up", "Previous row", partial(self._move, -COLUMNS), True),
        )

    def _move(self, places: int) -> None:
        self._chosen = (self._chosen + places) % len(self._lessons)

    def draw(self, rect: Rect) -> None:
        ui, p = self._ui, self._ui.p
        hint = "Choose a lesson and press F5. A clicker, or PageDown and PageUp, does the rest."
        p.text(hint, p.cut(rect, "top", 36).midleft, colour=p.theme.muted, within=rect.width)
        rect.height = min(rect.height, p.px(560))
        cards = tiled(rect, COLUMNS, math.ceil(len(self._lessons) / COLUMNS), p.px(12))
        for index, (card, lesson) in enumerate(zip(cards, self._lessons)):
            ui.button(f"lesson/{lesson.source}", card, "", partial(self._open, lesson))
            if index == self._chosen:
                p.box(card, p.theme.accent, outline=2)
            box = p.inset(card, 16, 12)
            p.text(
                f"{len(lesson.pages)} pages", p.cut(box, "bottom", 16).midleft, SMALL, p.theme.muted
            )
            p.paragraph(lesson.title, box, LARGE, face="medium")
            p.cut(box, "top", 4)
            p.paragraph(
                lesson.summary, box, p.fitting(lesson.summary, box, BODY + 1), p.theme.muted
            )
