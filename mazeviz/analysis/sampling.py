"""A worker's task: carve and measure the mazes of some seeds."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.analysis.measures import MEASURES, Measures, measure
from mazeviz.model.arrays import Bytes, Floats
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.recipe import Recipe
from mazeviz.playback.jobs import carve

MOST_SEEDS = 255  # so that a count fits in a byte


class Row(NamedTuple):
    seed: int
    measures: Measures


class Sample(NamedTuple):
    rows: list[Row]
    table: Floats  # a column for each of MEASURES, with NaN for None
    opened: Bytes  # for each side of each cell, in how many mazes it is open
    seconds: float


def sample(recipe: Recipe, seeds: range) -> Sample:
    began, grid = time.perf_counter(), recipe.grid()
    rows, opened = [], np.zeros((grid.size, grid.sides), np.uint8)
    for seed in seeds:
        try:
            maze = carve(replace(recipe, seed=seed))
        except AlgorithmError as error:
            raise AlgorithmError(f"{error.cause} (seed {seed})", error.path, error.line) from None
        rows.append(Row(seed, measure(maze)))
        opened += maze.opened
    table = np.array([[row.measures[key] for key in MEASURES] for row in rows], float)
    return Sample(rows, table, opened, time.perf_counter() - began)
