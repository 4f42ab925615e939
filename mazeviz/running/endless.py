"""Mazes that go on row after row in constant memory."""

from collections import defaultdict
from collections.abc import Iterator

from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.layers import CARVING
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes.square import RingGrid


def ring_for(recipe: Recipe) -> Grid:
    return RingGrid(*recipe.size)


def endless_events(events: ev.Events, ring: Grid) -> ev.Events:
    """Fold the events of a very tall field onto a ring, forgetting the oldest row as needed."""
    limit = ring.size
    for event in events:
        while max(event.cell, event.other) >= limit:
            yield ev.Scroll(limit % ring.size, limit % ring.size + ring.columns - 1)
            limit += ring.columns
        yield rotated(event, 0, ring.size)


def rotated(event: ev.Event, shift: int, size: int) -> ev.Event:
    """Move an event's cells along a ring, in place."""
    for name in "cell", "other":
        if (cell := getattr(event, name)) >= 0:
            setattr(event, name, (cell + shift) % size)
    return event


def finished_rows(events: ev.Events, columns: int, rows: int) -> Iterator[tuple[bytes, bytes]]:
    """For each row in turn, a 1 for each cell that is open to the east, and to the south.

    A generator that streams has finished a row by the time it carves from two rows further on.
    """
    held: dict[int, bytearray] = defaultdict(lambda: bytearray(2 * columns))
    done = 0

    def release(until: int) -> Iterator[tuple[bytes, bytes]]:
        for row in range(done, until):
            walls = bytes(held.pop(row, bytes(2 * columns)))
            yield walls[:columns], walls[columns:]

    for event in events:
        if type(event) in CARVING:
            cell, other = event.cell, event.other
            row, column = divmod(cell if cell < other else other, columns)
            held[row][column + columns if abs(cell - other) == columns else column] = 1
            if row - 1 > done:
                yield from release(row - 1)
                done = row - 1
    yield from release(rows)
