from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, Dig, Events, Fill, Generation
from mazeviz.model.graph import tunnels
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.box import Box


class Rule(NamedTuple):
    """Rock is born, or survives, with so many of its eight neighbours rock."""

    born: tuple[int, ...]
    survives: tuple[int, ...]
    rock: float
    generations: int


def automaton(grid: Grid, rng: Rng, rule: Rule) -> Events:
    """Fill at random; apply the rule; join regions."""
    cave = Cave(grid)
    for cell in cave.cells:
        if not rng.chance(rule.rock):
            yield cave.dig(cell)
    yield Generation(0)
    for number in range(1, rule.generations + 1):
        born, dying = cave.changes(rule)
        for cell in born:
            yield cave.fill(cell)
        for cell in dying:
            yield cave.dig(cell)
        yield Generation(number)
    while cave.too_small():
        yield cave.dig(rng.choice(cave.cells))
    for tunnel in tunnels(grid, cave.floor):
        for cell, ahead in pairwise(tunnel):
            yield Carve(cell, ahead)


class Cave:
    """Floor and rock inside a rim that stays rock."""

    def __init__(self, grid: Grid) -> None:
        self._shape = grid.rows, grid.columns
        self._inner = Box.around(grid).inner().cells(grid).ravel()
        self.cells: list[int] = self._inner.tolist()
        self.floor = np.zeros(grid.size, bool)

    def dig(self, cell: int) -> Dig:
        self.floor[cell] = True
        return Dig(cell)

    def fill(self, cell: int) -> Fill:
        self.floor[cell] = False
        return Fill(cell)

    def too_small(self) -> bool:
        """Whether the start and the goal would share a cell: a small field often ends as rock."""
        return int(self.floor.sum()) < min(2, len(self.cells))

    def changes(self, rule: Rule) -> tuple[list[int], list[int]]:
        """The cells where rock is born in the next generation, and those where it dies."""
        rock = np.pad(~self.floor.reshape(self._shape), 1, constant_values=True).astype(np.uint8)
        rows = rock[:-2] + rock[1:-1] + rock[2:]
        around = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - rock[1:-1, 1:-1]
        counts = around.ravel()[self._inner]
        floor = self.floor[self._inner]
        born, dying = floor & np.isin(counts, rule.born), ~floor & ~np.isin(counts, rule.survives)
        return self._inner[born].tolist(), self._inner[dying].tolist()


AUTOMATON = Algorithm(
    "automaton",
    "Cellular automaton",
    automaton,
    rank=23,
    family="rooms",
    options={
        "cave": Rule(born=(5, 6, 7, 8), survives=(4, 5, 6, 7, 8), rock=0.45, generations=5),
        "maze": Rule(born=(3,), survives=(1, 2, 3, 4, 5), rock=0.45, generations=16),
    },
    starts_from=Field.ROCK,
    needs_rows=True,
    how="After a random fill, every cell looks at its eight neighbours, generation after "
    "generation: the majority wins (cave), or B3/S12345 (maze). Tunnels then join the regions.",
    gist="Every cell follows its neighbours, and then tunnels join the regions.",
    bias="Round caverns (cave) or short corridors (maze).",
    cost="Time in proportion to the cells times the generations.",
    watch="Noise settling into shapes within a few generations.",
)
