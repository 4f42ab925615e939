"""Many seeds of several algorithms, measured on all cores while the caller carries on."""

import threading
from collections import deque
from concurrent import futures
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mazeviz.analysis.measures import MEASURES
from mazeviz.analysis.sampling import MOST_SEEDS, Row, Sample, sample
from mazeviz.model.arrays import Floats, Ints
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.catalogue import parse_spec
from mazeviz.workers.pool import WINDOWS_LIMIT, Pool, usable_cores
from mazeviz.workers.watchdog import read_notes

__all__ = ["RUN_LIMIT", "Row", "Study"]

RUN_LIMIT = 100_000
TASK_SECONDS = 0.1  # long enough to hide the cost of a task, short enough to look live
CELLS_AT_ONCE = 20_000_000  # in all workers together, unless their number is given


class Series:
    """One recipe's share of the work. Samples are taken in in the order of their seeds."""

    def __init__(self, recipe: Recipe, runs: int) -> None:
        self.recipe, self.runs = recipe, runs
        self.tasks: deque[futures.Future[Sample]] = deque()
        self.asked, self._batch = 0, 1
        self.rows: list[Row] = []
        self.table = np.empty((runs, len(MEASURES)))
        # How many rows are ready, and their open sides. It is replaced whole, so needs no lock.
        self.tally: tuple[int, Ints | int] = (0, 0)

    def ask(self, pool: Pool) -> None:
        first, count = self.recipe.seed + self.asked, min(self._batch, self.runs - self.asked)
        self.tasks.append(pool.submit(sample, self.recipe, range(first, first + count)))
        self.asked += count

    def take(self) -> None:
        rows, table, opened, seconds = self.tasks.popleft().result()
        ready, total = self.tally
        self.rows += rows
        self.table[ready : len(self.rows)] = table
        self.tally = len(self.rows), np.add(total, opened, dtype=np.int32)
        self._batch = max(1, min(int(len(rows) * TASK_SECONDS / seconds), MOST_SEEDS))


class Study:
    """Runs checked recipes on `runs` seeds each, from the recipe's own seed upward.

    What the caller sees changes only in `poll` and `cancel`. Cancel a study that is not wanted
    any more, also before the program ends.
    """

    def __init__(self, recipes: list[Recipe], runs: int, workers: int | None = None) -> None:
        if not 1 <= runs <= RUN_LIMIT:
            raise BadInput(f"runs must be from 1 to {RUN_LIMIT:,}, not {runs}")
        most = max(WINDOWS_LIMIT, usable_cores())
        if workers is not None and not 1 <= workers <= most:
            raise BadInput(f"workers must be from 1 to {most}, not {workers}")
        if any(recipe.endless for recipe in recipes):
            raise BadInput("an endless maze cannot be measured; drop --endless")
        self.recipes, self.runs = recipes, runs
        self.rows: list[list[Row]] = [[] for _ in recipes]
        self.done = False  # finished, failed or cancelled
        self.error: BadInput | None = None
        self._series = [Series(recipe, runs) for recipe in recipes]
        self._opened: list[Ints | int] = [0] * len(recipes)
        self._news, self._cancelled = threading.Event(), threading.Event()
        self._ended = False
        self._failure: BadInput | None = None
        self._thread = threading.Thread(target=self._tend, args=(workers,), daemon=True)
        self._thread.start()

    @property
    def progress(self) -> float:
        return sum(map(len, self.rows)) / (self.runs * len(self.rows))

    def poll(self, wait: float = 0) -> bool:
        """Take in what is ready, waiting so many seconds for it. True if there was something."""
        if self.done or not self._news.wait(wait):
            return False
        self._news.clear()
        ended, before = self._ended, self.progress
        for index, (series, rows) in enumerate(zip(self._series, self.rows)):
            ready, self._opened[index] = series.tally
            rows += series.rows[len(rows) : ready]
        if ended:
            self.done, self.error = True, self._failure
        return ended or self.progress > before

    def cancel(self) -> None:
        """Kill the workers and keep the rows so far."""
        self.done = True
        self._cancelled.set()

    def join(self) -> None:
        """Wait until the workers are gone."""
        self._thread.join()

    def values(self, index: int, key: str) -> Floats:
        """One of MEASURES over a recipe's rows, less those in which it is None."""
        column = self._series[index].table[: len(self.rows[index]), list(MEASURES).index(key)]
        known: Floats = column[~np.isnan(column)]
        return known

    def bias(self, index: int) -> Floats:
        """For each side of each cell, the share of a recipe's rows in which it is open."""
        if not self.rows[index]:
            grid = self.recipes[index].grid()
            return np.zeros((grid.size, grid.sides))
        shares: Floats = np.divide(self._opened[index], len(self.rows[index]))
        return shares

    def _tend(self, workers: int | None) -> None:
        try:
            fitting = max(1, CELLS_AT_ONCE // self.recipes[0].grid().size)
            workers = min(workers or min(usable_cores(), fitting), self.runs * len(self.recipes))
            with TemporaryDirectory(prefix="mazeviz-") as notes:
                try:
                    self._run(Pool(workers, Path(notes)), workers)
                except BrokenProcessPool:
                    raise self._cause_of_death(Path(notes)) from None
        except BadInput as error:
            self._failure = error
        except MemoryError:
            self._failure = BadInput("out of memory; use a smaller size or fewer workers")
        except BaseException as error:
            self._failure = BadInput(f"the study stopped: {error!r}")
        self._ended = True
        self._news.set()

    def _run(self, pool: Pool, workers: int) -> None:
        try:
            while not self._cancelled.is_set() and any(
                len(series.rows) < self.runs for series in self._series
            ):
                self._advance(pool, workers)
        finally:
            pool.kill()

    def _advance(self, pool: Pool, workers: int) -> None:
        tasks = [task for series in self._series for task in series.tasks]
        running = [task for task in tasks if not task.done()]
        # The series that is furthest behind goes next, so that all histograms fill together.
        behind = min(self._series, key=lambda series: series.asked)
        if behind.asked < self.runs and len(running) < 2 * workers and len(tasks) < 8 * workers:
            behind.ask(pool)
        elif not any(series.tasks and series.tasks[0].done() for series in self._series):
            futures.wait(running, 0.02, futures.FIRST_COMPLETED)
        for series in self._series:
            while series.tasks and series.tasks[0].done():
                series.take()
                self._news.set()

    def _cause_of_death(self, notes: Path) -> BadInput:
        paths = [parse_spec(recipe.algorithm).algorithm.path for recipe in self.recipes]
        for path in filter(None, paths):
            if error := read_notes(notes, path):
                return error
        remedy = "try `mazeviz check`" if any(paths) else "it may have run out of memory"
        return BadInput(f"a worker process stopped without a word; {remedy}")
