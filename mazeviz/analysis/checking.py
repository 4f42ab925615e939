"""Puts a user's algorithm through many trials, smallest first, in a process that can be killed."""

import os
from collections.abc import Iterator
from contextlib import redirect_stderr
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mazeviz.analysis.trials import Trial, run_trial
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import SHAPES
from mazeviz.running.catalogue import Spec
from mazeviz.students.faults import fault_in, time_allowed
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.stream import WorkerStream
from mazeviz.workers.time_limit import TIME_LIMIT

# Each size, and how many seeds it gets.
SIZES = {
    **{(1, 1): 2, (2, 1): 4, (1, 2): 4, (3, 1): 4, (2, 2): 12, (3, 2): 12, (2, 3): 12},
    **{(3, 3): 20, (4, 3): 10, (4, 4): 10, (5, 5): 10, (4, 9): 5, (10, 8): 5, (30, 20): 2},
}
MAZES = {
    "a perfect maze": Recipe("kruskal", ends="corners"),
    "a maze with loops": Recipe("kruskal", loops=0.25),
    "a maze with loops and both ends inside": Recipe("mouse:stack", loops=0.1, ends="inside"),
    "a maze that may have no path": Recipe("no-gnaw:stack", ends="corners"),
}
TOTAL_SECONDS = 15  # of processor time, after which no more trials begin


class Report(NamedTuple):
    passed: list[Trial]
    planned: int
    failed: Trial | None = None
    error: AlgorithmError | None = None


def trials_for(specs: list[Spec], shape: str) -> list[Trial]:
    trials: list[Trial] = []
    for (size, seeds), spec in product(SIZES.items(), specs):
        if SHAPES[shape].has_rings:
            size = (min(size[1], 12),) * 2  # only the rings count
        for seed in range(1, seeds + 1):
            if spec.algorithm.solves:
                trials += _mazes(str(spec), shape, size, seed)
            else:
                trials.append(Trial(Recipe(str(spec), size, seed, shape)))
    return sorted(dict.fromkeys(trials), key=lambda t: SHAPES[shape].count(*t.recipe.size))


def _mazes(solver: str, shape: str, size: tuple[int, int], seed: int) -> Iterator[Trial]:
    for about, recipe in MAZES.items():
        if recipe.ends != "inside" or min(size) >= 4:
            about = "a maze whose start is its goal" if size == (1, 1) else about
            yield Trial(replace(recipe, shape=shape, size=size, seed=seed), solver, about)


def check(specs: list[Spec], shape: str) -> Report:
    """Try the SPECs, which all name one file, until a trial fails."""
    trials, path = trials_for(specs, shape), specs[0].algorithm.path
    limits = [time_allowed(trial.recipe.grid()) for trial in trials]
    stream, passed = WorkerStream(_run_all, trials, limits), list[Trial]()
    try:
        for trial in stream:
            passed.append(trial)
    except (AlgorithmError, WorkerStopped) as error:
        fault = fault_in(error, path) if isinstance(error, WorkerStopped) else error
        return Report(passed, len(trials), trials[len(passed)], fault)
    finally:
        stream.close()
        stream.join()
    return Report(passed, len(trials))


def _run_all(trials: list[Trial], limits: list[float]) -> Iterator[Trial]:
    spent = 0.0
    # What it prints in hundreds of trials would bury the report.
    with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stderr(nowhere):
        for trial, limit in zip(trials, limits):
            if spent > TOTAL_SECONDS:
                return
            with TIME_LIMIT.of(limit):
                run_trial(trial)
            spent += TIME_LIMIT.spent
            yield trial
