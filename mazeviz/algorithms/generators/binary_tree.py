from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Events
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid


def binary_tree(grid: SquareGrid, rng: Rng, bias: tuple[int, int]) -> Events:
    """Open one of two directions from every cell."""
    sideways = bias[0]  # east is 1, west is -1
    upright = bias[1] * grid.columns  # south or north
    for row in grid.each_row():
        has_upright = 0 <= row[0] + upright < grid.size
        edge = row[-1] if sideways > 0 else row[0]
        for cell in row:
            if cell == edge:  # no coin: one way at most
                if has_upright:
                    yield Carve(cell, cell + upright)
            elif has_upright and rng.random() < 0.5:
                yield Carve(cell, cell + upright)
            else:
                yield Carve(cell, cell + sideways)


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
    gist="Each cell opens one of the same two walls.",
    bias="Strong: two edges are unbroken corridors, and all paths slant towards their corner.",
    cost="Time in proportion to the cells; it remembers nothing.",
    watch="The two open edges and the diagonal grain.",
)
