"""What every chart has: a card with a title, labelled axes, and a sign for each series."""

from typing import NamedTuple

from pygame import Rect, Surface

from mazeviz.analysis.studies.summary import round_values
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.sprites import sprite

# So that no series needs its hue.
SERIES_SIGNS = ("dot", "diamond", "square", "play", "ring", "cross")
TICK = SMALL - 1  # the size of the numbers along an axis


class Target(NamedTuple):
    """A bar or a point that was drawn, with the case and the value that it stands for."""

    rect: Rect
    case: int
    value: float


class Axis(NamedTuple):
    low: float
    high: float
    share: bool = False  # its numbers are written in percent

    def ticks(self, most: int) -> dict[float, str]:
        factor = 100 if self.share else 1
        values = round_values(self.low * factor, self.high * factor, most, whole=not self.share)
        return {value / factor: f"{round(value, 6):,.10g}" for value in values}

    def along(self, value: float) -> float:
        """From 0 at the low end to 1 at the high end."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


class Plot(NamedTuple):
    rect: Rect
    across: Axis
    up: Axis

    def x(self, value: float) -> int:
        return round(self.rect.left + self.across.along(value) * self.rect.width)

    def y(self, value: float) -> int:
        return round(self.rect.bottom - self.up.along(value) * self.rect.height)


def series_symbol(p: Painter, index: int) -> Surface:
    return sprite(SERIES_SIGNS[index], p.px(11), p.theme.series[index])


def draw_card(p: Painter, rect: Rect, title: str, tag: str = "") -> Rect:
    """Returns the room under the title. The top right corner stays free for a button."""
    p.box(rect, p.theme.panel, 8)
    body = p.inset(rect, 10, 5)
    head = p.cut(body, "top", 22)
    p.cut(head, "right", 20)
    x = p.text(title, head.midleft, face="medium", within=head.width).right + p.px(10)
    if p.width(tag, SMALL, "medium") <= head.right - x:
        p.text(tag, (x, head.centery), SMALL, p.theme.accent, face="medium")
    return body


def draw_axes(p: Painter, rect: Rect, across: Axis, up: Axis, label: str, gap: int = 0) -> Plot:
    """`label` goes under the numbers of the level axis, and those `gap` pixels under the plot.

    Without a label, that axis has no numbers.
    """
    theme, rect = p.theme, rect.copy()
    foot = p.cut(rect, "bottom", 15)
    numbers = p.cut(rect, "bottom", 16)
    p.cut(rect, "top", 7)
    rect.height = max(0, rect.height - gap)
    levels = up.ticks(min(9, max(3, rect.height // p.px(22))))
    p.cut(rect, "left", max(p.width(text, TICK) for text in ["00", *levels.values()]) / p.scale + 6)
    p.cut(rect, "right", 10)
    plot = Plot(rect, across, up)
    for value, text in levels.items():
        p.fill(Rect(rect.left, plot.y(value), rect.width, 1), theme.muted, opacity=0.25)
        p.text(text, (rect.left - p.px(5), plot.y(value)), TICK, theme.muted, "midright")
    widest = p.width(f"{across.high:,.0f}", TICK) + p.px(16)
    marks = across.ticks(min(11, max(3, rect.width // widest))) if label else {}
    for value, text in marks.items():
        p.fill(Rect(plot.x(value), rect.bottom, 1, p.px(3)), theme.muted)
        p.text(text, (plot.x(value), numbers.centery), TICK, theme.muted, "center")
    p.fill(Rect(rect.bottomleft, (rect.width, 1)), theme.muted)
    p.text(label, (rect.centerx, foot.centery), TICK, theme.muted, "center", within=foot.width)
    return plot
