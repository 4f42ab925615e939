"""Writing any drawing as PNG, SVG or PDF."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from mazeviz.export.paper import MM, paper_size
from mazeviz.export.pictures.png import save_png
from mazeviz.export.pictures.svg import SvgDocument
from mazeviz.export.pictures.vector_canvas import VectorCanvas
from mazeviz.model.maze import Maze
from mazeviz.render.canvas import Canvas, PixelCanvas
from mazeviz.render.paint import Painter
from mazeviz.render.theme import Theme

if TYPE_CHECKING:
    from mazeviz.export.pictures.pdf import PdfDocument

DPI = 300
LEAST_SCALE = 0.25  # below it, the rows of a panel would have no height
UNPRINTABLE = 8 * MM  # the edge of a sheet, which a printer may not reach

Drawing = Callable[[Painter, Rect], None]


class PageSize(NamedTuple):
    """The size in pixels and the painter's scale that suit a drawing, and any other size for it.

    A `resolution` is for PNG. Paper is turned to lie as the drawing does.
    """

    size: tuple[int, int] = (1920, 1080)
    scale: float = 1.5
    resolution: tuple[int, int] | None = None
    paper: str | None = None


def write_drawing(
    path: Path,
    drawings: Sequence[Drawing],
    theme: Theme,
    page: PageSize,
    title: str = "",
    maze: Maze | None = None,
) -> None:
    """The extension picks the format. Each drawing is a page, and only a PDF holds several.

    `title` names the document. A PNG that is given a `maze` reopens as that maze.
    """
    suffix = path.suffix.lower()
    size, points = _measures(page, has_pixels=suffix == ".png")
    margin = round(UNPRINTABLE / points) if page.paper else 0

    def paint(canvas: Canvas, drawing: Drawing) -> None:
        rect = canvas.rect.inflate(-2 * margin, -2 * margin)
        growth = min(rect.width / page.size[0], rect.height / page.size[1])
        p = Painter(canvas, theme, max(LEAST_SCALE, page.scale * growth))
        p.fill(canvas.rect, theme.background)
        drawing(p, rect)

    if suffix == ".png":
        paint(pixels := PixelCanvas(Surface(size, depth=32)), drawings[0])
        return save_png(pixels.surface, path, maze, DPI if page.paper else None)
    width, height = size[0] * points, size[1] * points
    if page.paper:
        width, height = paper_size(page.paper, page.size)
    document: SvgDocument | PdfDocument
    if suffix == ".svg":
        document = SvgDocument(path, width, height, title, "pt" if page.paper else "")
    else:
        from mazeviz.export.pictures import pdf  # loads reportlab

        document = pdf.PdfDocument(path, width, height, title)
    for drawing in drawings:
        paint(VectorCanvas(document, size, points), drawing)
        document.end_page()
    document.save()


def _measures(page: PageSize, has_pixels: bool) -> tuple[tuple[int, int], float]:
    """The canvas's size in pixels, and a pixel's in points."""
    if not page.paper:
        return page.resolution or page.size, 1 / page.scale
    width, height = paper_size(page.paper, page.size)
    across, down = width - 2 * UNPRINTABLE, height - 2 * UNPRINTABLE
    fitting = min(across / page.size[0], down / page.size[1])
    points = 72 / DPI if has_pixels else fitting * 0.999  # rounding must not cost a pixel
    return (round(width / points), round(height / points)), points
