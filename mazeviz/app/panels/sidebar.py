"""A column of controls. In a low window it scrolls, a row at a time."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import SMALL, Point, cut, tiled

WIDTH, CONTROL, LABEL = 244, 32, 19
# What draws each control of a row, by its label.
Row = dict[str, Callable[[Rect], object]]


class Sidebar:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._first = ui, 0

    def draw(self, rect: Rect, rows: list[Row]) -> None:
        p = self._ui.p
        p.fill(rect, p.theme.panel)
        self._ui.area(Area(rect.copy(), wheel=self._scroll))
        body = p.inset(rect, 14, 6)
        heights = [p.px(CONTROL + LABEL * any(row)) for row in rows]
        gap = min(p.px(14), max(p.px(4), (body.height - sum(heights)) // len(rows)))
        heights = [height + gap for height in heights]
        hidden = next((i for i in range(len(rows)) if sum(heights[i:]) <= body.height), 0)
        self._first = min(max(self._first, 0), hidden)
        if hidden:
            bar = Rect(rect.right - p.px(7), body.top, p.px(4), body.height)
            p.box(tiled(bar, 1, hidden + 1)[self._first], p.theme.muted, 2)
        for row, height in zip(rows[self._first :], heights[self._first :]):
            if body.height < height:
                break
            line = cut(body, "top", height)
            cut(line, "top", gap)
            for box, (label, draw) in zip(tiled(line, len(row), gap=p.px(8)), row.items()):
                if any(row):
                    p.text(label, p.cut(box, "top", LABEL).midleft, SMALL, p.theme.muted)
                draw(box)

    def _scroll(self, _: Point, notches: float) -> None:
        self._first -= round(notches)
