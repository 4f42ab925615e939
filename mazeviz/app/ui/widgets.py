"""Buttons, drop-down lists, sliders and text fields.

Each is drawn afresh in every frame from the true state, and leaves an area for the pointer.
A control with a `refusal` is greyed out, and gives that as its reason.
"""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action
from mazeviz.app.ui.overlays import Menu, draw_menu_panel
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.state import UiState, sentence_case
from mazeviz.app.ui.text_input import TextField
from mazeviz.render.paint import BODY, SMALL, Point, tiled
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import mix


class Ui(UiState):
    def button(
        self,
        key: str,
        rect: Rect,
        label: str,
        click: Callable[[], object],
        tip: str = "",
        *,
        on: bool = False,
        flat: bool = False,
        muted: bool = False,
        left: bool = False,
        icon: str = "",
        refusal: str = "",
    ) -> None:
        """A button that is `on` has the accent colour. One with only an icon is round."""
        if min(rect.size) < 14:
            return
        p, theme = self.p, self.p.theme
        if refusal:
            click, tip = partial(self.say, refusal), sentence_case(refusal)
        self.area(Area(rect, key, tip, click))
        hovered = rect.collidepoint(self.pointer) and not refusal
        if on:
            fill = mix(theme.accent, theme.text, 0.15 * hovered)
        elif flat:
            fill = theme.control if hovered else theme.panel
        else:
            fill = mix(theme.hover if hovered else theme.control, theme.panel, 0.5 * bool(refusal))
        if not flat or on or hovered:
            p.box(rect, fill, rect.height / 2 / p.scale if icon and not label else 6)
        ink = theme.on_accent if on else theme.muted if muted or refusal else theme.text
        inner, face = p.inset(rect, 10 if left else 3, 0), "medium" if on else "regular"
        if icon and label:
            p.stamp(sprite(icon, p.px(11), theme.muted), p.cut(inner, "right", 13).center)
        elif icon:
            p.stamp(sprite(icon, round(rect.height * 0.44), ink), rect.center)
        fitting = (size for size in (BODY, BODY - 1) if p.width(label, size, face) <= inner.width)
        at, anchor = (inner.midleft, "midleft") if left else (inner.center, "center")
        p.text(label, at, next(fitting, BODY - 2), ink, anchor, face, within=inner.width)

    def action(
        self, actions: Mapping[str, Action], name: str, rect: Rect, label: str, on: bool = False
    ) -> None:
        self.button(name, rect, label, actions[name].run, actions[name].tip, on=on)

    def segments(
        self,
        key: str,
        rect: Rect,
        options: Mapping[str, str],
        current: str,
        pick: Callable[[str], object],
        tip: str = "",
    ) -> None:
        boxes = tiled(rect, len(options), gap=self.p.px(4))
        for box, (value, label) in zip(boxes, options.items()):
            click = partial(pick, value)
            self.button(f"{key}/{value}", box, label, click, tip, on=value == current)

    def choice(
        self,
        key: str,
        rect: Rect,
        options: Mapping[str, str],
        current: str,
        pick: Callable[[str], object],
        tip: str = "",
        *,
        refused: Mapping[str, str] | None = None,
        label: str = "",
        refusal: str = "",
    ) -> None:
        """A drop-down list. It shows the current option, unless it is given a `label`."""

        def drop() -> None:
            self.menu = Menu(rect.copy(), options, current, pick, refused or {})

        label = label or options.get(current, current)
        self.button(key, rect, label, drop, tip, icon="chevron", left=True, refusal=refusal)

    def action_row(
        self, actions: Mapping[str, Action], rect: Rect, labels: Mapping[str, str], **on: bool
    ) -> None:
        """Buttons of one width. `labels` and `on` are by the names of the actions."""
        for box, (name, label) in zip(tiled(rect, len(labels), gap=self.p.px(4)), labels.items()):
            self.action(actions, name, box, label, on.get(name, False))

    def slider(
        self,
        key: str,
        rect: Rect,
        share: float,
        move: Callable[[float], None],
        tip: str,
        *,
        drop: Callable[[], None] = lambda: None,
        refusal: str = "",
    ) -> Rect:
        """A click anywhere on the track jumps there. Returns the track."""
        p, theme = self.p, self.p.theme
        width = max(1, rect.width - p.px(16))
        track = Rect(rect.left + p.px(8), rect.centery - p.px(2.5), width, p.px(5))
        knob = round(width * min(max(share, 0), 1))
        p.box(track, theme.hover, 2.5)
        filled = Rect(track.topleft, (knob, track.height))
        p.box(filled, theme.muted if refusal else theme.accent, 2.5)
        dot = sprite("dot", p.px(16), theme.muted if refusal else theme.text)
        p.stamp(dot, (track.left + knob, track.centery))

        def point(at: Point, _: object) -> None:
            move(min(max((at[0] - track.left) / width, 0), 1))

        reach = rect.inflate(0, p.px(6))
        if refusal:
            self.area(Area(reach, key, sentence_case(refusal), partial(self.say, refusal)))
        else:
            self.area(Area(reach, key, tip, press=point, drag=point, release=lambda _: drop()))
        return track

    def field(
        self,
        key: str,
        rect: Rect,
        text: str,
        commit: Callable[[str], None],
        tip: str = "",
        *,
        main: bool = False,
    ) -> None:
        """`commit` gets the text when the field is left, if it was changed."""
        if min(rect.size) < 14:
            return
        field = TextField(key, rect, text, commit, main)
        self.fields.append(field)
        self.button(key, rect, text, partial(self.focus, field), tip, left=True)
        if self.typing and self.typing.field.key == key:
            self.p.box(rect, self.p.theme.control)
            self.typing.draw(self.p)

    def writing(
        self,
        key: str,
        rect: Rect,
        text: str,
        change: Callable[[str], None],
        prompt: str,
        *,
        multiline: bool = False,
    ) -> None:
        """A field for prose. `change` gets the text as it is typed; `prompt` fills an empty one."""
        if min(rect.size) < 24:
            return
        p, field = self.p, TextField(key, rect, text, change, False, True, multiline)
        self.fields.append(field)
        self.area(Area(rect, key, f"{prompt} (Tab)", partial(self.focus, field)))
        p.box(rect, p.theme.control)
        inner, ink = p.inset(rect, 10, 6), None if text else p.theme.muted
        if self.typing and self.typing.field.key == key:
            self.typing.draw(p)
        elif multiline:
            p.paragraph(text or prompt, inner, BODY, ink)
        else:
            p.text(text or prompt, inner.midleft, BODY, ink, within=inner.width)

    def draw_menu(self) -> None:
        if (menu := self.menu) is None:
            return

        def close(value: str | None = None) -> None:
            self.menu = None
            if value is not None:
                menu.pick(value)

        p = self.p
        self.cover()
        self.area(Area(p.surface.get_rect(), press=lambda *_: close()))
        for box, (value, label) in zip(draw_menu_panel(p, menu), menu.options.items()):
            pick, why = partial(close, value), menu.refused.get(value, "")
            key, on = f"menu/{value}", value == menu.current
            self.button(key, box, label, pick, on=on, flat=True, muted=bool(why), left=True)
            note = why or menu.keys.get(value, "")
            p.text(note, p.inset(box, 8, 0).midright, SMALL, p.theme.muted, "midright")
