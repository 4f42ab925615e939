from collections.abc import Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush

from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Drop, Move, Number, Search, Touch
from mazeviz.model.graph import distances
from mazeviz.model.grid import packed
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def flood_fill(maze: Maze, rng: Rng) -> Search:
    """Go downhill; reflood when walls block the way."""
    chart = WallChart(maze)
    for cell in maze.grid.cells:
        yield Number(cell, chart.moves[cell])
    cell = maze.start
    walk = [maze.start]
    yield Drop(cell)
    while cell not in maze.goals:
        for side in chart.see_walls(cell):
            yield Touch(cell, side)
        ahead = chart.downhill(cell)
        if ahead is None:
            for other in chart.reflood(cell):
                yield Number(other, chart.moves[other])
            ahead = chart.downhill(cell)
        if ahead is None:
            return None
        yield Move(cell, ahead)
        walk.append(cell := ahead)
    return walk


class WallChart:
    """The mouse's own map: the walls seen so far, and a guess at the moves to the goal.

    It reads the maze only in cells that the mouse has stood in. A guess is never too high; -1
    means that there is no way.
    """

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._exits = lru_cache(maxsize=4096)(maze.exits)  # it often goes back over the same cells
        self._visited = maze.grid.cell_set().flags
        self.moves = packed(distances(maze.grid.table, maze.goals))

    def see_walls(self, cell: int) -> Sequence[int]:
        """The sides of the cell's walls that are news."""
        visited = self._visited
        if visited[cell]:
            return ()
        visited[cell] = True
        links, first = self._maze.grid.links, cell * self._maze.grid.sides
        news = []
        for side in self._maze.closed_sides(cell):
            if not visited[links[first + side]]:
                news.append(side)
        return news

    def downhill(self, cell: int) -> int | None:
        """A neighbour whose number is one less."""
        moves = self.moves
        lower = moves[cell] - 1
        for other in self._exits(cell):
            if moves[other] == lower >= 0:
                return other
        return None

    def reflood(self, cell: int) -> list[int]:
        """Flood the pool round a cell from its shore. Returns the cells whose numbers changed.

        Flooding the whole chart each time would renumber most of the maze at every wall.
        """
        moves = self.moves
        pool, shore = self._drain(cell)
        heapify(shore)
        while shore:
            height, cell = heappop(shore)
            if moves[cell] < 0:
                moves[cell] = height
                for other in pool[cell][1]:
                    if moves[other] < 0:
                        heappush(shore, (height + 1, other))
        return [cell for cell in pool if moves[cell] != pool[cell][0]]

    def _drain(self, cell: int) -> tuple[dict[int, tuple[int, list[int]]], list[tuple[int, int]]]:
        """Rub out the numbers round the mouse, out to the most promising new cell.

        Returns each of those cells' old number and exits, and the numbers that the shore offers.
        """
        moves, visited, exits = self.moves, self._visited, self._exits
        pool: dict[int, tuple[int, list[int]]] = {}
        # Of equals, the farthest comes first, since it is nearest the goal.
        edge = [(0, 0, cell, cell)]
        while edge and visited[edge[0][2]]:
            _, behind, cell, _ = heappop(edge)
            if cell not in pool:
                pool[cell] = moves[cell], (ways := exits(cell))
                moves[cell] = -1
                for other in ways:
                    if other not in pool:
                        heappush(edge, (moves[other] + 1 - behind, behind - 1, other, cell))
        return pool, [(moves[other] + 1, cell) for _, _, other, cell in edge if moves[other] >= 0]


FLOOD_FILL = Algorithm(
    "flood-fill",
    "Flood fill",
    flood_fill,
    rank=11,
    family="solver",
    mouse=True,
    takes_order=True,
    legend={"touched": "Wall it has seen", "number": "Moves to go, at least"},
    how="The micromouse method. It numbers every cell by its distance from the goal as if unseen "
    "walls were open, and walks downhill. When a wall blocks that, it refloods the cells round "
    "it. A number is never too high.",
    gist="The mouse walks downhill, and renumbers the cells when a wall blocks it.",
    bias="Finds a path whenever there is one, though not always the shortest on its first run.",
    cost="More than in proportion to the cells, since it walks back to ways that now look better.",
    watch="The numbers rising behind each wall that it finds.",
)
