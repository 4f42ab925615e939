from heapq import heapify, heappop, heappush

from mazeviz.model.algorithm import Algorithm
from mazeviz.model.events import Drop, Move, Number, Search, Touch
from mazeviz.model.graph import distances
from mazeviz.model.grid import NOWHERE, packed
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def flood_fill(maze: Maze, rng: Rng) -> Search:
    """Go downhill; reflood when walls block the way."""
    chart = Chart(maze)
    for cell in maze.grid.cells:
        yield Number(cell, chart.moves[cell])
    cell, walk = maze.start, [maze.start]
    yield Drop(cell)
    while cell not in maze.goals:
        for side in chart.see_walls(cell):
            yield Touch(cell, side)
        if not chart.downhill(cell):
            for other in chart.reflood():
                yield Number(other, chart.moves[other])
        if not chart.downhill(cell):
            return None
        ahead = chart.downhill(cell)[0]
        yield Move(cell, ahead)
        walk.append(cell := ahead)
    return walk


class Chart:
    """The mouse's own map: the walls seen so far, and the moves to the goal (-1 for no way)."""

    def __init__(self, maze: Maze) -> None:
        self._maze, self._sides = maze, maze.grid.sides
        self._links = packed(maze.grid.table)
        self._doubted: list[int] = []
        self.moves = packed(distances(maze.grid.table, maze.goals))

    def _ways(self, cell: int) -> list[int]:
        first = cell * self._sides
        return [other for other in self._links[first : first + self._sides] if other >= 0]

    def see_walls(self, cell: int) -> list[int]:
        """Chart the cell's walls, and return the sides of those that are news."""
        grid, news = self._maze.grid, []
        for other in self._ways(cell):
            side = grid.side_to(cell, other)
            if self._maze.through(cell, side) == NOWHERE:
                self._links[cell * self._sides + side] = NOWHERE
                self._links[other * self._sides + grid.side_to(other, cell)] = NOWHERE
                self._doubted += (cell, other)
                news.append(side)
        return news

    def downhill(self, cell: int) -> list[int]:
        lower = self.moves[cell] - 1
        return [other for other in self._ways(cell) if self.moves[other] == lower >= 0]

    def reflood(self) -> list[int]:
        """Make every number right for the chart, and return the cells whose numbers changed."""
        moves, drained = self.moves, {}
        # Only cells that lost their way downhill, and those that relied on them, can change.
        while self._doubted:
            cell = self._doubted.pop()
            if (height := moves[cell]) > 0:
                ways = self._ways(cell)
                if height - 1 not in [moves[other] for other in ways]:
                    moves[cell], drained[cell] = -1, ways
                    self._doubted += [other for other in ways if moves[other] > height]
        shore = [
            (moves[other] + 1, cell)
            for cell, ways in drained.items()
            for other in ways
            if moves[other] >= 0
        ]
        heapify(shore)
        while shore:
            height, cell = heappop(shore)
            if moves[cell] < 0:
                moves[cell] = height
                for other in drained[cell]:
                    if moves[other] < 0:
                        heappush(shore, (height + 1, other))
        return list(drained)


FLOOD_FILL = Algorithm(
    "flood-fill",
    "Flood fill",
    flood_fill,
    rank=11,
    family="solver",
    mouse=True,
    legend={"touched": "Wall it has seen", "number": "Moves to the goal"},
    how="The micromouse method. It numbers every cell by its distance from the goal as if unseen "
    "walls were open, and walks downhill. When a wall blocks that, it floods the numbers again.",
    bias="Finds a path whenever there is one, though not always the shortest on its first run.",
    cost="A reflood may renumber most of the maze, so up to n² time for n cells.",
    watch="The numbers rising behind each wall that it finds.",
)
