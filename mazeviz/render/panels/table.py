"""A small table: a row for each series, a column for each measure."""

from pygame import Rect

from mazeviz.render.paint import BODY, SMALL, Painter, cut, tiled
from mazeviz.render.sprites import sprite

HEAD_HEIGHT, ROW_HEIGHT = 38, 22


def table_height(rows: int) -> int:
    return HEAD_HEIGHT + ROW_HEIGHT * rows + 12


def draw_table_below(
    p: Painter, rect: Rect, heads: list[str], rows: list[tuple[str, list[str]]]
) -> None:
    """At the bottom of a rect, which shrinks. The table is scaled down to leave most of it."""
    p.cut(rect, "bottom", 8)
    height = table_height(len(rows))
    small = p.scaled(min(1, rect.height * 0.3 / p.px(height)))
    draw_table(small, small.cut(rect, "bottom", height), heads, rows)


def draw_table(
    p: Painter, rect: Rect, heads: list[str], rows: list[tuple[str, list[str]]], series: bool = True
) -> None:
    p.box(rect, p.theme.panel, 8)
    rect = p.inset(rect, 12, 6)
    widest = p.px(28) + max(p.width(name) for name, _ in rows)
    names = cut(rect, "left", min(rect.width // 2, widest))
    p.cut(names, "top", HEAD_HEIGHT)
    for box, head in zip(tiled(p.cut(rect, "top", HEAD_HEIGHT), len(heads)), heads):
        lines = [head]
        if p.width(head, SMALL) > box.width - p.px(12):
            splits = head.split(" ", 1), head.rsplit(" ", 1)
            lines = min(splits, key=lambda halves: max(map(len, halves)))
        for line in reversed(lines):
            at = p.cut(box, "bottom", 17).midright
            p.text(line, at, SMALL, p.theme.muted, "midright", within=box.width - p.px(4))
    for index, (name, values) in enumerate(rows):
        label = p.cut(names, "top", ROW_HEIGHT)
        if series:
            dot = sprite("dot", p.px(10), p.theme.series[index])
            p.stamp(dot, p.cut(label, "left", 18).midleft, "midleft")
        p.text(name, label.midleft, within=label.width)
        for box, value in zip(tiled(p.cut(rect, "top", ROW_HEIGHT), len(heads)), values):
            p.text(value, box.midright, BODY, anchor="midright", face="medium", within=box.width)
