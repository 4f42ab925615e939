from mazeviz.algorithms.record import Algorithm
from mazeviz.model.events import Chalk, Drop, Move, Search
from mazeviz.model.grid import packed
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def tremaux(maze: Maze, rng: Rng) -> Search:
    """Chalk each passage; never use one a third time."""
    cell = behind = maze.start
    marks = Marks(maze)
    known = maze.grid.cell_set()
    yield Drop(cell)
    while cell not in maze.goals:
        if cell in known and marks.on(cell, behind) == 1:
            ahead = behind  # that passage closed a loop
        elif ways := marks.ways_with(0, cell):
            ahead = rng.choice(ways)
        elif ways := marks.ways_with(1, cell):
            ahead = ways[0]  # the way that it first came
        else:
            return None
        known.add(cell)
        yield marks.chalk(cell, ahead)
        yield Move(cell, ahead)
        behind, cell = cell, ahead
    return marks.single_marks(maze.start, cell)


class Marks:
    """The chalk marks on each passage, counted at both of its ends."""

    def __init__(self, maze: Maze) -> None:
        self._links, self._sides = packed(maze.table), maze.grid.sides
        self._side_order = maze.side_order
        self._counts = bytearray(len(self._links))

    def _end(self, cell: int, other: int) -> int:
        return self._links.index(other, cell * self._sides)

    def on(self, cell: int, other: int) -> int:
        return self._counts[self._end(cell, other)]

    def ways_with(self, count: int, cell: int) -> list[int]:
        links, counts = self._links, self._counts
        first = cell * self._sides
        ways = []
        for side in self._side_order:
            if counts[first + side] == count and links[first + side] >= 0:
                ways.append(links[first + side])
        return ways

    def single_marks(self, start: int, goal: int) -> list[int]:
        """The passages with one mark form one path, which this follows."""
        path = [start]
        behind = start
        while (cell := path[-1]) != goal:
            ways = self.ways_with(1, cell)
            path.append(ways[1] if ways[0] == behind else ways[0])
            behind = cell
        return path

    def chalk(self, cell: int, other: int) -> Chalk:
        near, far = self._end(cell, other), self._end(other, cell)
        self._counts[near] = self._counts[far] = count = self._counts[near] + 1
        return Chalk(cell, other, count)


TREMAUX = Algorithm(
    "tremaux",
    "Trémaux",
    tremaux,
    rank=3,
    family="solver",
    mouse=True,
    takes_order=True,
    chooses=True,
    how="It marks each passage that it walks. If a new passage leads to a known cell it turns "
    "back; otherwise it takes the passage with the fewest marks, and never one with two.",
    gist="The mouse marks each passage that it walks, and never takes one three times.",
    bias="Works with loops, though its path need not be the shortest.",
    cost="It walks each passage at most twice.",
    watch="The passages with one mark lead back to the start.",
)
