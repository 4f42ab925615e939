"""Changing a maze by hand, with undo and redo."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput
from mazeviz.editing import changes
from mazeviz.model.grid import NOWHERE, Grid
from mazeviz.model.maze import Maze
from mazeviz.workers.task import result_in_worker

UNDO_BYTES = 200 * 2**20
# Up to this many cells, a change to a whole maze takes less time than a worker needs to begin it.
CHANGED_HERE = 20_000

T = TypeVar("T")


class Editor:
    """Changes between one `begin` and the next are undone together. Impossible ones do nothing."""

    def __init__(self, maze: Maze, made_here: bool = False) -> None:
        """A maze that was `made_here` is known to follow its recipe."""
        self.maze = maze
        self.undone: list[Maze] = []
        self.done: list[Maze] = []
        self._fresh = True
        self._buried: set[frozenset[int]] = set()  # the walls that were painted over with rock
        # For ends that a rule placed: the rule, and the passages that it saw.
        self._placed: dict[tuple[int, tuple[int, ...]], tuple[str, Bytes | None]] = {}
        self._braided: list[tuple[Bytes, float]] = []  # passages, and the braid that left them
        if maze.recipe and made_here:
            self._braided.append((maze.doors, maze.recipe.braid))
            if not (maze.recipe.start or maze.recipe.goal):
                self._placed[maze.start, maze.goals] = maze.recipe.ends, maze.doors

    def begin(self) -> None:
        self._fresh = True

    def undo(self) -> bool:
        """Returns whether there was anything to undo."""
        return self._travel(self.done, self.undone)

    def redo(self) -> bool:
        return self._travel(self.undone, self.done)

    def _travel(self, source: list[Maze], sink: list[Maze]) -> bool:
        if not source:
            return False
        sink.append(replace(self.maze))  # a copy, which leaves the cached tables behind
        self.maze, self._fresh = source.pop(), True
        return True

    def become(self, maze: Maze) -> None:
        if self._fresh:
            self.done.append(replace(self.maze))
            del self.done[: -max(10, UNDO_BYTES // (3 * maze.grid.size))]
        self.maze, self._fresh = replace(maze, recipe=None, history=None), False
        self.undone.clear()

    def _worked_out(self, change: Callable[..., T], *arguments: Any, cells: int = 0) -> T:
        """What a change makes of the maze. `cells` are those of any other grid that it has."""
        if max(cells, self.maze.grid.size) <= CHANGED_HERE:
            return change(self.maze, *arguments)
        return result_in_worker("Changing the maze", change, self.maze, *arguments)

    def resize(self, grid: Grid) -> None:
        maze = self._worked_out(changes.resized, grid, cells=grid.size)
        self._buried.clear()
        self.become(maze)

    def empty(self) -> None:
        self.become(changes.empty_field(self.maze.grid))

    def is_open(self, cell: int, side: int) -> bool:
        return bool(self.maze.doors[cell] >> side & 1)

    def set_wall(self, cell: int, side: int, opened: bool) -> None:
        maze = self.maze
        other = maze.grid.across(cell, side)
        if (
            other == NOWHERE
            or not maze.floor[[cell, other]].all()
            or self.is_open(cell, side) == opened
        ):
            return
        doors = maze.doors.copy()
        changes.set_door(maze.grid, doors, cell, other, opened)
        self.become(replace(maze, doors=doors))

    def set_rock(self, cell: int, rock: bool) -> None:
        """Rock that is cleared opens onto the floor round it, except where it buried a wall."""
        maze = self.maze
        if maze.floor[cell] != rock or cell == maze.start or cell in maze.goals:
            return
        floor, doors = maze.floor.copy(), maze.doors.copy()
        floor[cell] = not rock
        for other in maze.grid.neighbours(cell):
            wall = frozenset((cell, other))
            if rock and floor[other]:
                self._buried.discard(wall)
                if not self.is_open(cell, maze.grid.side_to(cell, other)):
                    self._buried.add(wall)
            opened = floor[cell] and floor[other] and wall not in self._buried
            changes.set_door(maze.grid, doors, cell, other, opened)
        self.set_cost(cell, 1)
        gaps = tuple(gap for gap in maze.gaps if gap[0] != cell)
        self.become(replace(self.maze, floor=floor, doors=doors, gaps=gaps))

    def set_cost(self, cell: int, cost: int) -> None:
        """A cost above 1 is mud."""
        maze = self.maze
        if maze.floor[cell] and maze.cost(cell) != cost:
            costs = np.ones(maze.grid.size, np.uint8) if maze.costs is None else maze.costs.copy()
            costs[cell] = cost
            self._set_costs(costs)

    def _set_costs(self, costs: Bytes) -> None:
        self.become(replace(self.maze, costs=costs if costs.max() > 1 else None))

    @property
    def ends_rule(self) -> str:
        """The rule that put the ends where they are; empty if none did, or it no longer holds."""
        maze = self.maze
        rule, doors = self._placed.get((maze.start, maze.goals), ("", None))
        return "" if rule == "farthest" and doors is not maze.doors else rule

    def place_ends(self, rule: str, seed: int) -> None:
        placed = self._worked_out(changes.with_ends_by, rule, seed)
        self.become(replace(self.maze, start=placed.start, goals=placed.goals, gaps=placed.gaps))
        self._placed[self.maze.start, self.maze.goals] = rule, self.maze.doors

    @property
    def mud_share(self) -> float:
        mud, floor = self.maze.mud, self.maze.floor
        return 0.0 if mud is None else float(np.count_nonzero(mud) / np.count_nonzero(floor))

    def scatter_mud(self, share: float, seed: int) -> None:
        self._set_costs(self._worked_out(changes.costs_with_mud, share, seed))

    def add_loops(self, share: float, seed: int) -> None:
        doors = self._worked_out(changes.doors_with_loops, share, seed)
        self.become(replace(self.maze, doors=doors))

    @property
    def braid_share(self) -> float:
        """The share of dead ends opened since any other change of walls; 1 if none is left."""
        doors = self.maze.doors
        if not (np.bitwise_count(doors) == 1).any():
            return 1.0
        return next((share for left, share in self._braided if left is doors), 0.0)

    def add_braid(self, share: float, seed: int) -> None:
        """Open dead ends until this share of those that there were is open."""
        already = self.braid_share
        if share < already:
            raise BadInput(changes.NO_REGROWTH)
        if share > already:
            of_the_rest = (share - already) / (1 - already)
            doors = self._worked_out(changes.doors_with_braid, of_the_rest, seed)
            self.become(replace(self.maze, doors=doors))
            self._braided.append((doors, share))

    def move_start(self, cell: int) -> None:
        if self.maze.floor[cell] and cell != self.maze.start:
            self.become(self.maze.with_ends(start=cell))

    def move_goal(self, index: int, cell: int) -> None:
        goals = self.maze.goals
        if self.maze.floor[cell] and cell not in goals:
            self.become(self.maze.with_ends(goals=(*goals[:index], cell, *goals[index + 1 :])))
