from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import FRONTIER_OPTIONS, Algorithm
from mazeviz.model.events import Carve, DeadEnd, Drop, Events
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def growing_tree(grid: Grid, rng: Rng, frontier: Frontier) -> Events:
    """Take every move from the frontier."""
    cell = rng.first_cell(grid.cells)
    visited = grid.cell_set([cell])
    yield Drop(cell)
    while True:
        fresh = grid.neighbours_outside(cell, visited)
        for other in frontier.lined_up(rng.shuffled(fresh)):
            yield frontier.push(cell, other)
        if not fresh:
            yield DeadEnd(cell)
        while cell in visited:
            if not frontier:
                return
            yield frontier.pop()
            parent, cell = frontier.popped
        yield Carve(parent, cell)
        visited.add(cell)


GROWING_TREE = Algorithm(
    "growing-tree",
    "Growing tree",
    growing_tree,
    rank=2,
    options=FRONTIER_OPTIONS,
    mouse=True,
    takes_order=True,
    how="Every unvisited neighbour goes on the frontier, and every move comes from it.",
    gist="Every passage is carved to {next}.",
    bias="A stack winds like the mouse. A queue is breadth-first, with straight spokes from the "
    "first cell. Random gives many short dead ends.",
    cost="Time and memory in proportion to the cells.",
    watch="With a queue, the ripple that spreads from the first cell.",
)
