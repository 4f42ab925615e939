from mazeviz.model.algorithm import Algorithm
from mazeviz.model.events import Carve, Events
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid


def binary_tree(grid: SquareGrid, rng: Rng, bias: tuple[int, int]) -> Events:
    """Open one of two directions from every cell."""
    across, down = bias[0], bias[1] * grid.columns
    for row in grid.each_row():
        has_row = 0 <= row[0] + down < grid.size
        edge = row[-1] if across > 0 else row[0]
        for cell in row:
            if cell == edge:
                if has_row:
                    yield Carve(cell, cell + down)
            elif has_row and rng.random() < 0.5:
                yield Carve(cell, cell + down)
            else:
                yield Carve(cell, cell + across)


BINARY_TREE = Algorithm(
    "binary-tree",
    "Binary tree",
    binary_tree,
    rank=6,
    options={"ne": (1, -1), "nw": (-1, -1), "se": (1, 1), "sw": (-1, 1)},
    needs_rows=True,
    streams=True,
    how="Each cell tosses a coin to open one of two directions; at an edge it opens the only one "
    "possible.",
    bias="Strong: two edges are unbroken corridors, and all paths slant towards their corner.",
    cost="Time in proportion to the cells; it remembers nothing.",
    watch="The two open edges and the diagonal grain.",
)
