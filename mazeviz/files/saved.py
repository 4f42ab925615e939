"""Our own versioned JSON, which holds a maze of any shape whole."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput
from mazeviz.files.ground import SYMBOLS, ground_of, maze_on
from mazeviz.model.grid import NOWHERE, Grid
from mazeviz.model.maze import MUD_COST, History, Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import new_grid
from mazeviz.running.catalogue import checked, is_student_file, parse_spec
from mazeviz.running.jobs import carve

FORMAT, VERSION = "mazeviz", 2
# A maze that needs nothing later is written as version 1 wrote it, so that older copies open it.
FIRST_RECIPE_KEYS = [
    "algorithm",
    "size",
    "seed",
    "shape",
    "loops",
    "mud",
    "ends",
    "mask",
    "text",
    "switches",
    "endless",
]


class Saved(NamedTuple):
    maze: Maze
    solver: str | None
    step: int | None
    remarks: list[str]


def write_saved(maze: Maze, path: Path, solver: str | None = None, step: int | None = None) -> None:
    path.write_text(saved_text(maze, solver, step), encoding="ascii", newline="\n")


def saved_text(maze: Maze, solver: str | None = None, step: int | None = None) -> str:
    grid = maze.grid
    fields = {
        "format": FORMAT,
        "version": 1 if set(maze.mud_costs) <= {MUD_COST} else 2,
        "shape": grid.shape,
        "size": [grid.columns, grid.rows],
        "start": maze.start,
        "goals": maze.goals,
        "gaps": maze.gaps,
        "recipe": _recipe_fields(maze.recipe) if maze.recipe else None,
        "history": maze.history._asdict() if maze.history else None,
        "solver": solver,
        "seed": maze.seed,
        "step": step,
    }
    if maze.order:
        fields["order"] = maze.order
    rows = [slice(row.start, row.stop) for row in map(grid.row, range(grid.rows))]
    ground = np.frombuffer(SYMBOLS, np.uint8)[ground_of(maze)].tobytes()
    doors = maze.doors.tobytes()
    planes = {
        "ground": [ground[row].decode() for row in rows],
        "doors": [doors[row].hex() for row in rows],
    }
    parts = [f'"{name}": {json.dumps(value, default=int)}' for name, value in fields.items()]
    parts += [f'"{name}": {json.dumps(value, indent=2)}' for name, value in planes.items()]
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _recipe_fields(recipe: Recipe) -> dict[str, Any]:
    usual = asdict(Recipe())
    fields = asdict(recipe).items()
    return {key: value for key, value in fields if key in FIRST_RECIPE_KEYS or value != usual[key]}


def read_saved(text: str) -> Saved:
    """The maze must be whole. The recipe, history and playhead are dropped if they are unusable."""
    fields = _fields(text)
    maze = _with_ends(_walls(fields), fields)
    recipe, solver, step = _recipe(fields.get("recipe")), fields.get("solver"), fields.get("step")
    remarks = []
    if fields.get("recipe") is not None and not recipe:
        remarks.append("its recipe is unusable or names a Python file, so it is left out")
    if solver is not None and not _is_built_in(solver, solves=True):
        remarks.append("its solver is not built in, so it is left out")
        solver = None
    maze = replace(maze, recipe=recipe, history=_history(fields.get("history"), maze))
    try:
        maze = maze.with_order(fields.get("order", ""))
    except BadInput:
        remarks.append("its order of neighbours is unusable, so it is left out")
    with suppress(BadInput):
        maze = replace(maze, solver_seed=Recipe(seed=fields.get("seed", 0)).seed)
    return Saved(maze, solver, step if _is_count(step) else None, remarks)


def replays(maze: Maze) -> bool:
    """Whether the maze's recipe still gives exactly this maze. It costs one generation."""
    recipe, grid = maze.recipe, maze.grid
    if not recipe or is_student_file(recipe.algorithm):
        return False
    if (recipe.shape, recipe.size) != (grid.shape, (grid.columns, grid.rows)):
        return False
    try:
        if recipe.mask and not Path(recipe.mask).is_file():
            return False
        fresh = carve(checked(recipe))
    except (ValueError, OSError):
        return False
    return (
        (fresh.start, fresh.goals, set(fresh.gaps)) == (maze.start, maze.goals, set(maze.gaps))
        and fresh.order == maze.order
        and np.array_equal(fresh.doors, maze.doors)
        and np.array_equal(ground_of(fresh), ground_of(maze))
    )


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text.startswith('{"step"'):
            raise BadInput("it is a trace of events, not a maze; save the maze as .json") from None
        raise BadInput(f"line {error.lineno}: the JSON is damaged or cut short") from None
    except (ValueError, RecursionError):
        raise BadInput("the JSON is nested too deeply or has an enormous number") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadInput(f'it is JSON, but not a saved maze: it has no "format": "{FORMAT}"')
    version = fields.get("version")
    if not _is_count(version) or not version:
        raise _damaged("version", "a whole number from 1")
    if version > VERSION:
        raise BadInput(
            f"it has format version {version!s:.20}, and this mazeviz reads up to {VERSION}; "
            "install a newer mazeviz"
        )
    return fields


