from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Drop, Events, Retreat
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def backtracker(grid: Grid, rng: Rng) -> Events:
    """Carve onward at random; retreat from dead ends."""
    path = [rng.first_cell(grid.cells)]
    visited = grid.cell_set(path)
    yield Drop(path[0])
    while path:
        cell = path[-1]
        fresh = grid.neighbours_outside(cell, visited)
        if fresh:
            ahead = rng.choice(fresh)
            yield Carve(cell, ahead)
            visited.add(ahead)
            path.append(ahead)
        else:
            yield Retreat(path.pop())


BACKTRACKER = Algorithm(
    "backtracker",
    "Backtracker",
    backtracker,
    rank=3,
    mouse=True,
    takes_order=True,
    trail=True,
    how="Depth-first search with the path on a stack. It carves on at random, and from a dead end "
    "walks back until a cell has an unvisited neighbour.",
    gist="The mouse gnaws on, and from each dead end walks back along its path.",
    bias="Long winding corridors; about one cell in ten is a dead end.",
    cost="Time and memory in proportion to the cells.",
    watch="The retreat, cell by cell, as the stack shrinks.",
)
