"""The functions of the Python interface."""

import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazeviz.model.errors import BadInput, known
from mazeviz.model.events import Event
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Place, Recipe
from mazeviz.running import jobs
from mazeviz.running.catalogue import (
    DEFAULT_SOLVER,
    checked,
    parse_spec,
    refuse_idle_order,
    with_frontier,
)

if TYPE_CHECKING:
    from mazeviz.analysis.measures import Measures

PathLike = str | os.PathLike[str]


def _text(value: Any) -> Any:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _recipe(algorithm: PathLike, options: dict[str, Any]) -> Recipe:
    names = [*Recipe.__dataclass_fields__, "frontier"]
    given = {known("option", k, names): _text(v) for k, v in options.items() if v is not None}
    spec = _text(algorithm)
    if "frontier" in given:
        spec = with_frontier(spec, given.pop("frontier"))
    recipe = checked(Recipe(spec, **given))
    refuse_idle_order(recipe.order, [parse_spec(recipe.algorithm, solves=False)])
    return recipe


def generate(algorithm: PathLike = "mouse:stack", **recipe: Any) -> Maze:
    """Make a maze.

    The keywords are `size=(30, 20)`, `seed` (fresh if not given), `shape="square"`, `loops=0.0`,
    `braid=0.0`, `ends="edges"`, `start` and `goal` as (column, row), `mud=0.0`,
    `order` such as "NESW", `first` as (column, row), `mask`, `text`, `frontier` and `switches`.
    """
    return jobs.carve(_recipe(algorithm, recipe))


def events(algorithm: PathLike = "mouse:stack", **recipe: Any) -> Iterator[Event]:
    """The events that make the maze that `generate` would return, lazily."""
    return chain.from_iterable(jobs.drive(jobs.Carving(_recipe(algorithm, recipe))))


def solve(
    maze: Maze, solver: PathLike = DEFAULT_SOLVER, seed: int | None = None, order: str | None = None
) -> jobs.Result:
    """Run a solver. Without a seed or an order it uses the maze's own, as the window does."""
    if not isinstance(maze, Maze):
        raise BadInput(f"solve needs a maze from generate or load, not {maze!r:.40}")
    if order is not None:
        maze = maze.with_order(order)
        refuse_idle_order(order, [parse_spec(_text(solver), solves=True)])
    return jobs.solve(maze, _text(solver), maze.seed if seed is None else Recipe(seed=seed).seed)


def measure(maze: Maze) -> "Measures":
    """A maze's measures, named as in the CSV of `mazeviz stats`."""
    from mazeviz.analysis import measures

    return measures.measure(maze)


def load(
    path: PathLike,
    *,
    start: Place | None = None,
    goal: Place | None = None,
    invert: bool = False,
    wall: str | int | None = None,
) -> Maze:
    """Open a saved maze, a text maze or a picture. `start` and `goal` are (column, row).

    `wall` gives the characters or values of a grid that are wall.
    """
    from mazeviz.files.opening import open_maze

    symbols = None if wall is None else str(wall)
    return open_maze(Path(path), start, goal, invert, symbols).maze


def save(maze: Maze, path: PathLike, *, force: bool = False) -> None:
    """Write a maze; the extension picks the format. A file is replaced only with `force`."""
    from mazeviz.export.formats import ExportRequest, export, plan_for

    if not isinstance(maze, Maze):
        raise BadInput(f"save needs a maze and then a path, not {maze!r:.40}")
    for _ in export(ExportRequest(Path(path), plan_for(maze, Path(path)), force=force)):
        pass
