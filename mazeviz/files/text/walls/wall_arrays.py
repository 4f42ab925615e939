"""The exercise's `north_wall` and `east_wall`, as a file that is both Python and TOML."""

import re

import numpy as np

from mazeviz.common.arrays import Bools, Bytes
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft
from mazeviz.files.ground import OUTSIDE
from mazeviz.files.options import FileOptions
from mazeviz.files.text.cells import as_array
from mazeviz.files.text.literals import Array, arrays_in, check_closed, text_outside
from mazeviz.files.text.table import Table
from mazeviz.files.text.walls.wall_numbers import matrices_draft, walls_in
from mazeviz.files.thin import thin_draft
from mazeviz.files.writers import GROUND_KEY, PREFACE

NAME = re.compile(r"north[_ -]?wall|walls?[_ -]?north|\bnorth(?=\W?\s*[=:]\s*[\[{])")
NUMBERS_FOLLOW = re.compile(
    r"s?[\"']?(?:\[\w*\])*(?: *[=:][^\n]{0,40}?)?[\s\[{(]*[\[{(\n]\s*(?:[01]|true|false)[\s,;]"
)
END_LETTERS = {"start": "S", "goals": "G"}
# A list, which may hold lists and take several lines, and the rest of its last line.
END_VALUE = r"\s*((?:[\[(](?:[^\[\]()]|[\[(][^\[\]()]*[\])])*+[\])])?[^a-z\n]*)"
WRONG_SHAPE = "the arrays must all have rows + 1 rows of columns + 1 numbers"


def is_wall_arrays(text: str) -> bool:
    """Whether the name of the north walls is followed by numbers, and is not just in a title."""
    text = text.lower() if "orth" in text or "ORTH" in text else ""
    return any(NUMBERS_FOLLOW.match(text, name.end()) for name in NAME.finditer(text))


def read_wall_arrays(text: str, options: FileOptions) -> Draft:
    # Rows that are bare lines of numbers get the brackets that the others have.
    text = text if "[" in text or "{" in text else re.sub(r"(?m)^[\d \t,]{3,}$", r"[\g<0>]", text)
    arrays = arrays_in(text)
    found = {
        name: array
        for name in ("north", "east", "ground")
        for array in arrays
        if name in array.name.lower()
    }
    for name in {"north", "east"} - found.keys():
        raise BadInput(f"there is no {name}_wall; is the file cut short?")
    check_closed(text)
    north, east = (walls_in(_digits(found[name], 1), options) for name in ("north", "east"))
    # A phantom cell has one real wall. Its other wall is the same in all of them.
    has_phantoms = len({*north[1:, 0]}) == len({*east[0, 1:]}) == 1
    spare = text_outside(text, list(found.values()))
    if north.shape != east.shape or not (has_phantoms or east[:, 0].mean() > 0.5):
        if not (draft := matrices_draft(east, north)):
            raise BadInput(WRONG_SHAPE)
        draft.spare = spare
        return draft
    ground = np.zeros(north.shape, np.uint8)
    if "ground" in found:
        ground = (as_array(_digits(found["ground"], OUTSIDE)) - ord("0")).astype(np.uint8)
    draft = phantom_draft(north, east, ground)
    # Our own comments are part of the format.
    draft.spare = [line for line in spare if line.text not in PREFACE + GROUND_KEY]
    _use_ends(draft, re.sub("#.*", "", text))
    return draft


def phantom_draft(north: Bools, east: Bools, ground: Bytes) -> Draft:
    if not north.shape == east.shape == ground.shape or min(north.shape) < 2:
        raise BadInput(WRONG_SHAPE)
    return thin_draft("wall arrays", north[::-1, 1:], east[:0:-1], ground[:0:-1, 1:].ravel())


def _use_ends(draft: Draft, text: str) -> None:
    for name in END_LETTERS:
        if match := re.search(rf"(?im)^[ \t]*{name}\s*={END_VALUE}", text):
            mark_end(draft, name, match[1])
            first, last = (text.count("\n", 0, at) + 1 for at in match.span())
            draft.spare = [line for line in draft.spare if not first <= line.number <= last]


def mark_end(draft: Draft, name: str, written: str) -> None:
    """`name` is `start` or `goals`, and `written` is its value."""
    grid = draft.maze.grid
    numbers = [int(number[:18]) for number in re.findall(r"-?\d+", written)]
    places = list(zip(numbers[::2], numbers[1::2]))
    if len(numbers) % 2 or not all(0 < i <= grid.rows and 0 < j <= grid.columns for i, j in places):
        raise BadInput(f"{name} must be [row, column], up to [{grid.rows}, {grid.columns}]")
    draft.markers[END_LETTERS[name]] = [grid.cell_at(j - 1, grid.rows - i) for i, j in places]


def _digits(array: Array, highest: int) -> list[str]:
    rows = [row.strip() for row in Table(array.rows).rows]
    is_row = re.compile(f"[0-{highest}]{{{len(rows[0])}}}").fullmatch
    for line, row in zip(array.rows, rows):
        if not is_row(row):
            wanted = f"a row of {array.name}, as long as the others, of numbers from 0 to {highest}"
            raise line.fault(f"expected {wanted}")
    return rows
