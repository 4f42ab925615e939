"""Runs a job once more, to read its frames after every event.

Cells are plain numbers, like costs and counts. So in this run the grid and the maze hand them out
as `Cell`, and a variable is shown as a cell only if its value really came from there.
"""

import io
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

from mazeviz.algorithms.frontier import Frontier
from mazeviz.common.errors import AlgorithmError
from mazeviz.model.batch import Batch
from mazeviz.model.events import Event
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.variables import CallStack, Cell, call_stack
from mazeviz.running.jobs import Carving, Job, Solving
from mazeviz.students.runs import StudentRun

_PACKAGE = Path(__file__).parent.parent
# The methods that return cells
_OF_GRID = (
    *("neighbours", "neighbours_outside", "neighbours_inside", "across", "cell_at"),
    *("random_walk", "random_walls", "row", "each_row"),
)
_OF_MAZE = ("exits", "exits_outside", "through")
PIECE = 32


class Snapshot(NamedTuple):
    """The calls just as an event was yielded."""

    event: tuple[int, int, int]  # its kind and its cells, to check against the recording
    stack: CallStack


def carving_snapshots(recipe: Recipe) -> Iterator[list[Snapshot]]:
    return _snapshots(Carving(recipe))


def solving_snapshots(maze: Maze, solver: str, seed: int) -> Iterator[list[Snapshot]]:
    return _snapshots(Solving(maze, solver, seed))


def is_on_show(file: str) -> bool:
    """Whether a file holds an algorithm, and not bookkeeping or the code that runs one."""
    path = Path(file)
    return not path.is_relative_to(_PACKAGE) or path.parent.parent == _PACKAGE / "algorithms"


def _snapshots(job: Job) -> Iterator[list[Snapshot]]:
    """One for each event, in lists."""
    job.prepare = _with_cells_marked
    job.with_variables = True
    on_show: dict[str, bool] = {}

    def frames_of(coroutine: Any) -> list[FrameType]:
        frames = []
        while frame := getattr(coroutine, "gi_frame", None):
            file = frame.f_code.co_filename
            if file not in on_show:
                on_show[file] = is_on_show(file)
            if on_show[file] and frame.f_code.co_name != "<genexpr>":
                frames.append(frame)
            coroutine = coroutine.gi_yieldfrom
        return frames

    done = 0
    with suppress(AlgorithmError):  # the first run has told of it
        for part in job.parts():
            events: list[Event] = []
            snapshots = []
            while event := _quietly(job, part.events):
                if isinstance(part.coroutine, StudentRun):
                    stack = part.coroutine.site.stack
                else:
                    stack = call_stack(frames_of(part.coroutine))
                events.append(event)
                snapshots.append(Snapshot((event.kind, int(event.cell), int(event.other)), stack))
                done += 1
                # A student's code may hang at any event, so little of its run is held back.
                if len(snapshots) >= min(PIECE, done // PIECE):
                    yield snapshots
                    snapshots = []
            if events:
                batch = Batch.of(events)
                job.absorb(batch.kind, batch)
            yield snapshots


def _quietly(job: Job, events: Iterator[Event]) -> Event | None:
    """The next event. What a student's code prints was printed by its first run."""
    if not job.spec.algorithm.path:
        return next(events, None)
    with redirect_stderr(io.StringIO()):
        return next(events, None)


class _Row(list[Cell]):
    """Stands in for a range of cells."""

    def __init__(self, cells: range) -> None:
        super().__init__(map(Cell, cells))
        self.start, self.stop = cells.start, cells.stop


def _marked(cells: Any) -> Any:
    if isinstance(cells, int | np.integer):
        return Cell(cells)
    if isinstance(cells, range):
        return _Row(cells)
    if isinstance(cells, list | tuple):
        return type(cells)(map(_marked, cells))
    return map(_marked, cells)


def _marking(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments, **keywords: _marked(method(*arguments, **keywords))


def _with_cells_marked(argument: Any) -> Any:
    """An algorithm's argument, or a copy of it, that hands out each cell as a `Cell`."""
    if isinstance(argument, Frontier):
        argument.hold_cells_as_given()
    if isinstance(argument, Grid):
        marked: Any = copy(argument)
        names: tuple[str, ...] = _OF_GRID
        vars(marked)["place"] = lambda cell: argument.place(int(cell))
    elif isinstance(argument, Maze):
        grid = _with_cells_marked(argument.grid)
        start, goals = _marked(argument.start), _marked(argument.goals)
        marked = replace(argument, grid=grid, start=start, goals=goals)
        names = _OF_MAZE
    else:
        return argument
    vars(marked)["cells"] = _marked(list(argument.cells))
    for name in names:
        if hasattr(argument, name):
            vars(marked)[name] = _marking(getattr(argument, name))
    return marked
