"""Laying controls out in a bar."""

from collections.abc import Mapping

from pygame import Rect

from mazeviz.app.keys import Action
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import SMALL


class Flow:
    """Places controls left to right in a bar at the top of a rect, which shrinks as rows fill."""

    def __init__(self, ui: Ui, rect: Rect) -> None:
        self._ui, self._rect, self._row = ui, rect, Rect()
        ui.p.fill(ui.p.cut(rect, "top", 4), ui.p.theme.panel)

    def next(self, width: float) -> Rect:
        p = self._ui.p
        if self._row.width < p.px(width):
            p.fill(row := p.cut(self._rect, "top", 40), p.theme.panel)
            self._row = p.inset(row, 12, 4).move(0, -p.px(3))
        box = p.cut(self._row, "left", width)
        p.cut(self._row, "left", 8)
        return box

    def labelled(self, label: str, width: float) -> Rect:
        p = self._ui.p
        needs = p.width(label, SMALL) / p.scale + 6
        box = self.next(needs + width)
        p.text(label, p.cut(box, "left", needs).midleft, SMALL, p.theme.muted)
        return box

    def action(
        self, actions: Mapping[str, Action], name: str, label: str, on: bool = False
    ) -> None:
        p = self._ui.p
        box = self.next(p.width(label, face="medium") / p.scale + 24)
        self._ui.action(actions, name, box, label, on)
