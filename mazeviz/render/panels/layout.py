"""Where the mazes go, and all that stands round them. It takes whatever makes them largest."""

import math
from itertools import product
from typing import NamedTuple

from pygame import Rect

from mazeviz.model.grid import Grid
from mazeviz.render.maze.axes import AXES_FROM, axis_room
from mazeviz.render.maze.camera import MARGIN, Camera
from mazeviz.render.paint import Painter, cut, tiled

SIDE, HEADER, GAP = 156, 30, 8  # points
SMALLEST_WITH_FRONTIER = 220  # points across a maze


class Needs(NamedTuple):
    """The room that the parts ask for, in pixels; 0 for those that are not shown."""

    frontier: int
    caption: int
    legend: int  # if it goes below
    headers: bool
    axes: bool


class Slot(NamedTuple):
    header: Rect
    maze: Rect
    frontier: Rect
    axes: bool


class Layout(NamedTuple):
    """With a `side` column, that holds the legend, and a lone pane's title and counters."""

    slots: list[Slot]
    caption: Rect
    side: Rect | None
    legend: Rect
    pitch: float


def arrange(p: Painter, rect: Rect, grid: Grid, count: int, needs: Needs, fill: bool) -> Layout:
    """With `fill` the mazes get all of their slots, as they need when zoomed or unfolded."""

    def best(wanted: Needs) -> Layout:
        columns = sorted({math.ceil(count / rows) for rows in range(1, count + 1)})
        choices = product(columns, (True, False) if wanted.legend else (False,))
        layouts = [_layout(p, rect, grid, count, wanted, *choice, fill) for choice in choices]
        # The side column reads better, so it is worth a little of the maze.
        return max(layouts, key=lambda layout: layout.pitch * (1.03 if layout.side else 1))

    layout = best(needs)
    if needs.frontier and layout.pitch * grid.width < p.px(SMALLEST_WITH_FRONTIER):
        without = best(needs._replace(frontier=0))
        return without if without.pitch > 1.3 * layout.pitch else layout
    return layout


def _layout(
    p: Painter,
    rect: Rect,
    grid: Grid,
    count: int,
    needs: Needs,
    columns: int,
    side: bool,
    fill: bool,
) -> Layout:
    rect = rect.copy()
    column = p.cut(rect, "left", SIDE) if side else None
    legend = cut(rect, "bottom", 0 if side else needs.legend)
    caption = cut(rect, "bottom", needs.caption)
    header = p.px(HEADER) if needs.headers and (count > 1 or not side) else 0
    boxes = tiled(rect, columns, math.ceil(count / columns), p.px(GAP))
    slots = [_slot(p, box, grid, header, needs, fill) for box in boxes[:count]]
    if column and not fill:  # it stays near the mazes
        column.left += (slots[0].header.left - rect.left) * 2 // 3
        cut(caption, "left", column.right - caption.left)
    if count == 1:  # the sentence is centred under the maze
        reach = min(slots[0].maze.centerx - caption.left, caption.right - slots[0].maze.centerx)
        caption = Rect(slots[0].maze.centerx - reach, caption.top, 2 * reach, caption.height)
    pitch = Camera().view(grid, slots[0].maze.size, MARGIN).pitch
    return Layout(slots, caption, column, legend, pitch)


def _slot(p: Painter, box: Rect, grid: Grid, header: int, needs: Needs, fill: bool) -> Slot:
    """The maze with its frontier beside it and its header above, in the middle of a box."""
    left, top = axis_room(p, grid) if needs.axes and not grid.has_rings else (0, 0)
    maze = Rect(box.topleft, (max(1, box.width - needs.frontier), max(1, box.height - header)))
    maze.top += header
    inside_axes = Rect(maze.left + left, maze.top + top, maze.width - left, maze.height - top)
    axes = bool(top) and Camera().view(grid, inside_axes.size, MARGIN).pitch >= p.px(AXES_FROM)
    maze = inside_axes if axes else maze
    if not fill:
        pitch = Camera().view(grid, maze.size, MARGIN).pitch
        width, height = (
            math.ceil((side + 0.12) * pitch) + 2 * MARGIN for side in (grid.width, grid.height)
        )
        # A long, thin maze still has room for its header and its frontier.
        wanted = Rect(0, 0, max(width, p.px(300)), max(height, p.px(260) * bool(needs.frontier)))
        wanted.center = maze.center
        maze = wanted.clip(maze) if wanted.colliderect(maze) else maze
    over = Rect(maze.left - left * axes, maze.top - top * axes - header, 0, header)
    over.width = maze.right - over.left
    if needs.frontier and maze.width < p.px(480):  # a short header runs on over the frontier
        over.width += needs.frontier - p.px(GAP)
    return Slot(over, maze, Rect(maze.right, maze.top, needs.frontier, maze.height), axes)
