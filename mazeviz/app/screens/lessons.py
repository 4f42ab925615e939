"""Lessons: a list of them, and one open at a page, to present or to edit."""

from functools import partial
from pathlib import Path

from pygame import Rect

from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.export_dialog import write_file
from mazeviz.app.panels.lessons.cards import LessonList
from mazeviz.app.panels.lessons.page import PagePanel
from mazeviz.app.panels.lessons.page_list import PageList
from mazeviz.app.panels.lessons.timing import PageTiming
from mazeviz.app.preferences import remember_file
from mazeviz.app.screens.screen import Screen, Shown
from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import Buttons, ask
from mazeviz.app.ui.file_picker import file_name
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.common.options import path_argument
from mazeviz.export.handout import write_handout
from mazeviz.lessons.editor import LessonEditor
from mazeviz.lessons.reading import Lesson, Page, shipped_lessons
from mazeviz.render.paint import LARGE

BUTTONS = {"leave": "Lessons", "editing": "Edit", "backward": "Back", "onward": "Next"}
PREVIEW = 0.8  # how large a page's type is while it is edited
NO_PAGES = (
    "This lesson has no pages yet.\n\nSet up what you want to show in Watch, Compare, the Lab or "
    "Edit, and choose File, Add to lesson (Ctrl+L). Then come back here to write its text."
)


