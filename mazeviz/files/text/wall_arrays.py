"""The exercise's `north_wall` and `east_wall`, as a file that is both Python and TOML."""

import re
from pathlib import Path

import numpy as np

from mazeviz.files.draft import Draft
from mazeviz.files.ground import OUTSIDE, ground_of
from mazeviz.files.thin import thin_draft, wall_planes
from mazeviz.model.arrays import Bytes
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze

HEADER = re.compile(r"^[ \t]*north_wall\s*=\s*\[", re.IGNORECASE | re.MULTILINE)
PREFACE = """\
# Cell [i][j] is in row i and column j, both from 1. Row 1 is the bottom row.
# Row 0 and column 0 are phantoms, which hold the bottom and left edges. 1 is a wall.
"""


def write_wall_arrays(maze: Maze, path: Path) -> None:
    wall_planes(maze, "wall arrays")
    grid = maze.grid
    arrays = {"north_wall": maze.north_wall, "east_wall": maze.east_wall}
    ground = ground_of(maze).reshape(grid.rows, grid.columns)
    ends = [[grid.rows - y, x + 1] for x, y in map(grid.place, (maze.start, *maze.goals))]
    with path.open("w", encoding="ascii", newline="\n") as file:
        file.write(f"{PREFACE}start = {ends[0]}\ngoals = {ends[1:]}\n")
        if ground.any():
            file.write("# In ground, 0 is floor, 1 rock, 2 mud and 3 outside the mask.\n")
            arrays["ground"] = np.pad(ground[::-1], ((1, 0), (1, 0)))
        for name, array in arrays.items():
            file.write(f"{name} = [\n")
            file.writelines(f"  {row.tolist()},\n" for row in array)
            file.write("]\n")


def read_wall_arrays(text: str) -> Draft:
    text = re.sub("#.*", "", text.lower())
    north, east = _array(text, "north_wall", 1), _array(text, "east_wall", 1)
    ground = _array(text, "ground", OUTSIDE) if _find(text, "ground") else np.zeros_like(north)
    if not north.shape == east.shape == ground.shape or min(north.shape) < 2:
        raise BadInput("the arrays must all have rows + 1 rows of columns + 1 numbers")
    across, down = north[::-1, 1:] == 1, east[:0:-1] == 1
    draft = thin_draft("wall arrays", across, down, ground[:0:-1, 1:].ravel())
    grid = draft.maze.grid
    for letter, name in ("S", "start"), ("G", "goals"):
        match = re.search(rf"^[ \t]*{name}\s*=([^a-z]*)", text, re.MULTILINE)
        numbers = [int(number[:18]) for number in re.findall(r"-?\d+", match[1] if match else "")]
        places = list(zip(numbers[::2], numbers[1::2]))
        if len(numbers) % 2 or not all(
            0 < i <= grid.rows and 0 < j <= grid.columns for i, j in places
        ):
            raise BadInput(f"{name} must be [row, column], up to [{grid.rows}, {grid.columns}]")
        draft.markers[letter] = [grid.cell_at(j - 1, grid.rows - i) for i, j in places]
    return draft


def _find(text: str, name: str) -> re.Match[str] | None:
    return re.search(rf"^[ \t]*{name}\s*=\s*\[", text, re.MULTILINE)


def _array(text: str, name: str, highest: int) -> Bytes:
    if not (match := _find(text, name)):
        raise BadInput(f"there is no {name}; is the file cut short?")
    row, rows = re.compile(rf"[\s,;]*\[([0-{highest}\s,;]*)\]"), list[bytes]()
    while found := row.match(text, at := match.end()):
        digits = "".join(found[1].replace(",", " ").replace(";", " ").split()).encode()
        if re.search(r"\d\d", found[1]) or (rows and len(digits) != len(rows[0])):
            break
        rows.append(digits)
        match = found
    rest = text[at:].lstrip(" \t\n,;")
    if not rest.startswith("]") or not rows:
        line = text.count("\n", 0, len(text) - len(rest)) + 1
        wanted = f"a row of {name}, as long as the others, of numbers from 0 to {highest}"
        raise BadInput(f"line {line}: expected {wanted}")
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), len(rows[0])) - np.uint8(48)
