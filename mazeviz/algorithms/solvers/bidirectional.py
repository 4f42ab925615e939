from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import trace
from mazeviz.model.events import Search, Visit
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng

FROM_START, FROM_GOAL = 0, 1


def bidirectional(maze: Maze, rng: Rng, frontier: Frontier) -> Search:
    """Spread from both ends until the waves meet."""
    if maze.start in maze.goals:
        return [maze.start]
    came_from: dict[int, int] = {}
    wave = dict.fromkeys(maze.goals, FROM_GOAL)
    wave[maze.start] = FROM_START
    for end in maze.start, *maze.goals:
        yield frontier.push(end, end)
    while frontier:
        yield frontier.pop()
        parent, cell = frontier.popped
        if cell not in came_from:
            came_from[cell] = parent
            wave[cell] = wave[parent]
            yield Visit(parent, cell, wave[cell])
            for other in maze.exits(cell):
                if other not in came_from:
                    yield frontier.push(cell, other)
        elif wave[cell] != wave[parent]:  # they meet
            return join(maze, came_from, parent, cell)
    return None


def join(maze: Maze, came_from: dict[int, int], cell: int, other: int) -> list[int]:
    """The path from the start to a goal through two neighbours of different waves."""
    path = trace(came_from, cell) + trace(came_from, other)[::-1]
    return path if path[0] == maze.start else path[::-1]


BIDIRECTIONAL = Algorithm(
    "bidirectional",
    "Bidirectional search",
    bidirectional,
    rank=9,
    family="solver",
    order="queue",
    two_waves=True,
    takes_order=True,
    labels="moves",
    legend={"explored": "From the start"},
    how="Two breadth-first waves, one from the start and one from the goal, take turns in one "
    "queue until they meet.",
    gist="Two waves spread, from the start and from the goal, until they meet.",
    bias="Finds a path with the fewest moves.",
    cost="Time and memory in proportion to the cells explored.",
    watch="The waves meet halfway along the path.",
)
