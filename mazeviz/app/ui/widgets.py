"""pygame_gui's widgets, declared afresh in every frame so that they always show the true state.

A widget is kept from frame to frame under its key, and goes when a frame does not mention it.
The very first frame only paints their likenesses: loading pygame_gui would double its wait.
"""

import gc
import html
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import Rect

from mazeviz.app.ui.pointer import EVENTS, OFF_WINDOW, Area, Pointer
from mazeviz.app.ui.text_input import gui_theme
from mazeviz.render.paint import BODY, Painter, Point
from mazeviz.render.sprites import sprite

if TYPE_CHECKING:
    from pygame_gui import UIManager

STILL_FRAMES = 12


def _gui() -> Any:
    import pygame_gui

    return pygame_gui


@dataclass
class Widget:
    element: Any
    look: tuple[object, ...]
    handler: Callable[..., None]
    layer: int = 0
    shown: str = ""  # in a field, the value that it was last given
    is_field: bool = False


class Still(NamedTuple):
    look: object
    frame: int
    picture: pygame.Surface
    widgets: dict[str, Widget]
    areas: list[Area]


class Widgets:
    p: Painter

    def __init__(self) -> None:
        self._manager: UIManager | None = None
        self._frames, self.quiet = 0, False
        self._stills: dict[str, Still] = {}
        self._style: tuple[object, ...] = ()
        self._kept: dict[str, Widget] = {}
        self._declared: dict[str, Widget] = {}
        self._areas: list[Area] = []
        self._layer = self._top = 0
        self._entered = False  # the last click was not inside a field that had the focus
        self._pointer, self.density = Pointer(), 1.0

    @property
    def manager(self) -> "UIManager":
        assert self._manager
        return self._manager

    @property
    def pointer(self) -> Point:
        """Where the pointer is, unless something lies over what is being drawn."""
        return self._pointer.at if self._layer == self._top else OFF_WINDOW

    @property
    def typing(self) -> Widget | None:
        return next((w for w in self._kept.values() if w.is_field and w.element.is_focused), None)

    def rect_of(self, key: str) -> Rect:
        return Rect(self._kept[key].element.rect)

    # A frame

    def begin(self, p: Painter, seconds: float, quiet: bool) -> None:
        """A `quiet` frame follows no recent input, so no widget can be changing."""
        self.quiet = quiet and self._manager is not None
        if not self.quiet:
            self._stills.clear()
        self.p, self._declared, self._areas, self._layer = p, {}, [], 0
        self._frames, size = self._frames + 1, p.surface.get_size()
        if self._frames == 1:
            return
        if (p.theme, p.scale) != self._style:
            old, self._style, self._kept = bool(self._manager), (p.theme, p.scale), {}
            self._manager = _gui().UIManager(size, gui_theme(p), enable_live_theme_updates=False)
            if old:
                self._stills.clear()
                gc.collect()  # an old manager is a few objects in a cycle that hold megabytes
        if self.manager.window_resolution != size:
            self.manager.set_window_resolution(size)
        self.manager.mouse_pos_scale_factor = [self.density, self.density]
        if not self.quiet:
            self.manager.update(seconds)

    def still(
        self, key: str, rect: Rect, draw: Callable[[Rect], None], state: object = None
    ) -> None:
        """Draw a panel; but while there is no input and `state` holds, only now and then."""
        surface, old = self.p.surface, self._stills.get(key)
        look = (tuple(rect), self._style, state)
        if self.quiet and old and old.look == look and self._frames - old.frame < STILL_FRAMES:
            surface.blit(old.picture, rect)
            self._declared |= old.widgets
            self._areas += old.areas
            return
        widgets, areas = len(self._declared), len(self._areas)
        draw(rect.copy())
        self._stills.pop(key, None)
        if self.quiet and surface.get_rect().contains(rect):
            declared = dict(list(self._declared.items())[widgets:])
            self._stills[key] = Still(
                look, self._frames, surface.subsurface(rect).copy(), declared, self._areas[areas:]
            )

    def cover(self) -> None:
        """What is declared from here on lies over the rest, and takes all the input."""
        self._layer += 1

    def end(self) -> None:
        if self._manager is None:
            return
        for key, widget in self._kept.items():
            if self._declared.get(key) is not widget:
                widget.element.kill()
        self._kept, self._top = self._declared, self._layer
        self._stills = {
            key: s for key, s in self._stills.items() if s.widgets.keys() <= self._kept.keys()
        }
        ours = set()
        for widget in self._kept.values():
            ours.add(widget.element)
            if widget.element.visible != (widget.layer == self._top):
                widget.element.visible = widget.layer == self._top
                widget.element.unfocus()
                if widget.element.hovered:
                    widget.element.hovered = False
                    widget.element.on_unhovered()
        others: list[Any] = [e for e in self.manager.get_sprite_group().sprites() if e not in ours]
        self.p.surface.blits([e.blit_data for e in others if e.visible and e.image])

    def _declare(
        self,
        key: str,
        rect: Rect,
        look: tuple[object, ...],
        handler: Callable[..., None],
        make: Callable[[], Any],
    ) -> Widget:
        look = (rect.size, *look)
        widget = self._kept.get(key)
        if widget is None or widget.look != look:
            widget = Widget(make(), look, handler)
        elif widget.element.rect.topleft != rect.topleft:
            widget.element.set_position(rect.topleft)
        widget.handler, widget.layer = handler, self._layer
        self._declared[key] = widget
        return widget

    def _show(self, widget: Widget) -> None:
        if widget.element.image:
            self.p.surface.blit(
                widget.element.image, widget.element.rect, None, pygame.BLEND_PREMULTIPLIED
            )

    # Widgets

    def button(
        self,
        key: str,
        rect: Rect,
        label: str,
        handler: Callable[[], None],
        style: str = "",
        tip: str = "",
        icon: str = "",
        muted: bool = False,
        left: bool = False,
    ) -> None:
        """The label is drawn here, not by pygame_gui, so that it may change and is never markup."""
        if min(rect.size) < 14:
            return
        p = self.p

        def make() -> Any:
            kind = _gui().core.ObjectID(class_id=f"@{style}" if style else None, object_id=None)
            return _gui().elements.UIButton(
                rect, "", self.manager, tool_tip_text=html.escape(tip) or None, object_id=kind
            )

        strong = style.endswith("primary")
        if self._manager:
            self._show(self._declare(key, rect, (style, tip), handler, make))
        elif style != "flat":
            radius = rect.height // 2 if style.startswith("round") else p.px(6)
            pygame.draw.rect(
                p.surface, p.theme.accent if strong else p.theme.control, rect, 0, radius
            )
        colour = p.theme.on_accent if strong else p.theme.muted if muted else p.theme.text
        inner, face = p.inset(rect, 10 if left else 3, 0), "medium" if strong else "regular"
        if icon and label:
            p.stamp(
                sprite(icon, p.px(11), p.theme.muted),
                p.cut(inner, "right", 13).midright,
                "midright",
            )
        elif icon:
            p.stamp(sprite(icon, round(rect.height * 0.44), colour), rect.center)
        size = next(
            (s for s in (BODY, BODY - 1) if p.width(label, s, face) <= inner.width), BODY - 2
        )
        anchor = "midleft" if left else "center"
        p.text(label, getattr(inner, anchor), size, colour, anchor, face, within=inner.width)

    def field(self, key: str, rect: Rect, text: str, handler: Callable[[str], None]) -> None:
        """The handler runs on Return, or when the field is left, if the text was changed."""
        if min(rect.size) < 14 or self._manager is None:
            self.button(key, rect, text, lambda: None, left=True)
            return

        def make() -> Any:
            line = _gui().elements.UITextEntryLine(rect, self.manager)
            line.set_text_length_limit(120)
            return line

        widget = self._declare(key, rect, (), handler, make)
        widget.is_field = True
        if not widget.element.is_focused and (widget.element.get_text(), widget.shown) != (
            text,
            text,
        ):
            widget.element.set_text(text)
            widget.element.update(0)
            widget.shown = text
        self._show(widget)
        if widget.element.is_focused:
            self.p.box(rect, self.p.theme.accent, outline=1.5)

    def area(self, area: Area) -> None:
        area.layer = self._layer
        self._areas.append(area)

    # Input

    def focus_next(self, after: Widget | None = None) -> None:
        fields = [w for w in self._kept.values() if w.is_field and w.layer == self._top]
        later = fields[fields.index(after) + 1 :] if after in fields and after else fields
        if later:
            self.manager.set_focus_set(later[0].element)
            later[0].element.select_range = [0, len(later[0].element.get_text())]

    def leave_field(self, field: Widget, keep: bool = True) -> None:
        self.manager.set_focus_set(None)
        field.element.unfocus()
        if keep and (text := field.element.get_text()) != field.shown:
            field.handler(text)

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used up."""
        if self._manager is None:
            return False
        field = self.typing
        if field and event.type == pygame.KEYDOWN:
            if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB, pygame.K_ESCAPE):
                self.leave_field(field, keep=event.key != pygame.K_ESCAPE)
                if event.key == pygame.K_TAB:
                    self.focus_next(field)
            else:
                self.manager.process_events(event)
            return True
        used = self.manager.process_events(event)
        if event.type == _gui().UI_BUTTON_PRESSED:
            for widget in [w for w in self._kept.values() if w.element is event.ui_element]:
                widget.handler()
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer.at = OFF_WINDOW
        elif event.type in EVENTS:
            self._point(event, used, field)
        return False

    def _point(self, event: pygame.Event, used: bool, field: Widget | None) -> None:
        if event.type != pygame.MOUSEWHEEL:
            self._pointer.move((event.pos[0] * self.density, event.pos[1] * self.density))
        point, clicked = self._pointer.at, getattr(event, "button", 4) <= 3
        if event.type == pygame.MOUSEBUTTONDOWN and clicked:
            self._entered = field is None or not field.element.rect.collidepoint(point)
            if field and self._entered:
                field.element.unfocus()
                if field.element.get_text() != field.shown:
                    field.handler(field.element.get_text())
        on_top = (widget for widget in self._kept.values() if widget.layer == self._top)
        taken = used or any(widget.element.rect.collidepoint(point) for widget in on_top)
        self._pointer.deliver(event, [a for a in self._areas if a.layer == self._top], taken)
        if event.type == pygame.MOUSEBUTTONUP and clicked and self._entered and self.typing:
            self.typing.element.select_range = [0, len(self.typing.element.get_text())]
