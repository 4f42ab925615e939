"""The column that holds a screen's rarely used controls. In a low window it scrolls."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.scroller import Scroller
from mazeviz.app.ui.widgets import Ui
from mazeviz.render.paint import SMALL, cut, tiled

WIDTH, CONTROL, LABEL = 256, 30, 19
# What draws each control of a row, by its label. A row of one control may have an empty label.
OptionRow = dict[str, Callable[[Rect], object]]


class OptionsPanel:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._scroller = ui, Scroller(ui, "options/scroll")
        self.open = False

    def actions(self) -> Actions:
        switch = partial(setattr, self, "open", not self.open)
        return group("View", options=Action("Ctrl+,", "Show or hide the options", switch))

    def button(self, flow: Flow) -> None:
        flow.action(self.actions(), "options", "Options", self.open, right=True)

    def buttons(self, actions: Actions, labels: Mapping[str, str], **on: bool) -> OptionRow:
        """A row of buttons for some actions."""
        return {"": lambda rect: self._ui.action_row(actions, rect, labels, **on)}

    def draw(self, rect: Rect, rows: Callable[[], list[OptionRow]], state: object) -> None:
        """If it is open, take the left of a rect. `state` is whatever changes without input."""
        if self.open and not self._ui.presenting:
            column = self._ui.p.cut(rect, "left", WIDTH)
            self._ui.reuse("options", column, lambda box: self._draw(box, rows()), state)

    def _draw(self, rect: Rect, rows: list[OptionRow]) -> None:
        p = self._ui.p
        p.fill(rect, p.theme.panel)
        body = p.inset(rect, 14, 6)
        heights = [p.px(CONTROL + LABEL * any(row)) for row in rows]
        gap = min(p.px(14), max(p.px(4), (body.height - sum(heights)) // len(rows)))
        heights = [height + gap for height in heights]
        hidden = next((i for i in range(len(rows)) if sum(heights[i:]) <= body.height), 0)
        first = self._scroller.draw(p.inset(rect, 0, 6), len(rows), len(rows) - hidden)
        for row, height in zip(rows[first:], heights[first:]):
            if body.height < height:
                break
            line = cut(body, "top", height)
            cut(line, "top", gap)
            for box, (label, draw) in zip(tiled(line, len(row), gap=p.px(8)), row.items()):
                if any(row):
                    p.text(label, p.cut(box, "top", LABEL).midleft, SMALL, p.theme.muted)
                draw(box)
