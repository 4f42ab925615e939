"""The CSV files of the pyamaze package: a line for each cell, where 1 means open."""

import re

import numpy as np

from mazeviz.files.draft import Draft, Line
from mazeviz.files.thin import thin_draft
from mazeviz.model.shapes import new_grid

_BETWEEN = r"""[ \t,;|"']"""
HEADER = re.compile(
    rf"^{_BETWEEN}*cell((?:{_BETWEEN}+[EWNS]){{4}}){_BETWEEN}*$", re.IGNORECASE | re.MULTILINE
)
RECORD = re.compile(
    rf"{_BETWEEN}*\(\s*([1-9]\d{{0,8}})\s*[,;]\s*([1-9]\d{{0,8}})\s*\)"
    + rf"{_BETWEEN}+([01])(?:\.0+)?" * 4
    + rf"{_BETWEEN}*"
)
LIKE_A_RECORD = re.compile(rf"{_BETWEEN}*\(\s*-?\d|{_BETWEEN}*\(?$|.*(?:{_BETWEEN}[01]){{4}}")
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def read_pyamaze(lines: list[Line]) -> Draft:
    header = next(line for line in lines if HEADER.match(line.text))
    order = re.findall("[EWNS]", header.text.upper())[1:]  # the first E is in "cell"
    if len(set(order)) != 4:
        raise header.fault("the header needs each of E, W, N and S once")
    records, sources = [], []
    for line in lines[header.number :]:
        if match := RECORD.fullmatch(line.text):
            records.append(tuple(map(int, match.groups())))
            sources.append(line)
        elif line.text.strip(" \t,;") and LIKE_A_RECORD.match(line.text):
            raise line.fault('expected a cell and four sides, such as "(1, 2)",0,1,1,0')
    if not records:
        raise header.fault("no cells follow the header; is the file cut short?")
    table = np.array(records)
    row, column = table[:, 0], table[:, 1]
    grid = new_grid("square", int(column.max()), int(row.max()))
    # A rim of missing cells lets every cell look at its four neighbours.
    record_at = np.full((grid.rows + 2, grid.columns + 2), -1)
    record_at[row, column] = np.arange(len(table))
    if len(twice := np.flatnonzero(record_at[row, column] != np.arange(len(table)))):
        raise sources[twice[0]].fault("this cell comes again further down; keep one of the two")
    if len(missing := np.argwhere(record_at[1:-1, 1:-1] < 0) + 1):
        raise sources[-1].fault("cell ({}, {}) is missing; is it cut short?".format(*missing[0]))
    opened = dict(zip(order, table[:, 2:].T == 1))
    for side, facing in zip("NESW", "SWNE"):
        other = record_at[row + STEPS[side][0], column + STEPS[side][1]]
        if len(wrong := np.flatnonzero(opened[side] & ((other < 0) | ~opened[facing][other]))):
            beyond = other[wrong[0]]
            there = f"line {sources[beyond].number} has a wall" if beyond >= 0 else "no cell is"
            raise sources[wrong[0]].fault(f"{side} is open, but {there} there")
    north, west = (~opened[side][record_at[1:-1, 1:-1]] for side in "NW")
    across = np.pad(north, ((0, 1), (0, 0)), constant_values=True)
    return thin_draft("a pyamaze CSV", across, np.pad(west, ((0, 0), (0, 1)), constant_values=True))
