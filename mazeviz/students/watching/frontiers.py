"""Finds the list that drives an algorithm, and follows its entries in and out."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mazeviz.model.events import Visit
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.students.watching.entries import (
    Axes,
    EntryCells,
    Reader,
    Sightings,
    numbers_in,
    reader_by_passages,
    reader_by_steps,
)
from mazeviz.students.watching.log import Act, Calls, Change, Log, Note, Site, Step

SAMPLE = 60  # entries from which a reading is chosen
PRIORITY_LIMIT = 2**31


class EntryChange(NamedTuple):
    """An entry that comes or goes. Entries are numbered in order of arrival."""

    joins: bool
    number: int
    cells: EntryCells
    priority: int
    site: Site


@dataclass
class OwnList:
    """`order` fits all the pops that `follow` has seen."""

    holder: Any
    name: str
    reader: Reader
    grid: Grid
    order: str = ""

    @property
    def recursive(self) -> bool:
        return isinstance(self.holder, Calls)

    def follow(self, notes: Iterable[Note]) -> Iterator[Step | EntryChange]:
        """The steps as they are, and this list's changes as entries."""
        waiting: dict[int, EntryChange] = {}
        by_value: defaultdict[Any, deque[int]] = defaultdict(deque)
        fitting = [self.order] if self.order else ["stack", "queue", "priority"]
        arrivals = oldest = 0
        for note in notes:
            if isinstance(note, Step):
                yield note
            if isinstance(note, Step) or note.holder is not self.holder:
                continue
            if note.act is Act.CLEAR:
                yield from (e._replace(joins=False, site=note.site) for e in waiting.values())
                waiting.clear()
                by_value.clear()
            # A store into the list is one entry going and another coming.
            if note.act in (Act.POP, Act.STORE) and (alike := by_value.get(_value(note.old))):
                number = alike.popleft() if note.key == "front" else alike.pop()
                while oldest not in waiting:
                    oldest += 1
                fits = {
                    "stack": note.key != "heap" and number == next(reversed(waiting)),
                    "queue": note.key != "heap" and number == oldest,
                    "priority": note.key == "heap" and _priority(note.old) is not None,
                }
                fitting = [order for order in fitting if fits.get(order)]
                if len(fitting) > 1 and note.key == "front":
                    fitting.sort()  # a list of one entry is a queue if it is popped like one
                self.order = fitting[0] if fitting else "random"
                if not alike:
                    del by_value[_value(note.old)]
                yield waiting.pop(number)._replace(joins=False, site=note.site)
            if note.act in (Act.PUSH, Act.STORE):
                cells = self.reader.cells(numbers_in(note.new), self.grid)
                priority = (_priority(note.new) or 0) if self.order == "priority" else 0
                waiting[arrivals] = EntryChange(True, arrivals, cells, priority, note.site)
                by_value[_value(note.new)].append(arrivals)
                yield waiting[arrivals]
                arrivals += 1


def _value(entry: Any) -> Any:
    """What tells an entry from the others."""
    value = tuple(entry) if isinstance(entry, list) and len(entry) <= 8 else entry
    try:
        hash(value)
    except TypeError:
        return "id", id(entry)
    return value


def _priority(entry: Any) -> int | None:
    first = entry[0] if isinstance(entry, tuple | list) and entry else None
    whole = isinstance(first, int | float) and 0 <= first < PRIORITY_LIMIT and first % 1 == 0
    return int(first or 0) if whole else None


def _busiest(notes: Sequence[Note], act: Act) -> list[Any]:
    changes = [note for note in notes if isinstance(note, Change) and note.act is act]
    holders = {id(change.holder): change.holder for change in changes}
    return [holders[key] for key, _ in Counter(id(c.holder) for c in changes).most_common(4)]


def list_beside_steps(notes: Sequence[Note], grid: Grid, log: Log) -> OwnList | None:
    """The list that is popped most, of those that grow as the steps go and hold their cells."""
    for holder in _busiest(notes, Act.POP):
        reader = _grows_with_steps(holder, notes) and reader_by_steps(_sample(notes, holder), grid)
        if reader:
            return OwnList(holder, log.names[id(holder)], reader, grid)
    return None


def _grows_with_steps(holder: Any, notes: Sequence[Note]) -> bool:
    """Whether it grows between the steps, and holds something at most of them."""
    size = steps = growth = held = 0
    for note in notes:
        if isinstance(note, Step):
            steps += 1
            held += size > 0
        elif note.holder is holder:
            growth += note.act is Act.PUSH and steps > 0
            size += {Act.PUSH: 1, Act.POP: -1, Act.CLEAR: -size}.get(note.act, 0)
    return growth > steps // 10 and 3 * held >= steps


def _sample(notes: Sequence[Note], holder: Any) -> Sightings:
    """Entries that came or went just before or after a step, with the cells of those steps."""
    pairs: list[tuple[Any, set[int]]] = []
    before: set[int] = set()
    pending: list[Any] = []
    for note in notes:
        if isinstance(note, Step):
            cells = {note.event.cell, note.event.other} - {-1}
            pairs += [(entry, before | cells) for entry in pending[:-1][:2] + pending[-1:]]
            before, pending = cells, []
        elif note.holder is holder and note.act in (Act.PUSH, Act.POP):
            pending.append(note.new if note.act is Act.PUSH else note.old)
    chosen = pairs[:: max(1, len(pairs) // SAMPLE) | 1]
    return [(numbers_in(entry), near) for entry, near in chosen]


def list_of_search(
    notes: Sequence[Note], maze: Maze, axes: Axes | None, log: Log, act: Act = Act.POP
) -> OwnList | None:
    """For a solver that takes no steps: of the busiest lists, the one that spreads furthest."""
    best, furthest = None, 1
    for holder in _busiest(notes, act):
        pushes = [n for n in notes if isinstance(n, Change) and n.holder is holder]
        entries = [numbers_in(n.new) for n in pushes[: 6 * SAMPLE] if n.act is Act.PUSH]
        reader, spread = reader_by_passages(entries, maze, axes)
        if reader and spread > furthest * (2 if best else 1):
            best, furthest = OwnList(holder, log.names[id(holder)], reader, maze.grid), spread
    return best


def with_marks(notes: Sequence[Note], own: OwnList, rows: Mapping[int, int]) -> Iterator[Note]:
    """The notes, and a Visit wherever a solver marks a cell in a set, a dictionary or an array.

    `rows` gives the index of each row of an array, by its id.
    """
    for note in notes:
        yield note
        if isinstance(note, Step) or note.holder is own.holder:
            continue
        if note.act is Act.STORE:
            row = rows.get(id(note.changed))
            marked = note.key if row is None else (row, note.key)
        elif note.act is Act.PUSH and isinstance(note.holder, set):
            marked = note.new
        else:
            continue
        if len(cells := own.reader.cells(numbers_in(marked), own.grid)) == 1:
            yield Step(Visit(cells[0], cells[0]), note.site)
