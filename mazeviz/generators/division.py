from mazeviz.model.algorithm import Algorithm
from mazeviz.model.events import Build, Events
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid


def division(grid: SquareGrid, rng: Rng) -> Events:
    """Split each chamber by a wall with one gap."""
    # A chamber: its first cell, then the stride and
    # the number of cells each way.
    chambers = [(0, 1, grid.columns, grid.columns, grid.rows)]
    while chambers:
        first, across, wide, along, long = chambers.pop()
        if wide < long or (wide == long and rng.chance(0.5)):
            across, wide, along, long = along, long, across, wide
        if long == 1:
            continue
        cut = rng.between(1, wide - 1)
        beyond = first + cut * across
        wall = range(beyond, beyond + long * along, along)
        gap = rng.choice(wall)
        for cell in wall:
            if cell != gap:
                yield Build(cell - across, cell)
        if wide - cut > 1:
            chambers.append((beyond, across, wide - cut, along, long))
        if cut > 1:
            chambers.append((first, across, cut, along, long))


DIVISION = Algorithm(
    "division",
    "Division",
    division,
    rank=12,
    starts_from=Field.OPEN,
    needs_rows=True,
    how="It starts with one open chamber, builds a wall across it with one gap, and does the same "
    "on each side.",
    bias="Long straight walls and boxes within boxes.",
    cost="Time in proportion to the cells; memory for a short stack of chambers.",
    watch="The first gap: every path between the two halves must use it.",
)
