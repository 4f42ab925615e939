from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Events, Keep
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng
from mazeviz.model.sets import DisjointSets


def kruskal(grid: Grid, rng: Rng) -> Events:
    """Open each wall that parts two different sets."""
    sets = DisjointSets(grid.size)
    count = len(grid.cells)
    for cell, other in grid.random_walls(rng):
        if sets.same(cell, other):
            yield Keep(cell, other)
        else:
            yield from sets.merge(cell, other)
            yield Carve(cell, other)
            count -= 1
            if count == 1:
                return


KRUSKAL = Algorithm(
    "kruskal",
    "Kruskal",
    kruskal,
    rank=9,
    how="Every cell begins as its own set. Walls come up in random order, and one is opened when "
    "it parts two different sets.",
    gist="Walls come up at random, and each opens if it parts two sets.",
    bias="Many short dead ends, with no direction favoured.",
    cost="Time at most n log n for n cells; memory in proportion to the cells.",
    watch="Small sets merging, until a few large ones swallow the rest.",
)
