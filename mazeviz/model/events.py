"""The vocabulary of facts that algorithms yield.

A *step* is one thing that an audience sees. The other events are bookkeeping, and ride with the
step that they lead to.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import ClassVar


class Event:
    """Every event is up to three integers: a cell, another cell and a value."""

    __slots__ = ()
    kind: ClassVar[int]
    step: ClassVar[bool] = True
    cell: int = -1
    other: int = -1
    value: int = 0


@dataclass(slots=True)
class Drop(Event):
    """Begin at a cell, or appear there without walking."""

    cell: int


@dataclass(slots=True)
class Carve(Event):
    """Open the wall between two neighbours and arrive in the second."""

    cell: int
    other: int


@dataclass(slots=True)
class Extend(Event):
    """Carve, and add the second cell to the current run. Any other step ends the run."""

    cell: int
    other: int


@dataclass(slots=True)
class Eat(Event):
    """Open an extra wall of a finished maze."""

    cell: int
    other: int


@dataclass(slots=True)
class Build(Event):
    """Put up the wall between two neighbours."""

    cell: int
    other: int


@dataclass(slots=True)
class Keep(Event):
    """Look at a wall and leave it standing."""

    cell: int
    other: int


@dataclass(slots=True)
class Move(Event):
    """Go to a neighbour. A solver needs a passage; a generator may climb the wall."""

    cell: int
    other: int


@dataclass(slots=True)
class Retreat(Event):
    """Step back out of a cell, which leaves the path."""

    cell: int


@dataclass(slots=True)
class DeadEnd(Event):
    """Find no way on from a cell."""

    cell: int


@dataclass(slots=True)
class Wander(Event):
    """Lengthen a trial walk that has carved nothing yet."""

    cell: int
    other: int


@dataclass(slots=True)
class Erase(Event):
    """Step onto the trial walk's own track, and rub out the loop."""

    cell: int
    other: int


@dataclass(slots=True)
class Scan(Event):
    """Look along a row from one cell to another."""

    cell: int
    other: int


@dataclass(slots=True)
class Push(Event):
    """Put `other`, as noted from `cell`, on the frontier. The value is its priority."""

    step: ClassVar[bool] = False
    cell: int
    other: int
    value: int = 0


@dataclass(slots=True)
class Pop(Event):
    """Take an entry off the frontier. The value counts the pushes before its own."""

    step: ClassVar[bool] = False
    cell: int
    other: int
    value: int


@dataclass(slots=True)
class Group(Event):
    """Put a cell in a numbered set; 0 takes it out."""

    step: ClassVar[bool] = False
    cell: int
    value: int


@dataclass(slots=True)
class Number(Event):
    """Write a number on a cell; -1 rubs it out."""

    step: ClassVar[bool] = False
    cell: int
    value: int


@dataclass(slots=True)
class Room(Event):
    """Hollow out the box with these top left and bottom right cells."""

    cell: int
    other: int


@dataclass(slots=True)
class Reject(Event):
    """Try a box and throw it away."""

    cell: int
    other: int


@dataclass(slots=True)
class Cut(Event):
    """Mark out a box as one part of the field."""

    cell: int
    other: int


@dataclass(slots=True)
class Dig(Event):
    """Turn a cell of rock into floor."""

    step: ClassVar[bool] = False
    cell: int


@dataclass(slots=True)
class Fill(Event):
    """Turn a cell of floor into rock."""

    step: ClassVar[bool] = False
    cell: int


@dataclass(slots=True)
class Generation(Event):
    """Finish a numbered round in which every cell may have changed."""

    value: int


@dataclass(slots=True)
class Visit(Event):
    """Explore `other`, reached from `cell`. The value is 1 in a wave that began at a goal."""

    cell: int
    other: int
    value: int = 0


@dataclass(slots=True)
class Plug(Event):
    """Fill in a cell that can be on no route."""

    cell: int


@dataclass(slots=True)
class Touch(Event):
    """Feel or see the wall on one side of a cell. The value is the side."""

    step: ClassVar[bool] = False
    cell: int
    value: int


@dataclass(slots=True)
class Chalk(Event):
    """Mark a passage. The value is how many marks it now has."""

    step: ClassVar[bool] = False
    cell: int
    other: int
    value: int


@dataclass(slots=True)
class Seal(Event):
    """Block a passage with the solver's own wall. The maze stays as it is."""

    step: ClassVar[bool] = False
    cell: int
    other: int


@dataclass(slots=True)
class Route(Event):
    """One move of the path that was found."""

    step: ClassVar[bool] = False
    cell: int
    other: int


@dataclass(slots=True)
class Scroll(Event):
    """Forget the top row of an endless maze. Its cells, from `cell` to `other`, are used again."""

    step: ClassVar[bool] = False
    cell: int
    other: int


@dataclass(slots=True)
class Ends(Event):
    """Finish carving by placing the start and the goal."""

    cell: int
    other: int


@dataclass(slots=True)
class Finish(Event):
    """Finish solving."""


KINDS: tuple[type[Event], ...] = (
    *(Drop, Carve, Extend, Eat, Build, Keep, Move, Retreat, DeadEnd, Wander, Erase, Scan),
    *(Push, Pop, Group, Number, Room, Reject, Cut, Dig, Fill, Generation),
    *(Visit, Plug, Touch, Chalk, Seal, Route, Scroll, Ends, Finish),
)
for _number, _kind in enumerate(KINDS):
    _kind.kind = _number

Events = Iterator[Event]

# A solver returns the cells from the start to a goal, or None when it has found no way.
Search = Generator[Event, None, list[int] | None]
