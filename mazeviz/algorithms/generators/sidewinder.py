from itertools import pairwise

from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Events, Extend
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid


def sidewinder(grid: SquareGrid, rng: Rng) -> Events:
    """Grow a run eastward; close it with one way north."""
    rows = grid.each_row()
    north = -grid.columns
    for west, east in pairwise(next(rows)):
        yield Extend(west, east)
    for row in rows:
        first, last = row[0], row[-1]
        for cell in row:
            if cell < last and rng.random() < 0.5:
                yield Extend(cell, cell + 1)
            else:
                door = rng.between(first, cell)
                yield Carve(door, door + north)
                first = cell + 1


SIDEWINDER = Algorithm(
    "sidewinder",
    "Sidewinder",
    sidewinder,
    rank=5,
    needs_rows=True,
    streams=True,
    how="It grows a run eastward. When a coin says stop, it opens north from one random cell of "
    "the run.",
    gist="Runs grow east, and each closes with one passage north.",
    bias="The top row is one corridor, and the way to it never goes south.",
    cost="Time in proportion to the cells; it remembers only where the run began.",
    watch="Each run gets exactly one passage north.",
)
