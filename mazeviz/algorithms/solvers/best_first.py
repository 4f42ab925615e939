from collections.abc import Callable
from functools import partial

from mazeviz.algorithms.frontier import PriorityFrontier
from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import trace
from mazeviz.model.events import Search, Visit
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng

CellScore = Callable[[Maze, int], int]


def best_first(maze: Maze, rng: Rng, cost: CellScore, h: CellScore) -> Search:
    """Explore the cell with the lowest f = g + h."""
    start = maze.start
    g = {start: 0}
    came_from = {start: start}
    frontier = PriorityFrontier()
    yield frontier.push(start, start, h(maze, start))
    while frontier:
        yield frontier.pop()
        parent, cell = frontier.popped
        if parent != came_from[cell]:
            continue  # stale: a cheaper way was found
        if cell in maze.goals:
            yield Visit(parent, cell)
            return trace(came_from, cell)
        for other in maze.exits(cell):
            new_g = g[cell] + cost(maze, other)
            if other not in g or new_g < g[other]:
                g[other] = new_g
                came_from[other] = cell
                f = new_g + h(maze, other)
                yield frontier.push(cell, other, f)
        yield Visit(parent, cell)
    return None


def zero(maze: Maze, cell: int) -> int:
    return 0


_priority_search = partial(
    Algorithm,
    family="solver",
    order="priority",
    takes_order=True,
    cost="Time n log n and memory n, for n cells explored.",
)
DIJKSTRA = _priority_search(
    "dijkstra",
    "Dijkstra",
    partial(best_first, cost=Maze.cost, h=zero),
    labels="g",
    waits_once=True,
    rank=6,
    how="It explores the entry with the lowest g, the cost so far. It is A* with h = 0.",
    gist="The search takes the waiting cell that was cheapest to reach.",
    bias="Finds the cheapest path; without mud, that is the shortest.",
    watch="The wave slows down in mud and flows round it.",
)
A_STAR = _priority_search(
    "a-star",
    "A*",
    partial(best_first, cost=Maze.cost, h=Maze.estimate),
    labels="f",
    rank=7,
    how="It explores the entry with the lowest f = g + h: the cost so far plus an estimate of the "
    "rest. The estimate ignores walls, so it is never too high.",
    gist="The search takes the waiting cell with the lowest cost so far plus estimate.",
    bias="Finds the cheapest path, and explores no more cells than Dijkstra, but for ties.",
    watch="The wave leans towards the goal.",
)
GREEDY = _priority_search(
    "greedy",
    "Greedy best-first",
    partial(best_first, cost=zero, h=Maze.estimate),
    labels="h",
    waits_once=True,
    rank=8,
    how="It explores the entry that looks nearest to the goal, whatever it cost to get there.",
    gist="The search takes the waiting cell that looks nearest to the goal.",
    bias="Often quick, but with loops its path need not be the shortest.",
    watch="It runs into dead ends that point at the goal.",
)
