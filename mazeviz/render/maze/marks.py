"""What lies on the cells: dots, diamonds, numbers, links between them, and the ends."""

import numpy as np
import pygame
from pygame import Surface

from mazeviz.model import events as ev
from mazeviz.model.arrays import Bools, Floats, Ints
from mazeviz.model.layers import Mark, Side
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.cell_colours import mark_colours, shows_sets
from mazeviz.render.paint import lettering, stroke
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


def mud_sprite(theme: Theme, cell: float) -> Surface:
    return sprite("specks", round(cell * 0.7), mix(theme.mud, theme.ink, 0.6))


def _stamp(picture: Surface, image: Surface, x: Floats, y: Floats) -> None:
    lefts, tops = (x - image.width / 2 + 0.5).astype(int), (y - image.height / 2 + 0.5).astype(int)
    picture.fblits([(image, place) for place in zip(lefts.tolist(), tops.tolist())])


def draw_marks(
    picture: Surface, view: Viewport, scene: Scene, theme: Theme, cells: Ints, seen: Bools | None
) -> None:
    """Everything on some cells that are large enough to carry marks."""
    cells = cells if seen is None else cells[seen[cells]]
    x, y = view.centres(cells)
    if scene.maze and scene.maze.mud is not None:
        muddy = scene.maze.mud[cells]
        _stamp(picture, mud_sprite(theme, view.cell), x[muddy], y[muddy])
    _draw_sides(picture, view, scene, theme, cells)
    marks = scene.layers.marks[cells]
    numbered = view.cell >= NUMBERS_FROM and shows_numbers(scene)
    for mark in MARK_SIGNS.keys() - {Mark.WAITING}:  # those change with every push
        if (chosen := marks == int(mark)).any() and not (numbered and mark is Mark.ROUTE):
            sign = mark_sprite(theme, mark, view.cell, scene.solving)
            _stamp(picture, sign, x[chosen], y[chosen])
    if numbered:
        numbers = scene.layers.numbers(cells)
        light = (scene.layers.floor[cells] == 0) & (not shows_sets(scene))
        for number, pale, *at in zip(*(a[numbers >= 0].tolist() for a in (numbers, light, x, y))):
            size = round(view.cell * min(0.5, 1.3 / len(str(number))))
            text = lettering(str(number), "medium", size, theme.floor if pale else theme.ink)
            picture.blit(text, (at[0] - text.width / 2, at[1] - text.height / 2))


def shows_numbers(scene: Scene) -> bool:
    return scene.shows(ev.Number) or (shows_sets(scene) and scene.algorithm.numbers_sets)


def _lines(picture: Surface, colour: Colour, width: float, smooth: bool, *ends: Floats) -> None:
    """Lines from x0, y0 to x1, y1."""
    draw = pygame.draw.aaline if smooth else pygame.draw.line
    for x0, y0, x1, y1 in zip(*((end - 0.5).tolist() for end in ends)):
        draw(picture, colour, (x0, y0), (x1, y1), max(1, round(width)))


def draw_grid_lines(
    picture: Surface, view: Viewport, scene: Scene, theme: Theme, cells: Ints
) -> None:
    """A faint line across each passage of some cells."""
    sides, index = (scene.layers.sides[:, cells] & 1).nonzero()
    once = view.grid.table[cells[index], sides] > cells[index]
    x0, y0, x1, y1 = view.grid.side_ends(cells[index][once], sides[once])
    colour, smooth = mix(theme.floor, theme.ink, 0.17), not view.grid.rectilinear
    _lines(picture, colour, 1, smooth, *view.pixels(x0, y0), *view.pixels(x1, y1))


def _draw_sides(picture: Surface, view: Viewport, scene: Scene, theme: Theme, cells: Ints) -> None:
    if not scene.shows(ev.Route, ev.Wander, ev.Chalk, ev.Touch, ev.Seal, ev.Cut):
        return
    grid = view.grid
    values = scene.layers.sides[:, cells]
    smooth = not grid.rectilinear

    def those(value: Side, once: bool = True) -> tuple[Ints, Ints, Ints]:
        sides, index = (values == int(value)).nonzero()
        others = grid.table[cells[index], sides]
        keep = (others > cells[index]) | (not once)
        return cells[index][keep], sides[keep], others[keep]

    def ends(near: Ints, sides: Ints) -> tuple[Floats, Floats, Floats, Floats]:
        x0, y0, x1, y1 = grid.side_ends(near, sides)
        return (*view.pixels(x0, y0), *view.pixels(x1, y1))

    walls = {Side.TOUCHED: theme.touched, Side.SEALED: theme.dead, Side.CUT: theme.trail}
    for value, colour in walls.items():
        near, sides, _ = those(value, once=value is not Side.TOUCHED)
        _lines(picture, colour, view.wall + 2, smooth, *ends(near, sides))
    chalk = sprite("dot", max(4, round(view.cell * 0.26)), theme.trail)
    for value, shares in (Side.ONCE, [0.5]), (Side.TWICE, [0.33, 0.67]):
        x0, y0, x1, y1 = ends(*those(value)[:2])
        for share in shares:
            _stamp(picture, chalk, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
    route = mix(theme.path, theme.floor, 0.45) if shows_numbers(scene) else theme.path
    for value, colour, share in (Side.WANDERED, theme.trail, 0.12), (Side.ROUTE, route, 0.2):
        near, _, far = those(value)
        _lines(picture, colour, view.cell * share, smooth, *view.centres(near), *view.centres(far))


def draw_thin_route(picture: Surface, view: Viewport, scene: Scene, theme: Theme) -> None:
    """Where cells are smaller than pixels, sampling would break up the path that was found."""
    if scene.result and scene.result.path:
        x, y = view.centres(np.flatnonzero(scene.layers.marks == int(Mark.ROUTE)))
        inside = (x >= 0) & (y >= 0) & (x < picture.width - 1) & (y < picture.height - 1)
        columns, rows = x[inside].astype(int), y[inside].astype(int)
        pixels = pygame.surfarray.pixels2d(picture)
        for right, down in (0, 0), (1, 0), (0, 1), (1, 1):
            pixels[columns + right, rows + down] = picture.map_rgb(theme.path)


def draw_ends(picture: Surface, view: Viewport, scene: Scene, theme: Theme, least: int) -> None:
    """The first cell while carving; then the start and the goals, never under `least` pixels."""
    size = max(least, round(view.cell * 0.8))
    signs: list[tuple[Surface, tuple[int, ...]]] = []
    if scene.maze:
        signs.append((start_sign(round(size * 0.9), theme.start), (scene.maze.start,)))
        signs.append((sprite("star", size, theme.goal, theme.ink), scene.maze.goals))
    elif scene.run.carving and scene.tally.count(ev.Drop):
        signs.append((sprite("ring", size * 2 // 3, theme.ink), (scene.run.carving.first,)))
    for sign, cells in signs:
        _stamp(picture, sign, *view.centres(np.array(cells)))


def outline_cell(
    picture: Surface, view: Viewport, cell: int, colour: Colour, ink: Colour, width: int
) -> None:
    """Point at a cell, so that it is found at any zoom."""
    if view.cell < 4 * width:
        for radius, shade, line in (5 * width + 1, ink, width + 2), (5 * width, colour, width):
            pygame.draw.aacircle(picture, shade, view.centre(cell), radius, line)
        return
    corners = view.outline(cell)
    for shade, line in (ink, width + 2), (colour, width):
        for start, end in zip(corners, corners[1:] + corners[:1]):
            stroke(picture, shade, start, end, line)
            pygame.draw.aacircle(picture, shade, start, line / 2)
