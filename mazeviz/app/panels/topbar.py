"""The top bar: the tabs, and the menus that belong to no one screen."""

from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions
from mazeviz.app.preferences import SCALES, Appearance
from mazeviz.app.ui.overlays import Menu
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import BODY
from mazeviz.render.sprites import mouse
from mazeviz.render.theme import THEMES

HEIGHT = 40
TABS = ("watch", "compare", "lab", "lessons", "edit", "walk")
IN_FILE_MENU = ("open", "save", "add_page", "retake", "export", "copy", "quit")
IN_VIEW_MENU = ("ambient", "controls")


def draw_topbar(ui: Ui, rect: Rect, actions: Actions, current: str, appearance: Appearance) -> None:
    p = ui.p
    p.fill(rect, p.theme.panel)
    bar = p.inset(rect, 12, 5)
    p.stamp(mouse(p.px(52), 0), p.cut(bar, "left", 46).center)
    p.text("mazeviz", p.cut(bar, "left", 88).midleft, BODY + 3, face="medium")
    for name in TABS:
        box = p.cut(bar, "left", p.width(name.title()) / p.scale + 26)
        action = actions[name]
        ui.button(name, box, name.title(), action.run, action.tip, flat=True, muted=name != current)
        if name == current:
            line = Rect(box.left, rect.bottom - p.px(3), box.width, p.px(3))
            p.fill(p.inset(line, 6, 0), p.theme.accent)

    def place(width: int) -> Rect:
        box = p.cut(bar, "right", width)
        p.cut(bar, "right", 6)
        return box

    def menu(label: str, width: int, entries: Actions, tip: str, current: str = "") -> None:
        options = {name: action.label for name, action in entries.items()}
        keys = {name: action.shown_keys[0] for name, action in entries.items() if action.keys}
        box = place(width)
        opened = Menu(box, options, current, lambda name: entries[name].run(), {}, keys)
        drop = partial(setattr, ui, "menu", opened)
        ui.button(label.lower(), box, label, drop, tip, icon="chevron", left=True)

    ui.action(actions, "help", place(34), "?")
    ui.action(actions, "present", place(78), "Present")
    view = {name: actions[name] for name in IN_VIEW_MENU if name in actions}
    for theme, title in THEMES.items():
        view[theme] = Action("", f"{title} theme", partial(appearance.set_theme, theme))
    for scale in SCALES:
        now = "  (now)" if scale == appearance.preferences.scale else ""
        label = f"Interface {scale:.0%}{now}"
        view[str(scale)] = Action("", label, partial(appearance.change, scale=scale))
    tip = f"Ambient, size and theme ({actions['theme'].shown_keys[0]})"
    menu("View", 72, view, tip, appearance.theme)
    files = {name: actions[name] for name in IN_FILE_MENU if name in actions}
    keys = f"{actions['open'].shown_keys[0]}, {actions['save'].shown_keys[0]}"
    menu("File", 66, files, f"Open, save and export ({keys})")
