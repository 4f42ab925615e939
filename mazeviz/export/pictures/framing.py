"""How large a maze is drawn, and where on its page."""

from typing import NamedTuple

from mazeviz.export.pictures.drawing import Bounds
from mazeviz.model.grid import Grid

# In pixels
USUAL_PITCH, LARGEST_PITCH, WIDEST_MARGIN = 48, 300, 120
SMALL_MAZE, LARGE_MAZE, LONGEST_MAZE = 1200, 2400, 59_000
MARGIN = 1 / 30  # of the maze's longer side


class Placing(NamedTuple):
    """Where the grid's origin lies on the page, from the top left, and the size of a cell."""

    x: float
    y: float
    scale: float


def centred(inked: Bounds, space: Bounds, scale: float) -> Placing:
    x = space.left + space.width / 2 - (inked.left + inked.width / 2) * scale
    y = space.top + space.height / 2 - (inked.top + inked.height / 2) * scale
    return Placing(x, y, scale)


def natural_pitch(grid: Grid, inked: Bounds, has_walls: bool = True) -> float:
    """The pixels to a cell at which a small maze fills a slide, and every wall of a large shows."""
    cells = max(inked.width, inked.height)
    least = 3 if grid.rectilinear else 5 if grid.size > 1_000_000 else 6
    wanted = min(max(USUAL_PITCH, SMALL_MAZE / cells), LARGE_MAZE / cells, LARGEST_PITCH)
    return min(int(max(wanted, least if has_walls else 2)), LONGEST_MAZE / cells)


def margin_for(longer_side: float) -> float:
    return min(longer_side * MARGIN, WIDEST_MARGIN)


def fitting_pitch(grid: Grid, inked: Bounds, size: tuple[int, int]) -> float:
    """The pixels to a cell at which the maze and its margin fill a picture."""
    margins = 2 * MARGIN * max(inked.width, inked.height)
    pitch = min(
        max(room / (cells + margins), (room - 2 * WIDEST_MARGIN) / cells)
        for room, cells in zip(size, (inked.width, inked.height))
    )
    return int(pitch) if grid.rectilinear and pitch >= 2 else pitch  # whole pixels keep walls even
