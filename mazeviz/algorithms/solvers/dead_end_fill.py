from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import trace
from mazeviz.model.events import Plug, Search, Visit
from mazeviz.model.grid import CellSet
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def dead_end_fill(maze: Maze, rng: Rng) -> Search:
    """Fill dead ends; then search what is left."""
    filled = maze.grid.cell_set()
    ends = {maze.start, *maze.goals}
    for cell in maze.cells:
        while cell not in ends and cell not in filled:
            ways = maze.exits_outside(cell, filled)
            if len(ways) > 1:
                break  # not a dead end
            yield Plug(cell)
            filled.add(cell)
            if ways:
                cell = ways[0]
    return (yield from search_the_rest(maze, filled))


def search_the_rest(maze: Maze, filled: CellSet) -> Search:
    """Go breadth-first through the unfilled cells."""
    queue = [maze.start]
    came_from = {maze.start: maze.start}
    for cell in queue:
        yield Visit(came_from[cell], cell)
        if cell in maze.goals:
            return trace(came_from, cell)
        for other in maze.exits_outside(cell, filled):
            if other not in came_from:
                came_from[other] = cell
                queue.append(other)
    return None


DEAD_END_FILL = Algorithm(
    "dead-end-fill",
    "Dead-end filling",
    dead_end_fill,
    rank=10,
    family="solver",
    takes_order=True,
    labels="moves",
    how="Seeing the whole maze, it fills each dead end back to its junction. Then it searches "
    "what is left breadth-first.",
    gist="Dead ends are filled in, and then what is left is searched.",
    bias="In a perfect maze only the solution is left. Loops are never filled.",
    cost="Time and memory in proportion to the cells.",
    watch="The solution appears without anyone having walked it.",
)
