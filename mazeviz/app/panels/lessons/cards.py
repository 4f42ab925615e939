"""The lessons to choose from, as cards: the user's own, and then those that are built in."""

import math
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.lessons.covers import Covers
from mazeviz.app.preferences import recent_lessons
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.scroller import Scroller
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.lessons.reading import Lesson, read_lesson, shipped_lessons
from mazeviz.model.maze import counted
from mazeviz.render.paint import BODY, SMALL, tiled

CARD = 325, 128  # the least points that one takes
GAP = 10
HINT = "Choose a lesson and press F5; a clicker does the rest. Ctrl+L adds any screen to your own."


class Card(NamedTuple):
    key: str
    lesson: Lesson
    note: str  # where it is kept
    open: Callable[[], None]


class LessonList:
    """`open_lesson` gets None for the lesson in hand."""

    def __init__(
        self,
        session: Session,
        ui: Ui,
        open_lesson: Callable[[Lesson | None], None],
        new: Callable[[], None],
    ) -> None:
        self._session, self._ui, self._open, self._new = session, ui, open_lesson, new
        self._covers, self._scroller = Covers(), Scroller(ui, "lessons/scroll")
        self._recent: list[Card] | None = None
        self._chosen, self._columns = 0, 3

    def refresh(self) -> None:
        """The recent files are read again when they are next shown."""
        self._recent = None

    @property
    def busy(self) -> bool:
        return self._covers.busy

    def _card_of(self, path: Path) -> Card:
        try:
            lesson = read_lesson(path)
        except BadInput as error:
            lesson = Lesson(path.stem, str(error).removeprefix(f"{path}: "), (), "")
        return Card(str(path), lesson, path.name, lambda: self._open(read_lesson(path)))

    def _cards(self) -> list[Card]:
        if self._recent is None:
            self._recent = [self._card_of(p) for p in recent_lessons() if os.path.isfile(p)]
        own = self._recent
        if editor := self._session.lesson:
            note = editor.path.name if editor.path and not editor.unsaved else "not saved"
            in_hand = Card("own", editor.lesson, note, partial(self._open, None))
            own = [in_hand, *(card for card in own if card.key != str(editor.path))]
        return own + [
            Card(name, lesson, "built in", partial(self._open, lesson))
            for name, lesson in shipped_lessons().items()
        ]

    def actions(self) -> Actions:
        return group(
            "Lessons",
            open_lesson=Action("Return Space PageDown S", "Open", self.open_chosen),
            new_lesson=Action("N", "Begin a new lesson", self._new),
            next_lesson=Action("Right", "Next lesson", partial(self._move, 1), True),
            last_lesson=Action("Left PageUp", "Previous lesson", partial(self._move, -1), True),
            next_row=Action("Down", "Next row", partial(self._move, self._columns), True),
            last_row=Action("Up", "Previous row", partial(self._move, -self._columns), True),
        )

    def open_chosen(self) -> None:
        self._move(0)
        self._cards()[self._chosen].open()

    def _move(self, places: int) -> None:
        self._chosen = (self._chosen + places) % len(self._cards())

    def draw(self, rect: Rect) -> None:
        ui, p, cards = self._ui, self._ui.p, self._cards()
        flow = Flow(ui, rect)
        flow.action(self.actions(), "new_lesson", "New lesson", right=True)
        hint = flow.next(flow.room() - 1)
        p.text(HINT, hint.midleft, colour=p.theme.muted, within=hint.width)
        rect = p.inset(rect, 12, GAP)
        self._columns = columns = min(max(1, rect.width // p.px(CARD[0])), 4)
        rows = math.ceil(len(cards) / columns)
        fitting = max(1, min(rect.height // p.px(CARD[1]), max(rows, 4)))
        first = self._scroller.draw(rect, rows, fitting, self._chosen // columns) * columns
        self._covers.begin_frame()
        for box, index in zip(tiled(rect, columns, fitting, p.px(GAP)), range(first, len(cards))):
            self._draw_card(box, cards[index])
            if index == self._chosen:
                p.box(box, p.theme.accent, outline=2)

    def _draw_card(self, rect: Rect, card: Card) -> None:
        p, lesson = self._ui.p, card.lesson
        self._ui.button(f"lesson/{card.key}", rect, "", card.open, "Open this lesson (Return)")
        box = p.inset(rect, 8, 8)
        self._covers.draw(p, p.cut(box, "left", box.width / p.scale * 0.38), lesson)
        p.cut(box, "left", 12)
        foot = p.cut(box, "bottom", 16)
        note = f"{counted(len(lesson.pages), 'page')}  ·  {card.note}"
        p.text(note, foot.midleft, SMALL - 1, p.theme.muted, within=foot.width)
        p.paragraph(lesson.title, box, BODY + 1, face="medium")
        summary = lesson.summary or "  ·  ".join(page.title for page in lesson.pages if page.title)
        p.paragraph(summary, box, p.fitting(summary, box, BODY - 1, 12), p.theme.muted)