class LessonsScreen(Screen):
    """An open lesson is held by an editor, but only the session's own is ever changed."""

    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        self._list = LessonList(session, ui, self.open, partial(self._begin, None))
        self._open: LessonEditor | None = None
        self._pages: PageList | None = None  # while it is edited
        self._timing: PageTiming | None = None
        self.panel: PagePanel | None = None
        self._on_show: tuple[LessonEditor | None, int] = None, 0
        self._own_pages = 0  # the count of the user's own pages when they were last here
        self.enter()

    @property
    def lesson(self) -> Lesson | None:
        return self._open.lesson if self._open else None

    @property
    def number(self) -> int:
        return self._open.number if self._open else 0

    @property
    def shows_own_lesson(self) -> bool:
        return self._open in (None, self.session.lesson)

    # Which lesson, and which page

    def enter(self) -> None:
        """Pages that were added elsewhere are waiting for their words."""
        self._list.refresh()
        if (own := self.session.lesson) and len(own.lesson.pages) > self._own_pages:
            own.number = self._own_pages
            self.edit()

    def open(self, lesson: Lesson | None) -> None:
        """A lesson from a file becomes the session's own. None is the one that already is."""
        own = self.session.lesson
        if lesson and lesson.source in shipped_lessons():
            return self._show(LessonEditor(lesson))
        path = Path(lesson.source).absolute() if lesson else None
        if own and (path is None or (path == own.path and own.unsaved)):
            own.number = 0
            return self._show(own, editing=not own.lesson.pages)

        def take() -> None:
            assert path
            self.session.lesson = LessonEditor(lesson, path)
            self._show(self.session.lesson)
            remember_file(path)

        self.session.before_discarding_pages(take)

    def edit(self) -> None:
        self._show(self.session.lesson, editing=True)

    def _begin(self, model: LessonEditor | None) -> None:
        """A new lesson of the user's own: an empty one, or a copy."""

        def take() -> None:
            self.session.lesson = model or LessonEditor()
            self.edit()
            if model:
                self.ui.say("This is your own copy. The built-in lesson stays as it is.")

        self.session.before_discarding_pages(take)

    def _show(self, editor: LessonEditor | None, editing: bool = False) -> None:
        self._open = editor
        self._pages = PageList(self.session, self.ui, editor) if editor and editing else None
        self._list.refresh()
        self._go_to(self.number)

    def _go_to(self, number: int) -> None:
        if self._open:
            self._open.number = number
        self.ui.message = None
        self._follow(afresh=True)

    def _follow(self, afresh: bool = False) -> None:
        """Make what is on show agree with the open lesson, which anything may have changed."""
        if self._pages and self.ui.presenting:
            self._pages, afresh = None, True
        editor, own = self._open, self.session.lesson
        self._own_pages = len(own.lesson.pages) if own else 0
        page = editor.lesson.pages[editor.number] if editor and editor.lesson.pages else None
        if not afresh and self._on_show == (editor, self.number) and self._can_keep_panel(page):
            return
        self.close()
        self._on_show = editor, self.number
        self.panel = PagePanel(self.session, self.ui, page, bool(self._pages)) if page else None
        run = self.panel.run if self.panel else None
        self.mazes, self._timing = run.mazes if run else None, None
        if editor and self._pages and self.panel and run:
            self._timing = PageTiming(self.ui, editor, self.panel, run)

    def _can_keep_panel(self, page: Page | None) -> bool:
        return self.panel.take(page) if self.panel and page else not (self.panel or page)

    def begin_presenting(self, from_start: bool) -> None:
        """An interrupted lecture keeps its place. Only one that was being edited restarts."""
        if self._open is None:
            self._list.open_chosen()
        elif self._pages and from_start:
            self._go_to(0)

    def close(self) -> None:
        if self.panel:
            self.panel.close()

    @property
    def busy(self) -> bool:
        return self.panel.busy if self.panel else not self._open and self._list.busy

    def update(self, seconds: float) -> None:
        self._follow()
        if self._timing:
            self._timing.update()
            self._follow()
        if self.panel:
            self.panel.update(seconds)

    # Files

    def shown(self) -> Shown:
        shown = super().shown()
        return shown.without_solver() if self.panel and self.panel.page.unsolved else shown

    def for_lesson(self) -> Shown | StudyPlan:
        if self.panel and self.panel.charts:
            return self.panel.charts.plan_on_show
        shown = self.shown()
        return shown.with_view(show="results") if shown.view.show == "table" else shown

    def command(self) -> list[str]:
        if (editor := self._open) is None:
            return ["lesson"]
        if editor is self.session.lesson and (editor.unsaved or not editor.path):
            raise BadInput("no command opens an unsaved lesson; save it first")
        return ["lesson", path_argument(str(editor.path or editor.lesson.source))]

    def export(self) -> None:
        if self.panel is None:
            raise BadInput("open a lesson that has pages, and then export it")
        this_page = self.panel.charts.export if self.panel.charts else super().export
        text = "A handout is a PDF with the picture and the text of every page."
        buttons: Buttons = {"Cancel": None, "This page": this_page, "Handout": self._handout}
        ask(self.ui, "Export", text, buttons)

    def _handout(self) -> None:
        if (lesson := self.lesson) and lesson.pages:
            write_file(self.ui, file_name(lesson.title, ".pdf"), partial(write_handout, lesson))

    # Drawing

    def draw(self, rect: Rect) -> None:
        ui, editor = self.ui, self._open
        if editor is None:
            return self._list.draw(rect)
        if self._pages:
            self._draw_row(Flow(ui, rect), editor)
            ui.p.cut(rect, "top", 6)
            self._pages.draw(rect, self._go_to)
        if self.panel is None:
            box = ui.p.inset(rect, 100, 100).move(-ui.p.px(145), 0)
            return ui.p.paragraph(NO_PAGES, box, LARGE)
        if self._timing and self.panel.plays:
            self._timing.draw(rect)
        elif self.panel.run and self.panel.plays:
            self.panel.run.draw_transport(rect)
        labels = {} if ui.presenting or self._pages else BUTTONS
        with ui.reduced(PREVIEW if self._pages else 1):
            room = self.panel.draw(rect, editor.lesson, self.number, 70 * len(labels))
        if labels:
            ui.action_row(self.actions(), ui.p.inset(room, 2, 5), labels, onward=True)

    def _draw_row(self, flow: Flow, editor: LessonEditor) -> None:
        ui, actions, lesson = self.ui, self.actions(), editor.lesson
        flow.action(actions, "editing", "Done", right=True)
        flow.action(actions, "save", "Save", editor.unsaved, right=True)
        flow.action(actions, "handout", "Handout", right=True)
        for name in "redo", "undo":
            flow.action(actions, name, name.title(), right=True)
        title, summary = partial(editor.name, "title"), partial(editor.name, "summary")
        ui.writing("lesson/title", flow.next(266), lesson.title, title, "The lesson's title")
        box = flow.next(max(100, flow.room() - 12))
        ui.writing("lesson/summary", box, lesson.summary, summary, "A summary, for its card")

    # Actions

    def actions(self) -> Actions:
        if (editor := self._open) is None:
            return self._list.actions()
        self._follow()
        # Escape is not among the keys that leave: a clicker sends it whether presenting or not.
        own = group(
            "Lesson",
            onward=Action("PageDown Return S", "Move on", partial(self._move_on, editor)),
            backward=Action("PageUp", "Go back", self._move_back),
            leave=Action("Backspace", "All the lessons", partial(self._show, None)),
        )
        if not self.ui.presenting:
            own |= group("Lesson", editing=self._edit_action(editor))
        if self._pages:
            own |= self._pages.actions() | group(
                "Editing",
                save=Action("Ctrl+S", "Save the lesson", self.session.save_pages),
                handout=Action("Ctrl+P", "Write a PDF handout", self._handout),
            )
        if self._timing and self.panel and self.panel.plays:
            own |= self._timing.actions()
        if self.panel and (charts := self.panel.charts) and charts.enlarged:
            back = partial(charts.enlarge, "")
            own |= group("Lesson", all=Action("Escape", "All the charts", back))
        return self.panel.actions() | own if self.panel else own

    def _edit_action(self, editor: LessonEditor) -> Action:
        if self._pages:
            return Action("E", "Stop editing", partial(self._show, editor if self.panel else None))
        if editor is self.session.lesson:
            return Action("E", "Edit this lesson", self.edit)
        return Action("E", "Edit a copy of this lesson", partial(self._begin, editor))

    def _move_on(self, editor: LessonEditor) -> None:
        if self.panel and not self._pages and self.panel.move_on():
            return
        if self.number + 1 < len(editor.lesson.pages):
            self._go_to(self.number + 1)
        else:
            self.ui.say("That was the last page.")

    def _move_back(self) -> None:
        if self._pages or not (self.panel and self.panel.move_back()):
            self._go_to(max(0, self.number - 1))
