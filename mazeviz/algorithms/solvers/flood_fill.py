from heapq import heapify, heappop, heappush

from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Drop, Move, Number, Search, Touch
from mazeviz.model.graph import distances
from mazeviz.model.grid import NOWHERE, packed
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

    A guess is never too high; -1 means that there is no way.
    """

    def __init__(self, maze: Maze) -> None:
        self._maze, self._sides = maze, maze.grid.sides
        self._links = packed(maze.grid.table)
        self._visited = maze.grid.cell_set()
        self.moves = packed(distances(maze.grid.table, maze.goals))

    def _ways(self, cell: int) -> list[int]:
        first = cell * self._sides
        return [other for other in self._links[first : first + self._sides] if other >= 0]

    def see_walls(self, cell: int) -> list[int]:
        """Chart the cell's walls, and return the sides of those that are news."""
        if cell in self._visited:
            return []
        self._visited.add(cell)
        news = []
        links, first = self._links, cell * self._sides
        for side in range(self._sides):
            other = links[first + side]
            if other >= 0 and self._maze.links[first + side] == NOWHERE:
                links[first + side] = NOWHERE
                links[links.index(cell, other * self._sides)] = NOWHERE
                news.append(side)
        return news

    def downhill(self, cell: int) -> int | None:
        """A neighbour whose number is one less."""
        lower = self.moves[cell] - 1
        first = cell * self._sides
        for side in self._maze.side_order:
            other = self._links[first + side]
            if other >= 0 and self.moves[other] == lower >= 0:
                return other
        return None

    def _pool(self, cell: int) -> dict[int, list[int]]:
        """The cells round the mouse, with their ways, out to the most promising new cell."""
        moves, visited = self.moves, self._visited
        pool: dict[int, list[int]] = {}
        edge = [(0, 0, cell)]  # of equals, the farthest comes first, since it is nearest the goal
        while edge:
            _, behind, cell = heappop(edge)
            if cell not in visited:
                break
            if cell not in pool:
                pool[cell] = self._ways(cell)
                for other in pool[cell]:
                    if other not in pool:
                        heappush(edge, (moves[other] + 1 - behind, behind - 1, other))
        return pool

    def reflood(self, cell: int) -> list[int]:
        """Flood the pool round a cell from its shore. Returns the cells whose numbers changed.

        Flooding the whole chart each time would renumber most of the maze at every wall.
        """
        moves = self.moves
        drained = self._pool(cell)
        before = [moves[cell] for cell in drained]
        for cell in drained:
            moves[cell] = -1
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
        return [cell for cell, number in zip(drained, before) if moves[cell] != number]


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
