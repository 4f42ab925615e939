"""Reading `+--+` and `o---o` line art."""

import re
from math import gcd

import numpy as np

from mazeviz.common.arrays import Bools, Bytes
from mazeviz.files.draft import Draft, Line
from mazeviz.files.ground import MUD, OUTSIDE, ROCK, SYMBOLS
from mazeviz.files.text.cells import among
from mazeviz.files.text.table import LETTERS, sample
from mazeviz.files.thin import thin_draft
from mazeviz.model.shapes import new_grid

TRAIL = " .*O<>^V"  # a drawn solution
POSTS = re.compile(r"\s*([+O])[-+O .*<>^VSAGEFB]*")
SIGN = re.compile(r"(?im)^[ \t]*(?:\+(?:-{1,8}| {1,8})\+|\+.{1,8}\+-|o[o ]*-{1,8}o)")
WIDEST = 9


def is_line_art(lines: list[Line]) -> bool:
    text = "\n".join(sample(lines))
    # With no bars, posts that stand side by side are the blocks of a grid.
    is_grid = "|" not in text and re.search(r"(?i)\+[,;\t]?\+|o[,;\t]?o[-o]|[+o] [-+o] [+o]", text)
    return bool(SIGN.search(text)) and not is_grid


def read_line_art(every: list[Line]) -> Draft:
    lines = _art_lines(every)
    top = lines[0].text
    indent, width = len(top) - len(top.lstrip()), len(top.strip())
    pitch = _pitch(lines, indent)
    grid = new_grid("square", (width - 1) // pitch, len(lines) // 2)
    for number, line in enumerate(lines):
        short = number % 2 == 0 and len(line.text) < len(top)
        if short or len(line.text) > len(top) or line.text[:indent].strip():
            raise line.fault(f"it does not line up with line {lines[0].number}, the top wall")
    text = "".join(line.text[indent:].ljust(width) for line in lines).encode("ascii", "replace")
    art = np.frombuffer(text, np.uint8).reshape(len(lines), width)
    _check_symbols(art, pitch, lines, indent)

    def spans(part: Bytes) -> Bytes:
        return part[:, 1:].reshape(len(part), grid.columns, pitch)[:, :, :-1]

    dashes, cells = among(spans(art[::2]), "-"), spans(art[1::2])
    across, down = np.asarray(dashes.any(axis=2)), among(art[1::2, ::pitch], "|")
    if len(broken := np.argwhere(across & ~dashes.all(axis=2))):
        row, column = broken[0]
        raise lines[2 * row].fault(
            f"the wall in column {indent + column * pitch + 2} is half drawn"
        )
    if np.count_nonzero(~across[-1]) > 2 >= np.sum(~across[0]) + np.sum(~down[:, [0, -1]]):
        raise lines[-1].fault("the bottom wall is missing; is the file cut short?")
    ground = np.zeros(grid.size, np.uint8)
    for kind in MUD, ROCK, OUTSIDE:
        ground[(cells == SYMBOLS[kind]).any(axis=2).ravel()] = kind
    draft = thin_draft("line art", across, down, ground)
    for letter in LETTERS:
        # A marker that stands in a gap of the outer wall belongs to the cell inside.
        y, x = np.nonzero(art == ord(letter))
        rows, columns = np.minimum(y // 2, grid.rows - 1), np.minimum(x // pitch, grid.columns - 1)
        draft.markers[letter] = np.unique(rows * grid.columns + columns).tolist()
    draft.spare = [line for line in every if not lines[0].number <= line.number <= lines[-1].number]
    return draft


def _art_lines(lines: list[Line]) -> list[Line]:
    """Lines of posts and lines of cells in turn, in capitals, with no text around them."""
    lines = [Line(n, text.rstrip().expandtabs().upper()) for n, text in lines if text.strip()]

    def has_posts(line: Line) -> bool:
        match = POSTS.fullmatch(line.text)
        return match is not None and line.text.count(match[1]) > 1

    found = [at for at, line in enumerate(lines) if has_posts(line)]
    if not found:
        spoilt = next((line for line in lines if SIGN.search(line.text)), lines[0])
        raise spoilt.fault("a line of walls may hold only posts, dashes and spaces")
    first, last = found[0], found[-1]
    for line in lines[max(0, first - 1) : first] + lines[last + 1 : last + 2]:
        if line.text.lstrip()[0] in "|+" or line.text.count("|") > 1 or line.text[-1] == "|":
            raise line.fault("this row has no whole line of walls beside it; is it cut short?")
    art = lines[first : last + 1]
    for number, line in enumerate(art):
        if has_posts(line) != (number % 2 == 0):
            wanted = "cells, such as |  |" if number % 2 else "walls, such as +--+"
            raise line.fault(f"expected a line of {wanted}")
    if len(art) < 3:
        raise art[0].fault("no cells follow the top wall; is the file cut short?")
    return art


def _pitch(lines: list[Line], indent: int) -> int:
    """Characters from post to post. Posts may be left out where a wall runs straight on."""
    top, post = lines[0].text, lines[0].text[indent]
    pitch = len(top) - indent - 1
    for line in lines[:20:2]:
        places = (match.start() - indent for match in re.finditer(re.escape(post), line.text))
        if (pitch := gcd(pitch, *places)) < 2:
            raise line.fault("the posts are not evenly spaced")
    if pitch > WIDEST:
        raise lines[0].fault(f"the posts are over {WIDEST} characters apart")
    return pitch


def _check_symbols(art: Bytes, pitch: int, lines: list[Line], indent: int) -> None:
    allowed: Bools = among(art, TRAIL + LETTERS + SYMBOLS.decode() + "0123456789")
    allowed[::2] = among(art[::2], TRAIL + "-")
    allowed[1::2, ::pitch] = among(art[1::2, ::pitch], TRAIL + "|")
    allowed[[0, -1]] |= among(art[[0, -1]], LETTERS)
    allowed[:, [0, -1]] |= among(art[:, [0, -1]], LETTERS)
    allowed[::2, ::pitch] = among(art[::2, ::pitch], "+O- .")
    if not allowed.all():
        row, column = divmod(int(allowed.argmin()), art.shape[1])
        found = lines[row].text[indent + column]
        raise lines[row].fault(
            f"{found!r} in column {indent + column + 1} is out of place in line art; "
            "walls are - and |, between the posts, and the ends are S and G"
        )
