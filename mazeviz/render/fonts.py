"""Measuring, wrapping and rendering text in the shipped fonts. Sizes are in pixels."""

from functools import lru_cache

import pygame
from pygame import Surface

from mazeviz.model.assets import FONTS
from mazeviz.render.theme import Colour


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS[face], max(pixels, 5))


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _render(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    return font(face, pixels).render(printable(text[:400]), True, colour)


# Numbers are many and small; sentences are few at a time, but large.
_words, _sentences = lru_cache(maxsize=1536)(_render), lru_cache(maxsize=128)(_render)


def lettering(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    return (_words if len(text) < 16 else _sentences)(text, face, pixels, colour)


@lru_cache(maxsize=4096)
def size_of(text: str, face: str, pixels: int) -> tuple[int, int]:
    return font(face, pixels).size(printable(text[:400]))


def measure(text: str, face: str, pixels: int) -> int:
    return size_of(text, face, pixels)[0]


@lru_cache(maxsize=512)
def shortened(text: str, face: str, pixels: int, width: int) -> str:
    if measure(text, face, pixels) <= width:
        return text
    text = text[:400]
    while text and font(face, pixels).size(printable(text) + "…")[0] > width:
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
