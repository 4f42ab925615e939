"""A maze as layers of coloured lines and arcs: the one description behind SVG and PDF."""

from collections.abc import Iterator
from itertools import chain
from math import tau
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Bools, Ints
from mazeviz.export.pictures.strokes import NEAR, Points, Strokes
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.cells.cell_colours import Pixels
from mazeviz.render.theme import Colour, Theme, mix

# Widths, in cells
WALL, RIM, SOLUTION = 0.1, 0.17, 0.28
OVERLAP = 0.05  # of neighbouring colours, or a hairline would show between them
# The most cells in one layer. It bounds memory, and XML parsers refuse an attribute over 10 MB.
BAND = 1 << 16

# Marks, for a cell with room for a circle of radius 1
STAR = -0.8j * np.exp(1j * tau * np.arange(10) / 10) * np.tile([1, 0.48], 5) + 0.05j
PLAY = np.array([0.4, -0.2 + 0.35j, -0.2 - 0.35j])
DISC = 0.7
RIPPLE = np.array([-0.5 + 0.12j, -0.17 - 0.12j, 0.17 + 0.12j, 0.5 - 0.12j])
SQUARE = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j]) / 2
ARROWHEAD = np.array([0.5, -0.5 + 0.45j, -0.25, -0.5 - 0.45j])


class Layer(NamedTuple):
    """Strokes to fill, to draw with round ends and corners, or both."""

    role: str
    strokes: Strokes
    fill: Colour | None = None
    pen: Colour | None = None
    width: float = 0.0
    opacity: float = 1.0  # of the fill


class Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def extent(grid: Grid) -> Bounds:
    """The part of the grid's plane that gets ink, outer wall included."""
    low = 0j
    high = complex(grid.width, grid.height)
    if grid.mask is not None:
        corners = _sides(grid, *grid.border).cut(tau / 72).ends
        low = complex(corners.real.min(), corners.imag.min())
        high = complex(corners.real.max(), corners.imag.max())
    size = high - low
    return Bounds(low.real - RIM / 2, low.imag - RIM / 2, size.real + RIM, size.imag + RIM)


def layers(maze: Maze, theme: Theme, solution: list[int]) -> Iterator[Layer]:
    """From the bottom up, in the grid's own units. A role may take several layers, or none."""
    grid, goals = maze.grid, _bands(np.array(maze.goals))
    parts = chain(
        _ground(maze, theme),
        _walls(grid, maze.floor, maze.opened, maze.gaps, theme),
        solution_layers(grid, solution, theme.path),
        start_mark(complex(*grid.centre(maze.start)), grid.inradius, theme),
        (goal_marks(_centres(grid, band), grid.inradius, theme) for band in goals),
    )
    return (layer for layer in parts if len(layer.strokes))


def painted_cells(scene: Scene, colours: Pixels, theme: Theme, walls: float) -> Iterator[Layer]:
    """A scene's cells in the colours that a pane gives them, and its walls at some thickness."""
    grid, maze = scene.grid, scene.maze
    shades = colours[:-1] & np.uint32(0xFFFFFF)
    found, counts = np.unique(shades[grid.inside], return_counts=True)
    # The commonest colour goes under all the others.
    for rank, shade in enumerate(found[np.argsort(-counts)].tolist()):
        colour = shade >> 16, shade >> 8 & 255, shade & 255
        region = grid.inside & (shades == shade) if rank else grid.inside
        for layer in _region("cells" if rank else "floor", grid, region, colour):
            yield layer._replace(pen=colour, width=OVERLAP) if rank else layer
    if walls and maze:
        yield from _walls(grid, maze.floor, maze.opened, maze.gaps, theme, walls)
    elif walls:  # cells that are still solid show their walls too
        floor = np.append(scene.layers.floor > 0, False)
        opened = (scene.layers.sides.T & 1 > 0) & floor[:-1, None] & floor[grid.table]
        yield from _walls(grid, grid.inside, opened, (), theme, walls)


def solution_layers(
    grid: Grid, solution: list[int], colour: Colour, width: float = SOLUTION
) -> Iterator[Layer]:
    for first in range(0, len(solution) - 1, BAND):
        cells = np.array(solution[first : first + BAND + 1])
        yield Layer("solution", _route(grid, cells), pen=colour, width=width)


def start_mark(centre: complex, room: float, theme: Theme) -> list[Layer]:
    edge = np.array([centre + DISC * room])
    return [
        Layer("start", Strokes(edge, edge, np.array([tau]), centre), fill=theme.start),
        Layer("play", polygons(np.array([centre]), PLAY * room), fill=theme.floor),
    ]


def goal_marks(centres: Points, room: float, theme: Theme) -> Layer:
    return Layer("goal", polygons(centres, STAR * room), theme.goal, theme.ink, 0.12 * room)


def mud_sample(theme: Theme) -> list[Layer]:
    """A cell of mud round the origin, for a legend."""
    origin = np.zeros(1, complex)
    return [Layer("mud", polygons(origin, SQUARE), theme.mud), _ripples(origin, 0.5, theme)]


