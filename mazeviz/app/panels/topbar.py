"""The top bar: the tabs, and the buttons that belong to no one screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from mazeviz.app.keys import tip_for
from mazeviz.app.preferences import SCALES, Preferences
from mazeviz.app.ui.controls import Ui
from mazeviz.render.paint import BODY
from mazeviz.render.sprites import mouse
from mazeviz.render.theme import THEMES

HEIGHT = 50
TABS = ("watch", "compare", "lab", "lessons", "edit", "walk")
BUTTONS = ("open", "save", "export", "present", "view", "help")


def draw_topbar(
    ui: Ui, rect: Rect, current: str, act: Callable[[str], None], preferences: Preferences
) -> None:
    p, wide = ui.p, rect.width > ui.p.px(1150)
    p.fill(rect, p.theme.panel)
    p.fill(Rect(rect.left, rect.bottom - 1, rect.width, 1), p.theme.line)
    bar = p.inset(rect, 10, 9)
    p.stamp(mouse(p.px(52), 0), p.cut(bar, "left", 46).move(p.px(3), 0).center)
    if wide:
        p.text("mazeviz", p.cut(bar, "left", 94).midleft, BODY + 3, face="medium")
    for name in TABS:
        box = p.cut(bar, "left", p.width(name.title()) / p.scale + (28 if wide else 20))
        ui.button(
            f"tab/{name}", box, name.title(), partial(act, name), "flat", muted=name != current
        )
        if name == current:
            p.fill(
                Rect(box.left + p.px(6), rect.bottom - p.px(3), box.width - p.px(12), p.px(3)),
                p.theme.accent,
            )
    for name in reversed(BUTTONS):
        box = p.cut(bar, "right", 78 if wide else 68)
        p.cut(bar, "right", 6)
        if name != "view":
            ui.button(name, box, name.title(), partial(act, name), tip=tip_for(name))
            continue
        options = {f"theme {theme}": f"{title} theme" for theme, title in THEMES.items()}
        options |= {
            f"scale {scale}": f"Interface {scale:.0%}" + "  (now)" * (scale == preferences.scale)
            for scale in SCALES
        }
        options |= {
            "controls": "Controls on or off",
            "code": "Code on or off",
            "copy": "Copy command",
        }
        ui.choice("view", box, options, f"theme {preferences.theme}", act, label="View")
