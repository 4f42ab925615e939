"""The functions of the Python interface."""

import json
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeviz.common.errors import BadInput, known
from mazeviz.common.options import check_text
from mazeviz.model.events import Event
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Place, Recipe, check_size
from mazeviz.running import jobs
from mazeviz.running.catalogue import (
    DEFAULT_SOLVER,
    checked,
    own_solver,
    parse_spec,
    refuse_idle_order,
    with_frontier,
)
from mazeviz.students.functions import spec_of
from mazeviz.students.watching.log import Hooks
from mazeviz.workers.stopping import scratch_folder

if TYPE_CHECKING:
    from mazeviz.analysis.checking import Report
    from mazeviz.analysis.measures import Measures

PathLike = str | os.PathLike[str]
SpecLike = PathLike | Callable[..., Any]
LARGEST_SHOWN = 40_000  # cells; a larger picture would stall a notebook


def _text(value: Any) -> Any:
    if callable(value):
        return spec_of(value)
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _recipe(algorithm: SpecLike, options: dict[str, Any]) -> Recipe:
    names = [*Recipe.__dataclass_fields__, "frontier"]
    given = {known("option", k, names): _text(v) for k, v in options.items() if v is not None}
    spec = _text(algorithm)
    if "frontier" in given:
        spec = with_frontier(spec, given.pop("frontier"))
    recipe = checked(Recipe(spec, **given))
    refuse_idle_order(recipe.order, [parse_spec(recipe.algorithm, solves=False)])
    return recipe


def generate(algorithm: SpecLike = "mouse:stack", **recipe: Any) -> Maze:
    """Make a maze.

    The keywords are `size=(30, 20)`, `seed` (fresh if not given), `shape="square"`, `loops=0.0`,
    `braid=0.0`, `ends="edges"`, `start` and `goal` as (column, row), `mud=0.0`,
    `order` such as "NESW", `first` as (column, row), `mask`, `text`, `frontier` and `switches`.
    """
    return jobs.carve(_recipe(algorithm, recipe))


def events(
    algorithm: SpecLike | Maze = "mouse:stack", solver: SpecLike | None = None, **options: Any
) -> Iterator[Event]:
    """The events that make the maze that `generate` would return, lazily.

    Given a maze, they are those of `solve`, and the other arguments are its own.
    """
    job: jobs.Job
    if isinstance(algorithm, Maze):
        given = {known("option", name, ("seed", "order")): v for name, v in options.items()}
        job = jobs.Solving(*_solving(algorithm, solver or DEFAULT_SOLVER, **given))
    elif solver is None:
        job = jobs.Carving(_recipe(algorithm, options))
    else:
        raise BadInput("a solver's events need a maze; write events(generate(...), solver)")
    return chain.from_iterable(jobs.drive(job))


def _solving(
    maze: Maze, solver: SpecLike, seed: int | None = None, order: str | None = None
) -> tuple[Maze, str, int]:
    if not isinstance(maze, Maze):
        raise BadInput(f"solve needs a maze from generate or load, not {maze!r:.40}")
    if order is not None:
        maze = maze.with_order(order)
        refuse_idle_order(order, [parse_spec(_text(solver), solves=True)])
    return maze, _text(solver), maze.seed if seed is None else Recipe(seed=seed).seed


def solve(
    maze: Maze, solver: SpecLike = DEFAULT_SOLVER, seed: int | None = None, order: str | None = None
) -> jobs.Result:
    """Run a solver. Without a seed or an order it uses the maze's own, as the window does."""
    return jobs.solve(*_solving(maze, solver, seed, order))


def check(
    algorithm: SpecLike, *, shortest: bool = False, seed: int = 1, shape: str = "square"
) -> "Report":
    """Test a function or a file, as `mazeviz check` does. The report is true if it passes."""
    from mazeviz.analysis.checking import CheckOptions, Report, check_file

    spec, recipe = _text(algorithm), Recipe(seed=seed, shape=shape)
    if not parse_spec(spec).algorithm.path:
        raise BadInput(f"{spec} is built in; check takes a function or a Python file of your own")
    if Hooks.log:
        return Report(spec, "unread", "a file that mazeviz is running starts no check of its own")
    return check_file(spec, CheckOptions(recipe.shape, shortest, recipe.seed))


