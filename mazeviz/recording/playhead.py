"""The state of the field at any position of a recording."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter

import numpy as np

from mazeviz.common.arrays import Bytes, Ints
from mazeviz.model.layers import Layers
from mazeviz.recording.recording import Recording
from mazeviz.recording.tape import Tape
from mazeviz.running.catalogue import Spec


class Playhead:
    """After a seek, `version` is one higher and `changed` lists the cells that may differ.

    `changed` is None when they are too many to be worth listing. New memory is slow to touch, so
    one playhead goes on from tape to tape.
    """

    layers: Layers
    _recording: Recording

    def __init__(self) -> None:
        self._key: tuple[Recording, Spec] | None = None
        self._position = 0
        self.version = 0
        self.changed: Ints | None = None

    def seek(self, tape: Tape, position: int) -> None:
        key = tape.recording, tape.spec  # the SPEC changes when a tape's marks are revised
        same_tape = key == self._key
        if same_tape and position == self._position:
            return
        keyframes = tape.recording.keyframes
        before = keyframes[bisect_right(keyframes, position, key=attrgetter("position")) - 1]
        # Fresh zeros cost less than rubbing out.
        fresh = self._key is None or tape.grid is not self.layers.grid
        fresh = fresh or not (same_tape or before.nbytes)
        if fresh:
            self.layers = Layers(tape.grid)
        self._key, self._recording = key, tape.recording
        self.changed = self._touched(*sorted([self._position, position])) if same_tape else None
        near = self.changed is not None or before.position <= self._position
        if not (same_tape and near and self._position < position):
            self._position = before.position
            before.restore(self.layers.planes, blank=fresh)
        for addresses, values in self._writes(self._position, position):
            self.layers.memory[addresses] = values
        self._position = position
        self.version += 1

    def _writes(self, first: int, last: int) -> Iterator[tuple[Ints, Bytes]]:
        for chunk, start, stop in self._recording.spans(first, last):
            writes = slice(chunk.written[start - 1] if start else 0, chunk.written[stop - 1])
            yield chunk.addresses[writes], chunk.values[writes]

    def _touched(self, first: int, last: int) -> Ints | None:
        size = self._recording.grid.size
        if first < self._recording.keyframes[0].position or last - first > size // 8:
            return None
        addresses = np.concatenate([addresses for addresses, _ in self._writes(first, last)])
        if len(addresses) >= size // 6:
            return None
        cells: Ints = addresses % size
        return cells.compress(np.diff(cells, prepend=-1))  # often several in a row are the same
