"""Turns a job's events into chunks: everything that a recording needs, ready to append."""

import time
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Bytes, Ints, narrowed
from mazeviz.model import events as ev
from mazeviz.model.batch import IS_STEP, Batch, among
from mazeviz.model.layers import CARVING, Field, shaping_writes
from mazeviz.model.maze import Maze, Verdict
from mazeviz.model.recipe import Recipe
from mazeviz.recording.depths import GrowingTree, Growth
from mazeviz.recording.keyframe import Keyframe
from mazeviz.recording.marking import WITHOUT_TRAIL, Marker
from mazeviz.recording.source_lines import Sources, Tracer
from mazeviz.running.jobs import PRINTED_LIMIT, Carving, Job, Result, Solving, frontier_changes
from mazeviz.students.runs import StudentRun
from mazeviz.students.traits import Traits
from mazeviz.students.watching.log import Site

DEAD_END, JUMP = 1, 2  # flags of a step
ARRIVING = (*CARVING, ev.Drop, ev.Move, ev.Retreat, ev.Wander, ev.Erase, ev.Visit, ev.Plug)


@dataclass(slots=True)
class Chunk:
    batch: Batch
    sources: Sources
    # For each event: its change to the frontier's size, and the number of writes up to and
    # including it.
    changes: Ints
    written: Ints
    # For each write
    addresses: Ints
    values: Bytes
    # For each step: its event, its flags, and the cell where the algorithm then is.
    steps: Ints
    flags: Bytes
    actors: Ints
    keyframe: Keyframe | None  # now and then, the layers after its last event
    # Of a student's algorithm: what is known of it so far, and what it printed on the way to some
    # of the events, by their indexes.
    traits: Traits | None = None
    printed: Sequence[tuple[int, str]] = ()

    @property
    def nbytes(self) -> int:
        events, steps = len(self.batch), len(self.steps)
        own = sum(100 + len(text) for _, text in self.printed)
        return 2000 + own + 15 * events + self.written.nbytes + 5 * len(self.values) + 7 * steps


class Carved(NamedTuple):
    maze: Maze
    verdict: Verdict
    depth: Ints | None  # where the depths in the growths are not the whole truth


def carving_chunks(recipe: Recipe, most: int) -> Iterator[tuple[Chunk, Growth] | Chunk | Carved]:
    job = Carving(recipe)
    chunks = Compiler(job).chunks(most)
    if recipe.endless:
        yield from chunks
    tree = GrowingTree(job.grid.size, job.spec.algorithm.starts_from is Field.WALLS)
    for chunk in chunks:
        floor_cells = chunk.addresses[chunk.addresses < job.grid.size]  # the floor's plane is first
        growth = tree.follow(chunk.batch, floor_cells, job.first)
        if chunk.batch.kind[-1] == ev.Ends.kind:
            maze = job.maze
            assert maze.history
            depth = tree.moves if tree.growing else maze.distances(maze.history.first)
            # If every cell can be reached, counting the passages is enough.
            joined = ((depth >= 0) | ~maze.floor).all()
            verdict = maze.verdict_with(regions=1) if joined else maze.verdict
            yield Carved(maze, verdict, None if tree.growing else depth)
        yield chunk, growth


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


def _printed(student: StudentRun, sites: list[Site]) -> list[tuple[int, str]]:
    """The first event that is not the student's gets whatever is left."""
    counts = [site.printed for site in sites] or [student.printed_by_end]
    texts = enumerate(map(student.log.output.take, counts))
    return [(index, text[-PRINTED_LIMIT:]) for index, text in texts if text]


