"""The numbers that describe one maze."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mazeviz.analysis.tour import tour_of
from mazeviz.common.arrays import Ints
from mazeviz.common.errors import BadInput
from mazeviz.model.maze import Maze


class Measures(dict[str, Any]):
    """The keys of MEASURES, then cells, loops and regions. Each is also an attribute."""

    __slots__ = ()

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(f"there is no measure {key!r}; choose from {', '.join(self)}")
        return self[key]


@dataclass(frozen=True)
class Measure:
    title: str
    unit: str = ""
    share: bool = False  # from 0 to 1, and shown as a percentage

    def format(self, value: float | None) -> str:
        """A value or a mean. A dash stands for None and for NaN."""
        if value is None or np.isnan(value):
            return "–"
        return self.decimal(value).removesuffix(".0")

    def decimal(self, value: float) -> str:
        """Always with one decimal, so that a column lines up."""
        return f"{100 * value:.1f} %" if self.share else f"{value:,.1f}"


MEASURES = {
    "dead_ends": Measure("Dead ends", "cells"),
    "junctions": Measure("Junctions", "cells"),
    "straight_share": Measure("Straight share", "% of cells", share=True),
    "solution_length": Measure("Solution length", "moves"),
    "longest_path": Measure("Longest path", "moves"),
    "depth": Measure("Depth", "moves from the first cell"),
    "largest_frontier": Measure("Largest frontier", "entries"),
    "steps": Measure("Steps", "steps of carving"),
}


def title_of(key: str, loops: bool) -> str:
    return MEASURES[key].title + (" (estimate)" if loops and key == "longest_path" else "")


def listed(maze: Maze) -> list[tuple[str, str]]:
    """One maze's measures as titles and values."""
    found = measure(maze)
    loops = found.loops > 0
    return [(title_of(key, loops), kind.format(found[key])) for key, kind in MEASURES.items()]


def measure(maze: Maze) -> Measures:
    if not isinstance(maze, Maze):
        raise BadInput(f"measure needs a maze from generate or load, not {maze!r:.40}")
    exits = np.bitwise_count(maze.doors)
    cells = int(np.count_nonzero(maze.floor))
    tour = tour_of(maze, exits)
    history = maze.history
    distances: Callable[[int], Ints] = tour.distances if tour else maze.distances
    from_start = distances(maze.start)
    if np.count_nonzero(from_start >= 0) == cells:
        regions = 1
        longest = distances(int(from_start.argmax())).max()
    else:
        regions = maze.verdict.regions
        longest = _longest_of_any_region(maze)
    to_goals = [moves for moves in from_start[list(maze.goals)].tolist() if moves >= 0]
    return Measures(
        dead_ends=int(np.count_nonzero(exits == 1)),
        junctions=int(np.count_nonzero(exits > 2)),
        straight_share=maze.grid.count_straight(maze.doors) / cells,
        solution_length=min(to_goals, default=None),
        longest_path=int(longest),
        depth=int(distances(history.first).max()) if history else None,
        largest_frontier=history.largest_frontier if history else None,
        steps=history.steps if history else None,
        cells=cells,
        loops=int(exits.sum()) // 2 - cells + regions,
        regions=regions,
    )


def _longest_of_any_region(maze: Maze) -> int:
    """The two searches, run in all regions at once."""
    regions = maze.regions
    cells = np.arange(maze.grid.size)
    roots = np.flatnonzero((regions == cells) & maze.floor)
    # The start stands for its own region, so that the result is never below the solution.
    sources = np.where(roots == regions[maze.start], maze.start, roots)
    moves = maze.distances(*sources.tolist()).astype(np.int64)
    farthest = np.zeros(len(cells), np.int64)
    np.maximum.at(farthest, regions, moves * len(cells) + cells)
    return int(maze.distances(*(farthest[roots] % len(cells)).tolist()).max())
