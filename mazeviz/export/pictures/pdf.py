"""Drawing on PDF pages."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import inf, tau
from pathlib import Path
from typing import Any

import numpy as np
from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from mazeviz.export.pictures.drawing import Bounds, Layer
from mazeviz.export.pictures.framing import Placing
from mazeviz.export.pictures.lettering import font, runs, width_of, with_stand_ins
from mazeviz.export.pictures.strokes import Strokes
from mazeviz.render.theme import Colour

# By default reportlab recodes each compressed page as ASCII, in slow pure Python.
rl_config.useA85 = 0
ROUND = 1
FORM_REACH = 1000  # points; no sprite is larger
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class PdfDocument:
    """Pages of one size. Positions are in points from the top left, as the reader holds a page."""

    def __init__(self, path: Path, width: float, height: float, title: str) -> None:
        self._height, self._forms = height, 0
        # Left to itself, reportlab would name Helvetica on each page without embedding it.
        first: Any = font("regular").fontName  # the type stubs take it for a number
        self._canvas = Canvas(str(path), (width, height), initialFontName=first)
        self._canvas.setTitle(title or "Maze")
        self._canvas.setCreator("mazeviz")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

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
                canvas.setFillAlpha(layer.opacity)
            if layer.pen:
                canvas.setStrokeColor(_shares(layer.pen))
                canvas.setLineWidth(layer.width)
            paint = "B" if layer.fill and layer.pen else "f" if layer.fill else "S"
            canvas.addLiteral(_commands(layer.strokes) + paint)
        canvas.restoreState()

    def lines(
        self, ends: list[tuple[complex, complex]], colour: Colour, width: float = 0.5
    ) -> None:
        if ends:
            strokes = Strokes.straight(*np.array(ends).T)
            self.draw([Layer("rules", strokes, pen=colour, width=width)], Placing(0, 0, 1))

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        weight: str = "regular",
        align: float = LEFT,
        within: float = inf,
    ) -> float:
        """Set one line with its baseline at y, and return its width. It shrinks if it must."""
        size = min(size, within / (width_of(text, weight, 1) or 1))
        width = width_of(text, weight, size)
        line = self._canvas.beginText(x - align * width, self._height - y)
        line.setFillColor(_shares(colour))
        for face, run in runs(text, weight):
            line.setFont(face.fontName, size)
            line.textOut(run)
        self._canvas.drawText(line)
        return width

    def write_in(
        self, text: str, x: float, y: float, width: float, size: float, colour: Colour, face: str
    ) -> None:
        """Set one line so that it takes a given width, as it did when it was laid out."""
        text = with_stand_ins(text)
        self._canvas.saveState()
        self._canvas.translate(x, 0)
        self._canvas.scale(width / (width_of(text, face, size) or 1), 1)
        self.write(text, 0, y, size, colour, face)
        self._canvas.restoreState()

    def repeat(self, drawing: list[Layer], places: list[complex], scale: float) -> None:
        """The same drawing in many places, at little cost for each."""
        canvas = self._canvas
        # A form cannot be translucent in reportlab.
        if len(places) == 1 or drawing[0].opacity < 1:
            for at in places:
                self.draw(drawing, Placing(at.real, at.imag, scale))
            return
        self._forms += 1
        name = f"sprite{self._forms}"
        canvas.beginForm(name, -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
        self.draw(drawing, Placing(0, self._height, scale))
        canvas.endForm()
        for at in places:
            canvas.addLiteral(f"q 1 0 0 1 {at.real:.2f} {self._height - at.imag:.2f} cm")
            canvas.doForm(name)
            canvas.addLiteral("Q")

    def image(self, image: Image, bounds: Bounds) -> None:
        left, top, width, height = bounds
        bottom = self._height - top - height
        self._canvas.drawImage(ImageReader(image), left, bottom, width, height, mask="auto")

    @contextmanager
    def clipped(self, bounds: Bounds) -> Iterator[None]:
        left, top, width, height = bounds
        self._canvas.saveState()
        bottom = self._height - top - height
        self._canvas.addLiteral(f"{left:.2f} {bottom:.2f} {width:.2f} {height:.2f} re W n")
        yield
        self._canvas.restoreState()

    def end_page(self) -> None:
        self._canvas.showPage()

    def save(self) -> None:
        """Nothing reaches the disk before this."""
        self._canvas.save()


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
