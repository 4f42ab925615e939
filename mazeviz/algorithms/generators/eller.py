from itertools import pairwise

from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.row_sets import RowSets
from mazeviz.model.events import Carve, Events
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid


def eller(grid: SquareGrid, rng: Rng) -> Events:
    """Join sets along a row; send each set down."""
    sets = RowSets()
    for row in grid.each_row():
        last = row.stop == grid.size
        yield from sets.enter(row)
        for west, east in pairwise(row):
            wanted = last or rng.chance(0.5)
            if wanted and not sets.same(west, east):
                yield from sets.merge(west, east)
                yield Carve(west, east)
        if last:
            break
        for members in sets.each():
            sure = rng.choice(members)
            for cell in members:
                if cell == sure or rng.chance(0.4):
                    below = cell + grid.columns
                    yield sets.pass_down(cell, below)
                    yield Carve(cell, below)
    yield from sets.leave()


ELLER = Algorithm(
    "eller",
    "Eller",
    eller,
    rank=4,
    needs_rows=True,
    streams=True,
    numbers_sets=True,
    legend={"number": "Set number"},
    how="Row by row, it joins neighbours of different sets at random and sends at least one "
    "passage down from each set. The last row joins all that are left.",
    gist="Row by row, sets of cells are joined, and each sends a passage down.",
    bias="Slight: the last row has longer corridors.",
    cost="Time about in proportion to the cells; memory for one row, so it can go on for ever.",
    watch="Neighbours with the same number are never joined: that would close a loop.",
)
