"""The page round a single maze, in points: its size, the title and where the maze goes."""

from typing import TYPE_CHECKING, NamedTuple

from mazeviz.export.pictures.drawing import Bounds, extent
from mazeviz.model.grid import Grid

if TYPE_CHECKING:
    from mazeviz.export.pictures.lettering import TextLine

CELL_POINTS = 20.0
# The maze's longer side. PDF viewers refuse a page over 14,400 points.
SHORTEST, LONGEST = 360.0, 4800.0


class Placing(NamedTuple):
    """Where the grid's origin lies on the page, from the top left, and the size of a cell."""

    x: float
    y: float
    scale: float


class Frame(NamedTuple):
    width: float
    height: float
    placing: Placing
    title: str
    lines: "list[TextLine]"


def centred(inked: Bounds, space: Bounds, scale: float) -> Placing:
    x = space.left + space.width / 2 - (inked.left + inked.width / 2) * scale
    y = space.top + space.height / 2 - (inked.top + inked.height / 2) * scale
    return Placing(x, y, scale)


def frame(grid: Grid, title: str) -> Frame:
    inked = extent(grid)
    cells = max(inked.width, inked.height)
    side = min(max(cells * CELL_POINTS, SHORTEST), LONGEST)
    scale = side / cells
    margin = side / 30
    width = inked.width * scale + 2 * margin
    height = inked.height * scale
    top = margin
    lines = []
    if title:
        from mazeviz.export.pictures.lettering import fitted, tidy_title  # loads reportlab

        if title := tidy_title(title):
            width = max(width, SHORTEST)
            top = max(width / 10, 2 * margin)
            # The slack is for an SVG viewer that has no Roboto and takes a wider font.
            lines = fitted(title, 0.8 * width, 0.8 * top, width / 28)
            lines = [line._replace(drop=line.drop + 0.1 * top) for line in lines]
    placing = centred(inked, Bounds(0, top, width, height), scale)
    return Frame(width, top + height + margin, placing, title, lines)
