"""Opening, saving, exporting and recovering from the window. The work runs in another process."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.preferences import remember_file
from mazeviz.app.recovery import Recovery, Then, UserWork
from mazeviz.app.screens.screen import UNSAVED, Shown
from mazeviz.app.screens.tabs import Tabs
from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import Buttons, Working, ask
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.command_line import command_line
from mazeviz.common.errors import BadInput
from mazeviz.files.options import FileOptions, UnclearWall
from mazeviz.model.maze import Maze
from mazeviz.playback.view import View
from mazeviz.running.catalogue import parse_spec
from mazeviz.workers.stream import WorkerStream

if TYPE_CHECKING:
    from mazeviz.files.document import Document


def _read(path: Path, options: FileOptions) -> Iterator["Document | list[str]"]:
    """Yields the document, or else the symbols that could be its wall."""
    from mazeviz.files.document import open_document

    try:
        yield open_document(path, options)
    except UnclearWall as unclear:
        yield list(unclear.candidates)


class FileActions:
    def __init__(self, session: Session, ui: Ui, tabs: Tabs) -> None:
        self._session, self._ui, self._tabs = session, ui, tabs
        edits = UserWork(
            "edits", "maze", ".json", self._edits, self._copy_edits, self._save_edits, self._recover
        )
        self.recovery = Recovery(ui, edits)
        session.before_discarding = self.recovery.before_discarding

    def actions(self) -> Actions:
        return group(
            "Screens and files",
            open=Action("Ctrl+O", "Open", self._choose),
            save=Action("Ctrl+S", "Save", self._save_shown),
            export=Action("Ctrl+E", "Export", lambda: self._tabs.screen.export()),
            copy=Action("Ctrl+C", "Copy the command", self._copy_command),
        )

    # Opening

    def _choose(self) -> None:
        self._ui.show(FilePicker(self._ui, "Open a maze or a lesson", self.open))

    def open(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            from mazeviz.lessons.reading import read_lesson

            self._tabs.lessons().open(read_lesson(path))
        elif path.suffix.lower() == ".py":
            self._offer_algorithm(path)
        else:  # edits are dealt with first, since they may be saved over this very file
            self.recovery.before_discarding(partial(self.open_maze, path, FileOptions()))

    def open_maze(
        self, path: Path, options: FileOptions, then: Callable[["Document"], None] | None = None
    ) -> None:
        """The maze in hand stays until the new one is read."""

        def read(found: "Document | list[str]") -> None:
            if isinstance(found, list):
                self._ask_for_wall(path, options, found)
            elif then:
                then(found)
            else:
                self._tabs.open_document(found)
                remember_file(path)

        worker = WorkerStream(_read, path, options)
        self._ui.show(Working(self._ui, f"Opening {path.name}", worker, read))

    def _ask_for_wall(self, path: Path, options: FileOptions, walls: list[str]) -> None:
        buttons: Buttons = {
            f"{wall!r} is wall": partial(self.open_maze, path, options._replace(wall=wall))
            for wall in walls
        }
        text = (
            f"{path.name} can be read in more than one way, and nothing in it says which is meant."
        )
        ask(self._ui, "Which is the wall?", text, buttons | {"Cancel": None})

    def _offer_algorithm(self, path: Path) -> None:
        """Opening a file must never run it unasked."""

        def run() -> None:
            self._tabs.open_algorithm(parse_spec(str(path)))
            remember_file(path)

        text = (
            f"{path.name} is a program that can do all that you can. Run it only if you trust it."
        )
        ask(self._ui, "Run this as an algorithm?", text, {"Run": run, "Cancel": None})

    # Unsaved edits

    def _edits(self) -> Maze | None:
        return self._session.maze if self._session.unsaved else None

    def _copy_edits(self, edits: Maze, path: Path) -> None:
        from mazeviz.files.saved import write_saved

        session = self._session
        write_saved(replace(edits, solver_seed=session.recipe.seed), path, session.solver, None)

    def _save_edits(self, then: Then) -> None:
        self._save(Shown(self._session.plan, View(), None), then)

    def _recover(self, path: Path, then: Then) -> None:
        def opened(document: "Document") -> None:
            self._session.take_plan(document.plan())
            self._session.kept = None
            self._tabs.go_to("edit")
            then()

        self.open_maze(path, FileOptions(), opened)

    # Saving

    def _save_shown(self) -> None:
        shown = self._tabs.screen.shown()
        if len(shown.plan.recipes) > 1:
            raise BadInput(
                "a comparison is not one maze; export it as an animation, or copy its command"
            )
        self._save(shown.with_view(paused=self._tabs.current == "watch"))  # that keeps the step

    def _save(self, shown: Shown, then: Then = lambda: None) -> None:
        from mazeviz.app.panels.export_dialog import suggested_name, write_file
        from mazeviz.export.formats import ExportRequest, write_saved_maze

        session, plan = self._session, shown.plan
        request = ExportRequest(Path(), plan, shown.view, force=True, made=shown.maze)

        def saved(path: Path) -> None:
            if plan.maze and plan.maze is session.maze:
                session.kept, session.file = plan.maze, (str(path),)
            remember_file(path)
            then()

        in_hand = plan.maze is session.maze and plan.recipe == session.recipe
        name = Path(session.file[0] if session.file and in_hand else suggested_name(plan))
        job = partial(write_saved_maze, request)
        write_file(self._ui, str(name.with_suffix(".json")), job, saved)

    def _copy_command(self) -> None:
        words = self._tabs.screen.command()
        if UNSAVED in words:
            raise BadInput("no command makes an edited maze; save it first")
        pygame.scrap.put_text(command := command_line(words))
        self._ui.say(f"Copied: {command}")
