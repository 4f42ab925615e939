"""A recording that fills from a source as it is needed."""

import os
import time
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from mazeviz.algorithms.record import Form
from mazeviz.common.arrays import Ints, lazy_zeros
from mazeviz.common.errors import AlgorithmError
from mazeviz.model.layers import SHAPING, Field, Layers, first_planes, planes_of
from mazeviz.model.maze import Maze, Verdict
from mazeviz.model.recipe import Recipe
from mazeviz.recording.call_log import CallLog
from mazeviz.recording.chunks import Carved, Chunk, carving_chunks, solving_chunks
from mazeviz.recording.depths import SEARCH_LIMIT, Depths, Growth
from mazeviz.recording.keyframe import Keyframe
from mazeviz.recording.recording import Recording, Tally, memory_cap
from mazeviz.recording.search_log import SearchLog
from mazeviz.running.catalogue import Spec, parse_spec
from mazeviz.running.endless import ring_for
from mazeviz.running.jobs import Result
from mazeviz.running.replay import carving_snapshots, solving_snapshots
from mazeviz.students.faults import fault_in
from mazeviz.students.traits import Traits
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.sharing import SharedStream
from mazeviz.workers.stream import LocalStream, Stream, WorkerStream

# Up to this many cells, nothing that an algorithm does between two events takes a frame's time.
SMALL_MAZE = 12_000
PATIENCE = 1.5  # seconds
ENDLESS_CAP = 4 * 2**20


class Tape:
    """With `live`, large jobs and users' code run in a child process; otherwise all run here."""

    def __init__(self, spec: Spec, recording: Recording, live: bool) -> None:
        self.spec, self.recording, self._live = spec, recording, live
        self.grid = recording.grid
        self.complete = False
        self.verdict: Verdict | None = None
        self.error: AlgorithmError | None = None
        self.traits: Traits | None = None  # of a student's algorithm
        self._source: Stream | None = None
        self._call_log: CallLog | None = None
        self._asked_at = self._heard_at = 0.0

    @property
    def steps(self) -> int:
        return self.recording.total.steps

    def fill(self, step: float, deadline: float, wait: bool = False) -> None:
        """Record up to a step, as far as time allows. `wait` sleeps for a child that is behind."""
        while (
            not self.complete and self.steps < step and (left := deadline - time.perf_counter()) > 0
        ):
            self._source = self._source or self._open()
            self._asked_at = time.perf_counter()
            try:
                item = self._source.poll(min(left, 1) if wait else 0)
            except StopIteration:
                self.close()
            except AlgorithmError as error:
                self.error = error
                self.close()
            except WorkerStopped as lost:
                if not self.spec.algorithm.path:
                    raise
                self.error = fault_in(lost, self.spec.algorithm.path, self._last_line())
                self.close()
            else:
                if item is not None:
                    self._heard_at = time.perf_counter()
                    self._take(item)
                elif not wait:
                    return

    @property
    def _runs_a_file(self) -> bool:
        """A script has been run already, and a function exists only in this process."""
        algorithm = self.spec.algorithm
        return algorithm.form is not Form.SCRIPT and os.path.isfile(algorithm.path)

    @property
    def stalled(self) -> bool:
        """Whether a student's code has been asked for more, and has long given nothing."""
        silent = self._asked_at - self._heard_at > PATIENCE
        return silent and not self.complete and bool(self.spec.algorithm.path)

    def close(self) -> None:
        self.complete = True
        if self._source:
            self._source.close()

    def call_log(self) -> CallLog:
        if self._call_log is None:
            self._call_log = CallLog(*self._replay(), os.path.isfile(self.spec.algorithm.path))
        return self._call_log

    def discard(self) -> None:
        """Close it, and stop the second run too, since nobody will look at it again."""
        self.close()
        if self._call_log is not None:
            self._call_log.close()

    def _open(self) -> Stream:
        function, arguments = self._job()
        self._heard_at = time.perf_counter()
        if self._live and self._runs_a_file:
            return WorkerStream(function, *arguments, 4096)
        if self.grid.size > SMALL_MAZE and self._live and not self.spec.algorithm.path:
            return SharedStream(function, *arguments, 16_384)
        return LocalStream(function, *arguments, 1024 if self._live else 16_384)

    def _append(self, chunk: Chunk) -> None:
        if chunk.traits:
            # A student's algorithm that turns out to keep no stack never kept one.
            withdrawn = self.spec.algorithm.trail and not chunk.traits.trail
            self.spec, self.traits = self.spec.with_traits(chunk.traits), chunk.traits
            if withdrawn:
                self.recording.forget_trail(keeping_sizes=bool(self.spec.order))
        self.recording.append(chunk)

    def _last_line(self) -> int:
        chunks = self.recording.chunks
        source = chunks[-1].sources.of(-1) if chunks else None
        return source[0].first_line + source[1] if source else 1

    def _job(self) -> tuple[Callable[..., Iterator[Any]], tuple[Any, ...]]:
        raise NotImplementedError

    def _replay(self) -> tuple[Callable[..., Iterator[Any]], tuple[Any, ...]]:
        raise NotImplementedError

    def _take(self, item: Any) -> None:
        raise NotImplementedError


