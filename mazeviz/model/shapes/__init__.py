"""The shapes of cell."""

from mazeviz.common.errors import BadInput, known
from mazeviz.model.grid import Grid
from mazeviz.model.shapes.circle import CircleGrid
from mazeviz.model.shapes.hexagon import HexGrid
from mazeviz.model.shapes.square import SquareGrid
from mazeviz.model.shapes.triangle import TriangleGrid

CELL_LIMIT = 5_000_000
SHAPES: dict[str, type[Grid]] = {
    "square": SquareGrid,
    "hex": HexGrid,
    "triangle": TriangleGrid,
    "circle": CircleGrid,
}


def new_grid(shape: str, columns: int, rows: int) -> Grid:
    """A grid with no mask. A size past the limit is refused before anything is allocated."""
    kind = SHAPES[known("shape", shape, SHAPES)]
    if columns < 1 or rows < 1:
        raise BadInput(f"size {columns}x{rows} has no cells; use 1x1 or more")
    if rows > CELL_LIMIT or kind.count(columns, rows) > CELL_LIMIT:
        raise BadInput(
            f"size {columns}x{rows} is over the limit of {CELL_LIMIT:,} cells; use a smaller size"
        )
    if kind.columns_overlap and columns == 1 and rows > 2:
        raise BadInput("triangles in a single column do not all touch; use 2 columns or more")
    return kind(columns, rows)
