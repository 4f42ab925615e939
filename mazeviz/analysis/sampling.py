"""A worker's job: carve and measure the mazes of some seeds."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.analysis.measures import MEASURES, Measures, measure
from mazeviz.model.arrays import Bytes, Floats
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.recipe import Recipe
from mazeviz.running.jobs import carve
from mazeviz.workers.time_limit import TIME_LIMIT

MOST_SEEDS = 255  # so that a count fits in a byte


class Row(NamedTuple):
    seed: int
    measures: Measures


class Sample(NamedTuple):
    series: int  # which of a study's recipes it is of
    rows: list[Row]
    table: Floats  # a column for each of MEASURES, with NaN for None
    opened: Bytes  # for each side of each cell, in how many mazes it is open
    seconds: float


def sample(series: int, recipe: Recipe, seeds: range, limit: float | None) -> Iterator[Sample]:
    """`limit` is the processor time for each maze."""
    began, grid = time.perf_counter(), recipe.grid()
    rows, opened = [], np.zeros((grid.size, grid.sides), np.uint8)
    for seed in seeds:
        try:
            with TIME_LIMIT.of(limit):
                maze = carve(replace(recipe, seed=seed))
        except AlgorithmError as error:
            raise AlgorithmError(f"{error.cause} (seed {seed})", error.path, error.line) from None
        rows.append(Row(seed, measure(maze)))
        opened += maze.opened
    table = np.array([[row.measures[key] for key in MEASURES] for row in rows], float)
    yield Sample(series, rows, table, opened, time.perf_counter() - began)
