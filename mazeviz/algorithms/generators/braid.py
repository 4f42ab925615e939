"""The pass that opens dead ends after any generator."""

from mazeviz.model.events import Eat, Events
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def braid(maze: Maze, rng: Rng, share: float) -> Events:
    """Give a share of the dead ends one more passage."""
    dead_ends = set(maze.dead_ends())
    to_keep = len(dead_ends) - round(share * len(dead_ends))
    for cell in rng.deal(maze.dead_ends()):
        if len(dead_ends) <= to_keep:
            return
        walled = maze.behind_walls(cell)
        if cell in dead_ends and walled:
            also_dead = [c for c in walled if c in dead_ends]
            other = rng.choice(also_dead or walled)
            yield Eat(cell, other)
            dead_ends -= {cell, other}
