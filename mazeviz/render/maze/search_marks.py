"""A search's own numbers on cells that are large enough, with an arrow to where each came from."""

import numpy as np
from pygame import Rect

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.playback.scene import Scene
from mazeviz.playback.search import Reached, SearchState
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.mud import draw_costs
from mazeviz.render.maze.waiting import draw_place
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.sprites import arrow, sprite
from mazeviz.render.theme import Colour, Theme, mix

# Pixels to a cell: for a number, for g + h below it, and for the places of the next few out.
NUMBERS_FROM, SUMS_FROM, PLACES_FROM = 21, 46, 38


def arrow_colour(theme: Theme) -> Colour:
    return mix(theme.explored, theme.ink, 0.72)


def shows_tiles(scene: Scene) -> bool:
    """Whether waiting cells have a number. A visit's is not known until it happens."""
    return scene.search is not None and scene.search.labels != "visit"


def draw_explored(p: Painter, view: Viewport, search: SearchState, cells: Ints) -> None:
    reached = search.reached(cells)
    explored = reached.only(~reached.waiting)
    _draw_arrows(p, view, explored.cells, explored.parent, arrow_colour(p.theme))
    _draw_numbers(p, view, search, explored, p.theme.ink)


def draw_frontier_cells(
    p: Painter, view: Viewport, scene: Scene, cells: Ints, in_order: bool
) -> None:
    """The waiting cells. Unless `in_order`, nothing but their numbers tells which leaves next."""
    search, theme = scene.search, p.theme
    assert search
    reached = search.reached(cells)
    waiting = reached.only(reached.waiting)
    if shows_tiles(scene):
        p.stamps(
            sprite("tile", round(view.cell * 0.74), theme.waiting), *view.centres(waiting.cells)
        )
        _draw_numbers(p, view, search, waiting, theme.on_waiting, hidden=-1)
        draw_costs(p, view, search.maze, waiting.cells, in_corner=True)
        places = scene.next_out[: None if view.cell >= PLACES_FROM else 1] if in_order else ()
        for place, cell in enumerate(places, 1):
            x, y = view.centre(cell)
            pixels, away = max(11, round(view.cell * 0.25)), view.cell * 0.34
            p.stamp(sprite("dot", pixels + 2, theme.ink), (x - away, y - away))
            draw_place(p, (x - away, y - away), pixels, place)
    _draw_arrows(p, view, waiting.cells, waiting.parent, arrow_colour(theme))


def draw_path_back(p: Painter, view: Viewport, scene: Scene, traced: float) -> None:
    """A share of the path, from the goal back along the arrows; and the stars of reached goals."""
    search, theme = scene.search, p.theme
    assert search
    if route := scene.route_so_far:
        cells = np.array(route[::-1][: 1 + round(traced * (len(route) - 1))])
        x, y = view.centres(cells)
        inside = np.flatnonzero(_in_view(p, x, y, view.pitch))
        p.stamps(sprite("frame", round(view.cell * 0.82), theme.path), x[inside], y[inside])
        moves = np.column_stack([cells[:-1], cells[1:]])
        moves = moves[inside[inside < len(moves)]]
        # Beyond the meeting of two waves, the arrows point towards the goal.
        onward = search.log.parent[moves[:, 1]] == moves[:, 0]
        moves[onward] = moves[onward, ::-1]
        _draw_arrows(p, view, moves[:, 0], moves[:, 1], theme.path, 1.25)
    x, y = view.centres(search.reached(np.array(search.maze.goals)).cells)
    star, away = (
        sprite("star", round(view.cell * 0.42) + 4, theme.goal, theme.ink),
        view.cell * 0.34,
    )
    p.stamps(star, x + away, y - away)


def _in_view(p: Painter, x: Floats, y: Floats, reach: float) -> Bools:
    rect = p.canvas.rect.inflate(2 * reach, 2 * reach)
    inside: Bools = (x > rect.left) & (x < rect.right) & (y > rect.top) & (y < rect.bottom)
    return inside


def _draw_arrows(
    p: Painter, view: Viewport, cells: Ints, parents: Ints, colour: Colour, scale: float = 1
) -> None:
    """Each lies across the passage from its cell."""
    cells, parents = cells[cells != parents], parents[cells != parents]
    (x0, y0), (x1, y1) = view.centres(cells), view.centres(parents)
    headings = np.degrees(np.arctan2(y1 - y0, x1 - x0) / 10).round().astype(int) % 36 * 10
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    pixels = round(scale * (view.cell * 0.2 + 4))
    for heading in np.unique(headings).tolist():
        p.stamps(arrow(pixels, heading, colour), x[headings == heading], y[headings == heading])


def _draw_numbers(
    p: Painter,
    view: Viewport,
    search: SearchState,
    reached: Reached,
    ink: Colour,
    hidden: int | None = None,
) -> None:
    """The start's sign takes the place of its number, unless another cell is `hidden`."""
    hidden = search.maze.start if hidden is None else hidden
    sums = search.labels == "f" and view.cell >= SUMS_FROM
    columns = reached.cells, search.numbers(reached), reached.g, *view.centres(reached.cells)
    for cell, number, g, x, y in zip(*(column.tolist() for column in columns)):
        if cell == hidden:
            continue
        share = min(
            0.34 if sums else 0.46 if view.cell < SUMS_FROM else 0.4, 1.15 / len(str(number))
        )
        at = x, y - view.cell * 0.1 * sums
        p.text(str(number), at, round(view.cell * share) / p.scale, ink, "center", "medium")
        if sums:
            text = f"{g} + {number - g}"
            size = round(view.cell * min(0.21, 1.35 / len(text)))
            p.text(text, (x, y + view.cell * 0.2), size / p.scale, ink, "center")


def draw_card(p: Painter, view: Viewport, cell: int, lines: list[str], room: Rect) -> None:
    """Some lines about a cell, beside it. The first is their heading."""
    width = max(p.width(line, SMALL, "medium") for line in lines) + p.px(20)
    card = Rect(0, 0, width, p.px(18 * len(lines) + 12))
    (x, y), away = view.centre(cell), max(view.pitch * 0.6, p.px(18))
    card.left = round(x + away if x + away + width < room.right else x - away - width)
    card.top = round(y + away if y + away + card.height < room.bottom else y - away - card.height)
    card.clamp_ip(room)
    p.box(card, p.theme.panel)
    p.box(card, p.theme.muted, outline=1)
    body = p.inset(card, 10, 6)
    for number, line in enumerate(lines):
        p.text(line, p.cut(body, "top", 18).midleft, SMALL, face="regular" if number else "medium")
