"""Many seeds of several algorithms, measured on all cores while the caller carries on."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from mazeviz.analysis.measures import title_of
from mazeviz.analysis.studies.sampling import MOST_SEEDS, STUDIED, MeasuredMaze, Sample, sample
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.analysis.studies.summary import Summary, summarise, summarise_trials
from mazeviz.common.arrays import Floats, Ints
from mazeviz.common.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.students.faults import time_allowed, traced_fault
from mazeviz.workers.pool import Pool, usable_cores
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.serving import Work

WORKER_LIMIT = 64  # unless there are more cores
JOB_SECONDS = 0.1  # long enough to hide the cost of a job, short enough to look live
CELLS_AT_ONCE = 20_000_000  # in all workers together, unless their number is given


@dataclass(frozen=True, eq=False)
class Results:
    """The first `count` seeds of every case. Later results share the lists and the table."""

    recipes: list[Recipe]  # of each case
    count: int
    all_rows: list[list[MeasuredMaze]]
    table: Floats  # by case, seed and measure
    opened: list[Ints | int]  # for each side of each cell, in how many mazes it is open

    @cached_property
    def rows(self) -> list[list[MeasuredMaze]]:
        return [rows[: self.count] for rows in self.all_rows]

    def title(self, key: str) -> str:
        loops = any(rows[0].measures.loops for rows in self.all_rows if self.count)
        return title_of(key, loops) if key == "longest_path" else STUDIED[key].title

    def column(self, index: int, key: str) -> Floats:
        """One of STUDIED over a case's rows, with NaN for None."""
        return self.table[index, : self.count, list(STUDIED).index(key)]

    def recipe_near(self, index: int, key: str, value: float) -> Recipe:
        """The recipe of the case's maze whose measure is nearest to a value."""
        row = int(np.nanargmin(np.abs(self.column(index, key) - value)))
        return replace(self.recipes[index], seed=self.all_rows[index][row].seed)

    def values(self, index: int, key: str) -> Floats:
        """The column, less the rows in which it is None."""
        column = self.column(index, key)
        known: Floats = column[~np.isnan(column)]
        return known

    def summary(self, index: int, key: str) -> Summary:
        return (summarise_trials if key == "solved" else summarise)(self.values(index, key))

    def bias(self, index: int) -> Floats:
        """For each side of each cell, the share of a case's rows in which it is open."""
        if not self.count:
            grid = self.recipes[index].grid()
            return np.zeros((grid.size, grid.sides))
        shares: Floats = np.divide(self.opened[index], self.count)
        return shares

    def extended(self, samples: list[Sample]) -> "Results":
        """With the next seeds, given as a sample for each case."""
        count, opened = self.count + len(samples[0].rows), list(self.opened)
        for index, rows, table, sides, _ in samples:
            self.all_rows[index] += rows
            self.table[index, self.count : count] = table
            opened[index] = np.add(opened[index], sides, dtype=np.int32)
        return replace(self, count=count, opened=opened)


class Study:
    """Runs each of a plan's cases on the same seeds, from the recipe's own upward.

    What the caller sees changes only in `poll` and `cancel`. With `limited`, a student's file
    that is too slow is an error. `workers` is obeyed; `cores` is only the most that may be used.
    """

    def __init__(
        self, plan: StudyPlan, workers: int | None = None, limited: bool = False, cores: int = 0
    ) -> None:
        most = max(WORKER_LIMIT, usable_cores())
        if workers is not None and not 1 <= workers <= most:
            raise BadInput(f"workers must be from 1 to {most}, not {workers}")
        self.plan, self.runs = plan, plan.runs
        cases = [recipe for recipe in plan.recipes for _ in plan.solvers or [""]]
        table = np.empty((len(cases), plan.runs, len(STUDIED)))
        self.results = Results(cases, 0, [[] for _ in cases], table, [0] * len(cases))
        self.done = False  # finished, failed or cancelled
        self.error: BadInput | None = None
        self._paths = plan.files
        # The pool's threads write these.
        self._latest, self._seeds_a_job = self.results, 1
        self._early: defaultdict[int, list[Sample]] = defaultdict(list)  # by their first row
        self._news, self._ended = threading.Event(), False
        self._failure: BadInput | None = None

        grid = plan.recipes[-1].grid()  # the largest
        workers = workers or min(cores or usable_cores(), max(1, CELLS_AT_ONCE // grid.size))
        jobs = self._jobs(time_allowed(grid) if limited else None)
        self._pool = Pool(jobs, self._take, self._end)
        self._pool.start(min(workers, plan.runs * len(plan.recipes)))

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

    def _jobs(self, limit: float | None) -> Iterator[Work]:
        """All recipes get each range of seeds in turn, so that their results grow together."""
        first = 0
        while first < self.runs:
            end = min(first + self._seeds_a_job, self.runs)
            for index, recipe in enumerate(self.plan.recipes):
                seeds = range(recipe.seed + first, recipe.seed + end)
                case = index * max(1, len(self.plan.solvers))
                yield partial(sample, case, recipe, self.plan.solvers, seeds, limit)
            first = end

    def _take(self, arrived: Sample) -> None:
        self._early[arrived.rows[0].seed - self.plan.recipe.seed].append(arrived)
        while len(self._early[self._latest.count]) == len(self._latest.recipes):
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
        if isinstance(error, WorkerStopped) and self._paths:
            faults = filter(None, (traced_fault(error, path) for path in self._paths))
            unexplained = BadInput("a worker process stopped without a word; try `mazeviz check`")
            return next(faults, unexplained)
        if isinstance(error, MemoryError):
            return BadInput("out of memory; use a smaller size or fewer workers")
        return error if isinstance(error, BadInput) else BadInput(f"the study stopped: {error!r}")
