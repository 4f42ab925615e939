"""A maze as an SVG picture."""

from collections.abc import Iterator
from html import escape
from math import tau
from pathlib import Path

import numpy as np

from mazeviz.export.pictures.drawing import Layer, layers
from mazeviz.export.pictures.framing import frame
from mazeviz.model.maze import Maze
from mazeviz.render.theme import Theme, hex_code

# libxml2 gives up when 10 MB pile up in its buffer, which it empties only in a long run of text.
LONG_PATH, BREATHER = 50_000, " " * 8192


def write_svg(maze: Maze, path: Path, theme: Theme, solution: list[int], title: str = "") -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in _document(maze, theme, solution, title))


def _document(maze: Maze, theme: Theme, solution: list[int], title: str) -> Iterator[str]:
    page = frame(maze.grid, title)
    width, height = f"{page.width:.2f}", f"{page.height:.2f}"
    size = f'width="{width}" height="{height}"'
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">'
    if page.title:
        yield f"<title>{escape(page.title)}</title>"
    yield f'<rect {size} fill="{hex_code(theme.background)}"/>'
    for line in page.lines:
        yield (
            f'<text x="{page.width / 2:.2f}" y="{line.drop:.2f}" font-size="{line.size:.2f}" '
            'font-family="Roboto, Arial, sans-serif" font-weight="500" text-anchor="middle" '
            f'fill="{hex_code(theme.text)}">{escape(line.text)}</text>'
        )
    x, y, scale = page.placing
    yield (
        f'<g transform="translate({x:.3f} {y:.3f}) scale({scale:.9g})" '
        'stroke-linecap="round" stroke-linejoin="round">'
    )
    for path in map(_path, layers(maze, theme, solution)):
        yield path + BREATHER if len(path) > LONG_PATH else path
    yield "</g>"
    yield "</svg>"


def _path(layer: Layer) -> str:
    # An arc is given by its ends, which fix its centre badly as it nears half a circle.
    strokes = layer.strokes.cut(tau / 3)
    radii = np.abs(strokes.ends - strokes.middle)
    bends = [radii, radii, (strokes.turns > 0).astype(float)]
    commands = strokes.spelt("M{} {}", "L{} {}", "A{} {} 0 0 {} {} {}", bends)
    paint = f'fill="{hex_code(layer.fill) if layer.fill else "none"}"'
    if layer.pen:
        paint += f' stroke="{hex_code(layer.pen)}" stroke-width="{layer.width:.3g}"'
    return f'<path class="{layer.role}" {paint} d="{commands}"/>'
