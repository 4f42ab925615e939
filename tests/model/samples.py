"""Mazes, names and independent checks that the tests of the algorithms share."""

import sys
from dataclasses import astuple

import numpy as np

from mazeviz import Maze
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.model.maze import costs_of
from mazeviz.model.shapes import SHAPES, new_grid
from mazeviz.running import jobs


def specs(records):
    """Every SPEC of some catalogue records: one for each option."""
    return [
        f"{record.name}:{option}".rstrip(":")
        for record in records
        for option in record.options or [""]
    ]


def family(name):
    return [record for record in GENERATORS.values() if record.family == name]


# Each shape, bare and inside a silhouette that has several pieces and holes.
FIELDS = {shape: {"shape": shape, "size": (9, 6)} for shape in SHAPES} | {
    f"{shape}-text": {"shape": shape, "size": (34, 14), "text": "Bo"} for shape in SHAPES
}


def drawn(*rows):
    """A maze from a picture: # is rock, S the start, G a goal and ~ mud."""
    letters = np.array(list("".join(rows)))
    maze = Maze.of(new_grid("square", len(rows[0]), len(rows)), letters != "#")
    goals = tuple(np.flatnonzero(letters == "G").tolist())
    maze = maze.with_ends("".join(rows).index("S"), goals)
    return Maze(
        maze.grid, maze.floor, maze.doors, maze.start, maze.goals, costs=costs_of(letters == "~")
    )


def solving(maze, spec, seed=1):
    """A solver's events and its result."""
    job = jobs.Solving(maze, spec, seed)
    return [event for events in jobs.drive(job) for event in events], job.result


def only(events, *kinds):
    return [event for event in events if isinstance(event, kinds)]


def transcript(events):
    return " ".join(f"{type(e).__name__}({','.join(map(str, astuple(e)))})" for e in events)


def lines_run(function, *arguments, **keywords):
    """How many lines of Python a call executes: a measure of work that ignores the clock."""
    count = 0

    def tracer(*_):
        nonlocal count
        count += 1
        return tracer

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        function(*arguments, **keywords)
    finally:
        sys.settrace(before)
    return count


def real_sides(grid):
    """Every side that a cell has, as an array of cells and one of sides."""
    cells, sides = np.divmod(np.arange(grid.size * grid.sides), grid.sides)
    real = grid.has_side(cells, sides) & grid.inside[cells]
    return cells[real], sides[real]


def segments(grid):
    """The two end points of each (cell, side), rounded so that shared corners are equal."""
    cells, sides = real_sides(grid)
    ends = (np.column_stack(grid.side_ends(cells, sides)) + 1e-7).round(4).tolist()
    return {
        (cell, side): ((x0, y0), (x1, y1))
        for cell, side, (x0, y0, x1, y1) in zip(cells.tolist(), sides.tolist(), ends)
    }
