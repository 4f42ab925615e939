"""Events as numpy columns."""

from dataclasses import dataclass

import numpy as np

from mazeviz.model.arrays import Bools, Bytes, Ints
from mazeviz.model.events import KINDS, Event

IS_STEP: Bools = np.array([kind.step for kind in KINDS])


def among(*kinds: type[Event]) -> Bools:
    """A table that says, for each kind's number, whether it is one of these."""
    table = np.zeros(len(KINDS), bool)
    table[[kind.kind for kind in kinds]] = True
    return table


def kinds_of(events: list[Event]) -> Bytes:
    return np.frombuffer(bytes([event.kind for event in events]), np.uint8)


@dataclass(slots=True)
class Batch:
    kind: Bytes
    cell: Ints
    other: Ints
    value: Ints

    @classmethod
    def of(cls, events: list[Event], kind: Bytes, values: bool = True) -> "Batch":
        count = len(events)
        cell = np.fromiter([event.cell for event in events], np.int32, count)
        other = np.fromiter([event.other for event in events], np.int32, count)
        if not values:
            return cls(kind, cell, other, np.zeros(count, np.int32))
        return cls(kind, cell, other, np.fromiter([e.value for e in events], np.int32, count))

    def __len__(self) -> int:
        return len(self.kind)

    def where(self, *kinds: type[Event]) -> Ints:
        """The positions of the events of these kinds."""
        return among(*kinds).take(self.kind).nonzero()[0]

    def event(self, index: int) -> Event:
        """One event as an object again."""
        kind = KINDS[self.kind[index]]
        fields: tuple[str, ...] = kind.__slots__
        event: Event = kind(*(int(getattr(self, name)[index]) for name in fields))
        return event
