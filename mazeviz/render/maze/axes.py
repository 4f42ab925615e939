"""Column numbers above a maze, and row numbers beside it."""

import numpy as np
from pygame import Rect

from mazeviz.model.grid import Grid
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.paint import Painter

AXES_FROM = 15  # points to a cell
SIZE = 11


def axis_room(p: Painter, grid: Grid, last_row: int = 0) -> tuple[int, int]:
    """The pixels that they take on the left, and on top."""
    return p.px(5 + 6.5 * max(2, len(str(max(last_row, grid.rows - 1))))), p.px(13)


def draw_axes(p: Painter, rect: Rect, view: Viewport, first_row: int, indexed: bool) -> None:
    """They stand outside the maze where `rect` has room, and otherwise lie over its edge.

    If `indexed`, they count as the wall arrays do: from 1 at the bottom left.
    """
    grid, theme = view.grid, p.theme
    width, height = axis_room(p, grid, first_row + grid.rows - 1)
    top = max(rect.top, view.top - view.wall // 2 - height)
    left = max(rect.left, view.left - view.wall // 2 - width)
    if view.top < rect.top + height - view.wall:
        p.fill(Rect(rect.left, top, rect.width, height), theme.background)
    if view.left < rect.left + width - view.wall - p.px(14):
        p.fill(Rect(left, rect.top, width, rect.height), theme.background)
    xs = view.centres(np.arange(grid.columns))[0]
    # Triangles lie at two heights in a row, so a row's middle is the mean of its first two.
    first = view.centres(np.arange(min(2, grid.columns)))[1].mean()
    gap = (view.bounds.height - 2 * (first - view.top)) / max(1, grid.rows - 1)
    ys = first + gap * np.arange(grid.rows)
    crowded = grid.columns_overlap or (grid.columns > 100 and view.pitch < p.px(30))
    for column in np.flatnonzero((xs > left + width) & (xs < rect.right)).tolist():
        if column % 2 == 0 or not crowded:
            label = f"j={column + 1}" if indexed else str(column)
            p.text(label, (xs[column], top + height / 2), SIZE, theme.muted, "center")
    for row in np.flatnonzero((ys > top + height) & (ys < rect.bottom)).tolist():
        at = left + width - p.px(3), ys[row]
        label = f"i={grid.rows - row}" if indexed else str(row + first_row)
        p.text(label, at, SIZE, theme.muted, "midright")
