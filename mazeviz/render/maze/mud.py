"""The specks that tell mud from floor, and its cost."""

from pygame import Surface

from mazeviz.common.arrays import Ints
from mazeviz.model.maze import Maze
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import Theme, mix

COSTS_FROM = 17  # pixels to a cell


def mud_sprite(theme: Theme, cell: float, aside: bool = False) -> Surface:
    shape, share = ("corners", 0.88) if aside else ("specks", 0.7)
    return sprite(shape, round(cell * share), mix(theme.mud, theme.ink, 0.6))


def shows_costs(maze: Maze) -> bool:
    """Where all the mud costs the same, the legend says so."""
    return len(maze.mud_costs) > 1


def draw_mud(p: Painter, view: Viewport, maze: Maze, cells: Ints, aside: bool) -> None:
    """On those of some cells that are muddy. Set `aside`, it leaves their middles free."""
    if maze.mud is not None:
        specks = mud_sprite(p.theme, view.cell, aside or shows_costs(maze))
        p.stamps(specks, *view.centres(cells[maze.mud[cells]]))
        draw_costs(p, view, maze, cells, aside)


def draw_costs(p: Painter, view: Viewport, maze: Maze, cells: Ints, in_corner: bool) -> None:
    if maze.mud is None or not shows_costs(maze) or view.cell < COSTS_FROM:
        return
    cells = cells[maze.mud[cells]]
    away, size = view.cell * 0.36 * in_corner, view.cell * (0.22 if in_corner else 0.45)
    x, y = (axis + away for axis in view.centres(cells))
    if in_corner:
        p.stamps(sprite("dot", round(size * 1.2), p.theme.mud), x, y)
    for cell, across, down in zip(cells.tolist(), x.tolist(), y.tolist()):
        p.text(str(maze.cost(cell)), (across, down), round(size) / p.scale, p.theme.ink, "center")