def _ripples(centres: Points, room: float, theme: Theme) -> Layer:
    points = centres[:, None] + RIPPLE * room
    ripples = Strokes.straight(points[:, :-1], points[:, 1:])
    return Layer("ripples", ripples, pen=mix(theme.mud, theme.ink, 0.55), width=WALL / 2)


def gap_arrows(maze: Maze, length: float, theme: Theme) -> Iterator[Layer]:
    """An arrowhead outside each gap, pointing the way, unless it would lie on a mask's cells."""
    grid = maze.grid
    for cell, side in maze.gaps:
        gap = _sides(grid, np.array([cell]), np.array([side]))
        outward = -1j * np.sign(gap.ends - gap.begins)
        centre = (gap.begins + gap.ends) / 2 + outward * (RIM + 0.6 * length)
        heading = -outward if cell == maze.start else outward
        arrow = polygons(centre, ARROWHEAD * length * heading)
        under = grid.locate(arrow.ends.real, arrow.ends.imag)
        if not grid.inside[under[under >= 0]].any():
            yield Layer("arrow", arrow, fill=theme.ink)


def _ground(maze: Maze, theme: Theme) -> Iterator[Layer]:
    grid = maze.grid
    yield from _region("floor", grid, grid.inside, theme.floor)
    yield from _region("rock", grid, grid.inside & ~maze.floor, theme.solid)
    if maze.mud is not None:
        mud = maze.mud & maze.floor
        yield from _region("mud", grid, mud, theme.mud)
        for cells in _bands(np.flatnonzero(mud)):
            yield _ripples(_centres(grid, cells), grid.inradius, theme)


def _region(role: str, grid: Grid, region: Bools, colour: Colour) -> Iterator[Layer]:
    for band in _bands(np.flatnonzero(region)):
        # Bands overlap by a cell, or a hairline would show between them.
        within = np.zeros(grid.size + 1, bool)
        within[band] = within[grid.table[band]] = True
        within &= np.append(region, False)
        cells = np.flatnonzero(within)
        outline = _chosen_sides(grid, cells, ~within[grid.table[cells]])
        yield Layer(role, outline.as_outlines(), fill=colour)


def _walls(
    grid: Grid,
    floor: Bools,
    opened: Bools,
    gaps: tuple[tuple[int, int], ...],
    theme: Theme,
    thickness: float = 1.0,
) -> Iterator[Layer]:
    is_gap = np.zeros_like(opened)
    for gap in gaps:
        is_gap[gap] = True
    for cells in _bands(np.flatnonzero(floor)):
        beyond = grid.table[cells]
        once = (beyond >= 0) & ((beyond > cells[:, None]) | ~floor[beyond])
        walls = _chosen_sides(grid, cells, once & ~opened[cells]).as_lines()
        yield Layer("walls", walls, pen=theme.wall, width=WALL * thickness)
    for cells in _bands(np.unique(grid.border[0])):
        rim = _chosen_sides(grid, cells, (grid.table[cells] < 0) & ~is_gap[cells]).as_lines()
        yield Layer("rim", rim, pen=theme.rim, width=max(RIM * min(thickness, 1), WALL * thickness))


def _route(grid: Grid, cells: Ints) -> Strokes:
    points = _centres(grid, cells)
    if not grid.has_rings:
        return Strokes.straight(points[:-1], points[1:]).merged()
    # A move between rings runs along the outer cell's spoke, since the inner may be twice as wide.
    middle = _middle(grid)
    here, there = points[:-1] - middle, points[1:] - middle
    rise = np.abs(there) - np.abs(here)
    spoke = np.angle(np.where(rise < -NEAR, here, there))
    elbows = middle + np.minimum(np.abs(here), np.abs(there)) * np.exp(1j * spoke)
    points = np.append(np.column_stack([points[:-1], elbows]), points[-1])
    along_ring = np.abs(np.diff(np.abs(points - middle))) < NEAR
    moves = Strokes.between(points[:-1], points[1:], along_ring, middle)
    return moves[np.abs(np.diff(points)) > NEAR].merged()


def _bands(cells: Ints) -> Iterator[Ints]:
    return (cells[first : first + BAND] for first in range(0, len(cells), BAND))


def _middle(grid: Grid) -> complex:
    return complex(grid.width, grid.height) / 2


def _centres(grid: Grid, cells: Ints) -> Points:
    x, y = grid.centres(cells)
    return x + 1j * y


def _sides(grid: Grid, cells: Ints, sides: Ints) -> Strokes:
    x0, y0, x1, y1 = grid.side_ends(cells, sides)
    curved = grid.side_radii(cells, sides) != 0
    return Strokes.between(x0 + 1j * y0, x1 + 1j * y1, curved, _middle(grid))


def _chosen_sides(grid: Grid, cells: Ints, chosen: Bools) -> Strokes:
    """`chosen` has a row for each of the cells and a column for each side."""
    places, sides = np.nonzero(chosen)
    real = grid.has_side(cells[places], sides)
    return _sides(grid, cells[places[real]], sides[real])


def polygons(centres: Points, corners: Points) -> Strokes:
    return Strokes.straight(centres[:, None] + corners, centres[:, None] + np.roll(corners, -1))
