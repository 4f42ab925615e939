"""Character grids and Pacman layouts: one character is one cell."""

import re
from itertools import groupby, pairwise

from mazeviz.files.blocks import is_walled
from mazeviz.files.draft import Draft, Line
from mazeviz.files.text.blocks.grid import check_one_maze, lacks_bottom
from mazeviz.files.text.cells import among, as_array
from mazeviz.lessons.version_1.symbols import (
    ALPHABET,
    ENDS,
    LETTERS,
    ROCKS,
    count,
    refuse_if,
    symbol_draft,
)

ROW, PACMAN_ROW = re.compile(f"[{ALPHABET}]*"), re.compile("[%P.GO ]*")
# Three different letters in a row, none of them the X of a wall or the O of a floor.
WORD = re.compile(r"([^\W\d_XO])O*(?!\1)([^\W\d_XO])O*(?!\1|\2)[^\W\d_XO]")
DRAWN = re.compile("[#%X█]")
SIZE = re.compile(r"\s*\d{1,4}([ X]+\d{1,4})?\s*")


def read_characters(lines: list[Line]) -> Draft:
    capitals = [Line(number, text.upper().rstrip("\t").expandtabs()) for number, text in lines]
    block = _without_strays(_without_numbers(_block(capitals)))
    filled = _filled(block)
    rows = [line.text.rstrip() for line in filled]
    refuse_if(any("\t" in lines[number - 1].text.strip() for number, _ in filled))
    refuse_if(_is_cut_short(rows))
    codes = as_array(rows)
    codes = codes[:, (codes != ord(" ")).any(axis=0).argmax() :]
    if is_walled(~among(codes, ROCKS)) or not among(codes, " ").any():
        check_one_maze(filled, rows, ROCKS)
    else:
        codes = as_array(_with_blank_rows(block))
    draft = symbol_draft(codes)
    refuse_if(lacks_bottom(~among(codes, ROCKS)) and sum(map(bool, draft.markers.values())) == 1)
    return draft


def _filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.text.strip()]


def _block(lines: list[Line]) -> list[Line]:
    """The lines of the grid, with any blank ones in and around it, but no text."""
    is_pacman = any({"%", "P"} <= set(text) and PACMAN_ROW.fullmatch(text) for _, text in lines)

    def is_row(line: Line) -> bool:
        fits = (PACMAN_ROW if is_pacman else ROW).fullmatch(line.text)
        return bool(fits and (count(line.text, ROCKS) or not WORD.search(line.text)))

    runs = [list(run) for fits, run in groupby(lines, is_row) if fits]
    block = max(runs, key=lambda run: sum(len(text.strip()) for _, text in run), default=[])
    symbols = "".join(line.text for line in block)
    refuse_if(not count(symbols, ROCKS + ".0") and len(set(symbols) & set(LETTERS)) < 2)
    width = max(len(line.text.rstrip()) for line in block)
    others = [line.text.rstrip() for line in lines if not is_row(line)]
    refuse_if(any(_is_spoilt_row(text, width) for text in others))
    refuse_if(sum(len(text) == width for text in others) > len(_filled(block)))
    runs.remove(block)
    refuse_if(any(sum(count(text, ROCKS) > 0 for _, text in run) > 1 for run in runs))
    return block


def _is_spoilt_row(text: str, width: int) -> bool:
    """Whether a line is a row with a wrong character in it, rather than a title."""
    if len(text) == width and text[0] in ROCKS and text[0] == text[-1]:
        return True
    before, after = text[:width], text[width:]
    is_row = ROW.fullmatch(before) and count(before, ROCKS + ".0") > 1
    if is_row and not WORD.search(before) and after[:1] == " " and not DRAWN.match(text[-1]):
        return True  # with a comment beside it
    cells = count(text, ROCKS + ".0")
    alike = 2 * len(text) > width and 2 * (cells + text.count(" ")) > len(text)
    return alike and cells > 0 and len(text) <= width + 1 and not WORD.search(text)


def _without_numbers(block: list[Line]) -> list[Line]:
    """Drop short lines with digits, such as `#1` or coordinates, from round a grid of # or %."""
    drawn = [line.text.rstrip() for line in block if DRAWN.search(line.text)]
    width = max(map(len, drawn), default=0)
    full = [text for text in drawn if len(text) == width]
    if len(full) < 2 or count("".join(full), "01"):
        return block

    def count_to_drop(lines: list[Line], nearest: str) -> int:
        # 2 and 3 may be the ends, but not beyond an outer wall.
        digits = "0123" if count(nearest, ROCKS) >= width - 2 else "01"
        dropped = 0
        for seen, (_, text) in enumerate(lines, 1):
            if len(text.rstrip()) < width - 1 and count(text, digits):
                dropped = seen
            elif text.strip():
                break
        return dropped

    return block[count_to_drop(block, full[0]) : len(block) - count_to_drop(block[::-1], full[-1])]


def _without_strays(block: list[Line]) -> list[Line]:
    """Drop a size, a page number or a rule that happens to be written in a grid's symbols."""
    for end in 0, -1:
        if len(rest := _filled(block)) < 3:
            break
        line = rest.pop(end)
        widths = {len(other.text.rstrip()) for other in rest}
        apart = abs(line.number - rest[end].number) > rest[1].number - rest[0].number
        digits = count(rest[end].text, "01")
        size = SIZE.fullmatch(line.text) and (end == 0 or not digits)
        rule = apart and len(set(line.text.strip())) == 1 and not count(line.text, LETTERS)
        if (size and not digits) or ((size or rule) and len(line.text.rstrip()) not in widths):
            at = block.index(line)
            block = block[at + 1 :] if end == 0 else block[:at]
    return block


def _is_cut_short(rows: list[str]) -> bool:
    """Ragged rows are fine where spaces are floor, but a row of digits has lost some."""
    *above, last = rows
    if not above:
        return len(set(last) & set(ENDS)) < 2
    width, symbols = len(rows[0]), set("".join(map(str.strip, rows)))
    if {"0"} <= symbols <= set("01" + ENDS) and any(len(row) != width for row in rows):
        return True
    is_boxed = all(row[-1] in ROCKS + LETTERS and len(row) == width for row in above)
    return is_boxed and len(last) < width - 1 and count(above[0], ROCKS) >= width - 2


def _with_blank_rows(block: list[Line]) -> list[str]:
    """With no outer wall and spaces for floor, a blank line of the full width is a row of floor."""
    filled = _filled(block)
    if len(filled) > 2 and all(b.number - a.number > 1 for a, b in pairwise(filled)):
        return [line.text.rstrip() for line in filled]  # double spaced
    width = max(len(line.text.rstrip()) for line in filled)
    kept = [line for line in block if line.text.strip() or len(line.text) == width]
    inside = range(filled[0].number, filled[-1].number)
    refuse_if(set(inside).difference(line.number for line in kept))
    return [line.text.rstrip() for line in kept]
