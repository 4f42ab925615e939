"""A worker's job: carve, measure and solve the mazes of some seeds."""

import time
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.analysis.measures import MEASURES, Measure, Measures, measure
from mazeviz.analysis.studies.effort import EFFORT, effort
from mazeviz.common.arrays import Bytes, Floats
from mazeviz.common.errors import AlgorithmError
from mazeviz.model.recipe import Recipe
from mazeviz.running.catalogue import is_student_file
from mazeviz.running.jobs import carve
from mazeviz.students.watching.log import Output
from mazeviz.workers.time_limit import TIME_LIMIT

MOST_SEEDS = 255  # so that a count fits in a byte
STUDIED = MEASURES | {"dead_end_share": Measure("Dead ends", "% of cells", share=True)} | EFFORT


class MeasuredMaze(NamedTuple):
    seed: int
    measures: Measures


class Sample(NamedTuple):
    case: int  # which of a study's cases it is of
    rows: list[MeasuredMaze]
    table: Floats  # a column for each of STUDIED, with NaN for None
    opened: Bytes  # for each side of each cell, in how many mazes it is open
    seconds: float


def sample(
    case: int, recipe: Recipe, solvers: Sequence[str], seeds: range, limit: float | None
) -> Iterator[Sample]:
    """A sample for each solver, numbered from `case`; or one, if there is no solver.

    `limit` is the processor time for a student's code on each maze.
    """
    began, grid = time.perf_counter(), recipe.grid()
    rows: list[list[MeasuredMaze]] = [[] for _ in solvers or [""]]
    opened = np.zeros((grid.size, grid.sides), np.uint8)
    quiet = redirect_stderr(Output(None))  # what a student prints would flood the terminal
    for seed in seeds:
        try:
            with TIME_LIMIT.of(limit if is_student_file(recipe.algorithm) else None), quiet:
                maze = carve(replace(recipe, seed=seed))
            measures = measure(maze)
            for solver, its_rows in zip(solvers or [""], rows):
                with TIME_LIMIT.of(limit if is_student_file(solver) else None), quiet:
                    work = effort(maze, solver) if solver else {}
                its_rows.append(MeasuredMaze(seed, Measures(measures, **work)))
        except AlgorithmError as error:
            raise AlgorithmError(f"{error.cause} (seed {seed})", error.path, error.line) from None
        opened += maze.opened
    seconds = time.perf_counter() - began
    for index, its_rows in enumerate(rows, case):
        table = np.array([_values(row.measures) for row in its_rows], float)
        yield Sample(index, its_rows, table, opened, seconds)


def _values(measures: Measures) -> list[float | None]:
    known = {**measures, "dead_end_share": measures.dead_ends / measures.cells}
    return [known.get(key) for key in STUDIED]
