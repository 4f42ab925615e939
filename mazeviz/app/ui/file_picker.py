"""pygame_gui's file dialog, as one of our dialogs."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.render.paint import Painter


class FilePicker:
    """With a name it asks where to write; without, what to read."""

    folder = Path()  # where the last one was left

    def __init__(
        self, session: Session, title: str, picked: Callable[[Path], None], name: str = ""
    ) -> None:
        self._session, self._title, self._picked, self._name = session, title, picked, name
        self._window: Any = None

    def draw(self, ui: Ui) -> None:
        from pygame_gui.windows import UIFileDialog

        ui.cover()
        if self._window and self._window.ui_manager is ui.manager:
            return
        whole = ui.p.surface.get_rect()
        rect = pygame.Rect(0, 0, ui.p.px(680), ui.p.px(480)).clip(whole)
        rect.center = whole.center
        start = FilePicker.folder.absolute() / self._name
        self._window = UIFileDialog(
            rect,
            ui.manager,
            self._title,
            initial_file_path=str(start),
            allow_existing_files_only=not self._name,
        )
        self._lay_out(ui.p)
        line = self._window.file_path_text_line
        ui.manager.set_focus_set(line)
        line.select_range = [0, len(line.get_text())]

    def _lay_out(self, p: Painter) -> None:
        """Its own layout is in fixed pixels, with icons that few would guess."""
        from pygame_gui.core import ObjectID
        from pygame_gui.elements import UIButton

        window = self._window
        window.resizable = False
        # Delete is for good, and has no place in a maze program.
        for name in "delete", "refresh", "ok", "cancel", "home", "parent_directory":
            getattr(window, f"{name}_button").kill()
        body = p.inset(pygame.Rect((0, 0), window.get_container().get_size()), 14, 10)
        top, bottom = p.cut(body, "top", 32), p.cut(body, "bottom", 34)

        def button(label: str, width: int, in_top: bool, style: str | None = None) -> UIButton:
            row, side = (top, "left") if in_top else (bottom, "right")
            box = p.cut(row, side, width)
            p.cut(row, side, 8)
            return UIButton(box, label, window.ui_manager, window, object_id=ObjectID(None, style))

        window.parent_directory_button = button("Up", 50, True)
        window.home_button = button("Home", 66, True)
        self._accept = button("Save" if self._name else "Open", 90, False, "@primary")
        window.cancel_button = button("Cancel", 90, False)
        for element, box in [
            (window.file_path_text_line, top),
            (window.file_selection_list, p.inset(body, 0, 10)),
        ]:
            element.set_dimensions(box.size)
            element.set_relative_position(box.topleft)
            element.rebuild()

    def handle(self, event: pygame.Event) -> None:
        import pygame_gui

        if self._window is None:
            return
        entered = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        pressed = event.type == pygame_gui.UI_BUTTON_PRESSED and event.ui_element is self._accept
        if entered or pressed:
            self._choose(self._window.file_path_text_line.get_text())
        elif event.type == pygame_gui.UI_SELECTION_LIST_DOUBLE_CLICKED_SELECTION:
            if not os.path.isdir(self._shown / event.text):
                self._choose(event.text)
        elif event.type == pygame_gui.UI_WINDOW_CLOSE and event.ui_element is self._window:
            self._session.show(None)

    @property
    def _shown(self) -> Path:
        """The folder whose files are listed."""
        return Path(self._window.last_valid_directory_path)

    def _choose(self, text: str) -> None:
        import pygame_gui

        path, line = self._shown / os.path.expanduser(text), self._window.file_path_text_line
        if os.path.isdir(path):
            line.set_text(str(path))
            entered = pygame.Event(pygame_gui.UI_TEXT_ENTRY_FINISHED, ui_element=line)
            self._window.process_event(entered)
        else:
            FilePicker.folder = path.parent if os.path.isdir(path.parent) else FilePicker.folder
            self._session.show(None)
            self._picked(path)

    def close(self) -> None:
        if self._window:
            self._window.kill()
