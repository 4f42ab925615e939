"""Where the start and the goal go."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.common.errors import BadInput
from mazeviz.model.graph import outline
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Place
from mazeviz.model.rng import Rng

Gap = tuple[int, int]


def place_ends(maze: Maze, rule: str, rng: Rng) -> Maze:
    grid = maze.grid
    gaps: list[Gap] = []
    if rule == "farthest":
        start = int(maze.distances(maze.start).argmax())
        goal = int(maze.distances(start).argmax())
    elif rule == "corners":
        cells = np.unique(grid.border[0])
        slant = np.add(*grid.centres(cells)).round(6)
        start, goal = int(cells[slant.argmin()]), int(cells[len(cells) - 1 - slant[::-1].argmax()])
    elif rule == "inside":
        cells = inner_cells(grid)
        first, second = rng.between(0, len(cells) - 1), rng.between(1, len(cells) - 1)
        start, goal = int(cells[first]), int(cells[(first + second) % len(cells)])
    else:
        gaps = _opposite(grid, rng) if rule == "edges" else _along_one(grid, rng)
        start, goal = gaps[0][0], gaps[1][0]
    start = _nearest_open(maze, start, avoid=-1)
    goal = _nearest_open(maze, goal, avoid=start)
    return replace(maze, gaps=tuple(dict.fromkeys(gaps))).with_ends(start, (goal,))


def move_ends(maze: Maze, start: Place | None, goal: Place | None, rule: str) -> Maze:
    """Put either end on a given cell, or among rock on the nearest open one.

    An end that is not given stays where the rule put it, unless the given one takes that cell or
    the rule is "farthest".
    """
    grid = maze.grid
    placed = [maze.start, maze.goals[0]]
    ends = placed.copy()
    given = {index: place for index, place in enumerate([start, goal]) if place}
    for index, place in given.items():
        taken = ends[0] if index and start and start != goal else -1
        ends[index] = _nearest_open(maze, grid.cell_at(*place), avoid=taken)
    if len(given) == 1:
        (index,) = given
        if rule == "farthest":
            ends[1 - index] = int(maze.distances(ends[index]).argmax())
        elif ends[0] == ends[1]:
            ends[1 - index] = placed[index]
    gaps = {cell: side for cell, side in maze.gaps if cell in ends}
    for index in given:
        gaps |= _gap_at(grid, ends[index])
    in_order = tuple((cell, gaps[cell]) for cell in dict.fromkeys(ends) if cell in gaps)
    return replace(maze, gaps=in_order).with_ends(ends[0], (ends[1],))


def _gap_at(grid: Grid, cell: int) -> dict[int, int]:
    """The cell's piece of the outer wall that lies farthest from the middle, if it has any."""
    cells, sides = outline(grid)
    cells, sides = cells[cells == cell], sides[cells == cell]
    if not len(cells):
        return {}
    x0, y0, x1, y1 = grid.side_ends(cells, sides)
    reach = np.hypot(x0 + x1 - grid.width, y0 + y1 - grid.height).round(6)
    return {cell: int(sides[reach.argmax()])}


def inner_cells(grid: Grid) -> Ints:
    """The cells that are off the border, if there are enough for both ends."""
    inner = grid.inside.copy()
    inner[grid.border[0]] = False
    if inner.sum() < 2:
        raise BadInput("ends 'inside' need two cells off the border; use a larger size")
    return np.flatnonzero(inner)


def _nearest_open(maze: Maze, cell: int, avoid: int) -> int:
    if maze.floor[cell] and cell != avoid:
        return cell
    cells = np.flatnonzero(maze.floor)
    x, y = np.subtract(maze.grid.centres(cells), np.array(maze.grid.centre(cell))[:, None])
    return int(cells[np.where(cells == avoid, np.inf, (x * x + y * y).round(6)).argmin()])


@lru_cache(maxsize=1)  # a study makes thousands of mazes on one grid
def _edges(grid: Grid) -> list[list[Gap]]:
    """The pieces of outer wall along the top, bottom, left and right, each in order along it."""
    cells, sides = outline(grid)
    x0, y0, x1, y1 = grid.side_ends(cells, sides)
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    length = np.hypot(x1 - x0, y1 - y0)
    right, down = (y1 - y0) / length, (x0 - x1) / length  # the way that each piece faces
    ragged = grid.mask is not None or grid.has_rings
    edges = []
    for depth, facing, along in [(-y, -down, x), (y, down, x), (-x, -right, y), (x, right, y)]:
        faces = facing > 0.4
        band = max(0.3, 0.12 * float(np.ptp(depth))) if ragged else 0.3
        chosen = np.flatnonzero(faces & (depth >= depth[faces].max() - band))
        chosen = chosen[np.argsort(along[chosen].round(6), kind="stable")]
        edges.append(list(zip(cells[chosen].tolist(), sides[chosen].tolist())))
    return edges


def _opposite(grid: Grid, rng: Rng) -> list[Gap]:
    top, bottom, left, right = _edges(grid)
    both = [(top, bottom), (left, right)]
    # In a single row the top and bottom edges are the same cells, and a word reads left to right.
    apart = [pair for pair in both if dict(pair[0]).keys().isdisjoint(dict(pair[1]))]
    if grid.mask is not None and len(apart) == 2:
        x, y = grid.centres(grid.border[0])
        apart = [both[int(np.ptp(x) > np.ptp(y))]]
    return [rng.choice(edge) for edge in rng.choice(apart or both)]


def _along_one(grid: Grid, rng: Rng) -> list[Gap]:
    edges = _edges(grid)
    longest = max(len(dict(edge)) for edge in edges)
    if longest == 1:
        return _opposite(grid, rng)
    edge = rng.choice([edge for edge in edges if 2 * len(dict(edge)) > longest])
    quarter = max(1, len(edge) // 4)
    return [rng.choice(edge[:quarter]), rng.choice(edge[-quarter:])]
