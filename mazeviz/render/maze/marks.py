"""What lies on the cells: dots, diamonds, numbers, links between them, and the ends."""

import numpy as np
from pygame import Surface

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.model import events as ev
from mazeviz.model.layers import Mark, Side
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cells.cell_colours import mark_colours, shows_sets
from mazeviz.render.maze.mud import draw_mud
from mazeviz.render.maze.search_marks import draw_explored
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import sprite, start_sign
from mazeviz.render.theme import Colour, Theme, mix

# Pixels to a cell. Marks wait for larger cells where there may be many in view.
MARKS_FROM, NUMBERS_FROM, MANY = (8, 14), 17, 4000
# The shape of each mark and its size as a share of the cell. No two differ by colour alone.
MARK_SIGNS = {
    Mark.WAITING: ("diamond", 0.52),
    Mark.TRAIL: ("dot", 0.36),
    Mark.ERASED: ("cross", 0.5),
    Mark.FROM_GOAL: ("ring", 0.3),
    Mark.PATH: ("dot", 0.5),
    Mark.DEAD: ("dot", 0.3),
    Mark.ROUTE: ("dot", 0.5),
}


def mark_sprite(theme: Theme, mark: Mark, cell: float, on_floor: bool = False) -> Surface:
    shape, share = MARK_SIGNS[mark]
    colour = theme.ink if mark is Mark.FROM_GOAL else mark_colours(theme)[mark]
    edge = theme.ink if mark is Mark.WAITING and on_floor else None
    if mark in (Mark.PATH, Mark.DEAD, Mark.TRAIL) and cell > 16:
        edge = theme.floor  # so that it stands out on any colouring
        share *= 1.25
    return sprite(shape, max(4, round(cell * share)), colour, edge)


def draw_marks(
    p: Painter, view: Viewport, scene: Scene, cells: Ints, seen: Bools | None, labelled: bool
) -> None:
    """Everything on some cells that are large enough to carry marks.

    A search that is `labelled` writes its numbers on them, and has its own way with the path.
    """
    theme = p.theme
    cells = cells if seen is None else cells[seen[cells]]
    x, y = view.centres(cells)
    if scene.maze:
        draw_mud(p, view, scene.maze, cells, labelled)
    if labelled and scene.search:
        second = scene.layers.marks[cells] == int(Mark.FROM_GOAL)
        ring, away = mark_sprite(theme, Mark.FROM_GOAL, view.cell * 0.6), view.cell * 0.3
        p.stamps(ring, x[second] - away, y[second] + away)
        return draw_explored(p, view, scene.search, cells)
    _draw_sides(p, view, scene, cells)
    marks = scene.layers.marks[cells]
    numbered = view.cell >= NUMBERS_FROM and shows_numbers(scene)
    for mark in MARK_SIGNS.keys() - {Mark.WAITING}:  # those change with every push
        if (chosen := marks == int(mark)).any() and not (numbered and mark is Mark.ROUTE):
            sign = mark_sprite(theme, mark, view.cell, scene.solving)
            p.stamps(sign, x[chosen], y[chosen])
    if numbered:
        numbers = scene.layers.numbers(cells)
        light = (scene.layers.floor[cells] == 0) & (not shows_sets(scene))
        for number, pale, *at in zip(*(a[numbers >= 0].tolist() for a in (numbers, light, x, y))):
            size = round(view.cell * min(0.5, 1.3 / len(str(number))))
            ink = theme.floor if pale else theme.ink
            p.text(str(number), (at[0], at[1]), size / p.scale, ink, "center", "medium")


def shows_numbers(scene: Scene) -> bool:
    return scene.shows(ev.Number) or (shows_sets(scene) and scene.algorithm.numbers_sets)


def draw_grid_lines(p: Painter, view: Viewport, scene: Scene, cells: Ints) -> None:
    """A faint line across each passage of some cells."""
    sides, index = (scene.layers.sides[:, cells] & 1).nonzero()
    once = view.grid.neighbours_of(cells)[index, sides] > cells[index]
    x0, y0, x1, y1 = view.grid.side_ends(cells[index][once], sides[once])
    # It stops short of the corners, so that it cuts no wall there.
    dx, dy = 0.12 * (x1 - x0), 0.12 * (y1 - y0)
    x0, y0, x1, y1 = x0 + dx, y0 + dy, x1 - dx, y1 - dy
    colour, smooth = mix(p.theme.floor, p.theme.ink, 0.17), not view.grid.rectilinear
    p.lines((*view.pixels(x0, y0), *view.pixels(x1, y1)), colour, 1, smooth)


