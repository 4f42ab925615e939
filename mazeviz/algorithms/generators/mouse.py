from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import FRONTIER_OPTIONS, Algorithm
from mazeviz.model.events import Carve, DeadEnd, Drop, Events
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def mouse(grid: Grid, rng: Rng, frontier: Frontier) -> Events:
    """Gnaw onward; at a dead end, ask the frontier."""
    cell = rng.first_cell(grid.cells)
    visited = grid.cell_set([cell])
    yield Drop(cell)
    while True:
        fresh = grid.neighbours_outside(cell, visited)
        if fresh:
            ahead, *others = rng.shuffled(fresh)
            for other in frontier.lined_up(others):
                yield frontier.push(cell, other)
        else:
            yield DeadEnd(cell)
            ahead = cell
            while ahead in visited:
                if not frontier:
                    return
                yield frontier.pop()
                cell, ahead = frontier.popped
        yield Carve(cell, ahead)
        visited.add(ahead)
        cell = ahead


MOUSE = Algorithm(
    "mouse",
    "Mouse",
    mouse,
    rank=1,
    options=FRONTIER_OPTIONS,
    mouse=True,
    takes_order=True,
    how="The mouse gnaws into a random unvisited neighbour and notes the others on the frontier. "
    "At a dead end it takes entries until one is still unvisited, and carries on there.",
    gist="The mouse gnaws on; at each dead end it jumps to {next}.",
    bias="Long winding corridors and few dead ends, whatever the frontier. A stack makes a much "
    "deeper tree than a queue.",
    cost="Time and memory in proportion to the cells.",
    watch="Where it jumps from a dead end: close by with a stack, far back with a queue.",
)
