"""Laying controls out in a row."""

from collections.abc import Mapping

from pygame import Rect

from mazeviz.app.keys import Action
from mazeviz.app.ui.widgets import Ui

ROW, GAP = 36, 6


class Flow:
    """Places controls along the top of a rect, which shrinks. A full row is followed by another."""

    def __init__(self, ui: Ui, rect: Rect) -> None:
        self._ui, self._rect, self._row = ui, rect, Rect()

    def room(self) -> float:
        """The points that are left in this row."""
        return self._row.width / self._ui.p.scale

    def next(self, width: float, right: bool = False) -> Rect:
        p, side = self._ui.p, "right" if right else "left"
        if self._row.width < p.px(width):
            self._row = p.inset(p.cut(self._rect, "top", ROW), 12, 0)
            p.cut(self._row, "top", GAP)
        box = p.cut(self._row, side, width)
        p.cut(self._row, side, GAP)
        return box

    def action(
        self,
        actions: Mapping[str, Action],
        name: str,
        label: str,
        on: bool = False,
        right: bool = False,
    ) -> None:
        p = self._ui.p
        box = self.next(p.width(label, face="medium") / p.scale + 20, right)
        self._ui.action(actions, name, box, label, on)
