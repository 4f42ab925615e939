"""The field that has the focus. pygame_gui does its selection, clipboard and input methods."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import Rect

from mazeviz.common.assets import FONTS
from mazeviz.render.paint import BODY, Painter
from mazeviz.render.theme import Theme, hex_code

if TYPE_CHECKING:
    from pygame_gui import UIManager

LENGTH_LIMIT = 1000  # of one line


class TextField(NamedTuple):
    """`commit` gets the text when the field is left, if it was changed."""

    key: str
    rect: Rect
    text: str
    commit: Callable[[str], None]
    main: bool  # it is all that its dialog asks for, so Return and Escape act on the dialog
    live: bool = False  # `commit` gets the text at each change, so that none is ever lost
    multiline: bool = False


@lru_cache(maxsize=1)
def _manager(theme: Theme, pixels: int) -> "UIManager":
    from pygame_gui import UIManager  # loading it takes as long as opening the window

    colours = {
        "dark_bg": theme.control,
        "normal_text": theme.text,
        "text_cursor": theme.text,
        "selected_bg": theme.accent,
        "selected_text": theme.on_accent,
    }
    look = {
        "font": {"name": "regular", "size": str(pixels), "regular_path": str(FONTS["regular"])},
        "colours": {role: hex_code(colour) for role, colour in colours.items()},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "2,1"},
    }
    looks = dict.fromkeys(["text_entry_line", "text_entry_box", "text_box"], look)
    return UIManager((16_384, 16_384), looks, enable_live_theme_updates=False)


class TextInput:
    """A line opens with all of its text selected, and a box with the cursor at the end."""

    def __init__(self, p: Painter, field: TextField, density: float) -> None:
        from pygame_gui.elements import UITextEntryBox, UITextEntryLine

        self.field = field
        self._repeat = pygame.key.get_repeat()
        self._manager = _manager(p.theme, p.px(BODY))
        self._manager.mouse_pos_scale_factor = [density, density]
        self._entry: Any  # its methods have no annotations
        if field.multiline:
            self._entry = UITextEntryBox(p.inset(field.rect, 7, 5), manager=self._manager)
        else:
            self._entry = UITextEntryLine(p.inset(field.rect, 7, 3), self._manager)
            self._entry.set_text_length_limit(LENGTH_LIMIT)
        self._entry.set_text(field.text)
        self._entry.focus()
        if not field.multiline:
            self._entry.select_range = [0, len(field.text)]
        self._drawn_at = time.perf_counter()

    @property
    def text(self) -> str:
        return str(self._entry.get_text())

    def handle(self, event: pygame.Event) -> None:
        self._entry.process_event(event)
        if self.field.live and self.text != self.field.text:
            self.field = self.field._replace(text=self.text)
            self.field.commit(self.text)

    def draw(self, p: Painter) -> None:
        now = time.perf_counter()
        self._manager.update(now - self._drawn_at)
        self._drawn_at = now
        self._manager.draw_ui(p.surface)
        p.box(self.field.rect, p.theme.accent, outline=1.5)

    def close(self) -> None:
        self._entry.unfocus()
        self._entry.kill()
        pygame.key.set_repeat(*self._repeat)  # losing the focus switches key repeat off
