"""Character grids and Pacman layouts: one character is one cell."""

import re
from itertools import groupby, pairwise

from mazeviz.files.blocks import is_walled
from mazeviz.files.draft import Draft, Line
from mazeviz.files.options import FileOptions
from mazeviz.files.text.symbols import (
    ALPHABET,
    LETTERS,
    PACMAN,
    ROCKS,
    among,
    as_array,
    symbol_draft,
)
from mazeviz.model.arrays import Bytes
from mazeviz.model.errors import BadInput

ROW = re.compile(f"[{ALPHABET}]*")
PACMAN_ROW = re.compile(f"[{PACMAN}]*")
# Three different letters in a row, none of them the X of a wall or the O of a floor.
WORD = re.compile(r"([^\W\d_XO])O*(?!\1)([^\W\d_XO])O*(?!\1|\2)[^\W\d_XO]")
DRAWN = re.compile("[#%X█]")
SIZE = re.compile(r"\s*\d{1,4}([ X]+\d{1,4})?\s*")


def read_characters(lines: list[Line], options: FileOptions) -> Draft:
    tidy = [Line(number, text.upper().rstrip("\t").expandtabs()) for number, text in lines]
    block = _without_strays(_without_numbers(_block(tidy)))
    filled = [line for line in block if line.text.strip()]
    for line in filled:
        if "\t" in lines[line.number - 1].text.strip():
            raise line.fault("a tab between cells has no set width; use spaces")
    _check_widths(filled)
    symbols = as_array([line.text.rstrip() for line in filled])
    inner = symbols[:, int((symbols != ord(" ")).any(axis=0).argmax()) :]
    remarks = []
    if is_walled(~among(inner, ROCKS)) or not among(inner, " ").any():
        _check_one_maze(filled)
        symbols = inner
    else:
        symbols = as_array([text.rstrip() for text in _with_open_rows(block, filled)])
        if all(len(line.text) > symbols.shape[1] for line in filled):
            remarks.append("spaces after the last column are not cells")
    draft = symbol_draft("a character grid", symbols, options)
    if _lacks_bottom(symbols):
        if sum(map(bool, draft.markers.values())) == 1:
            raise filled[-1].fault(
                "the bottom wall and one end are missing; is the file cut short?"
            )
        remarks.append("it has no bottom wall, so it may be cut short")
    draft.remarks += remarks
    return draft


def _block(lines: list[Line]) -> list[Line]:
    """The lines of the grid, with any blank ones in and around it, but no text."""
    pacman = any("%" in t and "P" in t and PACMAN_ROW.fullmatch(t) for _, t in lines)
    row = PACMAN_ROW if pacman else ROW

    def is_row(line: Line) -> bool:
        return bool(row.fullmatch(line.text)) and (
            _has_rock(line.text) or not WORD.search(line.text)
        )

    runs = [list(run) for fits, run in groupby(lines, is_row) if fits]
    runs.sort(key=lambda run: sum(len(text.strip()) for _, text in run), reverse=True)
    filled = [line for line in runs[0] if line.text.strip()] if runs else []
    text = "".join(line.text for line in filled)
    if not any(symbol in text for symbol in ROCKS + ".0") and len(set(text) & set(LETTERS)) < 2:
        raise _no_maze(lines, row)
    width = max(len(line.text.rstrip()) for line in filled)
    for line in lines:
        if not is_row(line) and _is_spoilt_row(line.text.rstrip(), width):
            raise _unknown(line, row)
    alike = [line for line in lines if len(line.text.rstrip()) == width and not is_row(line)]
    if len(alike) > len(filled):
        raise _unknown(alike[0], row)
    for run in runs[1:]:
        if len(others := [line for line in run if _has_rock(line.text)]) > 1:
            between = lines[min(run[-1].number, runs[0][-1].number)]
            if _has_rock(between.text) and not WORD.search(between.text):
                raise _unknown(between, row)
            raise others[0].fault(f"a second grid, apart from line {filled[0].number}'s; keep one")
    return runs[0]


def _has_rock(text: str) -> bool:
    return any(rock in text for rock in ROCKS)


def _is_spoilt_row(text: str, width: int) -> bool:
    """Whether a line is a row with a wrong character in it, rather than a title."""
    if len(text) == width and text[0] in ROCKS and text[0] == text[-1]:
        return True
    before, after = text[:width], text[width:]
    is_row = ROW.fullmatch(before) and sum(map(before.count, ROCKS + ".0")) > 1
    if is_row and not WORD.search(before) and after[:1] == " " and not DRAWN.match(text[-1]):
        return True  # with a comment beside it
    cells = sum(map(text.count, ROCKS + ".0"))
    alike = 2 * len(text) > width and 2 * (cells + text.count(" ")) > len(text)
    return alike and cells > 0 and len(text) <= width + 1 and not WORD.search(text)


