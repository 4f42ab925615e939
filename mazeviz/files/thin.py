"""Square mazes as two planes of thin walls, with the top row first.

`across`, of shape (rows + 1, columns), has the wall above each cell and then the bottom edge.
`down`, of shape (rows, columns + 1), has the wall left of each cell and then the right edge.
"""

from dataclasses import replace

import numpy as np

from mazeviz.common.arrays import Bools, Bytes
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft
from mazeviz.files.ground import maze_on
from mazeviz.model.maze import Maze
from mazeviz.model.shapes import new_grid
from mazeviz.model.shapes.square import EAST, NORTH, SOUTH, WEST


def thin_draft(family: str, across: Bools, down: Bools, ground: Bytes | None = None) -> Draft:
    grid = new_grid("square", across.shape[1], down.shape[0])
    opened = ~np.stack([across[:-1], down[:, 1:], across[1:], down[:, :-1]], axis=-1).reshape(-1, 4)
    maze = maze_on(grid, np.zeros(grid.size, np.uint8) if ground is None else ground, opened)
    cells, sides = maze.grid.border
    holes = opened[cells, sides] & maze.floor[cells]
    gaps = tuple(zip(cells[holes].tolist(), sides[holes].tolist()))
    return Draft(replace(maze, gaps=gaps), family, openings=[cell for cell, _ in gaps])


def wall_planes(maze: Maze, format_name: str) -> tuple[Bools, Bools]:
    """`across` and `down`. Rock and cells outside the mask have all four walls."""
    if maze.grid.shape != "square":
        raise BadInput(
            f"{format_name} can hold only square cells, not the {maze.grid.shape} shape; "
            "use .json or a picture"
        )
    across = np.vstack([maze.walls_on(NORTH), maze.walls_on(SOUTH)[-1:]])
    return across, np.hstack([maze.walls_on(WEST), maze.walls_on(EAST)[:, -1:]])
