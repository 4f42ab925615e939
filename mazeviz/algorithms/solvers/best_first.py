from functools import partial

from mazeviz.algorithms.frontier import PriorityFrontier
from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import trace
from mazeviz.model.events import Drop, Search, Visit
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def best_first(maze: Maze, rng: Rng, past: int, future: int) -> Search:
    """Explore the entry with the lowest priority."""
    cell = maze.start
    frontier = PriorityFrontier()
    came_from = {cell: cell}
    spent = {cell: 0}
    yield Drop(cell)
    while cell not in maze.goals:
        for other in maze.exits(cell):
            if other not in came_from:
                cost = spent[cell] + maze.cost(other)
                priority = cost if past else 0
                if future:
                    priority += maze.estimate(other)
                yield frontier.push(cell, other, priority)
        while cell in came_from:
            if not frontier:
                return None
            yield frontier.pop()
            parent, cell = frontier.popped
        came_from[cell] = parent
        spent[cell] = spent[parent] + maze.cost(cell)
        yield Visit(parent, cell)
    return trace(came_from, cell)


_priority_search = partial(
    Algorithm,
    family="solver",
    order="priority",
    cost="Time n log n and memory n, for n cells explored.",
)
DIJKSTRA = _priority_search(
    "dijkstra",
    "Dijkstra",
    partial(best_first, past=1, future=0),
    rank=6,
    how="It explores the entry with the lowest cost so far.",
    bias="Finds the cheapest path; without mud, that is the shortest.",
    watch="The wave slows down in mud and flows round it.",
)
A_STAR = _priority_search(
    "a-star",
    "A*",
    partial(best_first, past=1, future=1),
    rank=7,
    how="It explores the entry with the lowest cost so far plus an estimate of the rest. The "
    "estimate ignores walls, so it is never too high.",
    bias="Finds the cheapest path, and explores no more cells than Dijkstra, but for ties.",
    watch="The wave leans towards the goal.",
)
GREEDY = _priority_search(
    "greedy",
    "Greedy best-first",
    partial(best_first, past=0, future=1),
    rank=8,
    how="It explores the entry that looks nearest to the goal, whatever it cost to get there.",
    bias="Often quick, but with loops its path need not be the shortest.",
    watch="It runs into dead ends that point at the goal.",
)
