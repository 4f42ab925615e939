"""One trial of a user's algorithm: a small maze, and what is wrong with the result."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.batch import PIECE, Batch
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.maze import Maze, counted
from mazeviz.model.recipe import Recipe
from mazeviz.model.sets import DisjointSets
from mazeviz.running import jobs

Trace = list[tuple[ev.Event, int]]  # each event, and the user's line that yielded it


class Trial(NamedTuple):
    """With a solver, that is the algorithm on trial; otherwise the recipe's is."""

    recipe: Recipe
    solver: str = ""
    about: str = ""  # what is special about the maze


def run_trial(trial: Trial) -> None:
    """Raise an AlgorithmError if the algorithm fails. The validator judges each event."""
    recipe = trial.recipe
    if trial.solver:
        solving = jobs.Solving(jobs.carve(recipe), trial.solver, recipe.seed)
        _trace(solving)
        if solving.result.outcome == "gave-up":
            raise _fault(solving, "it returned no path, though there is one")
        return
    job, again = jobs.Carving(recipe), jobs.Carving(recipe)
    _demand_tree(job, _trace(job))
    _trace(again)
    if not np.array_equal(job.maze.doors, again.maze.doors):
        raise _fault(job, "the same seed gave two different mazes; take chance from rng or random")


def _line(job: jobs.Job) -> int:
    assert job.validator
    return job.validator.line


def _fault(job: jobs.Job, cause: str, line: int = 0) -> AlgorithmError:
    return AlgorithmError(cause, job.spec.algorithm.path, line or _line(job))


def _trace(job: jobs.Job) -> Trace:
    """Run the job. Repeats are left out of the trace, so that an endless loop fills no memory."""
    firsts: dict[tuple[int, int, int], tuple[ev.Event, int]] = {}
    for part in job.parts():
        while piece := [(event, _line(job)) for event in islice(part.events, PIECE)]:
            batch = Batch.of([event for event, _ in piece])
            job.absorb(batch.kind, batch)
            for event, line in piece:
                firsts.setdefault((event.kind, event.cell, event.other), (event, line))
    return list(firsts.values())


def _demand_tree(job: jobs.Carving, trace: Trace) -> None:
    maze = job.maze
    loops, regions = maze.verdict
    if loops:
        event, line = _first_loop(maze, trace)
        if event:
            cells = f"{maze.grid.name(event.cell)} to {maze.grid.name(event.other)}"
            cause = f"Carve from {cells} joins cells that were already connected"
            raise _fault(job, f"{cause}; the maze has {counted(loops, 'loop')}", line)
        raise _fault(job, f"it finished with {counted(loops, 'loop')} still open")
    if regions > 1:
        raise _fault(job, f"it finished with {_apart(maze, trace)}")


def _first_loop(maze: Maze, trace: Trace) -> tuple[ev.Event | None, int]:
    """The first Carve that closed a loop of the finished maze, if carving made it."""
    joined, opened = DisjointSets(maze.grid.size), set()
    for event, line in trace:
        wall = frozenset((event.cell, event.other))
        if type(event) is ev.Carve and wall not in opened and event.other in maze.exits(event.cell):
            if joined.same(event.cell, event.other):
                return event, line
            opened.add(wall)
            list(joined.merge(event.cell, event.other))
    return None, 0


def _apart(maze: Maze, trace: Trace) -> str:
    """Why the maze is in pieces."""
    name, shaping = maze.grid.name, (ev.Drop, ev.Carve, ev.Build)
    reached = {cell for e, _ in trace if type(e) in shaping for cell in (e.cell, e.other)}
    if missed := [cell for cell in maze.cells if cell not in reached and not maze.exits(cell)]:
        return f"{counted(len(missed), 'unvisited cell')}, such as {name(missed[0])}"
    first, second = np.unique(maze.regions[maze.floor])[:2].tolist()
    return f"{maze.verdict.regions} islands: no path joins {name(first)} to {name(second)}"
