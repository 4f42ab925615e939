"""Thin walls that are drawn without `+` posts: box drawing, underscores, or dashes and bars."""

import re
import unicodedata
from itertools import pairwise

import numpy as np

from mazeviz.common.arrays import Bools
from mazeviz.files.draft import Draft, Line
from mazeviz.files.text.cells import Codes, among, as_array
from mazeviz.files.text.table import LETTERS, has_word, sample
from mazeviz.files.text.walls.line_art import read_line_art
from mazeviz.files.thin import thin_draft


def _boxes_with(*arms: str) -> str:
    names = {box: unicodedata.name(box).split() for box in map(chr, range(0x2500, 0x2580))}
    straight = {box: name for box, name in names.items() if "DIAGONAL" not in name}
    return "".join(box for box, name in straight.items() if {*arms} & {*name})


UP, DOWN = "|" + _boxes_with("UP", "VERTICAL"), "|" + _boxes_with("DOWN", "VERTICAL")
LEFT, RIGHT = "-" + _boxes_with("LEFT", "HORIZONTAL"), "-" + _boxes_with("RIGHT", "HORIZONTAL")
UPRIGHT, FLAT = re.compile(f"[{UP}{DOWN}]"), re.compile(f"[{LEFT}{RIGHT[1:]}]")
AS_LINE_ART = str.maketrans(dict.fromkeys(UP + DOWN, "|") | dict.fromkeys(LEFT + RIGHT, "-"))


def is_drawing(lines: list[Line]) -> bool:
    texts = [text for text in sample(lines) if not has_word(text)]
    upright, text = [text for text in texts if UPRIGHT.search(text)], "\n".join(texts)
    has_flat = "_" in text or FLAT.search(text)
    # Side by side or between separators, bars are the blocks of a grid.
    is_grid = re.search(r"\|[,;\t]?\|", text) or re.search(r"(?m)^\|( [-_|]){3,} \|$", text)
    return bool(has_flat and 3 * len(upright) >= len(texts) > 1 and not is_grid)


def read_drawing(lines: list[Line]) -> Draft:
    art = _art_lines(lines)
    codes = as_array([line.text for line in art])
    present = "".join(set().union(*(line.text for line in art)))

    def having(symbols: str) -> Bools:
        return among(codes, "".join(set(symbols) & set(present)))

    posts = np.flatnonzero(having(UP + DOWN).any(axis=0))
    indent, pitch = int(posts[0]), int(np.gcd.reduce(posts - posts[0]))
    if codes.shape[1] > posts[-1] + 1 or len(art) < 2 or not pitch:
        raise max(art, key=lambda line: len(line.text)).fault("it runs past the right-hand wall")
    is_tall = len(art) % 2 and not having(LEFT + RIGHT)[1::2].any() and "_" not in present
    if pitch == 1 and (is_tall or "|" in present):
        raise art[0].fault("the upright walls are not evenly spaced; to read blocks, give --wall")
    if is_tall:
        draft = read_line_art(_with_posts(art, indent, pitch, codes.shape[1]))
    elif "_" in present:
        _check_symbols(art, " _|.,'" + (LETTERS if pitch > 2 else ""))
        draft = _underscores(codes[:, indent:], pitch)
    else:
        _check_symbols(art, " ·" + UP[1:] + DOWN[1:] + LEFT[1:] + RIGHT[1:])
        up, down, left, right = (having(arms)[:, indent:] for arms in (UP, DOWN, LEFT, RIGHT))
        across = right[:, :-1:pitch] & left[:, 1::pitch] & left[:, pitch::pitch]
        draft = thin_draft("box drawing", across, (down[:-1] & up[1:])[:, ::pitch])
    bottom = sum(side == 2 for _, side in draft.maze.gaps)
    if bottom > 2 or bottom == draft.maze.grid.columns > 1:
        raise art[-1].fault("the bottom wall is missing; is the file cut short?")
    draft.spare = [line for line in lines if not art[0].number <= line.number <= art[-1].number]
    return draft


def _art_lines(lines: list[Line]) -> list[Line]:
    """From the first line with an upright wall to the last, and the flat walls beyond them."""
    lines = [Line(number, text.rstrip().expandtabs().upper()) for number, text in lines]
    middle = lines[len(lines) // 2 :][:4]
    if not any(above.text and below.text for above, below in pairwise(middle)):
        lines = [line for line in lines if line.text]  # double spaced
    found = [at for at, (_, text) in enumerate(lines) if UPRIGHT.search(text)]
    found = [at for at in found if lines[at].text.count("|") > 2 or not has_word(lines[at].text)]
    first, last = found[0], found[-1]

    def is_flat(at: int, strokes: str) -> bool:
        text = lines[at].text if 0 <= at < len(lines) else ""
        return bool(set(text) & set(strokes)) and not has_word(text)

    if not FLAT.search(lines[first].text):
        first -= is_flat(first - 1, "_" + LEFT)
    if not FLAT.search(lines[last].text) and "_" not in lines[last].text:
        last += is_flat(last + 1, LEFT)
    art = lines[first : last + 1]
    # Only dashes with no posts leave a line of walls empty.
    is_dashed = "-" in art[0].text and len(art) % 2
    return art if is_dashed else [line for line in art if line.text]


def _with_posts(art: list[Line], indent: int, pitch: int, width: int) -> list[Line]:
    lines = []
    for at, (number, text) in enumerate(art):
        characters = list(text.translate(AS_LINE_ART).ljust(width))
        if at % 2 == 0:
            characters[indent::pitch] = "+" * len(characters[indent::pitch])
        lines.append(Line(number, "".join(characters)))
    return lines


def _underscores(codes: Codes, pitch: int) -> Draft:
    """The first line is the top wall. Each other has the sides and the bottoms of its cells."""
    cells = codes[:, 1:].reshape(len(codes), -1, pitch)[:, :, :-1]
    across, down = np.asarray(among(cells, "_").any(axis=2)), among(codes[1:, ::pitch], "|")
    # A cell may be drawn two lines high.
    height = 2 if len(down) % 2 == 0 < pitch - 2 and not across[1::2].any() else 1
    draft = thin_draft("underscore art", across[::height], down[::height])
    for letter in LETTERS:
        y, x = np.nonzero(codes == ord(letter))
        rows, columns = np.maximum(y - 1, 0) // height, np.minimum(x // pitch, cells.shape[1] - 1)
        draft.markers[letter] = (rows * cells.shape[1] + columns).tolist()
    return draft


def _check_symbols(art: list[Line], allowed: str) -> None:
    foreign = re.compile(f"[^{re.escape(allowed)}]")
    for line in art:
        if found := foreign.search(line.text):
            raise line.fault(
                f"{found[0]!r} in column {found.end()} stands where a wall may be; "
                "take it out, and place the ends with --start and --goal"
            )
