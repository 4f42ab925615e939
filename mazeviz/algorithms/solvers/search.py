from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import trace
from mazeviz.model.events import Drop, Search, Visit
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def search(maze: Maze, rng: Rng, frontier: Frontier) -> Search:
    """Breadth-first by queue, depth-first by stack."""
    cell = maze.start
    came_from = {cell: cell}
    yield Drop(cell)
    while cell not in maze.goals:
        for other in maze.exits(cell):
            if other not in came_from:
                yield frontier.push(cell, other)
        while cell in came_from:
            if not frontier:
                return None
            yield frontier.pop()
            parent, cell = frontier.popped
        came_from[cell] = parent
        yield Visit(parent, cell)
    return trace(came_from, cell)


BFS = Algorithm(
    "bfs",
    "Breadth-first search",
    search,
    rank=4,
    family="solver",
    order="queue",
    how="It notes each unexplored neighbour on a queue, and explores the oldest entry next.",
    bias="Finds a path with the fewest moves. It takes no notice of mud.",
    cost="Time and memory in proportion to the cells explored.",
    watch="A wave: all cells at one distance come before any at the next.",
)
DFS = Algorithm(
    "dfs",
    "Depth-first search",
    search,
    rank=5,
    family="solver",
    order="stack",
    how="The same function as breadth-first search with a stack: the newest entry comes next.",
    bias="Finds a path, though with loops often a long one.",
    cost="Time and memory in proportion to the cells explored.",
    watch="It follows one branch to its end before it tries another.",
)
