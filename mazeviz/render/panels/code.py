"""The source of the running function, coloured, with the current line lit."""

import keyword
import re
from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from mazeviz.recording.source_lines import Listing
from mazeviz.render.fonts import font, measure, wrapped
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import Colour, Theme

NOTE_PITCH = 17
COLUMNS = 62
TOKENS = re.compile(
    r"""(?P<muted>#.*|\"\"\".*)|(?P<literal>"[^"]*"|'[^']*'|\b\d[\d_.]*)|(?P<word>\w+)"""
)


class Section(NamedTuple):
    heading: str
    lines: Sequence[str]
    face: str
    colour: Colour


@lru_cache(maxsize=16)
def shown_lines(listing: Listing, narrow: bool) -> list[tuple[int, str]]:
    """Each line's index and text. The header loses its annotations; `narrow` halves indents."""
    lines = [(index, line.expandtabs(4)) for index, line in enumerate(listing.lines)]
    if narrow:
        lines = [(index, text[(len(text) - len(text.lstrip())) // 2 :]) for index, text in lines]
    if lines and lines[0][1].endswith(":"):
        header = re.sub(r" -> .*:$", ":", lines[0][1])
        lines[0] = 0, re.sub(r": \w+(\[[^\]]*\])?", "", header)
    return lines


@lru_cache(maxsize=256)
def _coloured(line: str, pixels: int, theme: Theme) -> Surface:
    line = line[:120]
    step = measure("m" * 100, "mono", pixels) / 100
    image = Surface((round(len(line) * step) + 2, round(pixels * 1.3)), pygame.SRCALPHA)
    spans = []
    done = 0
    for match in TOKENS.finditer(line):
        role = "keyword" if keyword.iskeyword(match[0]) else match.lastgroup
        if role and role != "word":
            spans += [(done, match.start(), "text"), (match.start(), match.end(), role)]
            done = match.end()
    for start, end, role in [*spans, (done, len(line), "text")]:
        if (piece := line[start:end].replace("\0", " ")).strip():
            text = font("mono", pixels).render(piece, True, getattr(theme, role))
            image.blit(text, (round(start * step), 0))
    return image


def draw_notes(p: Painter, rect: Rect, sections: Sequence[Section]) -> None:
    """Take the bottom of a rect, at most half, for the sections that have lines."""
    width = rect.width - p.px(28)
    rows: list[tuple[str, str, Colour]] = []
    for heading, lines, face, colour in sections:
        rows += [(heading, "medium", p.theme.muted)] if heading and lines else []
        for line in lines:
            rows += [(part, face, colour) for part in _folded(line, face, p.px(SMALL), width)]
    rows = rows[: (rect.height // 2 - p.px(8)) // p.px(NOTE_PITCH)]
    if rows:
        box = p.cut(rect, "bottom", len(rows) * NOTE_PITCH + 8)
        p.fill(Rect(box.left + p.px(12), box.top + p.px(2), width + p.px(4), 1), p.theme.control)
        p.cut(box, "top", 8)
        for text, face, colour in rows:
            row = p.cut(box, "top", NOTE_PITCH).move(p.px(16), 0)
            p.text(text, row.midleft, SMALL, colour, face=face, within=width)


def _folded(line: str, face: str, pixels: int, width: int) -> Sequence[str]:
    """Code and output keep their spaces."""
    if face != "mono":
        return wrapped(line, face, pixels, width)
    room = max(1, 100 * width // measure("m" * 100, "mono", pixels))
    return [line[start : start + room] for start in range(0, len(line) or 1, room)]


def draw_code(
    p: Painter, rect: Rect, listing: Listing, lit: int, breakpoints: Set[int], failed: bool = False
) -> list[tuple[Rect, int]]:
    """Lines are counted from 0 in the listing. Returns where the lines that yield were drawn."""
    rect, theme, lines = rect.copy(), p.theme, shown_lines(listing, rect.width < p.px(500))
    head = p.cut(rect, "top", 26).move(p.px(16), 0)
    where = f"{listing.file}, line {listing.first_line + lit}" if lit >= 0 else listing.file
    ink = theme.warning if failed else theme.muted
    p.text(where, head.midleft, SMALL, ink, within=head.width - p.px(24))
    columns = min(max([40, *(len(text) for _, text in lines)]), COLUMNS + 18)
    across = (rect.width - p.px(22)) / columns / 0.602
    pixels = int(max(p.px(9), min(p.px(16), across, rect.height / max(1, len(lines)) / 1.3)))
    pitch = int(min(pixels * 1.55, max(pixels * 1.3, rect.height / max(1, len(lines)))))
    fits = max(1, rect.height // pitch)
    # A long function scrolls by half pages, so that it holds still while play loops in one part.
    page = max(1, fits // 2)
    first = min(max(0, (lit - fits // 4) // page * page), max(0, len(lines) - fits))
    yields = []
    with p.clipped(rect):
        for slot, (index, text) in enumerate(lines[first : first + fits]):
            row = Rect(rect.left, rect.top + slot * pitch, rect.width, pitch)
            if index == lit:
                p.fill(row, theme.lit)
                edge = Rect(row.topleft, (p.px(3), pitch))
                p.fill(edge, theme.warning if failed else theme.accent)
            p.stamp(_coloured(text, pixels, theme), (row.left + p.px(16), row.centery), "midleft")
            if re.search(r"^[^#\"]*\byield\b", text):
                sign = sprite("ring", p.px(7), theme.muted)
                if index in breakpoints:
                    sign = sprite("dot", p.px(10), theme.warning)
                p.stamp(sign, (row.left + p.px(13), row.centery))
                yields.append((row, index))
    return yields
