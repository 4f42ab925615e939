"""The pass that adds loops after any generator."""

from itertools import islice

from mazeviz.model.events import Eat, Events
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def eat_loops(maze: Maze, rng: Rng, share: float) -> Events:
    """Eat extra walls between open cells, at random."""
    count = round(share * int(maze.floor.sum()))
    walls = maze.grid.random_walls(rng, maze.partitions())
    for cell, other in islice(walls, count):
        yield Eat(cell, other)
