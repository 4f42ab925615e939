"""A user's heading over a picture. It loads reportlab, which knows the letters of each font."""

from pygame import Rect

from mazeviz.export.pictures.lettering import CAPITAL, fitted, font, runs
from mazeviz.render.paint import Painter


def draw_title(p: Painter, band: Rect, title: str, largest: float) -> None:
    """A tidy title, centred, in as many lines as suit it."""
    for line, pixels, drop in fitted(title, 0.9 * band.width, 0.8 * band.height, p.px(largest)):
        # A document finds for itself the font that has each letter.
        parts = runs(line, "medium") if p.has_pixels else [(font("medium"), line)]
        pieces = [(text, "medium" if face is font("medium") else "mono") for face, text in parts]
        size = pixels / p.scale
        x = band.centerx - sum(p.width(text, size, face) for text, face in pieces) // 2
        y = band.top + 0.2 * band.height + drop - CAPITAL * pixels / 2
        for text, face in pieces:
            x = p.text(text, (x, y), size, face=face).right
