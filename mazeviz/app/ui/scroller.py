"""Scrolling a list by whole rows."""

from pygame import Rect

from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import Point


class Scroller:
    def __init__(self, ui: Ui, key: str, rows_a_notch: int = 1) -> None:
        self._ui, self._key, self._rows_a_notch = ui, key, rows_a_notch
        self._first = 0
        self._chosen: int | None = None

    def draw(self, rect: Rect, rows: int, fitting: int, chosen: int | None = None) -> int:
        """Returns the first row to show. A row that is newly `chosen` comes into view.

        If a bar is needed, it takes the right of the rect.
        """
        ui, p, hidden = self._ui, self._ui.p, max(0, rows - fitting)
        if chosen is not None and chosen != self._chosen:
            self._first = min(max(self._first, chosen - fitting + 1), chosen)
        self._chosen = chosen
        self._first = min(max(self._first, 0), hidden)
        ui.area(Area(rect.copy(), wheel=self._scroll))
        if hidden:
            bar = p.cut(rect, "right", 14)

            def drag(at: Point, _: object) -> None:
                self._first = round((at[1] - bar.top) / max(1, bar.height) * hidden)

            ui.area(Area(bar, self._key, "Drag for more (or the wheel)", press=drag, drag=drag))
            thumb = Rect(bar.centerx, 0, p.px(6), max(p.px(36), bar.height * fitting // rows))
            thumb.top = bar.top + (bar.height - thumb.height) * self._first // hidden
            p.box(thumb, p.theme.muted, 3)
        return self._first

    def _scroll(self, _: Point, notches: float) -> None:
        self._first -= round(self._rows_a_notch * notches)
