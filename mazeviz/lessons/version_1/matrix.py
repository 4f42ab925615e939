"""Matrices: grids with commas, semicolons, tabs or spaces between their cells."""

import re
from typing import NamedTuple

from mazeviz.files.blocks import is_walled
from mazeviz.files.draft import Draft, Line
from mazeviz.files.text.cells import among, as_array
from mazeviz.lessons.version_1.symbols import (
    ALPHABET,
    FLOORS,
    ROCKS,
    count,
    refuse_if,
    symbol_draft,
)

UNKNOWN = "?"
# The name, quotes and brackets of a list that was copied out of a program.
WRAPPING = re.compile(r"""^[\w ]{1,40}=\s*(?=[\[{])|["'\[\]{}()]""")
DRAWN_ROW = re.compile(r"\s*(?=.*(?:[#%X█]\S|\S[#%X█]))" + f"[{ALPHABET}P]*")
DIGIT_ROW = re.compile(r"\s*[0-3SGEFAB]{3,}")


class Row(NamedTuple):
    line: Line
    values: list[str]
    symbols: str  # one for each value: a space if it is empty, UNKNOWN if it is no cell


def _row(line: Line, separator: str) -> Row:
    values = WRAPPING.sub("", line.text).split(None if separator == " " else separator)
    values = [value.strip() for value in values]
    return Row(line, values, "".join(map(_symbol, values)).rstrip())


def _symbol(value: str) -> str:
    value = value.upper() or " "
    if number := re.fullmatch(r"([0-3])([.,]0*)?(E\+0+)?", value):
        return number[1]
    return value if len(value) == 1 and value in ALPHABET else UNKNOWN


def separator_of(lines: list[Line]) -> str:
    """What stands between the cells; empty if the lines are no matrix."""
    sample = [Line(number, text[:400]) for number, text in lines if text.strip()][:200]
    texts = [line.text.upper().rstrip() for line in sample]
    drawn = sum(bool(DRAWN_ROW.fullmatch(text)) for text in texts)
    scores = {"": max(drawn, sum(bool(DIGIT_ROW.fullmatch(text)) for text in texts))}
    for separator in ",;\t ":
        rows = [_row(line, separator).symbols.strip() for line in sample]
        rows = [row for row in rows if UNKNOWN not in row[1:-1]]
        rows = [row for row in rows if len(row.replace(UNKNOWN, "")) > max(1, len(row) // 2)]
        is_floor = separator == " " and (drawn or not count("".join(rows), FLOORS + " "))
        scores[separator] = 0 if is_floor else len(rows)
    return max(scores, key=scores.__getitem__)


def read_matrix(lines: list[Line], separator: str) -> Draft:
    split = (Line(n, part) for n, text in lines for part in re.split(r"(?<=\])[, ]*(?=\[)", text))
    every = [_row(line, separator) for line in split]
    rows = _grid_rows(_without_labels([row for row in every if row.symbols]), separator)
    codes = as_array([row.symbols for row in rows])
    codes = codes[:, (codes != ord(" ")).any(axis=0).argmax() :]
    if among(codes, FLOORS).any():  # otherwise an empty value is the floor
        refuse_if(among(codes, " ").any())
    elif separator != " " and not is_walled(~among(codes, ROCKS)):
        codes = as_array(_with_empty_cells(every, rows, separator))
    return symbol_draft(codes)


def _with_empty_cells(every: list[Row], rows: list[Row], separator: str) -> list[str]:
    """With no outer wall, empty rows and columns are floor rather than padding."""
    first, last = rows[0].line.number, rows[-1].line.number
    written = [row.line.number for row in every if row.symbols]  # any text round the rows too
    empty = [row for row in every if not row.symbols and separator in row.line.text]
    for row in empty:
        refuse_if(written[0] < row.line.number < first or last < row.line.number < written[-1])
    # Row numbers may have been cut from the front.
    labels = len(_row(rows[0].line, separator).symbols) - len(rows[0].symbols)
    in_order = sorted(rows + empty, key=lambda row: row.line.number)
    return [row.symbols.ljust(len(row.values) - labels) for row in in_order]


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop the column and row numbers that a spreadsheet or a data frame adds."""

    def counts_up(values: list[str]) -> bool:
        return all(value == str(n) for n, value in enumerate(values, int(values[:1] == ["1"])))

    for at, header in enumerate(rows[:5]):
        numbers, below = [value for value in header.values if value], rows[at + 1 :]
        labelled = len(below) > 2 and counts_up([row.values[0] for row in below])
        # 0,1,2 alone may be floor, wall and the start.
        if len(numbers) + labelled > 3 and counts_up(numbers):
            return [row._replace(symbols=row.symbols[labelled:]) for row in below]
    return rows


def _grid_rows(rows: list[Row], separator: str) -> list[Row]:
    """The rows without the text above and below them."""

    def is_cells(symbols: str) -> bool:
        unknown = symbols.count(UNKNOWN)
        return not unknown or count(symbols, ROCKS + FLOORS) >= max(2, unknown)

    def is_heading(row: Row) -> bool:
        """Whether a first row is a size such as `3 3`, or a title of one letter."""
        if not has_floor and len(row.values) >= width:  # it may just end in empty cells
            return len(row.symbols) == 2 < width and set(row.symbols) <= set("23")
        is_short = len(row.symbols) < min(3, width)
        return is_short and (separator not in row.line.text.strip() or "0" not in row.symbols)

    found = [at for at, row in enumerate(rows) if is_cells(row.symbols)]
    refuse_if(not found)
    width = len(rows[found[len(found) // 2]].symbols)
    has_floor = any(count(rows[at].symbols, FLOORS) for at in found)
    while len(found) > 2 and is_heading(rows[found[0]]):
        del found[0]

    def is_spoilt_row(at: int) -> bool:
        symbols = rows[at].symbols if 0 <= at < len(rows) else ""
        return len(symbols) == width and count(symbols, ROCKS + FLOORS) > 0

    first, last = found[0], found[-1]
    rows = rows[first - is_spoilt_row(first - 1) : last + 1 + is_spoilt_row(last + 1)]
    refuse_if(any(UNKNOWN in row.symbols for row in rows))
    return rows
