"""pygame_gui's file dialog, as one of our dialogs."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from mazeviz.app.session import Session
from mazeviz.app.ui import Ui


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
        self._window.delete_button.kill()  # it deletes for good, and has no place in a maze program
        line = self._window.file_path_text_line
        ui.manager.set_focus_set(line)
        line.select_range = [0, len(line.get_text())]

    def handle(self, event: pygame.Event) -> None:
        import pygame_gui

        if self._window is None:
            return
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._choose(self._window.file_path_text_line.get_text())
        elif event.type == pygame_gui.UI_SELECTION_LIST_DOUBLE_CLICKED_SELECTION:
            self._choose(str(Path(self._window.current_directory_path) / event.text))
        elif (
            event.type == pygame_gui.UI_FILE_DIALOG_PATH_PICKED and event.ui_element is self._window
        ):
            self._choose(event.text)
        elif event.type == pygame_gui.UI_WINDOW_CLOSE and event.ui_element is self._window:
            self._session.show(None)

    def _choose(self, text: str) -> None:
        path = FilePicker.folder.absolute() / os.path.expanduser(text)
        if not os.path.isdir(path):
            FilePicker.folder = path.parent if os.path.isdir(path.parent) else FilePicker.folder
            self._session.show(None)
            self._picked(path)

    def close(self) -> None:
        if self._window:
            self._window.kill()
