"""Sorts a script's changes into layers: sets of slots that may each hold one kind of wall."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator
from enum import Enum
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from mazeviz.students.watching.entries import members, numbers_in
from mazeviz.students.watching.log import MISSING, Act, Change, Log

Index = tuple[int, ...]
CONTAINERS = (list, tuple, dict, set, np.ndarray)
SEARCH_DEPTH = 4


class Flip(NamedTuple):
    time: int  # the change's index in the log
    at: tuple[int, int]
    opens: bool


class DataLayer(NamedTuple):
    name: str  # of the array
    container: int  # its id
    shape: tuple[int, int] | None  # of the array, if it has one
    layout: tuple[int, str]  # how the array is taken: its row width, and by values, bits or blocks
    part: Hashable  # which attribute, key, bit or parity
    flips: list[Flip]
    opened: frozenset[tuple[int, int]]  # at the end


class Address(NamedTuple):
    """Where an object lies: in which named container, at which index, and by which keys."""

    name: str
    container: int
    shape: tuple[int, ...]  # of that container
    indexes: Index
    keys: tuple[Any, ...]
    length: int  # of the first list on the way

    def then(self, key: Any, length: int = 0) -> "Address":
        """One level in. The first two numbers are the index; what follows tells the side."""
        indexes, keys = self.indexes, self.keys
        for part in _parts(key):
            if isinstance(part, int) and len(indexes) < 4 and not (keys and indexes):
                indexes += (part,)
            else:
                keys += (part,)
        return self._replace(indexes=indexes, keys=keys, length=self.length or length)


def _parts(key: Any) -> list[Any]:
    if isinstance(key, Enum):
        return [key.name]
    if isinstance(key, np.integer):
        return [int(key)]
    if isinstance(key, frozenset):
        return [part for each in sorted(map(_parts, key), key=_in_order) for part in each]
    if isinstance(key, tuple | list):
        return [part for each in key[:4] for part in _parts(each)]
    return [key] if isinstance(key, int | str) else list(numbers_in(key).values())[:2]


def _in_order(parts: list[Any]) -> list[str]:
    return [f"{part:>9}" for part in parts]


def _shape(value: Any) -> tuple[int, ...]:
    """The lengths of nested lists, or the spans of a dictionary's pairs."""
    if isinstance(value, np.ndarray):
        return tuple(value.shape)
    if isinstance(value, dict):
        pairs = [key for key in value if type(key) is tuple and list(map(type, key)) == [int, int]]
        return tuple(len(set(axis)) for axis in zip(*pairs))
    if isinstance(value, list | tuple) and value:
        rows = isinstance(value[0], list | np.ndarray) and value[0] is not value
        return len(value), *(_shape(value[0]) if rows else ())
    return ()


def _shape_at(shape: tuple[int, ...], width: int) -> tuple[int, ...] | None:
    """The rows and columns of an array, given a row width from `_placed`."""
    if width > 0 and shape:
        return shape[0] // width, width
    pair = shape[1:3] if width else shape[:2]
    return pair if len(pair) == 2 else None


def _addresses(log: Log) -> dict[int, list[Address]]:
    """For each object within a few steps of a variable, its addresses; one for each container."""
    found: dict[int, list[Address]] = defaultdict(list)
    named: set[int] = set()
    scopes = [scope for frame in log.frames.values() for scope in (frame.f_globals, frame.f_locals)]
    variables = deque((n, v, 0) for scope in scopes for n, v in scope.items() if n[:2] != "__")

    def enter(value: Any, address: Address, depth: int) -> None:
        if (
            isinstance(value, str | int | float | ModuleType)
            or value is None
            or depth > SEARCH_DEPTH
        ):
            return
        if address.keys and address.indexes and not isinstance(value, CONTAINERS):
            return  # a cell's neighbour, or the maze that it belongs to
        found[id(value)].append(address)
        inner: Any = members(value)
        if isinstance(value, dict):
            inner = value.items()
        elif isinstance(value, list | tuple):
            inner = enumerate(value)
        elif isinstance(value, np.ndarray):
            inner = np.ndenumerate(value) if value.dtype == object else ()
        length = len(value) if isinstance(value, list | tuple) else 0
        for key, part in inner:
            enter(part, address.then(key, length), depth + 1)

    while variables:
        name, value, depth = variables.popleft()
        if id(value) in named or isinstance(value, ModuleType):
            continue
        named.add(id(value))
        if isinstance(value, CONTAINERS):
            enter(value, Address(name, id(value), _shape(value), (), (), 0), 0)
        elif depth < SEARCH_DEPTH:
            variables.extend((str(key), part, depth + 1) for key, part in members(value))
    return found


