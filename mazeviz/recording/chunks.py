"""Turns a job's events into chunks: everything that a recording needs, ready to append."""

import time
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazeviz.model import events as ev
from mazeviz.model.arrays import Bytes, Ints
from mazeviz.model.batch import IS_STEP, Batch, among
from mazeviz.model.layers import CARVING, shaping_writes
from mazeviz.model.maze import Maze, Verdict
from mazeviz.model.recipe import Recipe
from mazeviz.recording.marking import Marker
from mazeviz.recording.source_lines import Listing, Tracer
from mazeviz.running.jobs import Carving, Job, Result, Solving, frontier_changes

DEAD_END, JUMP = 1, 2  # flags of a step
ARRIVING = (*CARVING, ev.Drop, ev.Move, ev.Retreat, ev.Wander, ev.Erase, ev.Visit, ev.Plug)


@dataclass(slots=True)
class Chunk:
    batch: Batch
    listings: list[Listing]
    # For each event: its place in the source, its change to the frontier's size, and the number
    # of writes up to and including it.
    places: Ints
    changes: Ints
    written: Ints
    # For each write
    addresses: Ints
    values: Bytes
    # For each step: its event, its flags, and the cell where the algorithm then is.
    steps: Ints
    flags: Bytes
    actors: Ints
    # The cells that are reached for the first time, and their depths (-1 if not yet known).
    born: Ints
    depths: Ints
    trail: bool  # whether the algorithm is still taken to keep one

    @property
    def nbytes(self) -> int:
        events, steps = len(self.batch), len(self.steps)
        return 2000 + 22 * events + 5 * len(self.values) + 9 * steps + 8 * len(self.born)


class Carved(NamedTuple):
    maze: Maze
    verdict: Verdict
    depth: Ints | None  # where the depths in the chunks are not the whole truth


def carving_chunks(recipe: Recipe, most: int) -> Iterator[Chunk | Carved]:
    job = Carving(recipe)
    compiler, built = Compiler(job), False
    for chunk in compiler.chunks(most):
        built = built or bool(len(chunk.batch.where(ev.Build)))
        if chunk.batch.kind[-1] == ev.Ends.kind:
            maze = job.maze
            assert maze.history
            # If every cell hangs from the first by passages that stand, counting them is enough.
            grown = not built and bool((compiler.depth[maze.floor] >= 0).all())
            verdict = maze.verdict_with(regions=1) if grown else maze.verdict
            known = grown and verdict.perfect
            yield Carved(maze, verdict, None if known else maze.distances(maze.history.first))
        yield chunk


def solving_chunks(
    maze: Maze, solver: str, seed: int, judge: bool, most: int
) -> Iterator[Verdict | Chunk | Result]:
    job = Solving(maze, solver, seed)
    if judge:
        yield maze.verdict
    for chunk in Compiler(job).chunks(most):
        if chunk.batch.kind[-1] == ev.Finish.kind:
            yield job.result
        yield chunk


def _briefly(events: ev.Events) -> ev.Events:
    deadline = time.perf_counter() + 0.05
    for event in events:
        yield event
        if time.perf_counter() > deadline:
            return


