"""Choosing a file to read, or a place to write one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from mazeviz.app.ui.dialogs import Dialog, Question
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.errors import BadInput
from mazeviz.render.paint import Point, tiled

ROW = 26


class FilePicker(Dialog):
    """With a name it asks where to write; without, what to read."""

    last_folder = Path()

    def __init__(self, ui: Ui, title: str, picked: Callable[[Path], None], name: str = "") -> None:
        super().__init__(ui, title, {"Cancel": None, "Save" if name else "Open": None})
        start = FilePicker.last_folder.absolute() / name
        self.folder, self.name = (start.parent, start.name) if name else (start, "")
        self._picked, self._clicked = picked, ""
        self._entries: list[tuple[bool, str]] = []  # whether it is a file, and its name
        self._first = 0
        try:
            self._enter(self.folder)
        except BadInput as error:
            ui.say(str(error), warning=True)

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [(not os.path.isdir(entry), entry.name) for entry in found]
        except OSError as error:
            raise BadInput(f"cannot list {folder}: {error.strerror}") from None
        shown = [entry for entry in entries if not entry[1].startswith(".")]
        self._entries = sorted(shown, key=lambda entry: (entry[0], entry[1].casefold()))
        self.folder, self._first, self._clicked = Path(os.path.abspath(folder)), 0, ""

    def press(self, label: str) -> None:
        if label == "Cancel":
            return super().press(label)
        path = self.folder / os.path.expanduser(self.name)
        if os.path.isdir(path):
            self.name = ""
            return self._enter(path)
        FilePicker.last_folder = path.parent if os.path.isdir(path.parent) else self.folder
        self.ui.show(None)
        self._picked(path)

    def _click(self, is_file: bool, name: str) -> None:
        """A folder opens at once, and a file on the second click."""
        if not is_file:
            self._enter(self.folder / name)
        elif name == self._clicked == self.name:
            self.accept()
        else:
            self.name = self._clicked = name

    def _scroll(self, _: Point, notches: float) -> None:
        self._first -= round(3 * notches)

    def draw(self) -> None:
        ui, p = self.ui, self.ui.p
        body = self.frame(640, 380)
        top = p.cut(body, "top", 32)
        for label, folder in ("Up", self.folder.parent), ("Home", Path.home()):
            ui.button(f"files/{label}", p.cut(top, "left", 64), label, partial(self._enter, folder))
            p.cut(top, "left", 8)
        p.text(str(self.folder), top.midleft, colour=p.theme.muted, within=top.width)
        commit = partial(setattr, self, "name")
        ui.field("files/name", p.cut(body, "bottom", 34), self.name, commit, main=True)
        self._draw_list(p.inset(body, 0, 10))

    def _draw_list(self, rect: Rect) -> None:
        ui, p = self.ui, self.ui.p
        rows = max(1, rect.height // p.px(ROW))
        hidden = max(0, len(self._entries) - rows)
        self._first = min(max(self._first, 0), hidden)
        ui.area(Area(rect.copy(), wheel=self._scroll))
        if hidden:
            bar = p.cut(rect, "right", 14)

            def drag(at: Point, _: object) -> None:
                self._first = round((at[1] - bar.top) / max(1, bar.height) * hidden)

            ui.area(Area(bar, "files/scroll", press=drag, drag=drag))
            thumb = Rect(bar.centerx, 0, p.px(6), p.px(36))
            thumb.top = bar.top + (bar.height - thumb.height) * self._first // hidden
            p.box(thumb, p.theme.muted, 3)
        for row, (is_file, name) in zip(tiled(rect, 1, rows), self._entries[self._first :]):
            label, click = name if is_file else name + os.sep, partial(self._click, is_file, name)
            ui.button(f"file/{name}", row, label, click, on=name == self.name, flat=True, left=True)


def ask_where(ui: Ui, name: str, then: Callable[[Path], None]) -> None:
    """Suggest a name, keep its extension, and ask before a file is replaced."""
    suffix = Path(name).suffix

    def picked(path: Path) -> None:
        path = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if not os.path.exists(path):
            return then(path)
        text = f"{path.name} is already in {path.parent}."
        ui.show(
            Question(
                ui, "Replace this file?", text, {"Replace": partial(then, path), "Cancel": None}
            )
        )

    ui.show(FilePicker(ui, f"Save as {suffix}", picked, name))
