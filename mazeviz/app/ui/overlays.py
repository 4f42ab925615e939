"""Where the things that float over a screen go, and how they look: menus, tooltips, messages."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Rect

from mazeviz.render.paint import BODY, SMALL, Painter
from mazeviz.render.theme import Colour

ITEM = 28


class Menu(NamedTuple):
    anchor: Rect
    options: Mapping[str, str]
    current: str
    pick: Callable[[str], object]
    refused: Mapping[str, str]  # the options that are greyed out, each with its reason
    keys: Mapping[str, str] = {}  # the options that have a key


class Message(NamedTuple):
    text: str
    warning: bool
    until: float


def draw_menu_panel(p: Painter, menu: Menu) -> list[Rect]:
    """Returns the place of each option. A long menu has several columns."""
    window, anchor = p.inset(p.surface.get_rect(), 6, 6), menu.anchor
    room = max(window.bottom - anchor.bottom, anchor.top - window.top) - p.px(16)
    columns = math.ceil(len(menu.options) / max(1, room // p.px(ITEM)))
    rows = math.ceil(len(menu.options) / columns)
    notes = {
        value: p.width(why, SMALL) + p.px(12)
        for value, why in {**menu.keys, **menu.refused}.items()
    }
    widest = max(p.width(label) + notes.get(value, 0) for value, label in menu.options.items())
    width = max(widest + p.px(24), anchor.width // columns - p.px(8))
    width = min(width, window.width // columns - p.px(4))
    panel = Rect(0, 0, columns * width + p.px(8), rows * p.px(ITEM) + p.px(8))
    _place_by(p, panel, anchor)
    p.box(panel, p.theme.panel)
    p.box(panel, p.theme.muted, outline=1)
    first = Rect(panel.left + p.px(4), panel.top + p.px(4), width, p.px(ITEM))
    places = (divmod(index, rows) for index in range(len(menu.options)))
    return [first.move(column * width, row * first.height) for column, row in places]


def _place_by(p: Painter, box: Rect, anchor: Rect) -> None:
    """Below the anchor if there is room, and otherwise above it."""
    window = p.inset(p.surface.get_rect(), 6, 6)
    box.topleft = anchor.left, anchor.bottom + p.px(4)
    if box.bottom > window.bottom:
        box.bottom = anchor.top - p.px(4)
    box.clamp_ip(window)


def _note_size(p: Painter, text: str, size: int, widest: float, padding: int) -> Rect:
    width = min(p.width(text, size), p.px(widest))
    return Rect(
        0, 0, width + 2 * p.px(1.5 * padding), p.height(text, width, size) + 2 * p.px(padding)
    )


def _draw_note(p: Painter, box: Rect, text: str, size: int, edge: Colour, padding: int) -> None:
    p.box(box, p.theme.panel)
    p.box(box, edge, outline=1.2)
    p.paragraph(text, p.inset(box, 1.5 * padding, padding), size)


def draw_tooltip(p: Painter, text: str, anchor: Rect) -> None:
    box = _note_size(p, text, SMALL, 280, 5)
    _place_by(p, box, anchor)
    _draw_note(p, box, text, SMALL, p.theme.muted, 5)


def draw_message(p: Painter, message: Message, place: Rect, dialog: Rect | None) -> None:
    """At the bottom of a place. With a dialog it goes below that, or else over its title."""
    window = p.inset(p.surface.get_rect(), 0, 2)
    room = dialog or place
    box = _note_size(p, message.text, BODY, min(900, room.width / p.scale - 24), 5)
    box.midbottom = room.midbottom
    if dialog:
        box.top = dialog.bottom + p.px(6)
        if box.bottom > window.bottom:
            box.top = dialog.top + p.px(6)
    elif place.height < p.px(80):
        p.fill(place, p.theme.background)  # it stands in for the sentence there
    edge = p.theme.warning if message.warning else p.theme.accent
    _draw_note(p, box, message.text, BODY, edge, 5)
