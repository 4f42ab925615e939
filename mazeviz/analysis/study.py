"""Many seeds of several algorithms, measured on all cores while the caller carries on."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from mazeviz.analysis.measures import MEASURES
from mazeviz.analysis.sampling import MOST_SEEDS, Row, Sample, sample
from mazeviz.model.arrays import Floats, Ints
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.running.catalogue import parse_spec
from mazeviz.students.faults import time_allowed, traced_fault
from mazeviz.workers.pool import Pool, usable_cores
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.serving import Job

RUN_LIMIT = 100_000
WORKER_LIMIT = 64  # unless there are more cores
JOB_SECONDS = 0.1  # long enough to hide the cost of a job, short enough to look live
CELLS_AT_ONCE = 20_000_000  # in all workers together, unless their number is given


@dataclass(frozen=True, eq=False)
class Results:
    """The first `count` seeds of every recipe. Later results share the lists and the table."""

    recipes: list[Recipe]
    count: int
    all_rows: list[list[Row]]
    table: Floats  # by recipe, seed and measure
    opened: list[Ints | int]  # for each side of each cell, in how many mazes it is open

    @cached_property
    def rows(self) -> list[list[Row]]:
        return [rows[: self.count] for rows in self.all_rows]

    def values(self, index: int, key: str) -> Floats:
        """One of MEASURES over a recipe's rows, less those in which it is None."""
        column = self.table[index, : self.count, list(MEASURES).index(key)]
        known: Floats = column[~np.isnan(column)]
        return known

    def bias(self, index: int) -> Floats:
        """For each side of each cell, the share of a recipe's rows in which it is open."""
        if not self.count:
            grid = self.recipes[index].grid()
            return np.zeros((grid.size, grid.sides))
        shares: Floats = np.divide(self.opened[index], self.count)
        return shares

    def extended(self, samples: list[Sample]) -> "Results":
        """With the next seeds, given as a sample for each recipe."""
        count, opened = self.count + len(samples[0].rows), list(self.opened)
        for index, rows, table, sides, _ in samples:
            self.all_rows[index] += rows
            self.table[index, self.count : count] = table
            opened[index] = np.add(opened[index], sides, dtype=np.int32)
        return replace(self, count=count, opened=opened)


class Study:
    """Runs checked recipes on `runs` seeds each, from each recipe's own seed upward.

    What the caller sees changes only in `poll` and `cancel`. With `limited`, a student's file
    that is too slow is an error.
    """

    def __init__(
        self, recipes: list[Recipe], runs: int, workers: int | None = None, limited: bool = False
    ) -> None:
        if not 1 <= runs <= RUN_LIMIT:
            raise BadInput(f"runs must be from 1 to {RUN_LIMIT:,}, not {runs}")
        most = max(WORKER_LIMIT, usable_cores())
        if workers is not None and not 1 <= workers <= most:
            raise BadInput(f"workers must be from 1 to {most}, not {workers}")
        if any(recipe.endless for recipe in recipes):
            raise BadInput("an endless maze cannot be measured; drop --endless")
        self.recipes, self.runs = recipes, runs
        table = np.empty((len(recipes), runs, len(MEASURES)))
        self.results = Results(recipes, 0, [[] for _ in recipes], table, [0] * len(recipes))
        self.done = False  # finished, failed or cancelled
        self.error: BadInput | None = None
        self._paths = [parse_spec(r.algorithm, solves=False).algorithm.path for r in recipes]
        # The pool's threads write these.
        self._latest, self._seeds_a_job = self.results, 1
        self._early: defaultdict[int, list[Sample]] = defaultdict(list)  # by their first row
        self._news, self._ended = threading.Event(), False
        self._failure: BadInput | None = None

        grid = recipes[0].grid()
        workers = workers or min(usable_cores(), max(1, CELLS_AT_ONCE // grid.size))
        jobs = self._jobs(time_allowed(grid) if limited else None)
        self._pool = Pool(jobs, self._take, self._end)
        self._pool.start(min(workers, runs * len(recipes)))

    @property
    def progress(self) -> float:
        return self.results.count / self.runs

    def poll(self, wait: float = 0) -> bool:
        """Take in what is ready, waiting so many seconds for it. True if there was something."""
        if self.done or not self._news.wait(wait):
            return False
        self._news.clear()
        self.done = self._ended
        self.results, self.error = self._latest, self._failure
        return True

    def cancel(self) -> None:
        """Stop the workers and keep the results so far."""
        self.done = True
        self._pool.close()

    def join(self) -> None:
        """Wait until the workers are gone."""
        self._pool.join()

    def _jobs(self, limit: float | None) -> Iterator[Job]:
        """All recipes get each range of seeds in turn, so that their results grow together."""
        first = 0
        while first < self.runs:
            end = min(first + self._seeds_a_job, self.runs)
            for index, (recipe, path) in enumerate(zip(self.recipes, self._paths)):
                seeds = range(recipe.seed + first, recipe.seed + end)
                yield partial(sample, index, recipe, seeds, limit if path else None)
            first = end

    def _take(self, arrived: Sample) -> None:
        self._early[arrived.rows[0].seed - self.recipes[arrived.series].seed].append(arrived)
        while len(self._early[self._latest.count]) == len(self.recipes):
            samples = self._early.pop(self._latest.count)
            self._latest = self._latest.extended(samples)
            seconds_a_seed = max(each.seconds / len(each.rows) for each in samples)
            self._seeds_a_job = max(1, min(int(JOB_SECONDS / seconds_a_seed), MOST_SEEDS))
            self._news.set()

    def _end(self, error: Exception | None) -> None:
        self._failure = self._explained(error) if error else None
        self._ended = True
        self._news.set()

    def _explained(self, error: Exception) -> BadInput:
        if isinstance(error, WorkerStopped) and any(self._paths):
            faults = filter(None, (traced_fault(error, path) for path in self._paths if path))
            unexplained = BadInput("a worker process stopped without a word; try `mazeviz check`")
            return next(faults, unexplained)
        if isinstance(error, MemoryError):
            return BadInput("out of memory; use a smaller size or fewer workers")
        return error if isinstance(error, BadInput) else BadInput(f"the study stopped: {error!r}")
