"""What each cell is made of, in the form that every lossless format shares."""

from dataclasses import replace

import numpy as np

from mazeviz.common.arrays import Bools, Bytes
from mazeviz.common.errors import BadInput
from mazeviz.model.grid import Grid
from mazeviz.model.maze import MUD_COST, Maze

FLOOR, ROCK, MUD, OUTSIDE = range(4)
# The usual mud is ~. Mud of another cost is its digit, which only our own JSON can hold.
SYMBOLS = b".#~/2346789"
_COSTS = np.array([1, 1, MUD_COST, 1, 2, 3, 4, 6, 7, 8, 9], np.uint8)


def ground_of(maze: Maze) -> Bytes:
    ground = np.full(maze.grid.size, FLOOR, np.uint8)
    for cost in maze.mud_costs:
        ground[maze.costs == cost] = _COSTS.tolist().index(cost)
    ground[~maze.floor] = ROCK
    ground[~maze.grid.inside] = OUTSIDE
    return ground


def plain_ground_of(maze: Maze, format_name: str) -> Bytes:
    """The ground, for a format that knows only the usual mud."""
    ground = ground_of(maze)
    if ground.max() > OUTSIDE:
        raise BadInput(f"{format_name} can hold only mud that costs {MUD_COST}; use .json")
    return ground


def maze_on(grid: Grid, ground: Bytes, opened: Bools) -> Maze:
    """`Maze.of`, with the mask, rock and mud that the ground calls for."""
    inside = ground != OUTSIDE
    costs = _COSTS.take(ground)
    mud = costs > 1
    if not inside.all():
        grid = type(grid)(grid.columns, grid.rows, inside)
    maze = Maze.of(grid, (ground == FLOOR) | mud, opened)
    return replace(maze, costs=costs if mud.any() else None)
