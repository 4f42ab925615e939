"""Drawing on PDF pages, and a maze as a PDF picture."""

from collections.abc import Iterable
from math import tau
from pathlib import Path
from typing import Any

import numpy as np
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from mazeviz.export.pictures.drawing import Layer, layers
from mazeviz.export.pictures.framing import Placing, frame
from mazeviz.export.pictures.lettering import font, runs, width_of
from mazeviz.export.pictures.strokes import Strokes
from mazeviz.model.maze import Maze
from mazeviz.render.theme import Colour, Theme

# By default reportlab recodes each compressed page as ASCII, in slow pure Python.
rl_config.useA85 = 0
ROUND = 1
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class PdfDocument:
    """Pages of one size. Positions are in points from the top left, as the reader holds a page."""

    def __init__(self, path: Path, width: float, height: float, title: str) -> None:
        self._height = height
        # Left to itself, reportlab would name Helvetica on each page without embedding it.
        first: Any = font("regular").fontName  # the type stubs take it for a number
        self._canvas = Canvas(str(path), (width, height), initialFontName=first)
        self._canvas.setTitle(title or "Maze")
        self._canvas.setCreator("mazeviz")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def cover(self, width: float, colour: Colour) -> None:
        self._canvas.setFillColor(_shares(colour))
        self._canvas.rect(0, 0, width, self._height, stroke=0, fill=1)

    def draw(self, drawing: Iterable[Layer], placing: Placing) -> None:
        canvas, (x, y, scale) = self._canvas, placing
        canvas.saveState()
        # Canvas.transform keeps six decimals, too few for the scale of a very long maze.
        canvas.addLiteral(f"{scale:.10f} 0 0 {-scale:.10f} {x:.3f} {self._height - y:.3f} cm")
        canvas.setLineCap(ROUND)
        canvas.setLineJoin(ROUND)
        for layer in drawing:
            if layer.fill:
                canvas.setFillColor(_shares(layer.fill))
            if layer.pen:
                canvas.setStrokeColor(_shares(layer.pen))
                canvas.setLineWidth(layer.width)
            paint = "B" if layer.fill and layer.pen else "f" if layer.fill else "S"
            canvas.addLiteral(_commands(layer.strokes) + paint)
        canvas.restoreState()

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        weight: str = "regular",
        align: float = LEFT,
    ) -> float:
        """Set one line with its baseline at y, and return its width."""
        width = width_of(text, weight, size)
        line = self._canvas.beginText(x - align * width, self._height - y)
        line.setFillColor(_shares(colour))
        for face, run in runs(text, weight):
            line.setFont(face.fontName, size)
            line.textOut(run)
        self._canvas.drawText(line)
        return width

    def end_page(self) -> None:
        self._canvas.showPage()

    def save(self) -> None:
        """Nothing reaches the disk before this."""
        self._canvas.save()


def write_pdf(maze: Maze, path: Path, theme: Theme, solution: list[int], title: str = "") -> None:
    page = frame(maze.grid, title)
    document = PdfDocument(path, page.width, page.height, page.title)
    document.cover(page.width, theme.background)
    for text, size, drop in page.lines:
        document.write(text, page.width / 2, drop, size, theme.text, "medium", CENTRE)
    document.draw(layers(maze, theme, solution), page.placing)
    document.save()


def _shares(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = colour
    return red / 255, green / 255, blue / 255


def _commands(strokes: Strokes) -> str:
    # PDF has only Bézier curves. At this angle one strays by under a millionth of the radius.
    strokes = strokes.cut(tau / 12)
    reach = 4j / 3 * np.tan(strokes.turns / 4)
    first = strokes.begins + reach * (strokes.begins - strokes.middle)
    second = strokes.ends - reach * (strokes.ends - strokes.middle)
    bends = [first.real, first.imag, second.real, second.imag]
    return strokes.spelt("{} {} m ", "{} {} l\n", "{} {} {} {} {} {} c\n", bends)
