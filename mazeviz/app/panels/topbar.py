"""The top bar: the tabs, and the buttons that belong to no one screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Actions
from mazeviz.app.preferences import SCALES, Appearance
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import BODY
from mazeviz.render.sprites import mouse
from mazeviz.render.theme import THEMES

HEIGHT = 50
TABS = ("watch", "compare", "lab", "lessons", "edit", "walk")
IN_VIEW_MENU = {"controls": "Controls on or off", "code": "Code on or off", "copy": "Copy command"}


def draw_topbar(ui: Ui, rect: Rect, actions: Actions, current: str, appearance: Appearance) -> None:
    p, wide = ui.p, rect.width > ui.p.px(1150)
    p.fill(rect, p.theme.panel)
    p.fill(Rect(rect.left, rect.bottom - 1, rect.width, 1), p.theme.line)
    bar = p.inset(rect, 10, 9)
    p.stamp(mouse(p.px(52), 0), p.cut(bar, "left", 46).move(p.px(3), 0).center)
    if wide:
        p.text("mazeviz", p.cut(bar, "left", 94).midleft, BODY + 3, face="medium")
    for name in TABS:
        box = p.cut(bar, "left", p.width(name.title()) / p.scale + (28 if wide else 20))
        action = actions[name]
        ui.button(name, box, name.title(), action.run, action.tip, flat=True, muted=name != current)
        if name == current:
            line = Rect(box.left, rect.bottom - p.px(3), box.width, p.px(3))
            p.fill(p.inset(line, 6, 0), p.theme.accent)
    for name in "help", "view", "present", "export", "save", "open":
        box = p.cut(bar, "right", 78 if wide else 68)
        p.cut(bar, "right", 6)
        if name == "view":
            _draw_view_menu(ui, box, actions, appearance)
        else:
            ui.action(actions, name, box, name.title())


def _draw_view_menu(ui: Ui, rect: Rect, actions: Actions, appearance: Appearance) -> None:
    items: dict[str, tuple[str, Callable[[], object]]] = {}
    for theme, title in THEMES.items():
        items[theme] = f"{title} theme", partial(appearance.set_theme, theme)
    for scale in SCALES:
        now = "  (now)" if scale == appearance.preferences.scale else ""
        items[str(scale)] = f"Interface {scale:.0%}{now}", partial(appearance.set_scale, scale)
    for name, label in IN_VIEW_MENU.items():
        if name in actions:
            items[name] = label, actions[name].run
    options = {key: label for key, (label, _) in items.items()}
    ui.choice("view", rect, options, appearance.theme, lambda key: items[key][1](), label="View")
