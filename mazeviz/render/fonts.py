"""Measuring, wrapping and rendering text in the shipped fonts. Sizes are in pixels."""

from functools import cache, lru_cache
from itertools import groupby

import pygame
import pygame.freetype
from pygame import Surface

from mazeviz.common.assets import FONTS
from mazeviz.render.theme import Colour


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS[face], max(pixels, 5))


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@cache
def _letters_of(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(FONTS[face], 12)


@lru_cache(maxsize=1024)
def _face_with(letter: str, face: str) -> str:
    """The monospaced face has the arrows and signs that the others lack."""
    has_it = letter.isascii() or _letters_of(face).get_metrics(letter) != [None]
    return face if has_it else "mono"


def _pieces(text: str, face: str, pixels: int) -> list[tuple[pygame.font.Font, str]]:
    text = printable(text[:400])
    if text.isascii():
        return [(font(face, pixels), text)]
    runs = groupby(text, lambda letter: _face_with(letter, face))
    return [(font(name, pixels), "".join(letters)) for name, letters in runs]


def _render(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    pieces = _pieces(text, face, pixels)
    if len(pieces) == 1:
        return pieces[0][0].render(pieces[0][1], True, colour)
    line, left = Surface(size_of(text, face, pixels), pygame.SRCALPHA), 0
    for own, piece in pieces:
        top = font(face, pixels).get_ascent() - own.get_ascent()
        left = line.blit(own.render(piece, True, colour), (left, top)).right
    return line


# Numbers are many and small; sentences are few at a time, but large.
_words, _sentences = lru_cache(maxsize=1536)(_render), lru_cache(maxsize=128)(_render)


def lettering(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    return (_words if len(text) < 16 else _sentences)(text, face, pixels, colour)


@lru_cache(maxsize=4096)
def size_of(text: str, face: str, pixels: int) -> tuple[int, int]:
    widths, heights = zip(*(own.size(piece) for own, piece in _pieces(text, face, pixels)))
    return sum(widths), max(heights)


def measure(text: str, face: str, pixels: int) -> int:
    return size_of(text, face, pixels)[0]


@lru_cache(maxsize=512)
def shortened(text: str, face: str, pixels: int, width: int) -> str:
    if measure(text, face, pixels) <= width:
        return text
    text = text[:399]
    while text and measure(text + "…", face, pixels) > width:
        text = text[: -1 - len(text) // 40]
    return text.rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        if measure(paragraph, face, pixels) <= width and len(paragraph) < 400:
            lines.append(paragraph)
            continue
        line = ""
        for word in filter(None, paragraph.split(" ")):
            if line and measure(f"{line} {word}", face, pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return tuple(lines)
