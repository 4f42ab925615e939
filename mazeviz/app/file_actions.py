"""Opening, saving and exporting from the window. The work runs in a child process."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazeviz.app.session import Session
from mazeviz.app.ui.dialogs import Question, Working, nothing
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.export.formats import ExportRequest, export
from mazeviz.model.maze import Maze
from mazeviz.playback.plan import Lineup
from mazeviz.workers.stream import WorkerStream

if TYPE_CHECKING:
    from mazeviz.files.document import Document


def _read(path: Path) -> Iterator["Document"]:
    from mazeviz.files.document import open_document

    yield open_document(path)


def suggested_name(lineup: Lineup) -> str:
    origin = lineup.origins[0]
    return ("compare" if lineup.panes > 1 else "maze") + (
        "" if isinstance(origin, Maze) else f"-{origin.seed}"
    )


class FileActions:
    def __init__(self, session: Session) -> None:
        self._session = session

    def read(self, path: Path, opened: Callable[["Document"], None]) -> None:
        """The maze in hand stays until the new one is read.

        Edits are dealt with first, since they may be saved over this very file.
        """
        session, title = self._session, f"Opening {path.name}"
        session.before_discarding(
            lambda: session.show(Working(session, title, WorkerStream(_read, path), opened))
        )

    def ask_where(self, name: str, then: Callable[[Path], None]) -> None:
        """Suggest a name, keep its extension, and ask before a file is replaced."""
        session, suffix = self._session, Path(name).suffix

        def picked(path: Path) -> None:
            path = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
            if not os.path.exists(path):
                return then(path)
            buttons = {"Replace": lambda: then(path), "Cancel": nothing}
            text = f"{path.name} is already in {path.parent}."
            session.show(Question(session, "Replace this file?", text, buttons))

        session.show(FilePicker(session, f"Save as {suffix}", picked, name))

    def write(
        self,
        name: str,
        job: Callable[[Path], tuple[Any, ...]],
        then: Callable[[Path], None] = lambda path: None,
    ) -> None:
        """`job` gives the function that writes a path, and its arguments."""
        session = self._session

        def start(path: Path) -> None:
            def done(_: None) -> None:
                session.say(f"Wrote {path}")
                then(path)

            session.show(Working(session, f"Writing {path.name}", WorkerStream(*job(path)), done))

        self.ask_where(name, start)

    def export(
        self, order: ExportRequest, then: Callable[[Path], None] = lambda path: None
    ) -> None:
        """The order's path is only the name to suggest."""
        self.write(
            str(order.path), lambda path: (export, replace(order, path=path, force=True)), then
        )

    def save(
        self,
        lineup: Lineup,
        step: int | None,
        made: Maze | None = None,
        then: Callable[[], None] = nothing,
    ) -> None:
        session, origin = self._session, lineup.origins[0]

        def saved(path: Path) -> None:
            if isinstance(origin, Maze):
                session.kept, session.file = origin, (str(path),)
            then()

        from_file = session.file and origin == session.origin
        name = Path(session.file[0] if from_file else suggested_name(lineup)).with_suffix(".json")
        self.export(ExportRequest(name, lineup, step=step, made=made), saved)

    def before_discarding(self, then: Callable[[], None]) -> None:
        session = self._session
        if not session.unsaved:
            return then()
        buttons = {
            "Discard": then,
            "Cancel": nothing,
            "Save": lambda: self.save(session.lineup(), None, then=then),
        }
        session.show(
            Question(
                session, "Save your edits?", "The maze has changes that are not saved.", buttons
            )
        )
