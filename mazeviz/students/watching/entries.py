"""Works out which cells the entries of a program's list stand for.

An entry may be a number, a pair, an edge or an object, in any coordinates. So it is flattened to
its numbers, and the reading is chosen that best follows what happens in the maze.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze

Numbers = dict[tuple[Any, ...], int]  # by the indexes and attributes that lead to each
EntryCells = tuple[int, ...]  # a cell, the two cells of an edge, or nothing
Sightings = list[tuple[Numbers, set[int]]]  # entries, each with the cells that were then at work
MOST_NUMBERS = 10


def numbers_in(entry: Any) -> Numbers:
    found: Numbers = {}

    def visit(value: Any, path: tuple[Any, ...], within_object: bool) -> None:
        if isinstance(value, int | np.integer):
            if not isinstance(value, bool):
                found[path] = int(value)
        elif len(path) > 3 or len(found) > 4 * MOST_NUMBERS:
            return
        elif isinstance(value, list) and value and isinstance(value[-1], tuple):
            visit(value[-1], (*path, -1), within_object)  # a path stands for its last cell
        elif isinstance(value, tuple | list):
            for index in range(len(value)) if len(value) <= 8 else ():
                visit(value[index], (*path, index), within_object)
            if len(path) < 2 and isinstance(value, list) and value:
                visit(value[-1], (*path, -1), within_object)
        elif not within_object:
            for name, part in members(value):
                visit(part, (*path, name), True)

    visit(entry, (), False)
    return found


def members(value: Any) -> list[tuple[Any, Any]]:
    """The attributes of an object, or the items of a small dictionary."""
    if isinstance(value, dict):
        return list(value.items()) if len(value) <= 12 else []
    ours = type(value).__module__.startswith("mazeviz.")
    if ours or isinstance(value, type | FunctionType | ModuleType):
        return []
    slots = [(name, getattr(value, name, None)) for name in getattr(value, "__slots__", ())]
    return [*slots, *getattr(value, "__dict__", {}).items()]


class NumberScale(NamedTuple):
    """From a number to a column or a row, counted in halves: walls lie at the odd values."""

    scale: int
    offset: int


Axes = tuple[NumberScale, NumberScale]  # for the column, and for the row


class Reader(NamedTuple):
    """Each source is the path of a cell's number, or the paths of its column and its row."""

    sources: tuple[tuple[Any, ...], ...]
    axes: Axes | None = None

    def cells(self, numbers: Numbers, grid: Grid) -> EntryCells:
        found = [cell for source in self.sources for cell in self._read(source, numbers, grid)]
        if len(found) == 2 and found[1] not in grid.neighbours(found[0]):
            return (found[0],)
        return tuple(found[:2])

    def _read(self, source: tuple[Any, ...], numbers: Numbers, grid: Grid) -> EntryCells:
        if not all(path in numbers for path in source):
            return ()
        if self.axes is None:
            cell = numbers[source[0]]
            return (cell,) if 0 <= cell < grid.size and grid.inside[cell] else ()
        x, y = (numbers[path] * axis.scale + axis.offset for path, axis in zip(source, self.axes))
        return cells_at(x, y, grid)


def cells_at(x: int, y: int, grid: Grid) -> EntryCells:
    """The cell at a place that is counted in halves, or the two cells beside it."""
    if not (0 <= x <= 2 * grid.columns - 2 and 0 <= y <= 2 * grid.rows - 2) or x & y & 1:
        return ()
    cell = y // 2 * grid.columns + x // 2
    cells = (cell, cell + 1) if x & 1 else (cell, cell + grid.columns) if y & 1 else (cell,)
    return cells if all(grid.inside[each] for each in cells) else ()


