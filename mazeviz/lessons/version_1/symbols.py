"""Which symbols of a character grid or a matrix are wall, floor and ends."""

import numpy as np

from mazeviz.common.errors import BadInput
from mazeviz.files.blocks import block_draft, is_walled
from mazeviz.files.draft import GOAL_LETTERS, START_LETTERS, Draft
from mazeviz.files.text.cells import Codes, among, neighbours

ROCKS, FLOORS, LETTERS = "#%X█1", ".O0", START_LETTERS + GOAL_LETTERS
ENDS = LETTERS + "23"
ALPHABET = ROCKS + FLOORS + ENDS + " "
MARKERS = {letter: letter for letter in LETTERS} | {"S": "S2", "G": "G3"}


def refuse_if(condition: object) -> None:
    if condition:
        raise BadInput("release 1.0 did not read this text")


def count(text: str, symbols: str) -> int:
    return sum(map(text.count, symbols))


def symbol_draft(codes: Codes) -> Draft:
    wall, markers = ROCKS, MARKERS
    if among(codes, "P").any():
        wall, markers = "%", {"S": "P", "G": "."}  # a Pacman layout
    elif among(codes, "0").any() and not among(codes, "#%X█").any():
        wall = "0" if _is_zero_wall(codes) else "1"
    draft = block_draft("a grid", ~among(codes, wall))
    for letter, written in markers.items():
        draft.markers[letter] = np.flatnonzero(among(codes, written)).tolist()
    return draft


def _is_zero_wall(codes: Codes) -> bool:
    ones, zeros = among(codes, "1"), among(codes, "0")
    if is_walled(~ones) or not ones.any():
        return False
    if is_walled(~zeros, most_gaps=2) and not _is_open_field(codes):
        return True
    return bool(_has_path(codes, "0") and not _has_path(codes, "1"))


def _is_open_field(codes: Codes) -> bool:
    """Whether a border of 0s is floor after all, and the 1s are walls or obstacles on it."""
    ends, ones = among(codes, ENDS), among(codes, "1")
    beside = neighbours(ones).any(axis=0)
    if ends[[0, 0, -1, -1], [0, -1, 0, -1]].any() or (ends.any() and not (ends & beside).any()):
        return True
    if (has_path := _has_path(codes, "0")) is not None:
        return not has_path and ones.sum() > ones[1:-1, 1:-1].sum()
    if ones.mean() < 0.2:  # too few to be the passages of a maze
        return True
    # Gaps lead to each other, but the walls that touch an open border do not.
    draft = block_draft("", ones | ends)
    return len(set(draft.maze.regions[draft.openings].tolist())) > 1


def _has_path(codes: Codes, wall: str) -> bool | None:
    """Whether a path joins the markers if this digit is wall; None if either is missing."""
    starts, goals = among(codes, START_LETTERS + "2"), among(codes, GOAL_LETTERS + "3")
    if not (starts.any() and goals.any()):
        return None
    regions = block_draft("", ~among(codes, wall)).maze.regions
    return bool(np.isin(regions[starts.ravel()], regions[goals.ravel()]).any())
