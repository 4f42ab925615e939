"""What one press and drag of the pointer does to a maze. Points are in the grid's own units."""

import math

import numpy as np

from mazeviz.editing.editor import Editor
from mazeviz.model.maze import MUD_COST

GridPoint = tuple[float, float]
TOOLS = {"walls": "Walls", "rock": "Rock", "mud": "Mud"}


class Stroke:
    """All that it changes is undone together."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        editor.begin()

    def move(self, start: GridPoint, end: GridPoint) -> None:
        raise NotImplementedError

    def click(self, point: GridPoint) -> None:
        """The pointer was let go where it was pressed."""

    def _cell_at(self, point: GridPoint) -> int | None:
        grid = self.editor.maze.grid
        cell = int(grid.locate(np.array(point[:1]), np.array(point[1:]))[0])
        return cell if cell >= 0 and grid.inside[cell] else None


class EndStroke(Stroke):
    """Drags the start, whose index is 0, or one of the goals."""

    def __init__(self, editor: Editor, index: int) -> None:
        super().__init__(editor)
        self._index = index

    def move(self, start: GridPoint, end: GridPoint) -> None:
        if (cell := self._cell_at(end)) is None:
            return
        if self._index:
            self.editor.move_goal(self._index - 1, cell)
        else:
            self.editor.move_start(cell)


class PaintStroke(Stroke):
    """Its first cell or wall decides whether it paints or clears."""

    def __init__(self, editor: Editor, tool: str, mud_cost: int = MUD_COST) -> None:
        super().__init__(editor)
        self._tool = tool
        self._mud_cost = mud_cost
        self._paints: bool | None = None

    def move(self, start: GridPoint, end: GridPoint) -> None:
        count = min(400, max(1, math.ceil(5 * math.dist(start, end))))
        for x, y in np.linspace(start, end, count + 1)[1:].tolist():
            self._paint((x, y), must_be_near=True)

    def click(self, point: GridPoint) -> None:
        if self._paints is None:
            self._paint(point, must_be_near=False)

    def _decide(self, absent: bool) -> bool:
        if self._paints is None:
            self._paints = absent
        return self._paints

    def _paint(self, point: GridPoint, must_be_near: bool) -> None:
        editor, grid = self.editor, self.editor.maze.grid
        if (cell := self._cell_at(point)) is None:
            return
        if self._tool == "rock":
            editor.set_rock(cell, self._decide(bool(editor.maze.floor[cell])))
        elif self._tool == "mud":
            paints = self._decide(editor.maze.cost(cell) != self._mud_cost)
            editor.set_cost(cell, self._mud_cost if paints else 1)
        else:
            x, y = np.array(point[:1]), np.array(point[1:])
            clearances = np.ravel(grid.clearances(np.array([cell]), x, y))
            nearest, second = np.sort(clearances)[:2]
            side = int(clearances.argmin())
            # Near a corner it is not clear which wall is meant, and a drag would catch both.
            near = nearest < 0.2 and second - nearest > 0.15
            if grid.across(cell, side) >= 0 and (near or not must_be_near):
                editor.set_wall(cell, side, opened=not self._decide(editor.is_open(cell, side)))
