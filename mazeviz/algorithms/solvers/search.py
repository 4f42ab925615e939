from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import trace
from mazeviz.model.events import Search, Visit
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def bfs(maze: Maze, rng: Rng, frontier: Frontier) -> Search:
    """Mark each cell as it joins the queue."""
    came_from = {maze.start: maze.start}
    yield frontier.push(maze.start, maze.start)
    while frontier:
        yield frontier.pop()
        parent, cell = frontier.popped
        if cell in maze.goals:
            yield Visit(parent, cell)
            return trace(came_from, cell)
        for other in maze.exits(cell):
            if other not in came_from:
                came_from[other] = cell
                yield frontier.push(cell, other)
        yield Visit(parent, cell)
    return None


def dfs(maze: Maze, rng: Rng, frontier: Frontier) -> Search:
    """Mark each cell as it leaves the stack."""
    came_from: dict[int, int] = {}
    yield frontier.push(maze.start, maze.start)
    while frontier:
        yield frontier.pop()
        parent, cell = frontier.popped
        if cell in came_from:
            continue  # a stale entry
        came_from[cell] = parent
        if cell in maze.goals:
            yield Visit(parent, cell)
            return trace(came_from, cell)
        for other in frontier.lined_up(maze.exits(cell)):
            if other not in came_from:
                yield frontier.push(cell, other)
        yield Visit(parent, cell)
    return None


BFS = Algorithm(
    "bfs",
    "Breadth-first search",
    bfs,
    rank=4,
    family="solver",
    order="queue",
    takes_order=True,
    labels="moves",
    waits_once=True,
    how="Each neighbour that is not yet marked is marked and joins a queue, so none waits twice. "
    "The oldest entry is explored next.",
    gist="The search spreads evenly, always from the cell that has waited longest.",
    bias="Finds a path with the fewest moves. It takes no notice of mud.",
    cost="Time and memory in proportion to the cells explored.",
    watch="A wave: all cells at one distance come before any at the next.",
)
DFS = Algorithm(
    "dfs",
    "Depth-first search",
    dfs,
    rank=5,
    family="solver",
    order="stack",
    takes_order=True,
    labels="visit",
    how="Each unexplored neighbour goes on a stack, and the newest entry is explored next. A cell "
    "may wait twice, so that cells come in the order of the recursive version.",
    gist="The search dives, always from the newest waiting cell.",
    bias="Finds a path, though with loops often a long one.",
    cost="Time and memory in proportion to the cells explored.",
    watch="It follows one branch to its end before it tries another.",
)
