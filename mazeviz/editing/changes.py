"""Changes to a whole maze. Each is a plain function, so that a worker can do a large one."""

from dataclasses import replace
from itertools import islice, takewhile

import numpy as np

from mazeviz.algorithms.generators.braid import braid
from mazeviz.algorithms.generators.loops import eat_loops
from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput
from mazeviz.model.ends import place_ends
from mazeviz.model.events import Events
from mazeviz.model.grid import NOWHERE, Grid, packed
from mazeviz.model.maze import MUD_COST, Maze
from mazeviz.model.rng import Rng

NO_REGROWTH = "eaten walls do not grow back on this maze; undo, or build them in Edit"


def empty_field(grid: Grid) -> Maze:
    return Maze.of(grid, grid.inside.copy())


def set_door(grid: Grid, doors: Bytes, cell: int, other: int, opened: bool) -> None:
    for near, far in (cell, other), (other, cell):
        bit = 1 << grid.side_to(near, far)
        doors[near] = doors[near] | bit if opened else doors[near] & 255 - bit


def resized(maze: Maze, grid: Grid) -> Maze:
    """Each cell keeps its column and row. New cells are open floor."""
    old = maze.grid
    source = np.full(grid.size, NOWHERE)  # for each new cell, the old one in its place
    for row in range(min(old.rows, grid.rows)):
        kept = min(len(old.row(row)), len(grid.row(row)))
        source[grid.row(row)[0] :][:kept] = old.row(row)[:kept]
    known = source != NOWHERE
    # A side is a wall only where it was one, between two cells that are both still here.
    walls = maze.partitions()[source] & known[:, None] & np.append(known, False)[grid.table]
    new = Maze.of(grid, maze.floor[source] | ~known, ~walls)
    starts, goals = (
        np.flatnonzero(np.isin(source, ends)).tolist() for ends in (maze.start, maze.goals)
    )
    if maze.costs is not None and (costs := np.where(known, maze.costs[source], 1)).max() > 1:
        new = replace(new, costs=costs)
    return new.with_ends(next(iter(starts), None), tuple(goals))


def with_ends_by(maze: Maze, rule: str, seed: int) -> Maze:
    return place_ends(maze, rule, Rng(seed, "ends"))


def costs_with_mud(maze: Maze, share: float, seed: int) -> Bytes:
    """Add or clear mud until it covers a share. What was painted is the last to be cleared."""
    mud = np.zeros(maze.grid.size, bool) if maze.mud is None else maze.mud.copy()
    cells = packed(np.flatnonzero(maze.floor))
    change = round(share * len(cells)) - int(np.count_nonzero(mud))
    dealt = Rng(seed, "mud").deal(cells)
    if change >= 0:
        mud[list(islice((cell for cell in dealt if not mud[cell]), change))] = True
    else:
        scattered = list(takewhile(lambda cell: mud[cell], dealt))
        painted = np.setdiff1d(np.flatnonzero(mud), scattered).tolist()
        mud[[*reversed(scattered), *painted][:-change]] = False
    costs = np.where(mud, np.uint8(MUD_COST), np.uint8(1))
    if maze.costs is not None:
        costs = np.where(mud & (maze.costs > 1), maze.costs, costs)
    return costs


def doors_with_loops(maze: Maze, share: float, seed: int) -> Bytes:
    """Eat walls until there is this share of a loop for each cell."""
    more = share - maze.verdict.loops / np.count_nonzero(maze.floor)
    if more < 0:
        raise BadInput(NO_REGROWTH)
    return _doors_after(maze, eat_loops(maze, Rng(seed, "loops"), float(more)))


def doors_with_braid(maze: Maze, share: float, seed: int) -> Bytes:
    return _doors_after(maze, braid(maze, Rng(seed, "braid"), share))


def _doors_after(maze: Maze, eaten: Events) -> Bytes:
    doors = maze.doors.copy()
    for event in eaten:
        set_door(maze.grid, doors, event.cell, event.other, True)
    return doors
