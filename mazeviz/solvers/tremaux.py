from collections import Counter

from mazeviz.model.algorithm import Algorithm
from mazeviz.model.events import Chalk, Drop, Move, Search
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def tremaux(maze: Maze, rng: Rng) -> Search:
    """Chalk each passage; never use one a third time."""
    marks: Counter[tuple[int, int]] = Counter()
    cell, behind, walk = maze.start, -1, [maze.start]
    yield Drop(cell)
    while cell not in maze.goals:
        ways = rng.shuffled(maze.exits(cell))
        been_here = sum(marks[cell, w] > 0 for w in ways) > 1
        ways.sort(key=lambda way: marks[cell, way])
        if been_here and marks[cell, behind] == 1:
            ahead = behind
        elif ways and marks[cell, ways[0]] < 2:
            ahead = ways[0]
        else:
            return None
        marks[cell, ahead] += 1
        marks[ahead, cell] += 1
        yield Chalk(cell, ahead, marks[cell, ahead])
        yield Move(cell, ahead)
        cell, behind = ahead, cell
        walk.append(cell)
    return walk


TREMAUX = Algorithm(
    "tremaux",
    "Trémaux",
    tremaux,
    rank=3,
    family="solver",
    mouse=True,
    how="It marks each passage that it walks. If a new passage leads to a known cell it turns "
    "back; otherwise it takes the passage with the fewest marks, and never one with two.",
    bias="Works with loops, though its path need not be the shortest.",
    cost="It walks each passage at most twice.",
    watch="The passages with one mark lead back to the start.",
)
