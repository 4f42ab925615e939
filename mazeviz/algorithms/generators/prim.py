from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Drop, Events
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def prim(grid: Grid, rng: Rng, frontier: Frontier) -> Events:
    """Attach a random frontier cell to the maze."""
    cell = rng.choice(grid.cells)
    carved = grid.cell_set([cell])
    noted = grid.cell_set([cell])
    yield Drop(cell)
    while True:
        for other in grid.neighbours_outside(cell, noted):
            noted.add(other)
            yield frontier.push(cell, other)
        if not frontier:
            return
        yield frontier.pop()
        _, cell = frontier.popped
        options = grid.neighbours_inside(cell, carved)
        yield Carve(rng.choice(options), cell)
        carved.add(cell)


PRIM = Algorithm(
    "prim",
    "Prim",
    prim,
    rank=10,
    order="random",
    how="The frontier is the cells beside the maze. A random one is attached to a random carved "
    "neighbour.",
    gist="A random cell beside the maze joins it, again and again.",
    bias="The most dead ends of all, and short paths that point at the first cell.",
    cost="Time and memory in proportion to the cells.",
    watch="A round blot that grows everywhere along its rim.",
)
