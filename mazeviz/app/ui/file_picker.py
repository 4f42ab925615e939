"""Choosing a file to read, or a place to write one."""

import os
import re
import stat
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from mazeviz.app.preferences import recent_files
from mazeviz.app.ui.dialogs import Dialog, ask
from mazeviz.app.ui.places import drives, usual_folders
from mazeviz.app.ui.scroller import Scroller
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.render.paint import SMALL, tiled

ROW = 26


class ListedFile(NamedTuple):
    is_file: bool
    name: str
    path: Path


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        if attributes & stat.FILE_ATTRIBUTE_HIDDEN:
            return True
    return entry.name.startswith(".")


def _unquoted(text: str) -> str:
    """File managers put quotes round a path that they copy."""
    text = text.strip()
    return text[1:-1] if text[:1] in ("'", '"') and text[-1] == text[0] else text


class FilePicker(Dialog):
    """With a name it asks where to write; without, what to read."""

    stays_open = True
    last_folder = Path()

    def __init__(self, ui: Ui, title: str, picked: Callable[[Path], None], name: str = "") -> None:
        super().__init__(ui, title, {"Cancel": None, "Save" if name else "Open": self._choose})
        start = FilePicker.last_folder.absolute() / name
        self.folder, self.name = (start.parent, start.name) if name else (start, "")
        self._picked, self._saving = picked, bool(name)
        self._places = usual_folders()
        self._list("", [])
        try:
            self._enter(self.folder)
        except BadInput as error:
            ui.say(str(error), warning=True)

    def _list(self, heading: str, entries: list[ListedFile]) -> None:
        """With no heading, the entries are those of the folder."""
        self._heading, self._entries = heading, entries
        self._scroller = Scroller(self.ui, "files/scroll", 3)
        self._clicked = ""

    def _enter(self, folder: Path) -> None:
        folder = Path(os.path.abspath(folder))
        try:
            with os.scandir(folder) as found:
                shown = [each for each in found if not _is_hidden(each)]
        except OSError as error:
            raise BadInput(f"cannot list {folder}: {error.strerror}") from None
        entries = [ListedFile(not os.path.isdir(each), each.name, Path(each)) for each in shown]
        self._list("", sorted(entries, key=lambda entry: (entry.is_file, entry.name.casefold())))
        self.folder = folder

    def _list_recent(self) -> None:
        self._list("Recent", [ListedFile(True, path.name, path) for path in recent_files()])

    def _list_drives(self) -> None:
        entries = [ListedFile(False, str(path).rstrip(os.sep), path) for path in drives()]
        self._list("Drives", entries)

    def _go_up(self) -> None:
        if self.folder == self.folder.parent:
            return self._list_drives()
        self._enter(self.folder.parent)

    def _choose(self) -> None:
        path = self.folder / os.path.expanduser(_unquoted(self.name))
        if os.path.isdir(path):
            self.name = ""
            return self._enter(path)
        FilePicker.last_folder = path.parent if os.path.isdir(path.parent) else self.folder
        self.ui.show(None)
        self._picked(path)

    def _name_of(self, entry: ListedFile) -> str:
        return str(entry.path) if self._heading else entry.name

    def _click(self, entry: ListedFile) -> None:
        """A folder opens at once, and a file on the second click."""
        if not entry.is_file:
            self._enter(entry.path)
        elif self._name_of(entry) == self._clicked == self.name:
            self.accept()
        else:
            self.name = self._clicked = self._name_of(entry)

    def draw(self) -> None:
        ui, p = self.ui, self.ui.p
        body = self.frame(720, 380)
        commit = partial(setattr, self, "name")
        ui.field("files/name", p.cut(body, "bottom", 34), self.name, commit, main=True)
        self._draw_places(p.cut(body, "left", 120))
        p.cut(body, "left", 12)
        top = p.cut(body, "top", 32)
        ui.button("files/Up", p.cut(top, "left", 64), "Up", self._go_up)
        p.cut(top, "left", 8)
        heading = self._heading or str(self.folder)
        p.text(heading, top.midleft, colour=p.theme.muted, within=top.width)
        self._draw_list(p.inset(body, 0, 10))

    def _draw_places(self, rect: Rect) -> None:
        ui, p = self.ui, self.ui.p
        places: dict[str, Callable[[], None]] = {}
        if not self._saving:
            places["Recent"] = self._list_recent
        places |= {name: partial(self._enter, folder) for name, folder in self._places.items()}
        places["Drives"] = self._list_drives
        for name, go in places.items():
            on = name == self._heading if self._heading else self._places.get(name) == self.folder
            ui.button(f"files/{name}", p.cut(rect, "top", 32), name, go, on=on, left=True)
            p.cut(rect, "top", 6)

    def _draw_list(self, rect: Rect) -> None:
        ui, p = self.ui, self.ui.p
        rows = max(1, rect.height // p.px(ROW))
        first = self._scroller.draw(rect, len(self._entries), rows)
        if not self._entries:
            p.text("Nothing here yet", rect.center, SMALL, p.theme.muted, "center")
        for row, entry in zip(tiled(rect, 1, rows), self._entries[first:]):
            name, click = self._name_of(entry), partial(self._click, entry)
            if not entry.is_file:
                label = entry.name + os.sep
            else:
                label = f"{entry.name}   in {entry.path.parent}" if self._heading else entry.name
            ui.button(f"file/{name}", row, label, click, on=name == self.name, flat=True, left=True)


def file_name(title: str, suffix: str) -> str:
    """A name to suggest, which any system allows."""
    return ("-".join(re.findall(r"\w+", title.lower()))[:60] or "untitled") + suffix


def ask_where(ui: Ui, name: str, then: Callable[[Path], None]) -> None:
    """Suggest a name, keep its extension, and ask before a file is replaced."""
    suffix = Path(name).suffix

    def picked(path: Path) -> None:
        path = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if not os.path.exists(path):
            return then(path)
        text = f"{path.name} is already in {path.parent}."
        ask(ui, "Replace this file?", text, {"Replace": partial(then, path), "Cancel": None})

    ui.show(FilePicker(ui, f"Save as {suffix}", picked, name))
