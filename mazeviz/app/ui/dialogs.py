"""Small windows over the screen: a question, a line of text, a job's progress, and the help."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from mazeviz.app.keys import GROUPS
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.pointer import Area
from mazeviz.render.paint import BODY, LARGE, SMALL, tiled
from mazeviz.workers.stream import WorkerStream

Buttons = dict[str, Callable[[], None]]


def nothing() -> None:
    pass


class Dialog:
    """A centred panel with a title. Its buttons close it; the last one is the main one."""

    def __init__(self, session: Session, title: str) -> None:
        self.session, self.title = session, title
        self.accept: Callable[[], None] = nothing  # what Return does

    def frame(self, ui: Ui, width: float, height: float, buttons: Buttons) -> Rect:
        """Draw the panel for a body of this size in points, and return the body's rect."""
        p, window = ui.p, ui.p.surface.get_rect()
        ui.cover()
        panel = Rect(0, 0, p.px(width + 40), p.px(height + 112)).clip(
            p.inset(window, 4, 4).move(-p.px(4), -p.px(4))
        )
        panel.center = window.center
        p.box(panel.inflate(p.px(8), p.px(8)), p.theme.background, 13)
        p.box(panel, p.theme.panel, 10)
        p.box(panel, p.theme.muted, 10, outline=1)
        body = p.inset(panel, 20, 14)
        p.text(self.title, p.cut(body, "top", 30).midleft, LARGE, face="medium", within=body.width)
        p.cut(body, "top", 8)
        self.footer = p.cut(body, "bottom", 34)
        p.cut(body, "bottom", 12)
        for index, (label, handler) in enumerate(reversed(buttons.items())):
            box = p.cut(self.footer, "right", max(90, p.width(label) / p.scale + 28))
            p.cut(self.footer, "right", 8)
            ui.button(
                f"dialog/{label}",
                box,
                label,
                partial(self.finish, handler),
                "primary" * (not index),
            )
        self.accept = partial(self.finish, [*buttons.values()][-1])
        return body

    def finish(self, handler: Callable[[], None]) -> None:
        if self.session.dialog is self:
            self.session.show(None)
            handler()

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def close(self) -> None:
        pass


class Question(Dialog):
    def __init__(self, session: Session, title: str, text: str, buttons: Buttons) -> None:
        super().__init__(session, title)
        self._text, self._buttons = text, buttons

    def draw(self, ui: Ui) -> None:
        height = ui.p.height(self._text, ui.p.px(440)) / ui.p.scale + 4
        ui.p.paragraph(self._text, self.frame(ui, 440, height, self._buttons))


class Prompt(Dialog):
    def __init__(
        self, session: Session, title: str, text: str, handler: Callable[[str], None]
    ) -> None:
        super().__init__(session, title)
        self._text, self._handler, self._frames = text, handler, 0

    def draw(self, ui: Ui) -> None:
        buttons = {"Cancel": nothing, "OK": lambda: self._handler(self._text)}
        ui.field(
            "dialog/text",
            self.frame(ui, 360, 34, buttons),
            self._text,
            partial(setattr, self, "_text"),
        )
        self._frames += 1
        if self._frames == 2:
            ui.focus_next()


class Working(Dialog):
    """Polls a child process that yields shares of its work, and perhaps a result at the end."""

    def __init__(
        self, session: Session, title: str, child: WorkerStream, done: Callable[[Any], None]
    ) -> None:
        super().__init__(session, title)
        self.child, self._done, self._share, self._result = child, done, 0.0, None

    def poll(self) -> None:
        try:
            while (item := self.child.poll()) is not None:
                if isinstance(item, float):
                    self._share = item
                else:
                    self._result = item
        except StopIteration:
            self.finish(lambda: self._done(self._result))
        except Exception:
            self.session.show(None)
            raise

    def draw(self, ui: Ui) -> None:
        p, track = ui.p, self.frame(ui, 400, 10, {"Cancel": nothing})
        p.box(track, p.theme.hover, 4)
        p.fill(
            Rect(track.topleft, (max(0.02, self._share) * track.width, track.height)),
            p.theme.accent,
        )

    def close(self) -> None:
        self.child.close()


class Help(Dialog):
    def draw(self, ui: Ui) -> None:
        p = ui.p
        body = self.frame(ui, 1040, 26 + 25 * max(map(len, GROUPS.values())), {"Close": nothing})
        ui.area(Area(p.surface.get_rect(), press=lambda *_: self.finish(nothing)))
        p = p.scaled(min(1, body.width / p.px(1040)))
        for column, (heading, actions) in zip(
            tiled(body, len(GROUPS), gap=p.px(14)), GROUPS.items()
        ):
            p.text(heading, p.cut(column, "top", 26).midleft, BODY, p.theme.accent, face="medium")
            keys = ["  ".join(action.keys) for action in actions.values()]
            indent = max(p.width(key, SMALL, "medium") for key in keys) + p.px(10)
            for row, key, action in zip(
                tiled(column, 1, max(map(len, GROUPS.values()))), keys, actions.values()
            ):
                p.text(key, row.midleft, SMALL, face="medium")
                p.text(
                    action.label,
                    (row.left + indent, row.centery),
                    SMALL + 1,
                    p.theme.muted,
                    within=row.width - indent,
                )
