"""Small windows over the screen: a question, a line of text, a job's progress, and the help."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from mazeviz.app.keys import Action, Actions
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import BODY, LARGE, SMALL, tiled
from mazeviz.workers.stream import WorkerStream

# Each button's label, and what it does once the dialog has closed. The last is the main one.
Buttons = dict[str, Callable[[], object] | None]


class Dialog:
    """A centred panel with a title and buttons. It lies over the screen and takes all input."""

    busy = False
    stays_open = False  # until a button's action closes it, since that may refuse

    def __init__(self, ui: Ui, title: str, buttons: Buttons) -> None:
        self.ui, self.title, self.buttons = ui, title, buttons

    def frame(self, width: float, height: float) -> Rect:
        """Draw the panel for a body of this size in points, and return the body's rect."""
        p, window = self.ui.p, self.ui.p.surface.get_rect()
        self.ui.cover()
        panel = Rect(0, 0, p.px(width + 40), p.px(height + 112))
        panel.center = window.center
        panel = self.ui.dialog_place = panel.clip(p.inset(window, 4, 4))
        p.box(panel.inflate(p.px(8), p.px(8)), p.theme.background, 13)
        p.box(panel, p.theme.panel, 10)
        p.box(panel, p.theme.muted, 10, outline=1)
        body = p.inset(panel, 20, 14)
        p.text(self.title, p.cut(body, "top", 30).midleft, LARGE, face="medium", within=body.width)
        p.cut(body, "top", 8)
        footer = p.cut(body, "bottom", 34)
        p.cut(body, "bottom", 12)
        for index, label in enumerate(reversed(self.buttons)):
            box = p.cut(footer, "right", max(90, p.width(label) / p.scale + 28))
            p.cut(footer, "right", 8)
            tip = "" if index else f"{label} (Return)"
            press = partial(self.press, label)
            self.ui.button(f"dialog/{label}", box, label, press, tip, on=not index)
        return body

    def press(self, label: str) -> None:
        then = self.buttons[label]
        if not (then and self.stays_open):
            self.ui.show(None)
        if then:
            then()

    def accept(self) -> None:
        """Return was pressed."""
        self.press([*self.buttons][-1])

    def update(self) -> None:
        pass

    def draw(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """It was cancelled, or something else took its place."""


class Question(Dialog):
    def __init__(self, ui: Ui, title: str, text: str, buttons: Buttons) -> None:
        super().__init__(ui, title, buttons)
        self.text = text

    def draw(self) -> None:
        p = self.ui.p
        height = p.height(self.text, p.px(440)) / p.scale + 4
        p.paragraph(self.text, self.frame(440, height))


def ask(ui: Ui, title: str, text: str, buttons: Buttons) -> None:
    ui.show(Question(ui, title, text, buttons))


class Prompt(Dialog):
    def __init__(self, ui: Ui, title: str, text: str, then: Callable[[str], None]) -> None:
        super().__init__(ui, title, {"Cancel": None, "OK": lambda: then(self.text)})
        self.text = text

    def draw(self) -> None:
        commit = partial(setattr, self, "text")
        self.ui.field("dialog/text", self.frame(360, 34), self.text, commit, main=True)


class Working(Dialog):
    """Follows a worker that yields the shares of its work that are done, and perhaps a result."""

    busy = True

    def __init__(
        self, ui: Ui, title: str, worker: WorkerStream, done: Callable[[Any], None]
    ) -> None:
        super().__init__(ui, title, {"Cancel": None})
        self.worker, self._done = worker, done
        self._share, self._result = 0.0, None

    def update(self) -> None:
        try:
            while (item := self.worker.poll()) is not None:
                if isinstance(item, float):
                    self._share = item
                else:
                    self._result = item
        except StopIteration:
            self.ui.show(None)
            self._done(self._result)
        except Exception:
            self.ui.show(None)
            raise

    def draw(self) -> None:
        p, track = self.ui.p, self.frame(400, 10)
        p.box(track, p.theme.hover, 4)
        track.width = round(max(0.02, self._share) * track.width)
        p.box(track, p.theme.accent, 4)

    def accept(self) -> None:
        """A second Return must not cancel what the first began."""

    def close(self) -> None:
        self.worker.close()


class Help(Dialog):
    def __init__(self, ui: Ui, actions: Actions) -> None:
        super().__init__(ui, "Keys", {"Close": None})
        self._groups: dict[str, list[Action]] = {}
        for action in actions.values():
            if action.keys:
                self._groups.setdefault(action.group, []).append(action)

    def draw(self) -> None:
        ui, rows = self.ui, max(map(len, self._groups.values()))
        width = 260 * len(self._groups)
        body = self.frame(width, 26 + 25 * rows)
        ui.area(Area(ui.p.surface.get_rect(), press=lambda *_: ui.show(None)))
        p = ui.p.scaled(min(1, body.width / ui.p.px(width)))
        columns = tiled(body, len(self._groups), gap=p.px(14))
        for column, (heading, actions) in zip(columns, self._groups.items()):
            p.text(heading, p.cut(column, "top", 26).midleft, BODY, p.theme.accent, face="medium")
            keys = ["  ".join(action.shown_keys) for action in actions]
            indent = max(p.width(key, SMALL, "medium") for key in keys) + p.px(10)
            for row, key, action in zip(tiled(column, 1, rows), keys, actions):
                p.text(key, row.midleft, SMALL, face="medium")
                at = row.left + indent, row.centery
                p.text(action.label, at, SMALL + 1, p.theme.muted, within=row.width - indent)
