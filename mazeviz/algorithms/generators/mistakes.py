"""Two wrong readings of the mouse, kept because they teach."""

from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.record import FRONTIER_OPTIONS, Algorithm
from mazeviz.model.events import Carve, DeadEnd, Drop, Events
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng


def no_gnaw(grid: Grid, rng: Rng, frontier: Frontier) -> Events:
    """Wrong: jump to the entry and leave its wall."""
    cell = rng.first_cell(grid.cells)
    visited = grid.cell_set()
    yield Drop(cell)
    while True:
        visited.add(cell)
        if fresh := grid.neighbours_outside(cell, visited):
            ahead, *others = rng.shuffled(fresh)
            for other in frontier.lined_up(others):
                yield frontier.push(cell, other)
            yield Carve(cell, ahead)
            cell = ahead
            continue
        yield DeadEnd(cell)
        while cell in visited:
            if not frontier:
                return
            yield frontier.pop()
            _, cell = frontier.popped
        yield Drop(cell)  # the mistake


def no_check(grid: Grid, rng: Rng, frontier: Frontier) -> Events:
    """Wrong: gnaw to the entry, visited or not."""
    cell = rng.first_cell(grid.cells)
    visited = grid.cell_set()
    yield Drop(cell)
    while True:
        visited.add(cell)
        if fresh := grid.neighbours_outside(cell, visited):
            ahead, *others = rng.shuffled(fresh)
            for other in frontier.lined_up(others):
                yield frontier.push(cell, other)
        else:
            yield DeadEnd(cell)
            if not frontier:
                return
            yield frontier.pop()  # the mistake
            cell, ahead = frontier.popped
        yield Carve(cell, ahead)
        cell = ahead


NO_GNAW = Algorithm(
    "no-gnaw",
    "Mistake: no gnaw",
    no_gnaw,
    rank=40,
    family="mistake",
    options=FRONTIER_OPTIONS,
    mouse=True,
    takes_order=True,
    how="The mouse, but at a dead end it jumps to the entry without gnawing the wall.",
    gist="At each dead end the mouse jumps without gnawing its way in.",
    bias="Every jump begins an island that nothing joins to the rest.",
    cost="Time and memory in proportion to the cells.",
    watch="The wall that is still standing behind it after each jump.",
)
NO_CHECK = Algorithm(
    "no-check",
    "Mistake: no check",
    no_check,
    rank=41,
    family="mistake",
    options=FRONTIER_OPTIONS,
    mouse=True,
    takes_order=True,
    how="The mouse, but it gnaws to each entry without checking that it is still unvisited.",
    gist="At each dead end the mouse gnaws to an entry, visited or not.",
    bias="Stale entries open loops, until no inner wall is left.",
    cost="Time and memory in proportion to the cells.",
    watch="Stale entries leaving the frontier, and the walls that go with them.",
)
