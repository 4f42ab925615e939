"""The CSV files of the pyamaze package: a line for each cell, where 1 means open."""

import csv
import re
from collections.abc import Iterator

import numpy as np

from mazeviz.files.draft import Draft, Line
from mazeviz.files.text.table import tidy
from mazeviz.files.thin import thin_draft
from mazeviz.model.shapes import new_grid

HEADER = re.compile(
    r'^(?=(?:.*[,;\t])?[ "]*cell[ "]*(?:[,;\t]|$))(?:.*[,;\t])?[ "]*[EWNS][ "]*(?:[,;\t]|$)',
    re.IGNORECASE | re.MULTILINE,
)
CELL = re.compile(r"\s*\(\s*([1-9]\d{0,8})\s*[,;]\s*([1-9]\d{0,8})\s*\)\s*")
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def read_pyamaze(lines: list[Line]) -> Draft:
    header = next(line for line in lines if HEADER.match(line.text))
    records = list(_records(header, lines[header.number :]))
    if not records:
        raise header.fault("no cells follow the header; is the file cut short?")
    sources, table = [line for line, _ in records], np.array([numbers for _, numbers in records])
    row, column = table[:, 0], table[:, 1]
    grid = new_grid("square", int(column.max()), int(row.max()))
    # A rim of missing cells lets every cell look at its four neighbours.
    record_at = np.full((grid.rows + 2, grid.columns + 2), -1)
    record_at[row, column] = np.arange(len(table))
    if len(twice := np.flatnonzero(record_at[row, column] != np.arange(len(table)))):
        raise sources[twice[0]].fault("this cell comes again further down; keep one of the two")
    if len(missing := np.argwhere(record_at[1:-1, 1:-1] < 0) + 1):
        raise sources[-1].fault("cell ({}, {}) is missing; is it cut short?".format(*missing[0]))
    opened = dict(zip(STEPS, table[:, 2:].T == 1))
    for side, facing in zip("NESW", "SWNE"):
        other = record_at[row + STEPS[side][0], column + STEPS[side][1]]
        if len(wrong := np.flatnonzero(opened[side] & ((other < 0) | ~opened[facing][other]))):
            beyond = other[wrong[0]]
            there = f"line {sources[beyond].number} has a wall" if beyond >= 0 else "no cell is"
            raise sources[wrong[0]].fault(f"{side} is open, but {there} there")
    north, west = (~opened[side][record_at[1:-1, 1:-1]] for side in "NW")
    across = np.pad(north, ((0, 1), (0, 0)), constant_values=True)
    down = np.pad(west, ((0, 0), (0, 1)), constant_values=True)
    draft, used = thin_draft("a pyamaze CSV", across, down), {header, *sources}
    draft.spare = [line for line in lines if line not in used and line.text.strip(' \t,;"')]
    return draft


def _records(header: Line, lines: list[Line]) -> Iterator[tuple[Line, list[int]]]:
    """For each line with a cell: its row, its column and its sides in the order of STEPS."""
    separator = max(",;\t", key=header.text.count)
    names = [name.strip().upper() for name in _values(header, separator)]
    if any(names.count(name) != 1 for name in ("CELL", *STEPS)):
        raise header.fault("the header needs each of cell, E, W, N and S once")
    places = [names.index(name) for name in ("CELL", *STEPS)]
    for line in lines:
        values = _values(line, separator) + [""] * len(names)
        cell, sides = CELL.fullmatch(values[places[0]]), [tidy(values[p]) for p in places[1:]]
        if cell and set(sides) <= {"0", "1"}:
            yield line, [int(cell[1]), int(cell[2]), *map(int, sides)]
        elif cell or re.match(r'[\s"]*\(\s*-?\d', line.text) or {"0", "1"} & set(sides):
            raise line.fault('expected a cell such as "(1, 2)", and 0 or 1 for each of its sides')


def _values(line: Line, separator: str) -> list[str]:
    # A comma within the brackets is no separator, even where the quotes were lost.
    text = re.sub(r"(\(\s*\d+\s*)[,;]", r"\1" + (";" if separator == "," else ","), line.text)
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise line.fault(f"it is not CSV: {error}") from None