class CarvingTape(Tape):
    """Also knows each cell's place in the order of carving, and its depth.

    Both are 0 for a cell that has not been carved, and -1 once it is clear that it never will be.
    """

    def __init__(self, recipe: Recipe, live: bool) -> None:
        spec = parse_spec(recipe.algorithm, solves=False)
        grid = ring_for(recipe) if recipe.endless else recipe.grid()
        initial = Keyframe(0, first_planes(grid, spec.algorithm.starts_from))
        cap = ENDLESS_CAP if recipe.endless else memory_cap(grid)
        super().__init__(spec, Recording(grid, initial, cap), live)
        self.recipe = recipe
        self.maze: Maze | None = None
        self.order: Ints = lazy_zeros((grid.size,), np.int32)
        self.born = 0
        self.first = self._first_born = -1
        # Those of the finished maze, or until then of the tree.
        self.depths = Depths(lazy_zeros((grid.size,), np.int32), 0)
        self._tree_moves = self.depths.moves
        self._tree_until = 0  # the last position at which the maze is one growing tree
        self._deepenings = array("i")  # for each depth from 1 on, the tree's cells on reaching it
        self._searched = -1, self.depths  # by the count of shaping events

    def depths_at(self, tally: Tally, layers: Layers) -> Depths | None:
        """Those of the walls in `layers`; None where it would take too long to tell."""
        if tally.position <= self._tree_until and self.spec.algorithm.starts_from is Field.WALLS:
            cells = np.count_nonzero(layers.floor)
            return Depths(self._tree_moves, bisect_right(self._deepenings, cells))
        if self.grid.size > SEARCH_LIMIT or self.first < 0 or not layers.floor[self.first]:
            return None
        if self._searched[0] != tally.count(*SHAPING):
            self._searched = tally.count(*SHAPING), Depths.of(layers.maze().distances(self.first))
        return self._searched[1]

    def _job(self) -> tuple[Callable[..., Iterator[Any]], tuple[Any, ...]]:
        return carving_chunks, (self.recipe,)

    def _replay(self) -> tuple[Callable[..., Iterator[Any]], tuple[Any, ...]]:
        return carving_snapshots, (self.recipe,)

    def _take(self, item: tuple[Chunk, Growth] | Chunk | Carved) -> None:
        if isinstance(item, Carved):
            self.maze = replace(item.maze, grid=self.grid)
            self.verdict = item.verdict
            self.depths = self.depths if item.depth is None else Depths.of(item.depth)
        elif isinstance(item, Chunk):
            self._append(item)
        else:
            self._append(item[0])
            self._grow(item[1])

    def _grow(self, growth: Growth) -> None:
        before = self.born
        self.born += len(growth.born)
        self.first = growth.first
        self.order[growth.born] = np.arange(before, self.born)
        self._tree_moves[growth.born] = growth.depths
        self._tree_until += growth.tree_events
        # A tree grows deeper by one move at a time.
        deepest = np.maximum.accumulate(np.append(np.int32(len(self._deepenings)), growth.depths))
        self._deepenings.extend((before + 1 + np.flatnonzero(np.diff(deepest))).tolist())
        if before == 0 < self.born:
            self._first_born = int(growth.born[0])
        if not self.maze:
            self.depths = Depths(self._tree_moves, len(self._deepenings))
            return
        if self.born < self.grid.size:
            uncarved = self.order == 0
            uncarved[self._first_born] = False
            self.order[uncarved] = self._tree_moves[uncarved] = -1
        self.close()


class SolvingTape(Tape):
    def __init__(self, maze: Maze, solver: str, seed: int, live: bool, judge: bool) -> None:
        recording = Recording(maze.grid, Keyframe(0, planes_of(maze)), memory_cap(maze.grid))
        super().__init__(parse_spec(solver, solves=True), recording, live)
        self._arguments = maze, solver, seed, judge
        self.maze = maze
        self.search = SearchLog(maze)
        self.result: Result | None = None

    def _job(self) -> tuple[Callable[..., Iterator[Any]], tuple[Any, ...]]:
        return solving_chunks, self._arguments

    def _replay(self) -> tuple[Callable[..., Iterator[Any]], tuple[Any, ...]]:
        return solving_snapshots, self._arguments[:3]

    def _take(self, item: Verdict | Chunk | Result) -> None:
        if isinstance(item, Verdict):
            self.verdict = item
        elif isinstance(item, Result):
            self.result = item
        else:
            self._append(item)
            self.search.add(item.batch)
            if self.result:
                self.close()