class Compiler:
    def __init__(self, job: Job) -> None:
        self._job, self._grid = job, job.grid
        self._tracer, self._marker = Tracer(), Marker(job.grid, job.spec)
        self._carves = isinstance(job, Carving) and not job.recipe.endless
        size = job.grid.size if self._carves else 0
        self._depth, self._seen = array("i", [-1]) * size, np.zeros(size, bool)
        self.depth = np.frombuffer(self._depth, np.int32)
        self._rooted = False
        self._trail: list[tuple[int, int]] = []
        self._pushes, self._actor, self._last_step, self._popped = 0, -1, ev.Ends.kind, False

    def chunks(self, most: int) -> Iterator[Chunk]:
        """They are small at first, so that the picture starts to move at once."""
        own, done = bool(self._job.spec.algorithm.path), 0
        for part in self._job.parts():
            while True:
                # A user's code may be slow, or hang so hard that the unsent events are lost.
                source = part._replace(events=_briefly(part.events)) if own else part
                batch, places = self._tracer.pull(
                    source, min(most, 1 + done // 16 if own else 256 + done)
                )
                if not batch:
                    break
                spec = self._job.spec
                self._job.absorb(batch.kind, batch)
                if self._job.spec is not spec:
                    self._marker = Marker(self._grid, self._job.spec)
                yield self.compile(batch, places)
                done += len(batch)

    def compile(self, batch: Batch, places: Ints) -> Chunk:
        present = np.bincount(batch.kind, minlength=len(ev.KINDS))
        shaping = list(shaping_writes(self._grid, batch))
        groups = [*self._marker.writes(batch, present), *shaping]
        at = np.concatenate([group[0] for group in groups]).astype(np.uint16)
        order = np.argsort(at, kind="stable")
        addresses = np.concatenate([group[1] for group in groups]).astype(np.int32)
        values = np.concatenate([np.full(len(a), v, np.uint8) for a, _, v in groups])
        written = np.bincount(at, minlength=len(batch)).cumsum(dtype=np.int32)
        changes = frontier_changes(batch.kind, self._job.spec)
        targets = np.where(batch.other < 0, batch.cell, batch.other)
        if self._job.spec.algorithm.trail and not self._job.spec.order:
            self._follow_trail(batch, changes, targets)
        born: Ints = np.zeros(0, np.int32)
        if self._carves:
            built = np.column_stack([batch.cell, batch.other])[batch.kind == ev.Build.kind].ravel()
            born = self._newcomers(np.concatenate([*(g[1] for g in shaping[1:]), built]))
            self._deepen(batch)
        return Chunk(
            *(batch, self._tracer.listings, places, changes, written),
            *(addresses[order], values[order], *self._steps(batch, targets)),
            *(born, self.depth[born]),
            trail=self._job.spec.algorithm.trail,
        )

    def _follow_trail(self, batch: Batch, changes: Ints, targets: Ints) -> None:
        """Give each Retreat the number of the entry that it pops, and the cell it goes back to."""
        trail, at = self._trail, changes.nonzero()[0]
        retreats = []
        for index, change, cell in zip(at.tolist(), changes[at].tolist(), targets[at].tolist()):
            if change > 0:
                trail.append((self._pushes, cell))
                self._pushes += 1
            elif trail:
                retreats.append((index, trail.pop()[0], trail[-1][1] if trail else cell))
            else:
                changes[index] = 0
        if retreats:
            where, arrivals, backs = np.array(retreats).T
            batch.value[where], targets[where] = arrivals, backs

    def _newcomers(self, cells: Ints) -> Ints:
        cells = cells[~self._seen[cells]]
        born: Ints = cells[np.sort(np.unique(cells, return_index=True)[1])].astype(np.int32)
        self._seen[born] = True
        return born

    def _deepen(self, batch: Batch) -> None:
        """Depths are known live while a tree grows from the first cell."""
        depth = self._depth
        if not self._rooted and len(at := batch.where(ev.Drop, *CARVING)):
            depth[batch.cell[at[0]]], self._rooted = 0, True
        at = batch.where(ev.Carve, ev.Extend)
        for cell, other in zip(batch.cell[at].tolist(), batch.other[at].tolist()):
            if depth[other] < 0 <= depth[cell]:
                depth[other] = depth[cell] + 1

    def _steps(self, batch: Batch, targets: Ints) -> tuple[Ints, Bytes, Ints]:
        steps = IS_STEP.take(batch.kind).nonzero()[0].astype(np.int32)
        kinds = np.concatenate([[self._last_step], batch.kind[steps]])
        arrivals = np.append(True, among(*ARRIVING).take(kinds[1:]))
        latest = np.maximum.accumulate(np.where(arrivals, np.arange(len(kinds)), 0))
        actors = np.concatenate([[self._actor], targets[steps]])[latest].astype(np.int32)
        pops = np.cumsum(batch.kind == ev.Pop.kind) + self._popped
        popped = np.diff(np.concatenate([[0], pops[steps], pops[-1:]])) > 0
        retreats, stuck = kinds == ev.Retreat.kind, kinds == ev.DeadEnd.kind
        dead_ends = stuck[1:] | (retreats[1:] & ~retreats[:-1])
        jumps = popped[:-1] & arrivals[1:] & (batch.cell[steps] != actors[:-1]) & (actors[:-1] >= 0)
        if isinstance(self._job, Solving) and not self._job.spec.algorithm.trail:
            # These solvers never say that they are stuck, but the walls do.
            maze, cells = self._job.maze, actors[1:]
            cornered = arrivals[1:] & (np.bitwise_count(maze.doors[cells]) == 1)
            dead_ends |= cornered & ~np.isin(cells, [maze.start, *maze.goals])
        self._last_step, self._actor, self._popped = (
            int(kinds[-1]),
            int(actors[-1]),
            bool(popped[-1]),
        )
        return steps, (dead_ends * DEAD_END + jumps * JUMP).astype(np.uint8), actors[1:]
