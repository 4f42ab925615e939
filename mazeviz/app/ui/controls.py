"""Controls that are built from the plain widgets: choices, segments and sliders."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Widgets
from mazeviz.render.paint import SMALL, Point, tiled
from mazeviz.render.sprites import sprite

ITEM = 28


@dataclass
class Menu:
    anchor: Rect
    options: Mapping[str, str]
    current: str
    pick: Callable[[str], None]
    refused: Mapping[str, str]


class Ui(Widgets):
    def __init__(self) -> None:
        super().__init__()
        self.menu: Menu | None = None

    def choice(
        self,
        key: str,
        rect: Rect,
        options: Mapping[str, str],
        current: str,
        pick: Callable[[str], None],
        refused: Mapping[str, str] | None = None,
        label: str = "",
    ) -> None:
        """A drop-down list. pygame_gui's own cannot grey an option out and say why."""

        def drop() -> None:
            self.menu = Menu(rect.copy(), options, current, pick, refused or {})

        self.button(
            key, rect, label or options.get(current, current), drop, icon="chevron", left=True
        )

    def segments(
        self,
        key: str,
        rect: Rect,
        options: Mapping[str, str],
        current: str,
        pick: Callable[[str], None],
        tip: str = "",
    ) -> None:
        for box, (value, label) in zip(
            tiled(rect, len(options), gap=self.p.px(4)), options.items()
        ):
            self.button(
                f"{key}/{value}",
                box,
                label,
                partial(pick, value),
                "primary" * (value == current),
                tip,
            )

    def toggle(
        self, key: str, rect: Rect, label: str, on: bool, flip: Callable[[], None], tip: str = ""
    ) -> None:
        self.button(key, rect, label, flip, "primary" * on, tip)

    def slider(
        self,
        rect: Rect,
        share: float,
        move: Callable[[float], None],
        drop: Callable[[], None] | None = None,
    ) -> Rect:
        """A click anywhere on the track jumps there. Returns the track."""
        p = self.p
        track = Rect(
            rect.left + p.px(8), rect.centery - p.px(2.5), max(1, rect.width - p.px(16)), p.px(5)
        )
        knob = track.left + round(track.width * min(max(share, 0), 1))
        p.box(track, p.theme.hover, 2.5)
        p.fill(
            Rect(track.left + 1, track.top, max(0, knob - track.left), track.height), p.theme.accent
        )
        p.stamp(sprite("dot", p.px(16), p.theme.text), (knob, track.centery))

        def point(at: Point, _: object) -> None:
            move(min(max((at[0] - track.left) / track.width, 0), 1))

        self.area(Area(rect.inflate(0, p.px(6)), point, point, lambda _: drop() if drop else None))
        return track

    def draw_menu(self) -> None:
        if (menu := self.menu) is None:
            return
        self.cover()
        p, window = self.p, self.p.inset(self.p.surface.get_rect(), 6, 6)
        self.area(Area(p.surface.get_rect(), press=lambda *_: setattr(self, "menu", None)))
        below, above = window.bottom - menu.anchor.bottom, menu.anchor.top - window.top
        room = max(1, (max(below, above) - p.px(16)) // p.px(ITEM))
        columns = math.ceil(len(menu.options) / room)
        rows = math.ceil(len(menu.options) / columns)
        notes = {value: p.width(why, SMALL) + p.px(12) for value, why in menu.refused.items()}
        widest = max(p.width(label) + notes.get(value, 0) for value, label in menu.options.items())
        width = min(
            max(widest + p.px(24), menu.anchor.width // columns - p.px(8)),
            window.width // columns - p.px(4),
        )
        panel = Rect(0, 0, columns * width + p.px(8), rows * p.px(ITEM) + p.px(8))
        panel.topleft = menu.anchor.left, menu.anchor.bottom + p.px(4)
        if panel.bottom > window.bottom:
            panel.bottom = menu.anchor.top - p.px(4)
        panel.clamp_ip(window)
        p.box(panel, p.theme.panel)
        p.box(panel, p.theme.muted, outline=1)
        for index, (value, label) in enumerate(menu.options.items()):
            column, row = divmod(index, rows)
            box = Rect(
                panel.left + p.px(4) + column * width,
                panel.top + p.px(4) + row * p.px(ITEM),
                width,
                p.px(ITEM),
            )
            style = "primary" if value == menu.current else "flat"
            self.button(
                f"menu/{value}",
                box,
                label,
                partial(self._pick, menu, value),
                style,
                muted=value in notes,
                left=True,
            )
            if value in notes:
                p.text(
                    menu.refused[value],
                    (box.right - p.px(8), box.centery),
                    SMALL,
                    p.theme.muted,
                    "midright",
                )

    def _pick(self, menu: Menu, value: str) -> None:
        self.menu = None
        menu.pick(value)
