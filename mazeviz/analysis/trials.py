"""One trial of a user's algorithm: a small maze, and what is wrong with the result."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np

from mazeviz.common.errors import AlgorithmError, SourceLine
from mazeviz.model import events as ev
from mazeviz.model.batch import PIECE, Batch
from mazeviz.model.maze import Maze, counted
from mazeviz.model.recipe import Recipe
from mazeviz.model.sets import DisjointSets
from mazeviz.running import jobs
from mazeviz.students.runs import StudentRun
from mazeviz.students.watching.log import Site, Step

UNREPEATABLE = "the same seed gave two different mazes; take chance from rng or random"


class Trial(NamedTuple):
    """With a solver, that is the algorithm on trial; otherwise the recipe's is."""

    recipe: Recipe
    solver: str = ""
    about: str = ""  # what is special about the maze


class Passed(NamedTuple):
    trial: Trial
    walls: bytes
    deepest: int  # the most calls of a recursive function at once
    recursion_limit: int


class LoopsAdded(AlgorithmError):
    """The maze was perfect until this line opened more walls."""


class Traced(NamedTuple):
    event: ev.Event
    site: Site
    step: int


def run_trial(trial: Trial, shortest: bool = False) -> Passed:
    """Raise an AlgorithmError if the algorithm fails. The validator judges each event."""
    recipe = trial.recipe
    job: jobs.Carving | jobs.Solving
    if trial.solver:
        job = jobs.Solving(jobs.carve(recipe), trial.solver, recipe.seed)
        student, _, steps = _trace(job, carved=_carving_steps(recipe))
        cause = path_fault(job.maze, job.result, shortest)
    else:
        job, again = jobs.Carving(recipe), jobs.Carving(recipe)
        student, trace, steps = _trace(job)
        if fault := tree_fault(job.maze, trace, student.site, by_any_line=False):
            raise fault
        _trace(again)
        cause = "" if np.array_equal(job.maze.doors, again.maze.doors) else UNREPEATABLE
    if cause:
        raise located(cause, student.site.lines, steps)
    return Passed(trial, job.maze.doors.tobytes(), student.log.deepest, student.log.recursion_limit)


def _carving_steps(recipe: Recipe) -> int:
    return sum(event.step for events in jobs.drive(jobs.Carving(recipe)) for event in events)


def path_fault(maze: Maze, result: jobs.Result, shortest: bool) -> str:
    if result.outcome == "gave-up":
        return "it returned no path, though there is one"
    if shortest and result.moves:
        distances = maze.distances(maze.start)[list(maze.goals)]
        if result.moves > (least := int(distances[distances >= 0].min())):
            return f"its path has {counted(result.moves, 'move')}, and the shortest has {least:,}"
    return ""


def located(
    cause: str,
    lines: tuple[SourceLine, ...],
    step: int,
    kind: type[AlgorithmError] = AlgorithmError,
) -> AlgorithmError:
    error = kind(cause, lines[0].path, lines[0].number)
    error.callers, error.step = lines[1:], step
    return error


def _trace(job: jobs.Job, carved: int = 0) -> tuple[StudentRun, list[Traced], int]:
    """Run the job, and count the steps on from `carved`.

    Repeats are left out of the trace, so that an endless loop fills no memory.
    """
    firsts: dict[tuple[int, int, int], Traced] = {}
    steps = carved
    try:
        for part in job.parts():
            student = job.student
            assert student
            while piece := [(event, student.site) for event in islice(part.events, PIECE)]:
                batch = Batch.of([event for event, _ in piece])
                job.absorb(batch.kind, batch)
                for event, site in piece:
                    steps += event.step
                    key = event.kind, event.cell, event.other
                    firsts.setdefault(key, Traced(event, site, steps))
    except AlgorithmError as error:
        error.step = steps
        raise
    assert job.student
    return job.student, list(firsts.values()), steps


def numbered(steps: Iterable[Step]) -> list[Traced]:
    shown = (step for step in steps if step.event.step)
    return [Traced(event, site, number) for number, (event, site) in enumerate(shown, 1)]


def tree_fault(
    maze: Maze, trace: list[Traced], end: Site, by_any_line: bool
) -> AlgorithmError | None:
    """Why the maze is not perfect. Loops that come once it is whole are `LoopsAdded`.

    Unless `by_any_line`, they must also come from a line or a caller that carved none of the tree.
    """
    loops, regions = maze.verdict
    last = trace[-1].step if trace else 0
    if not loops:
        return located(_why_in_pieces(maze, trace), end.lines, last) if regions > 1 else None
    tree, closing = _until_first_loop(maze, trace)
    if closing is None:
        cause = f"it finished with {counted(loops, 'loop')} still open"
        return located(cause, end.lines, last)
    event, lines = closing.event, closing.site.lines
    cells = f"{maze.grid.name(event.cell)} to {maze.grid.name(event.other)}"
    # If one helper opens every wall, the line to name is the one that called it this time.
    carvers = {line for each in tree for line in each.site.lines}
    novel = next((index for index, line in enumerate(lines) if line not in carvers), None)
    if len(tree) == len(maze.cells) - 1 and (by_any_line or novel is not None):
        cause = f"the maze was perfect until this line opened the wall from {cells}"
        cause += f"; it ends with {counted(loops, 'loop')}"
        return located(cause, lines[novel or 0 :], closing.step, LoopsAdded)
    cause = f"Carve from {cells} joins cells that were already connected"
    cause += f"; the maze has {counted(loops, 'loop')}"
    return located(cause, lines, closing.step)


def _until_first_loop(maze: Maze, trace: list[Traced]) -> tuple[list[Traced], Traced | None]:
    """The passages of the finished maze as they were carved, and the first to close a loop."""
    joined, opened, tree = DisjointSets(maze.grid.size), set(), list[Traced]()
    for traced in trace:
        event = traced.event
        wall = frozenset((event.cell, event.other))
        carves = isinstance(event, ev.Carve | ev.Eat)
        if carves and wall not in opened and event.other in maze.exits(event.cell):
            if joined.same(event.cell, event.other):
                return tree, traced
            opened.add(wall)
            tree.append(traced)
            list(joined.merge(event.cell, event.other))
    return tree, None


def _why_in_pieces(maze: Maze, trace: list[Traced]) -> str:
    name, shaping = maze.grid.name, (ev.Drop, ev.Carve, ev.Build)
    reached = {cell for e, *_ in trace if type(e) in shaping for cell in (e.cell, e.other)}
    if missed := [cell for cell in maze.cells if cell not in reached and not maze.exits(cell)]:
        return (
            f"it finished with {counted(len(missed), 'unvisited cell')}, such as {name(missed[0])}"
        )
    first, second = np.unique(maze.regions[maze.floor])[:2].tolist()
    islands = f"{maze.verdict.regions} islands"
    return f"it finished with {islands}: no path joins {name(first)} to {name(second)}"
