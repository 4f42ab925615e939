"""Mazes in which every cell is floor or rock, and there are no thin walls."""

from dataclasses import replace

import numpy as np

from mazeviz.common.arrays import Bools, Ints
from mazeviz.files.draft import Draft
from mazeviz.model.maze import Maze
from mazeviz.model.shapes import new_grid
from mazeviz.model.shapes.square import EAST, NORTH, SOUTH, WEST


def block_draft(family: str, floor: Bools) -> Draft:
    """`floor` has the shape (rows, columns)."""
    rows, columns = floor.shape
    maze = Maze.of(new_grid("square", columns, rows), floor.ravel())
    openings = [int(run.min()) for run in _open_runs(floor)] if is_walled(floor) else []
    gaps = tuple((cell, _outward(cell, columns, rows)) for cell in openings)
    return Draft(replace(maze, gaps=gaps), family, openings=openings)


def is_walled(floor: Bools, most_gaps: int = 4) -> bool:
    """Whether the outermost cells are a wall, with at most a few gaps in it."""
    if min(floor.shape) < 3:
        return False
    rim = floor.ravel()[_rim(*floor.shape)]
    gaps = int(np.sum(rim & ~np.roll(rim, 1)))
    return gaps <= most_gaps and int(rim.sum()) <= max(2, len(rim) // 6)


def _rim(rows: int, columns: int) -> Ints:
    """The outermost cells, clockwise."""
    along, down, last = np.arange(columns - 1), np.arange(rows - 1) * columns, rows * columns - 1
    return np.concatenate([along, down + columns - 1, last - along, last - columns + 1 - down])


def _open_runs(floor: Bools) -> list[Ints]:
    """Each unbroken stretch of floor in the outer wall: a wide gap is still one gap."""
    rim, flat = _rim(*floor.shape), floor.ravel()
    rim = np.roll(rim, -int(flat[rim].argmin()))
    runs = np.split(rim, np.flatnonzero(np.diff(flat[rim])) + 1)
    return [run for run in runs if flat[run[0]]]


def _outward(cell: int, columns: int, rows: int) -> int:
    row, column = divmod(cell, columns)
    return NORTH if row == 0 else SOUTH if row == rows - 1 else EAST if column else WEST
