from heapq import heappop, heappush

from mazeviz.model.algorithm import Algorithm
from mazeviz.model.events import Carve, DeadEnd, Drop, Events, Scan
from mazeviz.model.grid import CellSet, Grid
from mazeviz.model.rng import Rng


def hunt_and_kill(grid: Grid, rng: Rng) -> Events:
    """Walk until stuck; then hunt for a fresh cell."""
    cell = rng.choice(grid.cells)
    visited = grid.cell_set([cell])
    hunt = Hunt(grid, visited)
    yield Drop(cell)
    for _ in range(len(grid.cells) - 1):
        fresh = grid.neighbours_outside(cell, visited)
        if fresh:
            ahead = rng.choice(fresh)
            hunt.note(fresh, but=ahead)
        else:
            yield DeadEnd(cell)
            ahead = hunt.first_beside_maze()
            for first, last in hunt.rows_up_to(ahead):
                yield Scan(first, last)
            options = grid.neighbours_inside(ahead, visited)
            cell = rng.choice(options)
        yield Carve(cell, ahead)
        visited.add(ahead)
        cell = ahead


class Hunt:
    """Finds what a scan from the top would find, without rescanning finished rows."""

    def __init__(self, grid: Grid, visited: CellSet) -> None:
        self._grid, self._visited = grid, visited
        self._beside: list[int] = []
        self._finished = 0

    def note(self, cells: list[int], but: int) -> None:
        for cell in cells:
            if cell != but:
                heappush(self._beside, cell)

    def first_beside_maze(self) -> int:
        while (cell := heappop(self._beside)) in self._visited:
            pass
        return cell

    def rows_up_to(self, found: int) -> list[tuple[int, int]]:
        """The first and last cell to look at in each row, from the first unfinished one."""
        grid = self._grid
        while grid.cells[self._finished] in self._visited:
            self._finished += 1
        numbers = range(grid.place(grid.cells[self._finished])[1], grid.place(found)[1] + 1)
        # Only the last few rows are shown: a tall field would spend most of its steps scanning.
        return [(row[0], min(row[-1], found)) for row in map(grid.row, numbers[-30:])]


HUNT_AND_KILL = Algorithm(
    "hunt-and-kill",
    "Hunt and kill",
    hunt_and_kill,
    rank=11,
    mouse=True,
    how="It walks at random until it is stuck. Then it scans row by row for an unvisited cell "
    "beside a carved one, joins the two, and walks on.",
    bias="Long corridors and few dead ends, like the backtracker.",
    cost="Time at most n log n for n cells, since finished rows are not scanned again.",
    watch="The scan, and how the maze fills in from the top.",
)