def show(
    what: SpecLike | Maze = "mouse:stack", solver: SpecLike | None = None, **options: Any
) -> None:
    """Open the window, and return when it closes. In a notebook, put an animation in the cell.

    The keywords are those of `generate`, and of the view: `speed`, `step`, `colour` and the like.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from mazeviz.export import formats
    from mazeviz.playback.plan import single
    from mazeviz.playback.view import View

    if Hooks.log:
        return  # mazeviz is running the file that asks, and shows it already
    view = View(**{k: options.pop(k) for k in View.__dataclass_fields__ if k in options})
    exit_when_done = bool(options.pop("exit_when_done", False))
    if not isinstance(what, Maze | list) and parse_spec(_text(what)).algorithm.solves:
        what, solver = Recipe.algorithm, what
    spec = None if solver is None else str(parse_spec(_text(solver), solves=True))
    if isinstance(what, Maze | list):
        seed = options.pop("seed", None)
        if options:
            raise BadInput(f"a finished maze takes no {min(options)}; drop that keyword")
        maze = what if isinstance(what, Maze) else load(what)
        plan = formats.plan_for(maze, Path("maze.gif"), view, spec, seed)
    else:
        recipe = _recipe(what, options)
        plan = single(recipe, spec or own_solver(recipe))
    ipython: Any = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        with scratch_folder() as folder:
            film = Path(folder, "maze.gif")
            list(formats.export(formats.ExportRequest(film, plan, view, resolution=(800, 500))))
            ipython.display.display(ipython.display.Image(film.read_bytes()))
        return
    from mazeviz.app.launch import Launch, run_window

    run_window(Launch(plan, view, exit_when_done=exit_when_done))


def measure(maze: Maze) -> "Measures":
    """A maze's measures, named as in the CSV of `mazeviz stats`."""
    from mazeviz.analysis import measures

    return measures.measure(maze)


def load(
    path: PathLike | Sequence[Any] | np.typing.NDArray[Any],
    *,
    start: Place | None = None,
    goal: Place | None = None,
    invert: bool = False,
    wall: str | int | None = None,
) -> Maze:
    """Open a saved maze, a text maze or a picture; or read a list of rows, or an array.

    `start` and `goal` are (column, row). `wall` gives the values of a grid that are wall.
    """
    from mazeviz.files.opening import open_maze
    from mazeviz.files.options import FileOptions

    symbols = None if wall is None else str(wall)
    source = Path(path) if isinstance(path, str | os.PathLike) else _as_json(path)
    return open_maze(source, FileOptions(start, goal, invert, symbols)).maze


def _as_json(rows: Any) -> bytes:
    try:
        return json.dumps(rows, default=lambda array: array.tolist(), ensure_ascii=False).encode()
    except (AttributeError, TypeError, ValueError):
        raise BadInput(f"load needs a path or a list of rows, not {rows!r:.40}") from None


def save(
    maze: Maze,
    path: PathLike,
    *,
    force: bool = False,
    solver: SpecLike | None = None,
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
    from mazeviz.files.draft import with_ends_at

    if not isinstance(maze, Maze):
        raise BadInput(f"save needs a maze and then a path, not {maze!r:.40}")
    maze = with_ends_at(maze, start, goal)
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


def _display(extension: str, maze: Maze) -> str | None:
    if extension == "svg" and maze.grid.size > LARGEST_SHOWN:
        return None
    with scratch_folder() as folder, suppress(BadInput):  # text has square cells only
        save(maze, path := Path(folder, f"maze.{extension}"))
        return path.read_text(encoding="utf-8").rstrip("\n")
    return None


Maze.displays.update(txt=partial(_display, "txt"), svg=partial(_display, "svg"))
