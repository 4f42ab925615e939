"""How the solvers do on a maze that someone has just walked."""

from mazeviz.model.events import Move, Retreat
from mazeviz.model.maze import Maze
from mazeviz.running.jobs import Solving, drive

HANDS = ("wall-follower:left", "wall-follower:right")
SCORED_SOLVERS = ("backtrack", *HANDS, "tremaux", "flood-fill", "bfs")
FLOOD_FILL_UP_TO = 100_000  # cells; beyond that it would keep everyone waiting


def solver_scores(maze: Maze, seed: int) -> list[tuple[str, list[str]]]:
    """For each solver its title, then the moves that it made and the length of its path."""
    rows = []
    for solver in SCORED_SOLVERS:
        if solver == "flood-fill" and maze.grid.size > FLOOD_FILL_UP_TO:
            continue
        job = Solving(maze, solver, seed)
        moves = sum(isinstance(event, Move | Retreat) for events in drive(job) for event in events)
        moves -= job.spec.algorithm.trail and not job.result.path  # the last retreat goes nowhere
        length = job.result.outcome if job.result.moves is None else f"{job.result.moves:,}"
        if job.spec.algorithm.mouse:
            rows.append((job.spec.title, [f"{moves:,}", length]))
        else:
            rows.append(("Shortest path", ["–", length]))
    return rows
