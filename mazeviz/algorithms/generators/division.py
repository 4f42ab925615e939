from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Build, Events
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid

# Its top left cell, its width and its height. A plain tuple, since there are so many.
Chamber = tuple[int, int, int]


def division(grid: SquareGrid, rng: Rng) -> Events:
    """Split each chamber by a wall with one gap."""
    if grid.columns == 1 or grid.rows == 1:
        return  # a corridor needs no walls
    chambers = [(0, grid.columns, grid.rows)]
    while chambers:
        wall, across = cut_last(chambers, grid, rng)
        gap = rng.choice(wall)
        for cell in wall:
            if cell != gap:
                yield Build(cell, cell + across)


def cut_last(chambers: list[Chamber], grid: SquareGrid, rng: Rng) -> tuple[range, int]:
    """Replace the last chamber by its halves, less any that is only a corridor.

    Returns the cells along one side of the cut, and the stride that crosses it.
    """
    first, width, height = chambers.pop()
    columns = grid.columns
    if width > height or (width == height and rng.random() < 0.5):
        left = rng.between(1, width - 1)
        if width - left > 1:
            chambers.append((first + left, width - left, height))
        if left > 1:
            chambers.append((first, left, height))
        return range(first + left - 1, first + height * columns, columns), 1
    upper = rng.between(1, height - 1)
    beside = first + (upper - 1) * columns
    if height - upper > 1:
        chambers.append((beside + columns, width, height - upper))
    if upper > 1:
        chambers.append((first, width, upper))
    return range(beside, beside + width), columns


DIVISION = Algorithm(
    "division",
    "Division",
    division,
    rank=12,
    starts_from=Field.OPEN,
    needs_rows=True,
    how="It starts with one open chamber, builds a wall across it with one gap, and does the same "
    "on each side.",
    gist="Each chamber is cut in two by a wall with one gap.",
    bias="Long straight walls and boxes within boxes.",
    cost="Time in proportion to the cells; memory for a short stack of chambers.",
    watch="The first gap: every path between the two halves must use it.",
)
