"""Writing `+--+` line art, the 0/1 block grid and the two wall arrays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mazeviz.common.errors import BadInput
from mazeviz.files.ground import MUD, plain_ground_of
from mazeviz.files.thin import wall_planes
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid
from mazeviz.running.catalogue import checked
from mazeviz.running.endless import finished_rows
from mazeviz.running.jobs import Carving

# From a byte for each wall or cell to the character that draws it.
DASHES, BARS = bytes.maketrans(b"\0\1", b" -"), bytes.maketrans(b"\0\1", b" |")
FILLS = bytes.maketrans(b"\0\1\2\3", b" #~/")
CLOSED = bytes.maketrans(b"\0\1", b"\1\0")
# The comments in a file of wall arrays
GROUND_KEY = "# In ground, 0 is floor, 1 rock, 2 mud and 3 outside the mask.\n"
PREFACE = """\
# Cell [i][j] is in row i and column j, both from 1. Row 1 is the bottom row.
# Row 0 and column 0 are phantoms, which hold the bottom and left edges. 1 is a wall.
"""


def write_text(maze: Maze, path: Path, solution: Sequence[int] = ()) -> None:
    """Line art that reads back with the same walls, ends, gaps, rock, mud and mask."""
    across, down = wall_planes(maze, "text")
    grid, ground = maze.grid, plain_ground_of(maze, "text")
    labels = dict.fromkeys(solution, b"*") | _end_labels(maze.start, maze.goals)
    by_row: dict[int, dict[int, bytes]] = {}
    for cell, label in labels.items():
        column, row = grid.place(cell)
        by_row.setdefault(row, {})[column] = label
    # Mud must still show beside SG.
    width = 3 if maze.start in maze.goals and ground[maze.start] == MUD else 2
    with path.open("wb") as file:
        for row, fills in enumerate(ground.reshape(grid.rows, grid.columns)):
            file.write(_wall_line(across[row].tobytes(), width))
            file.write(_cell_line(down[row].tobytes(), fills.tobytes(), by_row.get(row, {}), width))
        file.write(_wall_line(across[-1].tobytes(), width))


def stream_text(recipe: Recipe, path: Path) -> Iterator[float]:
    """Carve and write row by row, in constant memory. Yields the share that is done."""
    recipe = checked(recipe, streamed=True)
    columns, rows = recipe.size
    if recipe.endless:
        raise BadInput("an endless maze is never finished; drop --endless and give a tall --size")
    if rows < 1:
        raise BadInput(f"size {columns}x{rows} has no cells; use 1x1 or more")
    if recipe.ends not in ("edges", "corners"):
        raise BadInput(f"rows that stream take --ends edges or corners, not {recipe.ends}")
    top, bottom = bytearray(b"\1" * columns), bytearray(b"\1" * columns)
    start, goal = 0, columns - 1
    if recipe.ends == "edges":
        rng = Rng(recipe.seed, "ends")
        start, goal = rng.between(0, columns - 1), rng.between(0, columns - 1)
        top[start] = bottom[goal] = 0
    labels = {0: {start: b"S"}, rows - 1: {goal: b"G"}}
    if rows == 1:
        labels = {0: _end_labels(start, [goal])}
    job = Carving(replace(recipe, size=(columns, 1)))
    events, _ = job.algorithm_events(SquareGrid(columns, rows))
    floor, rows_per_report = bytes(columns), max(1, 4096 // columns)
    with path.open("wb") as file:
        file.write(_wall_line(top))
        for row, (east, south) in enumerate(finished_rows(events, columns, rows)):
            file.write(_cell_line(b"\1" + east.translate(CLOSED), floor, labels.get(row, {})))
            file.write(_wall_line(south.translate(CLOSED) if row < rows - 1 else bottom))
            if row % rows_per_report == 0:
                yield row / rows
    yield 1.0


def _end_labels(start: int, goals: Sequence[int]) -> dict[int, bytes]:
    return dict.fromkeys(goals, b"G") | {start: b"SG" if start in goals else b"S"}


def _wall_line(walls: bytes | bytearray, width: int = 2) -> bytearray:
    line = bytearray(b"+" * (len(walls) * (width + 1) + 1))
    for offset in range(1, width + 1):
        line[offset :: width + 1] = walls.translate(DASHES)
    return line + b"\n"


def _cell_line(walls: bytes, ground: bytes, labels: dict[int, bytes], width: int = 2) -> bytearray:
    line = bytearray(len(ground) * (width + 1) + 1)
    line[:: width + 1] = walls.translate(BARS)
    for offset in range(1, width + 1):
        line[offset :: width + 1] = ground.translate(FILLS)
    for column, label in labels.items():
        at = column * (width + 1) + 1
        line[at : at + len(label)] = label
    return line + b"\n"


def write_wall_arrays(maze: Maze, path: Path) -> None:
    wall_planes(maze, "wall arrays")
    grid = maze.grid
    arrays = {"north_wall": maze.north_wall, "east_wall": maze.east_wall}
    ground = plain_ground_of(maze, "wall arrays").reshape(grid.rows, grid.columns)
    ends = [[grid.rows - y, x + 1] for x, y in map(grid.place, (maze.start, *maze.goals))]
    with path.open("w", encoding="ascii", newline="\n") as file:
        file.write(f"{PREFACE}start = {ends[0]}\ngoals = {ends[1:]}\n")
        if ground.any():
            file.write(GROUND_KEY)
            arrays["ground"] = np.pad(ground[::-1], ((1, 0), (1, 0)))
        for name, array in arrays.items():
            file.write(f"{name} = [\n")
            file.writelines(f"  {row.tolist()},\n" for row in array)
            file.write("]\n")


def write_blocks(maze: Maze, path: Path) -> None:
    """A CSV of 2 rows + 1 by 2 columns + 1 blocks, where 1 is wall. It has no markers or mud."""
    across, down = wall_planes(maze, "a block grid")
    rows, columns = maze.grid.rows, maze.grid.columns
    blocks = np.ones((2 * rows + 1, 2 * columns + 1), np.uint8)
    blocks[::2, 1::2], blocks[1::2, ::2] = across, down
    blocks[1::2, 1::2] = ~maze.floor.reshape(rows, columns)
    # An inner post that touches no wall is floor.
    blocks[2:-1:2, 2:-1:2] = across[1:-1, :-1] | across[1:-1, 1:] | down[:-1, 1:-1] | down[1:, 1:-1]
    text = np.full((len(blocks), 2 * blocks.shape[1]), ord(","), np.uint8)
    text[:, ::2], text[:, -1] = blocks + ord("0"), ord("\n")
    path.write_bytes(text.tobytes())
