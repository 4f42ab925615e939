"""A small table: a row for each series, a column for each measure."""

from pygame import Rect

from mazeviz.render.paint import BODY, SMALL, Painter, cut, tiled
from mazeviz.render.sprites import sprite

HEAD, ROW = 38, 22


def table_height(rows: int) -> int:
    return HEAD + ROW * rows + 12


def draw_table(
    p: Painter, rect: Rect, heads: list[str], rows: list[tuple[str, list[str]]], series: bool = True
) -> None:
    p.box(rect, p.theme.panel, 8)
    rect = p.inset(rect, 12, 6)
    names = cut(
        rect, "left", min(rect.width // 2, p.px(28) + max(p.width(name) for name, _ in rows))
    )
    p.cut(names, "top", HEAD)
    for box, head in zip(tiled(p.cut(rect, "top", HEAD), len(heads)), heads):
        lines = [head]
        if p.width(head, SMALL) > box.width - p.px(12):
            splits = head.split(" ", 1), head.rsplit(" ", 1)
            lines = min(splits, key=lambda halves: max(map(len, halves)))
        for line in reversed(lines):
            p.text(
                line,
                p.cut(box, "bottom", 17).midright,
                SMALL,
                p.theme.muted,
                "midright",
                within=box.width - p.px(4),
            )
    for index, (name, values) in enumerate(rows):
        label = p.cut(names, "top", ROW)
        if series:
            dot = sprite("dot", p.px(10), p.theme.series[index])
            p.stamp(dot, p.cut(label, "left", 18).midleft, "midleft")
        p.text(name, label.midleft, within=label.width)
        for box, value in zip(tiled(p.cut(rect, "top", ROW), len(heads)), values):
            p.text(value, box.midright, BODY, anchor="midright", face="medium", within=box.width)
