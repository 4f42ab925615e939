"""What the widgets keep between frames, and how input reaches them."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Rect

from mazeviz.app.keys import chords_of
from mazeviz.app.ui.overlays import Menu, Message, draw_message, draw_tooltip
from mazeviz.app.ui.pointer import EVENTS, OFF_WINDOW, Area, Pointer
from mazeviz.app.ui.text_input import TextField, TextInput
from mazeviz.render.paint import Painter, Point

if TYPE_CHECKING:
    from mazeviz.app.ui.dialogs import Dialog

REUSED_FRAMES = 12
TOOLTIP_DELAY = 0.6  # seconds
PRESENTED = 1.3  # how much larger the type is
RETURN_KEYS = pygame.K_RETURN, pygame.K_KP_ENTER
SHORTCUTS = {"ctrl+s", "ctrl+q", "ctrl+z", "ctrl+y", "f1", "f5", "f11", "pageup", "pagedown"}


def sentence_case(text: str) -> str:
    """With a capital, unless it begins with a name such as a file's."""
    return text[:1].upper() + text[1:] if text.split(" ")[0].isalpha() else text


def _is_shortcut(event: pygame.Event) -> bool:
    """Whether a key is meant for the window even while there is typing."""
    # AltGr, which types letters, comes as Ctrl and Alt.
    return not event.mod & pygame.KMOD_ALT and not SHORTCUTS.isdisjoint(chords_of(event))


class _Reused(NamedTuple):
    look: object
    frame: int
    picture: pygame.Surface
    areas: list[Area]
    fields: list[TextField]


