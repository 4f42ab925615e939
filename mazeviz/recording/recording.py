"""The history of one job: its chunks, keyframes to seek from, and its frontier entries.

A *position* counts events, and a *step* counts steps, from the beginning of the job.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model import events as ev
from mazeviz.model.batch import among
from mazeviz.model.grid import Grid
from mazeviz.model.layers import MARK, Layers
from mazeviz.recording.chunks import DEAD_END, Chunk
from mazeviz.recording.frontier_log import FrontierLog
from mazeviz.recording.keyframe import Keyframe
from mazeviz.recording.marking import WITHOUT_TRAIL

SAMPLES = 512


def memory_cap(grid: Grid) -> int:
    """The bytes of history that a run keeps. A larger field takes more itself, and leaves less."""
    return 240 * 2**20 - 42 * grid.size


class Tally(NamedTuple):
    """The totals up to some position."""

    position: int
    steps: int
    kinds: Ints  # the events of each kind
    dead_ends: int
    pushes: int
    waiting: int
    largest: int

    def plus(self, chunk: Chunk, count: int) -> "Tally":
        """The totals after the first events of the chunk that begins here."""
        steps = int(np.count_nonzero(chunk.steps < count))
        changes = chunk.changes[:count]
        sizes = self.waiting + changes.cumsum(dtype=np.int32)
        return Tally(
            position=self.position + count,
            steps=self.steps + steps,
            kinds=self.kinds + np.bincount(chunk.batch.kind[:count], minlength=len(ev.KINDS)),
            dead_ends=self.dead_ends + int(np.count_nonzero(chunk.flags[:steps] & DEAD_END)),
            pushes=self.pushes + int(np.count_nonzero(changes > 0)),
            waiting=int(sizes[-1]) if count else self.waiting,
            largest=int(sizes.max(initial=self.largest)),
        )

    def count(self, *kinds: type[ev.Event]) -> int:
        return sum(int(self.kinds[kind.kind]) for kind in kinds)


class Recording:
    def __init__(self, grid: Grid, initial: Keyframe, cap: int) -> None:
        self.grid, self.cap = grid, cap
        self.chunks: list[Chunk] = []
        # `tallies[i]` holds before `chunks[i]`; the last one, after them all.
        self.tallies = [Tally(0, 0, np.zeros(len(ev.KINDS), int), 0, 0, 0, 0)]
        self.keyframes = [initial]
        self.nbytes = 0
        self.entries = FrontierLog(self.grid)
        # The frontier's size at every `stride`th step, for charts.
        self.sizes: Ints = np.zeros(1, np.int32)
        self.stride = 1

    @property
    def total(self) -> Tally:
        return self.tallies[-1]

    @property
    def first_step(self) -> int:
        """The earliest step that can still be shown."""
        oldest = self.tallies[0]
        return min(oldest.steps + 1, self.total.steps) if oldest.position else 0

    def append(self, chunk: Chunk) -> None:
        before = self.total
        self.chunks.append(chunk)
        self.tallies.append(before.plus(chunk, len(chunk.batch)))
        self.entries.add(chunk, before.position)
        self._sample(chunk, before)
        self.nbytes += chunk.nbytes
        if chunk.keyframe:
            self.keyframes.append(chunk.keyframe)
            self.nbytes += chunk.keyframe.nbytes
            chunk.keyframe = None
        self.trim(self.cap)

    def trim(self, cap: int) -> None:
        """Forget the oldest history, until the rest fits in so many bytes."""
        while self.nbytes > cap and len(self.keyframes) > 2:
            self.nbytes -= self.keyframes.pop(0).nbytes
            count = self._index(self.keyframes[0].position)
            self.nbytes -= sum(chunk.nbytes for chunk in self.chunks[:count])
            del self.chunks[:count], self.tallies[:count]

    def forget_trail(self, keeping_sizes: bool) -> None:
        """Mark the cells of the trail so far as an algorithm with no trail would."""
        for chunk in self.chunks:
            at = chunk.addresses // self.grid.size == MARK
            chunk.values[at] = WITHOUT_TRAIL[chunk.values[at]]
        layers = Layers(self.grid)
        for index, keyframe in enumerate(self.keyframes):
            keyframe.restore(layers.planes)
            layers.marks[:] = WITHOUT_TRAIL[layers.marks]
            self.keyframes[index] = Keyframe(keyframe.position, enumerate(layers.planes))
        if not keeping_sizes:
            self.sizes = np.zeros_like(self.sizes)
            self.tallies = [tally._replace(waiting=0, largest=0) for tally in self.tallies]
            for chunk in self.chunks:
                chunk.changes[:] = 0

    def _sample(self, chunk: Chunk, before: Tally) -> None:
        sizes = before.waiting + chunk.changes.cumsum(dtype=np.int32)[chunk.steps]
        self.sizes = np.append(self.sizes, sizes[(-before.steps - 1) % self.stride :: self.stride])
        while len(self.sizes) > 2 * SAMPLES:
            self.sizes, self.stride = self.sizes[::2], self.stride * 2

    def _index(self, position: int) -> int:
        """Which chunk holds the event after a position."""
        return bisect_right(self.tallies, position, key=lambda tally: tally.position) - 1

    def step_at(self, step: int) -> tuple[Chunk, int, Tally] | None:
        """The chunk with the last event of a step, the step's index in it, and its tally."""
        index = bisect_left(self.tallies, step, key=lambda tally: tally.steps) - 1
        if not 0 <= index < len(self.chunks):
            return None
        return self.chunks[index], step - self.tallies[index].steps - 1, self.tallies[index]

    def position(self, step: int) -> int:
        """The position just after a step."""
        if found := self.step_at(step):
            return found[2].position + int(found[0].steps[found[1]]) + 1
        return self.total.position if step > self.total.steps else self.tallies[0].position

    def tally(self, position: int) -> Tally:
        index = self._index(position)
        before = self.tallies[index]
        if index == len(self.chunks):
            return before
        return before.plus(self.chunks[index], position - before.position)

    def spans(self, first: int, last: int) -> Iterator[tuple[Chunk, int, int]]:
        """Each chunk with events between two positions, and the range of them in it."""
        for index in range(max(0, self._index(first)), len(self.chunks)):
            start, chunk = self.tallies[index].position, self.chunks[index]
            if start >= last or first >= last:
                return
            yield chunk, max(0, first - start), min(len(chunk.batch), last - start)

    def events(self, first: int, last: int, *kinds: type[ev.Event]) -> list[ev.Event]:
        """The events between two positions; with `kinds`, only those."""
        found: list[ev.Event] = []
        for chunk, start, stop in self.spans(first, last):
            wanted = among(*kinds or ev.KINDS).take(chunk.batch.kind[start:stop])
            found += map(chunk.batch.event, (start + wanted.nonzero()[0]).tolist())
        return found

    def find(self, picks: Callable[[Chunk], Ints], first: int, last: int) -> int | None:
        """The position after the picked event that is nearest to `first`, on the way to `last`.

        `first` itself is never the answer.
        """
        forward = last >= first
        low, high = (first + 1, last) if forward else (last, first - 1)
        indexes = range(max(0, self._index(low - 1)), min(self._index(high) + 1, len(self.chunks)))
        for index in indexes if forward else reversed(indexes):
            found = picks(self.chunks[index]).astype(int) + self.tallies[index].position + 1
            if len(found := found[(found >= low) & (found <= high)]):
                return int(found[0 if forward else -1])
        return None
