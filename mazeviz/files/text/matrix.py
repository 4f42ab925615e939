"""Matrices: a grid with commas, semicolons, tabs or spaces between its cells."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from mazeviz.files.blocks import is_walled
from mazeviz.files.draft import Draft, Line
from mazeviz.files.options import FileOptions
from mazeviz.files.text.symbols import ALPHABET, FLOORS, ROCKS, among, as_array, symbol_draft
from mazeviz.model.errors import BadInput

UNKNOWN = "?"
# Quotes, and the brackets of a list that was copied out of a program.
WRAPPING = str.maketrans("", "", "\"'[]{}()")
NAMED = re.compile(r"^[\w ]{1,40}=\s*(?=[\[{])")
SOLID = re.compile(r"\s*(?=.*(?:[#%X█]\S|\S[#%X█]))" + f"[{ALPHABET}P]*")
SAMPLE_LINES, SAMPLE_WIDTH = 200, 400


class Row(NamedTuple):
    line: Line
    symbols: str  # one for each value: a space if it is empty, UNKNOWN if it is no cell


def separator_of(lines: list[Line]) -> str:
    """What stands between the cells; empty if the lines are no matrix."""
    texts = [text[:SAMPLE_WIDTH] for _, text in lines if text.strip()][:SAMPLE_LINES]
    solid = sum(bool(SOLID.fullmatch(text.upper().rstrip())) for text in texts)
    counts = {}
    for separator in ",;\t ":
        rows = [_symbols(text, separator).strip() for text in texts]
        rows = [row for row in rows if len(row) > 1 and UNKNOWN not in row[1:-1]]
        rows = [row for row in rows if len(row.replace(UNKNOWN, "")) > max(1, len(row) // 2)]
        if separator == " " and (solid or not set("".join(rows)) & set(FLOORS)):
            rows = []  # the spaces are floor
        counts[separator] = len(rows)
    best = max(counts, key=counts.__getitem__)
    plain = sum(bool(re.fullmatch(r"\s*[0-3SGEFAB]{3,}\s*", text.upper())) for text in texts)
    return best if counts[best] > max(solid, plain) else ""


def read_matrix(lines: list[Line], separator: str, options: FileOptions) -> Draft:
    split = (Line(n, part) for n, text in lines for part in re.split(r"(?<=\])[, ]*(?=\[)", text))
    every = [Row(line, _symbols(line.text, separator).rstrip()) for line in split]
    filled = _without_labels([row for row in every if row.symbols], separator)
    rows = _grid_rows(filled, separator)
    symbols = as_array([row.symbols for row in rows])
    indent = int((~among(symbols, " ")).any(axis=0).argmax())
    symbols, remarks = symbols[:, indent:], []
    if among(symbols, FLOORS.strip()).any():  # otherwise an empty value is the floor
        width = Counter(len(row.symbols) for row in rows).most_common(1)[0][0]
        for line, row in rows:
            if len(row) != width:
                raise line.fault(f"it has {len(row) - indent} cells, not {width - indent}")
            if (column := row.find(" ", indent)) >= 0:
                raise line.fault(f"value {column + 1} is empty; write 0 or 1 there")
    elif separator != " " and not is_walled(~among(symbols, ROCKS)):
        symbols = as_array(_with_empty_cells(every, rows, separator))
        remarks = ["empty values are floor, at the edges too"] * bool(among(symbols, " ").any())
    draft = symbol_draft("a matrix", symbols, options)
    draft.remarks += remarks
    return draft


def _with_empty_cells(every: list[Row], rows: list[Row], separator: str) -> list[str]:
    """With no outer wall, empty rows and columns are floor rather than padding."""
    kept, first, last = [], rows[0].line.number, rows[-1].line.number
    written = [row.line.number for row in every if row.symbols]  # any text round the rows too
    for line, symbols in every:
        if not symbols and separator in line.text:
            if written[0] < line.number < first or last < line.number < written[-1]:
                raise line.fault("this empty row may be floor or a gap; delete it or write dots")
            kept.append(Row(line, ""))
    # Row numbers may have been cut from the front.
    labels = len(_symbols(rows[0].line.text, separator).rstrip()) - len(rows[0].symbols)
    return [
        symbols.ljust(len(_values(line.text, separator)) - labels)
        for line, symbols in sorted([*rows, *kept], key=lambda row: row.line.number)
    ]


def _values(text: str, separator: str) -> list[str]:
    return NAMED.sub("", text).translate(WRAPPING).split(None if separator == " " else separator)


def _symbols(text: str, separator: str) -> str:
    return "".join(map(symbol_for, _values(text, separator)))


@lru_cache(maxsize=256)
def symbol_for(value: str) -> str:
    """A value as one symbol, however a spreadsheet or numpy has spelt it."""
    value = value.strip().upper() or " "
    if number := re.fullmatch(r"([0-3])([.,]0*)?(E\+0+)?", value):
        return number[1]
    return value if len(value) == 1 and value in ALPHABET else UNKNOWN


def _without_labels(rows: list[Row], separator: str) -> list[Row]:
    """Drop the column and row numbers that a spreadsheet or a data frame adds."""

    def counts_up(values: list[str]) -> bool:
        first = int(values[:1] == ["1"])
        return all(value == str(number) for number, value in enumerate(values, first))

    def values_of(row: Row) -> list[str]:
        return [value.strip() for value in _values(row.line.text, separator)]

    for at, row in enumerate(rows[:5]):
        values, below = values_of(row), rows[at + 1 :]
        numbers = [value for value in values if value]
        if len(numbers) > 2 and counts_up(numbers):
            labelled = len(below) > 2 and counts_up([values_of(row)[0] for row in below])
            if len(numbers) + labelled < 4:
                continue  # 0,1,2 may be floor, wall and the start
            return [Row(line, symbols[labelled:]) for line, symbols in below]
    return rows


def _grid_rows(rows: list[Row], separator: str) -> list[Row]:
    """The rows without the text above and below them."""

    def is_cells(row: Row) -> bool:
        cells = sum(map(row.symbols.count, ROCKS + FLOORS.strip()))
        return UNKNOWN not in row.symbols or (cells > 1 and cells >= row.symbols.count(UNKNOWN))

    found = [at for at, row in enumerate(rows) if is_cells(row)]
    if not found:
        raise BadInput("no maze found; the matrix has no row of cells")
    width = len(rows[found[len(found) // 2]].symbols)
    floored = any(floor in rows[at].symbols for at in found for floor in FLOORS.strip())
    while len(found) > 2 and _is_heading(rows[found[0]], width, separator, floored):
        del found[0]
    first, last = found[0], found[-1]
    # A row as wide as the rest, and partly cells, is a spoilt row rather than a title.
    for at in first - 1, last + 1:
        beside = rows[at].symbols if 0 <= at < len(rows) else ""
        if len(beside) == width and set(beside) & set(ROCKS + FLOORS.strip()):
            first, last = min(first, at), max(last, at)
    for line, symbols in rows[first : last + 1]:
        if (column := symbols.find(UNKNOWN)) >= 0:
            value = _values(line.text, separator)[column].strip()
            raise line.fault(f"{value[:20]!r} is not a cell; use 0 and 1, and S and G for the ends")
    return rows[first : last + 1]


def _is_heading(row: Row, width: int, separator: str, floored: bool) -> bool:
    """Whether a first row is a size such as `3 3`, or a title of one letter.

    Unless the matrix is `floored` with a symbol, a short row may just end in empty cells.
    """
    if not floored and len(_values(row.line.text, separator)) >= width:
        return len(row.symbols) == 2 < width and set(row.symbols) <= set("23")
    short = len(row.symbols) <= 2 and len(row.symbols) < width
    return short and (separator not in row.line.text.strip() or "0" not in row.symbols)