class Compiler:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._tracer = Tracer()
        self._marker = Marker(job.grid, job.spec)
        self._position = 0
        self._work = 0  # that a seek from the last keyframe would do
        # The arrival numbers and the cells of a trail's entries
        self._arrivals, self._trail = array("i"), array("i")
        self._pushes = 0
        # What the next chunk needs to know: the last step, and whether a pop has come since.
        self._actor = -1
        self._last_step = ev.Ends.kind
        self._popped = False

    def chunks(self, most: int) -> Iterator[Chunk]:
        """They are small at first, so that the picture starts to move at once."""
        own = bool(self._job.spec.algorithm.path)
        done = 0
        for part in self._job.parts():
            while True:
                # A user's code may be slow, or hang so hard that the unsent events are lost.
                source = part._replace(events=_briefly(part.events)) if own else part
                wanted = 1 + done // 16 if own else 256 + done
                sites: list[Site] = []
                if isinstance(part.coroutine, StudentRun):
                    batch, sources, sites = self._tracer.pull_own(source, min(most, wanted))
                else:
                    batch, sources = self._tracer.pull(source, min(most, wanted))
                if not batch:
                    break
                chunk = self.compile(batch, sources)
                if student := self._job.student:
                    chunk.traits = student.traits
                    chunk.printed = _printed(student, sites)
                yield chunk
                done += len(batch)

    def compile(self, batch: Batch, sources: Sources) -> Chunk:
        job = self._job
        spec = job.spec
        job.absorb(batch.kind, batch, written=True)
        if job.spec is not spec:
            self._marker = Marker(job.grid, job.spec)
            if spec.algorithm.trail and not job.spec.algorithm.trail:
                job.layers.marks[:] = WITHOUT_TRAIL[job.layers.marks]
        groups = [*self._marker.writes(batch), *shaping_writes(job.grid, batch)]
        # The writes come grouped by what they change, and are wanted in the order of their events.
        at = np.concatenate([at for at, _, _ in groups]).astype(np.uint16)
        order = np.argsort(at, kind="stable")
        addresses = np.concatenate([addresses for _, addresses, _ in groups]).astype(np.int32)
        values = np.concatenate([np.full(len(a), value, np.uint8) for a, _, value in groups])
        changes = frontier_changes(batch.kind, job.spec)
        targets = batch.targets()
        if job.spec.algorithm.trail and not job.spec.order:
            self._follow_trail(batch, changes, targets)
        steps, flags, actors = self._steps(batch, targets)
        addresses, values = addresses[order], values[order]
        job.layers.memory[addresses] = values
        return Chunk(
            batch=batch,
            sources=sources,
            changes=changes,
            written=narrowed(np.bincount(at, minlength=len(batch)).cumsum()),
            addresses=addresses,
            values=values,
            steps=narrowed(steps),
            flags=flags,
            actors=actors,
            keyframe=self._keyframe_if_due(len(batch), len(values)),
        )

    def _keyframe_if_due(self, events: int, writes: int) -> Keyframe | None:
        self._position += events
        self._work += events + writes + 200
        if self._work <= max(60_000, self._job.grid.size // 2):
            return None
        self._work = 0
        return Keyframe(self._position, enumerate(self._job.layers.planes))

    def _follow_trail(self, batch: Batch, changes: Ints, targets: Ints) -> None:
        """Give each Retreat the number of the entry that it pops, and the cell it goes back to."""
        arrivals, trail = self._arrivals, self._trail
        at = changes.nonzero()[0]
        retreats = []
        for index, change, cell in zip(at.tolist(), changes[at].tolist(), targets[at].tolist()):
            if change > 0:
                arrivals.append(self._pushes)
                trail.append(cell)
                self._pushes += 1
            elif trail:
                trail.pop()
                retreats.append((index, arrivals.pop(), trail[-1] if trail else cell))
            else:
                changes[index] = 0
        if retreats:
            where, popped, backs = np.array(retreats).T
            batch.value[where], targets[where] = popped, backs

    def _steps(self, batch: Batch, targets: Ints) -> tuple[Ints, Bytes, Ints]:
        steps = IS_STEP.take(batch.kind).nonzero()[0]
        # `kinds`, `arrivals` and `actors` begin with the step before the chunk. So [1:] is each
        # step of the chunk, and [:-1] is the step before it.
        kinds = np.concatenate([[self._last_step], batch.kind[steps]])
        arrivals = np.append(True, among(*ARRIVING).take(kinds[1:]))
        # The algorithm is wherever it last arrived.
        latest = np.maximum.accumulate(np.where(arrivals, np.arange(len(kinds)), 0))
        actors = np.concatenate([[self._actor], targets[steps]])[latest].astype(np.int32)
        # Whether a pop led to each step; then whether any follows the last one.
        pops = np.cumsum(batch.kind == ev.Pop.kind) + self._popped
        popped = np.diff(np.concatenate([[0], pops[steps], pops[-1:]])) > 0
        # A jump follows a pop, and sets out from somewhere other than where the algorithm was.
        elsewhere = (batch.cell[steps] != actors[:-1]) & (actors[:-1] >= 0)
        jumps = popped[:-1] & arrivals[1:] & elsewhere
        # A dead end is announced, or is the first of a series of retreats.
        retreats = kinds == ev.Retreat.kind
        dead_ends = (kinds[1:] == ev.DeadEnd.kind) | (retreats[1:] & ~retreats[:-1])
        if isinstance(self._job, Solving) and not self._job.spec.algorithm.trail:
            # These solvers never say that they are stuck, but the walls do.
            maze = self._job.maze
            cornered = arrivals[1:] & (np.bitwise_count(maze.doors[actors[1:]]) == 1)
            dead_ends |= cornered & ~np.isin(actors[1:], [maze.start, *maze.goals])
        self._last_step = int(kinds[-1])
        self._actor = int(actors[-1])
        self._popped = bool(popped[-1])
        return steps, (dead_ends * DEAD_END + jumps * JUMP).astype(np.uint8), actors[1:]
