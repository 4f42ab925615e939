"""While a lesson is edited: its list of pages, and the chosen page's title and text."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.session import Session
from mazeviz.app.ui.scroller import Scroller
from mazeviz.app.ui.widgets import Ui
from mazeviz.lessons.editor import LessonEditor
from mazeviz.render.paint import tiled

WIDTH, ROW = 290, 28
BUTTONS = (
    {"earlier": "Move up", "later": "Move down", "duplicate": "Duplicate"},
    {"change": "Change", "retake": "Retake", "delete": "Delete"},
)


class PageList:
    def __init__(self, session: Session, ui: Ui, editor: LessonEditor) -> None:
        self._session, self._ui, self.editor = session, ui, editor
        self._scroller = Scroller(ui, "pages/scroll")

    def actions(self) -> Actions:
        editor, session, number = self.editor, self._session, self.editor.number
        actions = {
            "undo": Action("Ctrl+Z", "Undo", editor.undo, True),
            "redo": Action("Ctrl+Y", "Redo", editor.redo, True),
        }
        if editor.lesson.pages:
            change = partial(session.open_page, editor.lesson.pages[number])
            actions |= {
                "earlier": Action("Ctrl+Up", "Move the page up", partial(editor.move, number - 1)),
                "later": Action("Ctrl+Down", "Move it down", partial(editor.move, number + 1)),
                "duplicate": Action("Ctrl+D", "Duplicate the page", editor.duplicate),
                "delete": Action("Delete", "Delete the page", editor.delete),
                "change": Action("G", "Open its maze to change it", change),
                "retake": Action("Ctrl+R", "Retake it from the last screen", session.retake_page),
            }
        return group("Editing", **actions)

    def draw(self, rect: Rect, choose: Callable[[int], None]) -> None:
        """Down the left of a rect, which shrinks."""
        ui, p, editor = self._ui, self._ui.p, self.editor
        rect = p.inset(p.cut(rect, "left", WIDTH), 12, 0)
        if not editor.lesson.pages:
            return
        page, actions = editor.lesson.pages[editor.number], self.actions()
        p.cut(rect, "bottom", 8)
        text = p.cut(rect, "bottom", min(190, rect.height / p.scale * 0.32))
        p.cut(rect, "bottom", 6)
        title = p.cut(rect, "bottom", 30)
        p.cut(rect, "bottom", 8)
        write = editor.write
        ui.writing("page/title", title, page.title, partial(write, "title"), "The page's title")
        prompt = "What the class reads"
        ui.writing("page/text", text, page.text, partial(write, "text"), prompt, multiline=True)
        for labels in reversed(BUTTONS):
            ui.action_row(actions, p.inset(p.cut(rect, "bottom", 34), 0, 2), labels)
        self._draw_list(p.inset(rect, 0, 4), choose)

    def _draw_list(self, rect: Rect, choose: Callable[[int], None]) -> None:
        ui, pages, chosen = self._ui, self.editor.lesson.pages, self.editor.number
        fitting = max(1, rect.height // ui.p.px(ROW))
        first = self._scroller.draw(rect, len(pages), fitting, chosen)
        for row, number in zip(tiled(rect, 1, fitting), range(first, len(pages))):
            key, label = f"page/{number + 1}", f"{number + 1}   {pages[number].title}"
            go, tip = partial(choose, number), "Go to this page (PageUp, PageDown)"
            ui.button(key, row, label, go, tip, on=number == chosen, flat=True, left=True)
