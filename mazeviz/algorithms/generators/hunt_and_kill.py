from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Carve, DeadEnd, Drop, Events, Scan
from mazeviz.model.grid import CellSet, Grid
from mazeviz.model.rng import Rng

BLOCK = 2048
ROWS_SHOWN = 30


def hunt_and_kill(grid: Grid, rng: Rng) -> Events:
    """Walk until stuck; then hunt for a fresh cell."""
    cell = rng.choice(grid.cells)
    visited = grid.cell_set([cell])
    hunt = Hunt(grid, visited)
    yield Drop(cell)
    for _ in range(len(grid.cells) - 1):
        fresh = grid.neighbours_outside(cell, visited)
        if not fresh:
            yield DeadEnd(cell)
            found, fresh = hunt.onward_from(cell)
            for first, last in hunt.rows(cell, found):
                yield Scan(first, last)
            cell = found
        if len(fresh) > 1:
            hunt.note(cell)
        ahead = rng.choice(fresh)
        yield Carve(cell, ahead)
        visited.add(ahead)
        cell = ahead


class Hunt:
    """Finds what a cell-by-cell scan would find, but looks only where the walk left a way."""

    def __init__(self, grid: Grid, visited: CellSet) -> None:
        self._grid, self._visited = grid, visited
        # A flag for each block of cells lets a search skip the finished parts of a huge field.
        self._cells = bytearray(grid.size)
        self._blocks = bytearray(grid.size // BLOCK + 1)

    def note(self, cell: int) -> None:
        self._cells[cell] = self._blocks[cell // BLOCK] = 1

    def onward_from(self, cell: int) -> tuple[int, list[int]]:
        """The next carved cell that has fresh neighbours, and those. The top follows the end."""
        while True:
            block = cell // BLOCK
            if (noted := self._cells.find(1, cell, (block + 1) * BLOCK)) >= 0:
                self._cells[noted] = 0
                if fresh := self._grid.neighbours_outside(noted, self._visited):
                    return noted, fresh
                cell = noted
                continue
            if cell == block * BLOCK:
                self._blocks[block] = 0
            later = self._blocks.find(1, block + 1)
            cell = BLOCK * (later if later >= 0 else self._blocks.index(1))

    def rows(self, stuck: int, found: int) -> list[tuple[int, int]]:
        """The first and last cell of the scan in each row, less the finished rows at the top."""
        grid = self._grid
        last = grid.place(found)[1]
        first = stuck if stuck < found else grid.row(last)[0]
        # Only the last few rows are shown: a tall field would spend most of its steps scanning.
        numbers = range(grid.place(first)[1], last + 1)[-ROWS_SHOWN:]
        return [(max(row[0], first), min(row[-1], found)) for row in map(grid.row, numbers)]


HUNT_AND_KILL = Algorithm(
    "hunt-and-kill",
    "Hunt and kill",
    hunt_and_kill,
    rank=11,
    mouse=True,
    how="It walks at random until it is stuck. Then it scans on, row by row, until it finds an "
    "unvisited cell beside a carved one, joins the two, and walks again.",
    gist="The mouse walks until it is stuck, and then hunts for a fresh cell.",
    bias="Long corridors and few dead ends, like the backtracker.",
    cost="Time about in proportion to the cells, since finished parts are not scanned again.",
    watch="The scan sets out from each dead end, and from the top once it has passed the bottom.",
)
