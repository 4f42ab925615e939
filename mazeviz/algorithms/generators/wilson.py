from itertools import pairwise

from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.walk import Walk
from mazeviz.model.events import Carve, Drop, Erase, Events, Wander
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def wilson(grid: Grid, rng: Rng) -> Events:
    """Wander until the tree is met; carve the walk."""
    root = rng.choice(grid.cells)
    tree = grid.cell_set([root])
    yield Drop(root)
    for cell in grid.cells:
        if cell in tree:
            continue
        walk = Walk(cell)
        for ahead in grid.random_walk(cell, rng):
            closed_a_loop = walk.step_to(ahead)
            if closed_a_loop:
                yield Erase(cell, ahead)
            else:
                yield Wander(cell, ahead)
                if ahead in tree:
                    break
            cell = ahead
        for cell, back in pairwise(walk.cells[::-1]):
            yield Carve(cell, back)
            tree.add(back)


WILSON = Algorithm(
    "wilson",
    "Wilson",
    wilson,
    rank=7,
    mouse=True,
    legend={"trail": "Random walk"},
    how="From a cell outside the tree it walks at random, erasing each loop that it makes, until "
    "it meets the tree. Then it carves what is left of the walk.",
    gist="A random walk erases its loops until it meets the maze, and is then carved.",
    bias="None: every possible maze is equally likely.",
    cost="About n log n moves for n cells, and n² in a narrow strip. The first walks are long.",
    watch="Loops being erased, and how the walks shorten as the tree grows.",
)
