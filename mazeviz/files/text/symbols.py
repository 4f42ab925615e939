"""From rows of one symbol a cell to a maze: what character grids and matrices share."""

import numpy as np

from mazeviz.files.blocks import block_draft, is_walled
from mazeviz.files.draft import GOAL_LETTERS, START_LETTERS, Draft
from mazeviz.files.options import FileOptions, UnclearWall
from mazeviz.model.arrays import Bools, Bytes
from mazeviz.model.errors import BadInput
from mazeviz.model.shapes import new_grid

ROCKS, FLOORS, LETTERS = "#%X█1", " .O0", START_LETTERS + GOAL_LETTERS
ALPHABET = ROCKS + FLOORS + LETTERS + "23"
PACMAN = "%P.GO "
MARKERS = {letter: letter for letter in LETTERS} | {"S": "S2", "G": "G3"}


def as_array(rows: list[str]) -> Bytes:
    """The symbols as ASCII codes, with short rows filled up with spaces."""
    width = max(map(len, rows))
    new_grid("square", width, len(rows))
    text = "".join(row.ljust(width) for row in rows).replace("█", "#")
    return np.frombuffer(text.encode("ascii"), np.uint8).reshape(len(rows), width)


def among(symbols: Bytes, characters: str) -> Bools:
    table = np.zeros(256, bool)
    table[list(characters.encode("ascii", "ignore"))] = True
    return table[symbols]


def symbol_draft(family: str, symbols: Bytes, options: FileOptions) -> Draft:
    invert = options.invert
    if options.wall is not None:
        return _marked(family, symbols, options.wall.upper(), MARKERS)
    if among(symbols, "P").any():
        return _marked("a Pacman layout", symbols, "%", {"S": "P", "G": "."}, invert)
    if among(symbols, "0").any() and not among(symbols, "#%X").any():
        return _digits(family, symbols, options)
    return _marked(family, symbols, ROCKS, MARKERS, invert)


def _marked(
    family: str, symbols: Bytes, rocks: str, markers: dict[str, str], invert: bool = False
) -> Draft:
    if invert:
        raise BadInput(f"--invert is for pictures and grids of 0 and 1, and this is {family}")
    draft = block_draft(family, ~among(symbols, rocks))
    for letter, written in markers.items():
        draft.markers[letter] = np.flatnonzero(among(symbols, written)).tolist()
    return draft


def _digits(family: str, symbols: Bytes, options: FileOptions) -> Draft:
    wall, reason = ("0", "") if options.invert else _wall_digit(symbols, options)
    draft = _marked(family, symbols, wall, MARKERS)
    draft.remarks.append(f"{wall} is wall{reason}")
    return draft


def _wall_digit(symbols: Bytes, options: FileOptions) -> tuple[str, str]:
    """Which of 0 and 1 is wall, and why."""
    ones, zeros = among(symbols, "1"), among(symbols, "0")
    if is_walled(~ones) or not ones.any():
        return "1", ""
    if is_walled(~zeros, most_gaps=2) and not _is_open_field(symbols, ones):
        return "0", ", as in the border"
    if _joined(symbols, "1") is False and _joined(symbols, "0"):
        if not options.in_lesson:
            raise UnclearWall("1 or 0 could be the wall; give --wall 1 or --wall 0", ("1", "0"))
        return "0", ", as only then does a path join the markers"
    return "1", ", unless you give --invert"


def _is_open_field(symbols: Bytes, ones: Bools) -> bool:
    """Whether a border of 0s is floor after all, and the 1s are walls or obstacles on it."""
    ends, around = among(symbols, LETTERS + "23"), np.pad(ones, 1)
    beside = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
    if ends[[0, 0, -1, -1], [0, -1, 0, -1]].any() or (ends.any() and not (ends & beside).any()):
        return True
    if (joined := _joined(symbols, "0")) is not None:
        return not joined and ones.sum() > ones[1:-1, 1:-1].sum()
    if ones.mean() < 0.2:  # too few to be the passages of a maze
        return True
    # Gaps lead to each other, but the walls that touch an open border do not.
    draft = block_draft("", ones | ends)
    return len(set(draft.maze.regions[draft.openings].tolist())) > 1


def _joined(symbols: Bytes, wall: str) -> bool | None:
    """Whether a path joins the markers if this digit is wall; None if either is missing."""
    starts, goals = among(symbols, START_LETTERS + "2"), among(symbols, GOAL_LETTERS + "3")
    if not (starts.any() and goals.any()):
        return None
    regions = block_draft("", ~among(symbols, wall)).maze.regions
    return bool(np.isin(regions[starts.ravel()], regions[goals.ravel()]).any())
