from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Drop, Move, Retreat, Seal, Search
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def backtrack(maze: Maze, rng: Rng, walls: bool) -> Search:
    """Try ways at random; step back from dead ends."""
    path = [maze.start]
    seen = maze.grid.cell_set(path)
    yield Drop(maze.start)
    while path:
        cell = path[-1]
        if cell in maze.goals:
            return path
        ways = maze.exits_outside(cell, seen)
        if ways:
            ahead = rng.choice(ways)
            yield Move(cell, ahead)
            seen.add(ahead)
            path.append(ahead)
        else:
            if walls and len(path) > 1:
                yield Seal(cell, path[-2])
            yield Retreat(path.pop())
    return None


BACKTRACK = Algorithm(
    "backtrack",
    "Backtracking mouse",
    backtrack,
    rank=1,
    family="solver",
    options={"dots": False, "walls": True},
    mouse=True,
    trail=True,
    takes_order=True,
    chooses=True,
    how="It tries open directions at random and keeps its path on a stack, marked by red dots. At "
    "a dead end the dot turns blue and it steps back; with walls it also builds one behind it.",
    gist="The mouse tries each way: red dots are its path, and blue ones lead nowhere.",
    bias="Finds a path whenever there is one, though with loops not the shortest.",
    cost="It enters each cell at most once and leaves it at most once.",
    watch="The red dots are always one unbroken path from the start.",
)
