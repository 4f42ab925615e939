import numpy as np

from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import Stuck
from mazeviz.model.events import Drop, Move, Search, Touch
from mazeviz.model.graph import distances, outline
from mazeviz.model.grid import NOWHERE
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def wall_follower(maze: Maze, rng: Rng, turn: int) -> Search:
    """Keep one hand on the wall."""
    grid = maze.grid
    cell = maze.start
    walk = [maze.start]
    yield Drop(cell)
    for ahead in way_to_a_wall(maze):
        yield Move(cell, ahead)
        walk.append(cell := ahead)
    side = first_wall(maze, cell)
    first_cell, first_side = cell, side
    while cell not in maze.goals:
        ahead = maze.through(cell, side)
        if ahead == NOWHERE:
            yield Touch(cell, side)
        else:
            yield Move(cell, ahead)
            side = grid.side_to(ahead, cell)
            walk.append(cell := ahead)
        side = grid.next_side(cell, side, turn)
        if cell == first_cell and side == first_side:
            raise Stuck("trapped", island(maze, walk, turn))
    return walk


def walls_of(maze: Maze, cell: int) -> list[int]:
    sides = np.arange(maze.grid.sides)
    real = maze.grid.has_side(np.full_like(sides, cell), sides)
    return [int(side) for side in sides[real] if maze.through(cell, side) == NOWHERE]


def first_wall(maze: Maze, cell: int) -> int:
    """The side to put a hand on: the outer wall, if the cell has a piece of it."""
    walls = walls_of(maze, cell)
    if any(maze.grid.across(cell, side) == NOWHERE for side in walls):
        cells, sides = outline(maze.grid)
        walls = sides[cells == cell].tolist() or walls
    return walls[0] if walls else 0


def way_to_a_wall(maze: Maze) -> list[int]:
    """From a start in the open, the cells up to the nearest wall or goal."""
    if walls_of(maze, maze.start):
        return []
    walled = (maze.table != maze.grid.table).any(axis=1)
    walled[maze.grid.border[0]] = walled[list(maze.goals)] = True
    moves = distances(maze.table, np.flatnonzero(walled).tolist())
    way = [maze.start]
    while moves[way[-1]]:
        way.append(min(maze.exits(way[-1]), key=lambda cell: int(moves[cell])))
    return way[1:]


def island(maze: Maze, walk: list[int], turn: int) -> str:
    """Say who is on an island. A left hand goes anticlockwise only round an inner wall."""
    lap = walk[walk.index(walk[-1]) :]
    x, y = maze.grid.centres(np.array(lap))
    clockwise_area = float(np.sum(x[:-1] * y[1:] - x[1:] * y[:-1]))
    if clockwise_area * turn < -1e-3:
        return "Its start was on an island: the wall in its hand joins no outer wall."
    return "The goal is on an island: the outer wall in its hand never touches it."


WALL_FOLLOWER = Algorithm(
    "wall-follower",
    "Wall follower",
    wall_follower,
    rank=2,
    family="solver",
    options={"left": 1, "right": -1},
    mouse=True,
    hand=True,
    legend={"touched": "Wall in its hand"},
    how="It keeps one hand on the wall. When it is back in the same cell with the same heading, "
    "it is trapped.",
    gist="The mouse keeps one hand on the wall.",
    bias="Always solves a perfect maze. With loops it fails if the wall in its hand never touches "
    "the goal.",
    cost="Along the wall it walks each passage at most twice, and it needs no map.",
    watch="The wall in its hand. With loops and both ends inside, that is often the wrong wall.",
)
