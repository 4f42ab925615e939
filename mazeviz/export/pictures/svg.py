"""Drawing on an SVG page."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape
from io import BytesIO
from math import tau
from pathlib import Path

import numpy as np
from PIL.Image import Image

from mazeviz.export.pictures.drawing import Bounds, Layer
from mazeviz.export.pictures.framing import Placing
from mazeviz.render.theme import Colour, hex_code

# libxml2 gives up when 10 MB pile up in its buffer, which it empties only in a long run of text.
LONG_PATH, PADDING = 50_000, " " * 8192
SANS = "Roboto, Arial, Helvetica, Arimo, DejaVu Sans Condensed, sans-serif"  # about equally wide
FAMILIES = {
    "regular": f'font-family="{SANS}"',
    "medium": f'font-family="{SANS}" font-weight="500"',
    "mono": 'font-family="DejaVu Sans Mono, monospace"',
}


class SvgDocument:
    """One page, measured from its top left. With no `unit`, viewers take its size for pixels."""

    def __init__(self, path: Path, width: float, height: float, title: str, unit: str = "") -> None:
        self._path, self._names = path, 0
        self._lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width:.2f}{unit}" height="{height:.2f}{unit}" '
            f'viewBox="0 0 {width:.2f} {height:.2f}" xml:space="preserve" '
            'stroke-linecap="round" stroke-linejoin="round">',
        ]
        if title:
            self._lines.append(f"<title>{escape(title)}</title>")

    def _new_name(self) -> str:
        self._names += 1
        return f"n{self._names}"

    def draw(self, drawing: Iterable[Layer], placing: Placing) -> None:
        x, y, scale = placing
        self._lines.append(f'<g transform="translate({x:.3f} {y:.3f}) scale({scale:.9g})">')
        for path in map(_path, drawing):
            self._lines.append(path + PADDING if len(path) > LONG_PATH else path)
        self._lines.append("</g>")

    def repeat(self, drawing: list[Layer], places: list[complex], scale: float) -> None:
        name = self._new_name()
        self._lines.append(f'<defs><g id="{name}">')
        self.draw(drawing, Placing(0, 0, scale))
        self._lines.append("</g></defs>")
        self._lines += [
            f'<use xlink:href="#{name}" x="{at.real:.2f}" y="{at.imag:.2f}"/>' for at in places
        ]

    def write_in(
        self, text: str, x: float, y: float, width: float, size: float, colour: Colour, face: str
    ) -> None:
        # The length holds the layout together in a viewer that has no Roboto.
        self._lines.append(
            f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}" {FAMILIES[face]} '
            f'textLength="{width:.2f}" lengthAdjust="spacingAndGlyphs" '
            f'fill="{hex_code(colour)}">{escape(text)}</text>'
        )

    def image(self, image: Image, bounds: Bounds) -> None:
        image.save(png := BytesIO(), "PNG")
        data = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
        self._lines.append(f'<image {_box(bounds)} xlink:href="{data}"/>')

    @contextmanager
    def clipped(self, bounds: Bounds) -> Iterator[None]:
        name = self._new_name()
        self._lines.append(f'<clipPath id="{name}"><rect {_box(bounds)}/></clipPath>')
        self._lines.append(f'<g clip-path="url(#{name})">')
        yield
        self._lines.append("</g>")

    def end_page(self) -> None:
        self._lines.append("</svg>")

    def save(self) -> None:
        with self._path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in self._lines)


def _box(bounds: Bounds) -> str:
    return 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*bounds)


def _path(layer: Layer) -> str:
    # An arc is given by its ends, which fix its centre badly as it nears half a circle.
    strokes = layer.strokes.cut(tau / 3)
    radii = np.abs(strokes.ends - strokes.middle)
    bends = [radii, radii, (strokes.turns > 0).astype(float)]
    commands = strokes.spelt("M{} {}", "L{} {}", "A{} {} 0 0 {} {} {}", bends)
    paint = f'fill="{hex_code(layer.fill) if layer.fill else "none"}"'
    if layer.pen:
        paint += f' stroke="{hex_code(layer.pen)}" stroke-width="{layer.width:.3g}"'
    if layer.opacity < 1:
        paint += f' fill-opacity="{layer.opacity:.3g}"'
    return f'<path class="{layer.role}" {paint} d="{commands}"/>'
