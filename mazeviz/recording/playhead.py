"""The state of the field at any position of a recording."""

from bisect import bisect_right
from collections.abc import Iterator

import numpy as np

from mazeviz.model.arrays import Bytes, Ints
from mazeviz.model.layers import Layers
from mazeviz.recording.recording import Recording


class Playhead:
    """After a seek, `version` is one higher and `changed` lists the cells that may differ.

    `changed` is None when they are too many to be worth listing.
    """

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.layers = Layers(recording.grid)
        self.position = recording.keyframes[0].position
        recording.keyframes[0].restore(self.layers.planes, blank=True)
        self.version = 0
        self.changed: Ints | None = None

    def seek(self, position: int) -> None:
        if position == self.position:
            return
        keyframes = self._recording.keyframes
        self.changed = self._touched(*sorted([self.position, position]))
        key = keyframes[bisect_right(keyframes, position, key=lambda frame: frame.position) - 1]
        near = self.changed is not None and self.position < position
        if not (near or key.position <= self.position < position):
            self.position = key.position
            key.restore(self.layers.planes)
        for addresses, values in self._writes(self.position, position):
            self.layers.memory[addresses] = values
        self.position = position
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
        return addresses % size if len(addresses) < size // 6 else None
