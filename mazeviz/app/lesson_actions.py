"""What every screen can do with the user's own lesson. Its modules load when there is one."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.app.file_watch import FileWatch
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.preferences import remember_file
from mazeviz.app.recovery import Recovery, Then, UserWork
from mazeviz.app.screens.screen import Shown
from mazeviz.app.screens.tabs import Tabs
from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import ask
from mazeviz.app.ui.file_picker import ask_where, file_name
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.model.maze import Maze, counted

if TYPE_CHECKING:
    from mazeviz.lessons.editor import LessonEditor
    from mazeviz.lessons.reading import Lesson, Page


def _write_copy(lesson: "Lesson", path: Path) -> None:
    from mazeviz.lessons.editor import whole_text

    path.write_text(whole_text(lesson), encoding="utf-8", newline="\n")


class LessonActions:
    def __init__(self, session: Session, ui: Ui, tabs: Tabs) -> None:
        self._session, self._ui, self._tabs = session, ui, tabs
        pages = UserWork(
            "pages", "lesson", ".toml", self._unsaved, _write_copy, self._save, self._recover
        )
        self.recovery = Recovery(ui, pages)
        self._files = FileWatch()
        session.before_discarding_pages = self.recovery.before_discarding
        session.save_pages = self._save
        session.retake_page = self._retake
        session.open_page = self._open_page

    def actions(self) -> Actions:
        actions = {"add_page": Action("Ctrl+L", "Add to lesson", self._add)}
        editor = self._session.lesson
        if editor and editor.lesson.pages:
            actions["retake"] = Action("Ctrl+R", f"Retake page {editor.number + 1}", self._retake)
        if editor and self._tabs.screen.shows_own_lesson:
            actions["save"] = Action("Ctrl+S", "Save the lesson", self._save)
        return group("Screens and files", **actions)

    # Pages

    def _page_on(self, screen: str) -> tuple["Page", str]:
        from mazeviz.lessons.writing import page_of_run, page_of_study

        shown = self._tabs.screens[screen].for_lesson()
        return page_of_run(*shown) if isinstance(shown, Shown) else (page_of_study(shown), "")

    def _add(self) -> None:
        from mazeviz.lessons.editor import LessonEditor

        page, remark = self._page_on(self._tabs.current)
        editor = self._session.lesson or LessonEditor()
        editor.add(page)
        self._session.lesson = editor
        where = f"Added page {editor.number + 1} to “{editor.lesson.title}”."
        if isinstance(page.view.step, int) and page.view.step:
            where += f" It starts at step {page.view.step:,}."
        self._ui.say(f"{where} {remark or 'Give it a title and text in the Lessons tab.'}")

    def _retake(self) -> None:
        editor, screen = self._session.lesson, self._tabs.last_source
        if not (editor and screen):
            raise BadInput("first set up the new picture in Watch, Compare, the Lab or Edit")
        page, remark = self._page_on(screen)
        old = editor.lesson.pages[editor.number].plan.maze
        editor.retake(page)
        number, lessons = editor.number, self._tabs.lessons()
        editor.number = number
        lessons.edit()
        self._ui.say(f"Page {editor.number + 1} now shows what {screen.title()} shows. {remark}")
        if old and page.plan.maze:
            self._offer_maze(editor, old, page.plan.maze)

    def _offer_maze(self, editor: "LessonEditor", old: Maze, new: Maze) -> None:
        others = editor.pages_with(old)
        if others and editor.number not in others:
            text = f"The old maze is still on {counted(len(others), 'other page')}."
            give = partial(editor.give_maze, others, new)
            title = "Use the new maze there too?"
            ask(self._ui, title, text, {"Change all": give, "Only this page": None})

    def _open_page(self, page: "Page") -> None:
        def show() -> None:
            self._tabs.open_page(page)
            self._ui.say("Change what you like, and then choose File, Retake page (Ctrl+R).")

        if page.study:
            return show()
        self._session.before_discarding(show)

    # The file

    def _unsaved(self) -> "Lesson | None":
        editor = self._session.lesson
        return editor.lesson if editor and editor.unsaved else None

    def _save(self, then: Then = lambda: None) -> None:
        """It asks where the first time, and again rather than undo what another program wrote."""
        editor = self._session.lesson
        if not (editor and editor.lesson.pages):
            raise BadInput("the lesson has no pages yet; add one from any screen (Ctrl+L)")

        def write(path: Path) -> None:
            editor.save(path)
            self._keep_maze_of(editor)
            remember_file(path)
            self._ui.say(f"Wrote {path}")
            then()

        if editor.path and not editor.changed_outside and os.access(editor.path, os.W_OK):
            return write(editor.path)
        ask_where(self._ui, str(editor.path or file_name(editor.lesson.title, ".toml")), write)

    def _keep_maze_of(self, saved: "LessonEditor") -> None:
        """Edits that a saved page holds are no longer unsaved work."""
        session = self._session
        if session.maze and session.unsaved and saved.pages_with(session.maze):
            session.kept, session.file = session.maze, ()

    def _recover(self, path: Path, then: Then) -> None:
        from mazeviz.lessons.editor import LessonEditor
        from mazeviz.lessons.reading import read_lesson

        self._session.lesson = LessonEditor(read_lesson(path))
        self._session.lesson.saved = ""
        self._tabs.lessons().edit()
        then()

    def update(self) -> None:
        """Follow the lesson's files."""
        editor = self._session.lesson
        if not (editor and editor.path) or self._ui.dialog:
            return
        self._files.watch(editor.files)
        changed = self._files.saved()
        if changed and (changed != str(editor.path) or editor.changed_outside):
            self._offer_reload(editor, Path(changed).name)

    def _offer_reload(self, editor: "LessonEditor", name: str) -> None:
        def reload() -> None:
            self._ui.leave_field(keep=False)
            editor.reload()
            self._ui.say(f"Reloaded {name}")

        if not editor.unsaved:
            return reload()
        text = f"Another program changed {name}, and your changes here are not saved."
        ask(self._ui, "Reload the lesson?", text, {"Reload": reload, "Keep mine": None})
