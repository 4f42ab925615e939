"""How much work a solver does on one maze, counted as the window counts it."""

from mazeviz.analysis.measures import Measure
from mazeviz.model import events as ev
from mazeviz.model.maze import Maze
from mazeviz.running.jobs import Solving, drive

EFFORT = {
    "explored": Measure("Cells explored", "cells"),
    "moves_made": Measure("Moves made", "moves"),
    "path_length": Measure("Path length", "moves"),
    "path_cost": Measure("Path cost", "cost"),
    "solved": Measure("Mazes solved", "% of mazes", share=True),
}
_EXPLORING = {ev.Drop, ev.Move, ev.Visit, ev.Plug, ev.Retreat, ev.DeadEnd}


def effort(maze: Maze, solver: str) -> dict[str, int | None]:
    """The keys of EFFORT. A search that fails has no figures, or stopping early would look easy."""
    job = Solving(maze, solver, maze.seed)
    explored = set()
    moves = 0
    for events in drive(job):
        for event in events:
            kind = type(event)
            if kind in _EXPLORING:
                explored.add(event.cell if event.other < 0 else event.other)
                moves += kind is ev.Move or kind is ev.Retreat
    result = job.result
    if not result.path:
        return {**dict.fromkeys(EFFORT), "solved": 0}
    return {
        "explored": len(explored.union(result.path)),
        "moves_made": moves if job.spec.algorithm.mouse else None,
        "path_length": result.moves,
        "path_cost": result.cost,
        "solved": 1,
    }
