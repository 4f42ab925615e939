"""Connectivity, worked out in bulk.

A *table* has a row per cell that lists the cells it leads to, with NOWHERE in unused places.
"""

from array import array
from collections.abc import Generator, Iterable, Iterator

import numpy as np

from mazeviz.common.arrays import Bools, Ints
from mazeviz.model.grid import NOWHERE, Grid, packed
from mazeviz.model.sets import DisjointSets

WIDE = 24  # cells in a wave from which numpy is quicker than a loop


def pairs(table: Ints) -> Ints:
    """Each link once, as an array of shape (n, 2), in order."""
    places = np.flatnonzero(table > np.arange(len(table))[:, None])
    return np.column_stack([places // table.shape[1], table.ravel()[places]])


def regions(size: int, links: Ints) -> Ints:
    """For each cell, the lowest cell that is connected to it."""
    names = np.arange(size, dtype=np.int32)
    first, second = links[:, 0], links[:, 1]
    while len(first):
        np.minimum.at(names, np.maximum(first, second), np.minimum(first, second).astype(np.int32))
        while not np.array_equal(jumped := names[names], names):
            names = jumped
        first, second = names[first], names[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return names


def outline(grid: Grid) -> tuple[Ints, Ints]:
    """The grid's `border`, less the walls round a mask's holes."""
    cells, sides = grid.border
    if grid.mask is None:
        return cells, sides
    whole = type(grid)(grid.columns, grid.rows)
    links = pairs(whole.table)
    names = regions(grid.size, links[~grid.mask[links].any(axis=1)])
    beyond = whole.table[cells, sides]
    outer = (beyond == NOWHERE) | np.isin(names[beyond], names[whole.border[0]])
    return cells[outer], sides[outer]


def distances(table: Ints, sources: Iterable[int]) -> Ints:
    """The fewest moves to each cell from the nearest source; -1 where there is no way."""
    flood = Flood(table)
    for _ in flood.spread(list(sources)):
        pass
    return flood.moves


class Flood:
    """A breadth-first search that can be put down and taken up again."""

    def __init__(self, table: Ints) -> None:
        self._table = np.ascontiguousarray(table, np.int32)
        self._moves = array("i", [-1]) * (len(table) + 1)
        self._moves[NOWHERE] = 0
        self._bulk = np.frombuffer(self._moves, np.int32)
        self.moves: Ints = self._bulk[:-1]
        self.count = 0  # the moves that the next sources are given

    def spread(self, wave: list[int]) -> Iterator[None]:
        """Reach all that can be reached from some cells. Yields after each small piece of work."""
        links, sides = self._table.ravel().data, self._table.shape[1]
        moves, count = self._moves, self.count
        self._bulk[wave] = count
        while wave:
            if len(wave) >= WIDE:
                wave, count = yield from self._spread_wide(np.array(wave), count)
            count += 1
            reached = []
            for cell in wave:
                for other in links[cell * sides : cell * sides + sides]:
                    if moves[other] < 0:
                        moves[other] = count
                        reached.append(other)
            wave = reached
            if count % 32 == 0:
                yield
        self.count = count

    def _spread_wide(self, wave: Ints, count: int) -> Generator[None, None, tuple[list[int], int]]:
        """Move a wave on in bulk for as long as it is wide."""
        moves = self._bulk
        while len(wave) >= WIDE:
            count += 1
            ahead = self._table.take(wave, axis=0).ravel().astype(np.intp)
            ahead = ahead[moves[ahead] < 0]
            # A cell that is reached twice keeps only one of its tickets.
            moves[ahead] = tickets = np.arange(len(ahead), dtype=np.int32)
            wave = ahead[moves[ahead] == tickets]
            moves[wave] = count
            yield
        return wave.tolist(), count


def tunnels(grid: Grid, floor: Bools) -> Iterator[list[int]]:
    """Short paths that together join all the separate regions of floor, shortest first."""
    links = pairs(grid.table)
    owner = np.where(floor, regions(grid.size, links[floor[links].all(axis=1)]), NOWHERE)
    parent = np.full(grid.size, NOWHERE)
    depth = np.zeros(grid.size, int)
    # All regions grow through the rock at once; tunnels go where two of them meet.
    wave = np.flatnonzero(floor)
    while len(wave):
        sources = np.repeat(wave, grid.sides)
        reached = grid.table[wave].ravel()
        fresh = (reached != NOWHERE) & (owner[reached] == NOWHERE)
        wave, first = np.unique(reached[fresh], return_index=True)
        parent[wave] = sources[fresh][first]
        owner[wave], depth[wave] = owner[parent[wave]], depth[parent[wave]] + 1
    meetings = links[owner[links[:, 0]] != owner[links[:, 1]]]
    meetings = meetings[np.argsort(depth[meetings].sum(axis=1), kind="stable")]
    joined = DisjointSets(grid.size)
    parents = packed(parent)
    for ends, owners in zip(meetings.tolist(), owner[meetings].tolist()):
        if not joined.same(*owners):
            list(joined.merge(*owners))
            halves = [[end] for end in ends]
            for half in halves:
                while parents[half[-1]] != NOWHERE:
                    half.append(parents[half[-1]])
            yield halves[0][::-1] + halves[1]
