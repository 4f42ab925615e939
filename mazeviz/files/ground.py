"""What each cell is made of, in the form that every lossless format shares."""

from dataclasses import replace

import numpy as np

from mazeviz.model.arrays import Bools, Bytes
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze

FLOOR, ROCK, MUD, OUTSIDE = range(4)
SYMBOLS = b".#~/"


def ground_of(maze: Maze) -> Bytes:
    ground = np.full(maze.grid.size, FLOOR, np.uint8)
    if maze.mud is not None:
        ground[maze.mud] = MUD
    ground[~maze.floor] = ROCK
    ground[~maze.grid.inside] = OUTSIDE
    return ground


def maze_on(grid: Grid, ground: Bytes, opened: Bools) -> Maze:
    """`Maze.of`, with the mask, rock and mud that the ground calls for."""
    inside, mud = ground != OUTSIDE, ground == MUD
    if not inside.all():
        grid = type(grid)(grid.columns, grid.rows, inside)
    maze = Maze.of(grid, (ground == FLOOR) | mud, opened)
    return replace(maze, mud=mud if mud.any() else None)
