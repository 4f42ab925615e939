"""Changing a maze by hand, with undo and redo."""

from dataclasses import replace
from itertools import islice, takewhile

import numpy as np

from mazeviz.algorithms.generators.braid import braid
from mazeviz.algorithms.generators.loops import eat_loops
from mazeviz.model.arrays import Bytes
from mazeviz.model.ends import place_ends
from mazeviz.model.errors import BadInput
from mazeviz.model.events import Events
from mazeviz.model.grid import NOWHERE, Grid, packed
from mazeviz.model.maze import MUD_COST, Maze
from mazeviz.model.rng import Rng

UNDO_BYTES = 200 * 2**20
NO_REGROWTH = "eaten walls do not grow back on this maze; undo, or build them in Edit"


def empty_field(grid: Grid) -> Maze:
    return Maze.of(grid, grid.inside.copy())


def _set_door(grid: Grid, doors: Bytes, cell: int, other: int, opened: bool) -> None:
    for near, far in (cell, other), (other, cell):
        bit = 1 << grid.side_to(near, far)
        doors[near] = doors[near] | bit if opened else doors[near] & 255 - bit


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

    def resize(self, grid: Grid) -> None:
        """Each cell keeps its column and row. New cells are open floor."""
        maze, old = self.maze, self.maze.grid
        source = np.full(grid.size, NOWHERE)  # for each new cell, the old one in its place
        for row in range(min(old.rows, grid.rows)):
            kept = min(len(old.row(row)), len(grid.row(row)))
            source[grid.row(row)[0] :][:kept] = old.row(row)[:kept]
        known = source != NOWHERE
        # A side is a wall only where it was one, between two cells that are both still here.
        walls = maze.partitions()[source] & known[:, None] & np.append(known, False)[grid.table]
        resized = Maze.of(grid, maze.floor[source] | ~known, ~walls)
        starts, goals = (
            np.flatnonzero(np.isin(source, ends)).tolist() for ends in (maze.start, maze.goals)
        )
        if maze.costs is not None and (costs := np.where(known, maze.costs[source], 1)).max() > 1:
            resized = replace(resized, costs=costs)
        self._buried.clear()
        self.become(resized.with_ends(next(iter(starts), None), tuple(goals)))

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
        _set_door(maze.grid, doors, cell, other, opened)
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
            _set_door(maze.grid, doors, cell, other, opened)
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
        self.become(place_ends(self.maze, rule, Rng(seed, "ends")))
        self._placed[self.maze.start, self.maze.goals] = rule, self.maze.doors

    @property
    def mud_share(self) -> float:
        mud, floor = self.maze.mud, self.maze.floor
        return 0.0 if mud is None else float(np.count_nonzero(mud) / np.count_nonzero(floor))

    def scatter_mud(self, share: float, seed: int) -> None:
        """Add or clear mud until it covers a share. What was painted is the last to be cleared."""
        maze = self.maze
        mud = np.zeros(maze.grid.size, bool) if maze.mud is None else maze.mud.copy()
        cells = packed(np.flatnonzero(maze.floor))
        change = round(share * len(cells)) - int(np.count_nonzero(mud))
        dealt = Rng(seed, "mud").deal(cells)
        if change >= 0:
            mud[list(islice((cell for cell in dealt if not mud[cell]), change))] = True
        else:
            scattered = list(takewhile(lambda cell: mud[cell], dealt))
            painted = np.setdiff1d(np.flatnonzero(mud), scattered).tolist()
            mud[[*reversed(scattered), *painted][:-change]] = False
        costs = np.where(mud, np.uint8(MUD_COST), np.uint8(1))
        if maze.costs is not None:
            costs = np.where(mud & (maze.costs > 1), maze.costs, costs)
        self._set_costs(costs)

    def add_loops(self, share: float, seed: int) -> None:
        """Eat walls until there is this share of a loop for each cell."""
        maze = self.maze
        more = share - maze.verdict.loops / np.count_nonzero(maze.floor)
        if more < 0:
            raise BadInput(NO_REGROWTH)
        self._eat(eat_loops(maze, Rng(seed, "loops"), float(more)))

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
            raise BadInput(NO_REGROWTH)
        if share > already:
            self._eat(braid(self.maze, Rng(seed, "braid"), (share - already) / (1 - already)))
            self._braided.append((self.maze.doors, share))

    def _eat(self, events: Events) -> None:
        doors = self.maze.doors.copy()
        for eaten in events:
            _set_door(self.maze.grid, doors, eaten.cell, eaten.other, True)
        self.become(replace(self.maze, doors=doors))

    def move_start(self, cell: int) -> None:
        if self.maze.floor[cell] and cell != self.maze.start:
            self.become(self.maze.with_ends(start=cell))

    def move_goal(self, index: int, cell: int) -> None:
        goals = self.maze.goals
        if self.maze.floor[cell] and cell not in goals:
            self.become(self.maze.with_ends(goals=(*goals[:index], cell, *goals[index + 1 :])))