def _damaged(name: str, wanted: str) -> BadInput:
    return BadInput(f'the saved maze is damaged: "{name}" must be {wanted}')


def _is_count(value: Any, below: int = 2**62) -> bool:
    return type(value) is int and 0 <= value < below


def _is_pair(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_count, value))


def _walls(fields: dict[str, Any]) -> Maze:
    if not _is_pair(fields.get("size")):
        raise _damaged("size", "[columns, rows]")
    grid = new_grid(fields.get("shape", ""), *fields["size"])
    codes = np.full(256, len(SYMBOLS), np.uint8)
    codes[list(SYMBOLS)] = range(len(SYMBOLS))
    symbols = _plane(fields, "ground", grid, 1).encode("ascii", "replace")
    ground = codes[np.frombuffer(symbols, np.uint8)]
    if ground.max() == len(SYMBOLS):
        raise _damaged("ground", f"written in the symbols {SYMBOLS.decode()}")
    doors = _doors(_plane(fields, "doors", grid, 2), grid)
    opened = np.unpackbits(doors[:, None], axis=1, count=grid.sides, bitorder="little").view(bool)
    maze = maze_on(grid, ground, opened)
    if not np.array_equal(maze.doors, doors):
        raise _damaged("doors", "closed towards rock and the outside")
    for side in range(grid.sides):
        cells = np.flatnonzero(opened[:, side])
        others = maze.grid.table[cells, side]
        if not opened[others, maze.grid.sides_to(others, cells)].all():
            raise _damaged("doors", "open from both sides of each passage")
    return maze


def _plane(fields: dict[str, Any], name: str, grid: Grid, per_cell: int) -> str:
    rows = fields.get(name)
    if not isinstance(rows, list) or len(rows) != grid.rows:
        raise _damaged(name, f"a list of {grid.rows} rows")
    for number, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != per_cell * len(grid.row(number)):
            raise _damaged(name, f"{per_cell * len(grid.row(number))} characters in row {number}")
    return "".join(rows)


def _doors(digits: str, grid: Grid) -> Bytes:
    try:
        return np.frombuffer(bytes.fromhex(digits), np.uint8).reshape(grid.size)
    except ValueError:
        raise _damaged("doors", "two hexadecimal digits a cell") from None


def _with_ends(maze: Maze, fields: dict[str, Any]) -> Maze:
    grid = maze.grid
    start, goals, gaps = fields.get("start"), fields.get("goals"), fields.get("gaps")
    if not _is_count(start, grid.size):
        raise _damaged("start", "a cell")
    if not isinstance(goals, list) or not goals or not all(_is_count(g, grid.size) for g in goals):
        raise _damaged("goals", "a list of one or more cells")

    def is_gap(cell: int, side: int) -> bool:
        if not (cell < grid.size and side < grid.sides and maze.floor[cell]):
            return False
        has_side = grid.has_side(np.array([cell]), np.array([side]))[0]
        return bool(has_side) and grid.across(cell, side) == NOWHERE

    if not isinstance(gaps, list) or not all(_is_pair(gap) and is_gap(*gap) for gap in gaps):
        raise _damaged("gaps", "a list of [cell, side] in the outer wall")
    return replace(maze.with_ends(start, tuple(goals)), gaps=tuple(map(tuple, gaps)))


def _is_built_in(spec: Any, solves: bool) -> bool:
    with suppress(BadInput):
        if isinstance(spec, str) and not is_student_file(spec):
            return bool(parse_spec(spec, solves))
    return False


def _recipe(fields: Any) -> Recipe | None:
    if not isinstance(fields, dict) or not {"algorithm", "seed"} <= fields.keys():
        return None
    try:
        return Recipe(**fields) if _is_built_in(fields["algorithm"], solves=False) else None
    except (BadInput, TypeError):
        return None


def _history(fields: Any, maze: Maze) -> History | None:
    if not isinstance(fields, dict) or fields.keys() != set(History._fields):
        return None
    given = [v for key, v in fields.items() if v is not None or key != "largest_frontier"]
    whole = all(map(_is_count, given)) and fields["first"] < maze.grid.size
    return History(**fields) if whole else None