class UiState:
    p: Painter

    def __init__(self) -> None:
        self.density = 1.0  # pixels to each of the window's own units
        self.window_size = (1280, 720)
        self.presenting = False
        self.dialog: Dialog | None = None
        self.menu: Menu | None = None
        self.message: Message | None = None
        self.status = ""  # what is going on; it shows while there is no message
        self.message_place = Rect()  # a line that a screen can spare; a long message grows upward
        self.dialog_place: Rect | None = None
        self.typing: TextInput | None = None
        # Those of the top layer, from back to front.
        self.areas: list[Area] = []
        self.fields: list[TextField] = []
        self._pointer = Pointer()
        self._layer = self._top_layer = 0  # each dialog or menu lies one layer higher
        self._frame = 0
        self._quiet = False
        self._reused: dict[str, _Reused] = {}

    @property
    def pointer(self) -> Point:
        """Where the pointer is, unless something lies over what is being drawn."""
        return self._pointer.at if self._layer == self._top_layer else OFF_WINDOW

    @property
    def large(self) -> Painter:
        """For what a class must read: larger when presenting, if there is room."""
        p = self.p
        room = min(p.surface.width / p.px(860), p.surface.height / p.px(540))
        return p.scaled(max(1, min(PRESENTED, room))) if self.presenting else p

    @contextmanager
    def reduced(self, factor: float) -> Iterator[None]:
        """All that is drawn within is smaller."""
        whole, self.p = self.p, self.p.scaled(factor)
        try:
            yield
        finally:
            self.p = whole

    def say(self, text: str, warning: bool = False) -> None:
        until = time.perf_counter() + 3 + len(text) / 18
        self.message = Message(sentence_case(text), warning, until)

    def set_status(self, text: str) -> None:
        if text and text != self.status:
            self.message = None
        self.status = text

    def show(self, dialog: "Dialog | None") -> None:
        self.leave_field(keep=False)
        old, self.dialog, self.menu = self.dialog, dialog, None
        if old:
            old.close()

    # A frame

    def begin(self, p: Painter, quiet: bool) -> None:
        """A `quiet` frame follows no recent input, so no widget can be changing."""
        self.p, self._quiet = p, quiet
        self.areas, self.fields = [], []
        self.message_place = p.inset(p.surface.get_rect(), 0, 4)
        self.dialog_place = None
        self._layer = 0
        self._frame += 1

    def area(self, area: Area) -> None:
        self.areas.append(area)

    def cover(self) -> None:
        """What is drawn from here on lies over the rest, and takes all the input."""
        self.areas, self.fields = [], []
        self._layer += 1

    def reuse(self, key: str, rect: Rect, draw: Callable[[Rect], None], state: object) -> None:
        """Draw a panel; but while there is no input and `state` holds, only now and then."""
        surface, old = self.p.surface, self._reused.pop(key, None)
        look = (tuple(rect), self.p.theme, self.p.scale, state)
        if self._quiet and old and old.look == look and self._frame - old.frame < REUSED_FRAMES:
            surface.blit(old.picture, rect)
            self.areas += old.areas
            self.fields += old.fields
            self._reused[key] = old
            return
        areas, fields = len(self.areas), len(self.fields)
        draw(rect.copy())
        if self._quiet and surface.get_rect().contains(rect):
            picture = surface.subsurface(rect).copy()
            drawn = self.areas[areas:], self.fields[fields:]
            self._reused[key] = _Reused(look, self._frame, picture, *drawn)

    def end(self) -> None:
        self._top_layer, now = self._layer, time.perf_counter()
        self._follow_focus()
        if self.message and self.message.until < now:
            self.message = None
        if self.message or self.status:
            message = self.message or Message(self.status, False, now)
            draw_message(self.p, message, self.message_place, self.dialog_place)
        moved_at = self._pointer.moved_at
        if moved_at and now - moved_at > TOOLTIP_DELAY and not (self.typing or self._pointer.held):
            for area in self._pointer.under(self.areas)[:1]:
                if area.tip:
                    draw_tooltip(self.p, area.tip, area.rect)

    # The focus

    def focus(self, field: TextField) -> None:
        self.leave_field(keep=False)
        self.typing = TextInput(self.p, field, self.density)

    def focus_next(self, after: str = "") -> None:
        keys = [field.key for field in self.fields]
        later = self.fields[keys.index(after) + 1 :] if after in keys else self.fields
        if later:
            self.focus(later[0])

    def leave_field(self, keep: bool) -> None:
        typing, self.typing = self.typing, None
        if typing:
            text = typing.text
            typing.close()
            if keep and text != typing.field.text:
                typing.field.commit(text)

    def _follow_focus(self) -> None:
        """A field that has gone or moved loses the focus, and a dialog's main field takes it."""
        if typing := self.typing:
            same = next((field for field in self.fields if field.key == typing.field.key), None)
            if same is None or same.rect != typing.field.rect:
                self.leave_field(keep=typing.field.main and same is not None)
        elif (mains := [field for field in self.fields if field.main]) and not self._pointer.held:
            self.focus(mains[0])

    # Input

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used up."""
        # While presenting, a parked pointer must not put its tooltips on every page.
        if event.type == pygame.WINDOWLEAVE or (self.presenting and event.type == pygame.KEYDOWN):
            self._pointer.at = OFF_WINDOW
        if event.type in EVENTS:
            self._point(event)
        elif self.typing and event.type == pygame.KEYDOWN:
            if self.typing.field.live and _is_shortcut(event):
                self.leave_field(keep=True)
                return False
            self._type(self.typing, event)
        elif self.typing and event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self.typing.handle(event)
        else:
            return False
        return True

    def _type(self, typing: TextInput, event: pygame.Event) -> None:
        returns = () if typing.field.multiline else RETURN_KEYS
        if event.key not in (*returns, pygame.K_TAB, pygame.K_ESCAPE):
            return typing.handle(event)
        self.leave_field(keep=event.key != pygame.K_ESCAPE)
        if event.key == pygame.K_TAB:
            self.focus_next(after=typing.field.key)
        elif typing.field.main and event.key == pygame.K_ESCAPE:
            self.show(None)
        elif typing.field.main and self.dialog:
            self.dialog.accept()

    def _point(self, event: pygame.Event) -> None:
        if event.type != pygame.MOUSEWHEEL:
            self._pointer.move((event.pos[0] * self.density, event.pos[1] * self.density))
        if self.typing:
            pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3
            if pressed and not self.typing.field.rect.collidepoint(self._pointer.at):
                self.leave_field(keep=True)
            else:
                self.typing.handle(event)
                if pressed:
                    return
        self._pointer.deliver(event, self.areas)