def _unknown(line: Line, row: re.Pattern[str]) -> BadInput:
    column = len(match[0]) if (match := row.match(line.text)) else 0
    return line.fault(
        f"{line.text[column : column + 1]!r} in column {column + 1} is not rock, floor or an end; "
        "use # for rock, a space or a dot for floor, and S and G"
    )


def _no_maze(lines: list[Line], row: re.Pattern[str]) -> BadInput:
    for line in lines:
        if line.text.count("#") > 1 and not row.fullmatch(line.text):
            return _unknown(line, row)
    return BadInput("no maze found; expected a grid of # and spaces, 0s and 1s, or +--+ line art")


def _without_numbers(block: list[Line]) -> list[Line]:
    """Drop short lines with digits, such as `#1` or coordinates, from round a grid of # or %."""
    drawn = [line.text.rstrip() for line in block if DRAWN.search(line.text)]
    width = max(map(len, drawn), default=0)
    full = [text for text in drawn if len(text) == width]
    if len(full) < 2 or any(re.search("[01]", text) for text in full):
        return block

    def numbered(lines: list[Line], nearest: str) -> int:
        """How many of the first lines to drop."""
        # 2 and 3 may be the ends, but not beyond an outer wall.
        digits, count = "[0-3]" if sum(map(nearest.count, ROCKS)) >= width - 2 else "[01]", 0
        for seen, (_, text) in enumerate(lines, 1):
            if len(text.rstrip()) < width - 1 and re.search(digits, text):
                count = seen
            elif text.strip():
                break
        return count

    return block[numbered(block, full[0]) : len(block) - numbered(block[::-1], full[-1])]


def _without_strays(block: list[Line]) -> list[Line]:
    """Drop a size, a page number or a rule that happens to be written in a grid's symbols."""
    for end in 0, -1:
        filled = [line for line in block if line.text.strip()]
        if len(filled) < 3:
            break
        line, rest = filled.pop(end), filled
        widths = {len(other.text.rstrip()) for other in rest}
        apart = abs(line.number - rest[end].number) > abs(rest[1].number - rest[0].number)
        digits = "0" in rest[end].text or "1" in rest[end].text
        size = SIZE.fullmatch(line.text) and (end == 0 or not digits)
        rule = apart and len(set(line.text.strip())) == 1 and line.text.strip()[0] not in LETTERS
        if (size and not digits) or ((size or rule) and len(line.text.rstrip()) not in widths):
            at = block.index(line)
            block = block[at + 1 :] if end == 0 else block[:at]
    if sum(bool(line.text.strip()) for line in block) == 1:
        (line,) = (line for line in block if line.text.strip())
        if len(set(line.text) & set(LETTERS + "23")) < 2:
            raise line.fault("one row with no ends is not a maze; is the file cut short?")
    return block


def _check_widths(rows: list[Line]) -> None:
    """Ragged rows are fine where spaces are floor, but a row of digits has lost some."""
    texts = [line.text.rstrip() for line in rows]
    width = len(texts[0])
    digits = not any(set(text.strip()) - set("0123" + LETTERS) for text in texts)
    for line, text in zip(rows, texts) if digits and any("0" in t for t in texts) else ():
        if len(text) != width:
            raise line.fault(f"it has {len(text)} cells, but line {rows[0].number} has {width}")
    *above, last = texts
    boxed = all(text[-1] in ROCKS + LETTERS and len(text) == width for text in above)
    if above and boxed and len(last) < width - 1 and sum(map(above[0].count, ROCKS)) >= width - 2:
        raise rows[-1].fault(f"it has {len(last)} of {width} cells; is the file cut short?")


def _check_one_maze(rows: list[Line]) -> None:
    def solid(text: str) -> bool:
        return sum(map(text.count, ROCKS)) >= max(3, len(text.strip()) - 1)

    spacing = min((b.number - a.number for a, b in pairwise(rows)), default=1)
    for above, below in pairwise(rows[2:-2]):
        if below.number - above.number > spacing and solid(above.text) and solid(below.text):
            raise below.fault("a second maze seems to begin here; keep one maze in a file")


def _with_open_rows(block: list[Line], filled: list[Line]) -> list[str]:
    """With no outer wall and spaces for floor, a blank line may be a row of floor."""
    if all(b.number - a.number > 1 for a, b in pairwise(filled)) and len(filled) > 2:
        return [line.text for line in filled]
    width, rows = max(len(line.text.rstrip()) for line in filled), []
    for line in block:
        if line.text.strip() or len(line.text) == width:
            rows.append(line.text)
        elif filled[0].number < line.number < filled[-1].number:
            raise line.fault(
                "this blank line may be a row of floor, as the grid has no outer wall; "
                "delete it or fill it with dots"
            )
    return rows


def _lacks_bottom(symbols: Bytes) -> bool:
    floor = ~among(symbols, ROCKS)
    three_sides = int(floor[0].sum() + floor[1:, [0, -1]].sum())
    return min(floor.shape) > 2 and three_sides <= 2 and int(floor[-1].sum()) > 2