def row_indexes(log: Log) -> dict[int, int]:
    """For each row of an array, by its id."""
    found = _addresses(log).items()
    return {key: at.indexes[0] for key, (at, *_) in found if len(at.indexes) == 1 and not at.keys}


class WallSlot(NamedTuple):
    time: int
    at: tuple[int, int]
    old: Hashable
    new: Hashable


def layers_of(log: Log) -> list[DataLayer]:
    """The largest first."""
    groups: dict[tuple[str, int, Any, int, Hashable], list[WallSlot]] = defaultdict(list)
    addresses = _addresses(log)
    for time, change in enumerate(log.changes):
        for address in addresses.get(id(change.changed), ()):
            length = len(change.changed) if isinstance(change.changed, list) else 0
            for key, old, new in _as_stores(change, whole_rows=not address.indexes):
                for width, index, part in _placed(address.then(key, length), length):
                    shape = _shape_at(address.shape, width)
                    group = address.name, address.container, shape, width, part
                    groups[group].append(WallSlot(time, index, old, new))
    groups = {group: slots for group, slots in groups.items() if len(slots) > 1}
    layers = [layer for group, slots in groups.items() for layer in _layers(*group, slots)]
    return sorted(layers, key=lambda layer: -len(layer.opened))


def _as_stores(change: Change, whole_rows: bool) -> list[tuple[Any, Hashable, Hashable]]:
    """To add or remove a member is to store whether it is there. A row may be one string."""
    act, _, key, old, new, *_ = change
    if act is not Act.STORE:
        return [(new, MISSING, True) if act is Act.PUSH else (old, True, MISSING)]
    if whole_rows and type(key) is int and type(old) is type(new) is str and len(old) > 4:
        return [((key, index), a, b) for index, (a, b) in enumerate(zip(old, new)) if a != b]
    return [(key, _plain(old), _plain(new))]


def _plain(value: Any) -> Hashable:
    if isinstance(value, np.generic):
        return _plain(value.item())
    return value if isinstance(value, int | float | str | Enum | None) else "object"


def _placed(address: Address, last: int) -> Iterator[tuple[int, tuple[int, int], Hashable]]:
    """Each way to see an address as a row width (0 for none), two indexes and a side.

    `last` is the length of the list that holds the slot, if a list does.
    """
    *_, indexes, keys, length = address
    if len(indexes) == 4:
        a, b, c, d = indexes
        if abs(a - c) + abs(b - d) == 1:
            yield 0, (a, b), (*keys, c - a, d - b)  # a pair of neighbours
        elif abs(c) + abs(d) == 1:
            yield 0, (a, b), (*keys, c, d)
    elif len(indexes) > 1:
        yield 0, (indexes[0], indexes[1]), (*keys, *indexes[2:])
        if len(indexes) == 3 and length <= 4:
            yield -1, (indexes[1], indexes[2]), (*keys, indexes[0])  # a list of arrays
    if len(indexes) in (1, 2) and length > 5 and (len(indexes) == 1 or 0 < last <= 4):
        for width in _divisors(length):  # a flat list
            yield width, divmod(indexes[0], width), (*keys, *indexes[1:])


def _divisors(number: int) -> list[int]:
    root = int(number**0.5)
    low = [width for width in range(max(2, root // 3), root + 1) if number % width == 0]
    return sorted({*low, *(number // width for width in low)})


def _layers(
    name: str, container: int, shape: Any, width: int, part: Hashable, slots: list[WallSlot]
) -> Iterator[DataLayer]:
    """Whole values or single bits, from each likely value of a wall; and as blocks."""
    values = {value for slot in slots for value in (slot.old, slot.new)}
    views: dict[tuple[str, Hashable], list[WallSlot]] = {("values", part): slots}
    if 2 < len(values) <= 64 and all(isinstance(value, int) for value in values):
        for bit in 1, 2, 4, 8, 16:
            masked = [WallSlot(t, i, old & bit, new & bit) for t, i, old, new in slots]  # type: ignore[operator]
            views["bits", (part, bit)] = [slot for slot in masked if slot.old != slot.new]
    for slot in slots if part == () else ():
        (a, odd_a), (b, odd_b) = divmod(slot.at[0], 2), divmod(slot.at[1], 2)
        views.setdefault(("blocks", (odd_a, odd_b)), []).append(slot._replace(at=(a, b)))
    for (kind, side), seen in views.items():
        for solid, _ in Counter(slot.old for slot in seen).most_common(2):
            flips, opened = [], set()
            for time, index, old, new in seen:
                if old == solid and index not in opened:
                    opened.add(index)
                    flips.append(Flip(time, index, True))
                elif new == solid and index in opened:
                    opened.remove(index)
                    flips.append(Flip(time, index, False))
            if opened:
                layout = width, kind
                yield DataLayer(name, container, shape, layout, side, flips, frozenset(opened))
