"""The exercise's two wall arrays, live."""

from dataclasses import replace

import numpy as np
from pygame import Rect

from mazeviz.model.layers import CARVING
from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.render.paint import BODY, SMALL, Painter, tiled

LARGEST = 12  # cells each way


def maze_so_far(scene: Scene) -> Maze:
    maze = Maze.of(scene.grid, scene.grid.inside, (scene.layers.sides & 1).view(bool).T)
    return replace(maze, gaps=scene.maze.gaps) if scene.maze else maze


def draw_arrays(p: Painter, rect: Rect, scene: Scene) -> None:
    maze = maze_so_far(scene)
    grid, theme = scene.grid, p.theme
    lit: tuple[str, int, int] | None = None
    if isinstance(event := scene.event, CARVING):
        (column, row), (other_column, other_row) = grid.place(event.cell), grid.place(event.other)
        name = "east_wall" if row == other_row else "north_wall"
        lit = name, grid.rows - max(row, other_row), min(column, other_column) + 1
    beside = rect.width > rect.height
    boxes = tiled(rect, 1 + beside, 2 - beside, p.px(12))
    for box, name in zip(boxes, ("north_wall", "east_wall")):
        title = f"{name}[{lit[1]}][{lit[2]}] = 0" if lit and lit[0] == name else f"{name}[i][j]"
        p.text(title, p.cut(box, "top", 26).midleft, BODY, face="mono")
        values = getattr(maze, name)
        size = min(box.width // (grid.columns + 2), box.height // (grid.rows + 2), p.px(48))
        small = min(SMALL, size * 0.42 / p.scale)
        for (i, j), value in np.ndenumerate(values):
            left = box.left + (j + 1) * size
            cell = Rect(left, box.top + (grid.rows - i) * size, size - 2, size - 2)
            fill, ink = (theme.control, theme.text) if value else (theme.floor, theme.ink)
            if lit == (name, i, j):
                fill, ink = theme.accent, theme.on_accent
            if (j if name == "north_wall" else i) == 0:  # an entry that is never used
                ink = theme.muted
            else:
                p.box(cell, fill, 4)
            p.text(str(value), cell.center, size * 0.5 / p.scale, ink, "center", "mono")
            if j == 0:
                p.text(f"i={i}", (box.left, cell.centery), small, theme.muted)
            if i == 0:
                below = cell.centerx, cell.bottom + p.px(4)
                p.text(f"j={j}", below, small, theme.muted, "midtop")
