"""The functions of the Python interface."""

import os
import warnings
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazeviz.model.errors import BadInput, known
from mazeviz.model.events import Event
from mazeviz.model.maze import Maze
from mazeviz.model.options import check_text
from mazeviz.model.recipe import Place, Recipe, check_place, check_size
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


def save(
    maze: Maze,
    path: PathLike,
    *,
    force: bool = False,
    solver: PathLike | None = None,
    solving_only: bool = False,
    seed: int | None = None,
    order: str | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    title: str = "",
    paper: str | None = None,
    resolution: tuple[int, int] | str | None = None,
    duration: float = 10,
    hold: float = 2,
    **view: Any,
) -> None:
    """Write a maze; the extension picks the format. A file is replaced only with `force`.

    The keywords are the options of `mazeviz make`. Those of the view are `step`, `colour`,
    `origin`, `palette`, `walls`, `bare`, `show` and `theme`.
    """
    from mazeviz.export import formats

    if not isinstance(maze, Maze):
        raise BadInput(f"save needs a maze and then a path, not {maze!r:.40}")
    if start is not None:
        maze = maze.with_ends(start=maze.grid.cell_at(*check_place("start", start)))
    if goal is not None:
        maze = maze.with_ends(goals=(maze.grid.cell_at(*check_place("goal", goal)),))
    shown = formats.view_of(view)
    spec = None if solver is None else str(parse_spec(_text(solver), solves=True))
    if order is not None:
        maze = maze.with_order(order)
        refuse_idle_order(order, [parse_spec(spec, solves=True)] if spec else [])
    request = formats.ExportRequest(
        Path(path),
        formats.plan_for(maze, Path(path), shown, spec, seed, solving_only),
        shown,
        force=force,
        resolution=None if resolution is None else check_size("resolution", resolution),
        duration=duration,
        hold=hold,
        title=check_text("title", title),
        paper=paper,
    )
    for item in formats.export(request):
        if isinstance(item, jobs.Result) and not item.path:
            warnings.warn(f"No path is drawn. {item}", stacklevel=2)
