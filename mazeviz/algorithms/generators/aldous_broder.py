from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Drop, Events, Move
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def aldous_broder(grid: Grid, rng: Rng) -> Events:
    """Walk at random; carve only into unvisited cells."""
    cell = rng.choice(grid.cells)
    visited = grid.cell_set([cell])
    yield Drop(cell)
    walk = grid.random_walk(cell, rng)
    for _ in range(len(grid.cells) - 1):
        for ahead in walk:
            if ahead not in visited:
                break
            yield Move(cell, ahead)
            cell = ahead
        yield Carve(cell, ahead)
        visited.add(ahead)
        cell = ahead


ALDOUS_BRODER = Algorithm(
    "aldous-broder",
    "Aldous-Broder",
    aldous_broder,
    rank=8,
    mouse=True,
    how="One random walk, over walls and all. It carves only when it enters an unvisited cell.",
    gist="The mouse wanders at random, and carves only into new cells.",
    bias="None: every possible maze is equally likely.",
    cost="Slow: about n log² n moves for n cells, and n² in a narrow strip.",
    watch="The quick start, and the long search for the last few cells.",
)
