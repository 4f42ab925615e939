"""Events as numpy columns."""

import struct
from dataclasses import dataclass
from itertools import compress

import numpy as np

from mazeviz.common.arrays import Bools, Bytes, Ints
from mazeviz.model.events import KINDS, Event

# Events are taken this many at a time: few enough to stay in the processor's cache, and to be gone
# before the garbage collector would look at them.
PIECE = 320
IS_STEP: Bools = np.array([kind.step for kind in KINDS])
_TABLES: dict[tuple[type[Event], ...], Bools] = {}


def among(*kinds: type[Event]) -> Bools:
    """A table that says, for each kind's number, whether it is one of these."""
    if kinds not in _TABLES:
        _TABLES[kinds] = np.array([kind in kinds for kind in KINDS])
    return _TABLES[kinds]


@dataclass(slots=True)
class Batch:
    kind: Bytes
    cell: Ints
    other: Ints
    value: Ints

    @classmethod
    def of(cls, events: list[Event]) -> "Batch":
        gatherer = Gatherer()
        gatherer.add(events)
        return gatherer.batch()

    def __len__(self) -> int:
        return len(self.kind)

    def where(self, *kinds: type[Event]) -> Ints:
        """The positions of the events of these kinds."""
        return among(*kinds).take(self.kind).nonzero()[0]

    def targets(self) -> Ints:
        """The cell that each event ends in: its other cell, if it has one."""
        return np.where(self.other < 0, self.cell, self.other)

    def event(self, index: int) -> Event:
        """One event as an object again."""
        kind = KINDS[self.kind[index]]
        fields: tuple[str, ...] = kind.__slots__
        event: Event = kind(*(int(getattr(self, name)[index]) for name in fields))
        return event


def column(numbers: list[int]) -> bytes:
    """As 32-bit integers. `struct` does this quicker than numpy."""
    return struct.pack(f"{len(numbers)}i", *numbers)


class Gatherer:
    """Builds a batch from pieces. With `only`, it keeps just the cells of events of those kinds."""

    def __init__(self, only: tuple[type[Event], ...] = ()) -> None:
        self._wanted = among(*only).tobytes().ljust(256, b"\0") if only else None
        self.kinds = bytearray()  # of all the events, kept or not
        self._kept, self._cells, self._others, self._values = (bytearray() for _ in range(4))

    def add(self, events: list[Event]) -> None:
        kinds = bytearray([event.kind for event in events])
        self.kinds += kinds
        if self._wanted is None:
            self._values += column([event.value for event in events])
        elif 0 in (wanted := kinds.translate(self._wanted)):
            events, kinds = list(compress(events, wanted)), bytearray(compress(kinds, wanted))
        self._kept += kinds
        self._cells += column([event.cell for event in events])
        self._others += column([event.other for event in events])

    def batch(self) -> Batch:
        values = self._values or bytearray(len(self._cells))
        columns = (np.frombuffer(data, np.int32) for data in (self._cells, self._others, values))
        return Batch(np.frombuffer(self._kept, np.uint8), *columns)