def _draw_sides(p: Painter, view: Viewport, scene: Scene, cells: Ints) -> None:
    if not scene.shows(ev.Route, ev.Wander, ev.Chalk, ev.Touch, ev.Seal, ev.Cut):
        return
    grid, theme = view.grid, p.theme
    values = scene.layers.sides[:, cells]
    neighbours = grid.neighbours_of(cells)
    smooth = not grid.rectilinear

    def those(value: Side, once: bool = True) -> tuple[Ints, Ints, Ints]:
        sides, index = (values == int(value)).nonzero()
        others = neighbours[index, sides]
        keep = (others > cells[index]) | (not once)
        return cells[index][keep], sides[keep], others[keep]

    def ends(near: Ints, sides: Ints) -> tuple[Floats, Floats, Floats, Floats]:
        x0, y0, x1, y1 = grid.side_ends(near, sides)
        return (*view.pixels(x0, y0), *view.pixels(x1, y1))

    walls = {Side.TOUCHED: theme.touched, Side.SEALED: theme.dead, Side.CUT: theme.trail}
    for value, colour in walls.items():
        near, sides, _ = those(value, once=value is not Side.TOUCHED)
        p.lines(ends(near, sides), colour, view.wall + 2, smooth)
    chalk = sprite("dot", max(4, round(view.cell * 0.26)), theme.trail)
    for value, shares in (Side.ONCE, [0.5]), (Side.TWICE, [0.33, 0.67]):
        x0, y0, x1, y1 = ends(*those(value)[:2])
        for share in shares:
            p.stamps(chalk, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
    route = mix(theme.path, theme.floor, 0.45) if shows_numbers(scene) else theme.path
    for value, colour, share in (Side.WANDERED, theme.trail, 0.12), (Side.ROUTE, route, 0.2):
        near, _, far = those(value)
        p.lines((*view.centres(near), *view.centres(far)), colour, view.cell * share, smooth)


def draw_thin_route(p: Painter, view: Viewport, scene: Scene) -> None:
    """Where cells are smaller than pixels, sampling would break up the path that was found."""
    if scene.result and scene.result.path:
        stride = max(1, int(1.8 / view.pitch))  # specks are two pixels across, so they still touch
        cells = np.array(scene.result.path[::stride], np.int32)
        for part in np.array_split(cells, 1 + len(cells) // 8000):  # small arrays are the quickest
            p.specks(*view.centres(part), np.array([p.theme.path], np.uint8))


def draw_ends(p: Painter, view: Viewport, scene: Scene, least: int, labelled: bool = False) -> None:
    """The first cell while carving; then the start and the goals, never under `least` pixels.

    A goal that a `labelled` search has reached needs the room for its number.
    """
    theme = p.theme
    size = max(least, round(view.cell * (0.7 if labelled else 0.8)))
    signs: list[tuple[Surface, tuple[int, ...]]] = []
    if scene.maze:
        signs.append((start_sign(round(size * 0.9), theme.start), (scene.maze.start,)))
        marks = scene.layers.marks
        goals = tuple(goal for goal in scene.maze.goals if not (labelled and marks[goal]))
        signs.append((sprite("star", size, theme.goal, theme.ink), goals))
    elif scene.run.carving and scene.tally.count(ev.Drop):
        signs.append((sprite("ring", size * 2 // 3, theme.ink), (scene.run.carving.first,)))
    for sign, cells in signs:
        p.stamps(sign, *view.centres(np.array(cells, int)))


def outline_cell(
    p: Painter, view: Viewport, cell: int, colour: Colour, ink: Colour, width: int
) -> None:
    """Point at a cell, so that it is found at any zoom."""
    if view.cell < 4 * width:
        for radius, shade, line in (5 * width + 1, ink, width + 2), (5 * width, colour, width):
            p.circle(view.centre(cell), radius, shade, line)
        return
    corners = view.outline(cell)
    for shade, line in (ink, width + 2), (colour, width):
        for start, end in zip(corners, corners[1:] + corners[:1]):
            p.line([start, end], shade, line)
            p.circle(start, line / 2, shade)
