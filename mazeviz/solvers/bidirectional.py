from mazeviz.model.algorithm import Algorithm
from mazeviz.model.events import Search, Visit
from mazeviz.model.frontier import Frontier
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng
from mazeviz.model.search import trace


def bidirectional(maze: Maze, rng: Rng, frontier: Frontier) -> Search:
    """Spread from both ends until the waves meet."""
    came_from: dict[int, int] = {}
    wave = dict.fromkeys(maze.goals, 1) | {maze.start: 0}
    if maze.start in maze.goals:
        return [maze.start]
    for end in maze.start, *maze.goals:
        yield frontier.push(end, end)
    while frontier:
        yield frontier.pop()
        parent, cell = frontier.popped
        if cell not in came_from:
            came_from[cell], wave[cell] = parent, wave[parent]
            yield Visit(parent, cell, wave[cell])
            for other in maze.exits(cell):
                if other not in came_from:
                    yield frontier.push(cell, other)
        elif wave[cell] != wave[parent]:
            near, far = sorted([cell, parent], key=wave.__getitem__)
            return trace(came_from, near) + trace(came_from, far)[::-1]
    return None


BIDIRECTIONAL = Algorithm(
    "bidirectional",
    "Bidirectional search",
    bidirectional,
    rank=9,
    family="solver",
    order="queue",
    legend={"explored": "From the start"},
    how="Two breadth-first waves, one from the start and one from the goal, take turns in one "
    "queue until they meet.",
    bias="Finds a path with the fewest moves.",
    cost="Time and memory in proportion to the cells explored.",
    watch="The waves meet halfway along the path.",
)