def _paths(entries: Sequence[Numbers]) -> list[tuple[Any, ...]]:
    """Those that most entries have. If there are many, those whose values vary."""
    counts = Counter(path for numbers in entries for path in numbers)
    usual = [path for path, count in counts.items() if 2 * count > len(entries)]
    varied = [path for path in usual if len({numbers.get(path) for numbers in entries}) > 1]
    return (varied if len(usual) > 6 else usual)[:MOST_NUMBERS]


def reader_by_steps(sample: Sightings, grid: Grid) -> Reader | None:
    """The reading under which entries are most often the cells at work."""

    def score(reader: Reader) -> int:
        read = [(reader.cells(numbers, grid), near) for numbers, near in sample]
        return sum(near.issuperset(cells) if cells else -1 for cells, near in read)

    paths = _paths([numbers for numbers, _ in sample])
    readers = [Reader(((path,),)) for path in paths]
    if grid.rectilinear and len(paths) > 1:
        columns, rows = (_likely_axes(sample, paths, grid, axis) for axis in (0, 1))
        readers += [
            Reader(((across, down),), (x, y))
            for (across, x), (down, y) in product(columns, rows)
            if across != down
        ]
    best = max(readers, key=score, default=None)
    if best is None or score(best) < len(sample) / 5:
        return None
    return _with_other_end(best, paths, [numbers for numbers, _ in sample], grid)


def _likely_axes(
    sample: Sightings, paths: list[tuple[Any, ...]], grid: Grid, axis: int
) -> list[tuple[tuple[Any, ...], NumberScale]]:
    votes: Counter[tuple[tuple[Any, ...], int, int]] = Counter()
    for numbers, near in sample:
        halves = {2 * grid.place(cell)[axis] for cell in near}
        for path, scale in product(filter(numbers.__contains__, paths), (2, -2, 1, -1)):
            between = {half + 1 for half in halves if half + 2 in halves and abs(scale) == 1}
            votes.update((path, scale, half - scale * numbers[path]) for half in halves | between)
    return [(path, NumberScale(scale, offset)) for (path, scale, offset), _ in votes.most_common(4)]


def _with_other_end(
    reader: Reader, paths: list[tuple[Any, ...]], entries: list[Numbers], grid: Grid
) -> Reader:
    """An entry is an edge if more of its numbers, read alike, give a neighbour."""
    (known,) = reader.sources
    for other in permutations([path for path in paths if path not in known], len(known)):
        both = sorted([known, other], key=lambda source: paths.index(source[0]))
        edges = reader._replace(sources=tuple(both))
        if sum(len(edges.cells(numbers, grid)) == 2 for numbers in entries) > 0.8 * len(entries):
            return edges
    return reader


def reader_by_passages(
    entries: list[Numbers], maze: Maze, axes: Axes | None
) -> tuple[Reader | None, int]:
    """The reading under which entries spread furthest along passages, and how far."""

    def merits(reader: Reader) -> tuple[int, bool, int, int]:
        places = [reader.cells(numbers, maze.grid) for numbers in entries]
        passable = [p for p in places if p and (len(p) == 1 or p[1] in maze.exits(p[0]))]
        joined: set[EntryCells] = set()
        near: set[int] = set()
        for place in passable:
            if not near or not near.isdisjoint(place):
                joined.add(place)
                near.update(place, maze.exits(place[0]) if len(place) == 1 else ())
        strays = len(set(passable) - joined)
        from_start = places[0] == (maze.start,)
        return len(joined) + from_start - strays // 2, from_start, len(joined), strays

    paths = _paths(entries)
    # Of readings that do equally well the first is taken: two numbers that stand side by side.
    pairs = sorted(permutations(paths, 2), key=lambda pair: pair[0][:-1] != pair[1][:-1])
    readers = [Reader((pair[::-1],), axes) for pair in pairs] if axes else []
    best = max([*readers, *(Reader(((path,),)) for path in paths)], key=merits, default=None)
    *_, spread, strays = merits(best) if best else (0, 0)
    return (best, spread) if spread > strays else (None, 0)
