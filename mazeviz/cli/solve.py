"""`mazeviz solve`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.cli import options
from mazeviz.cli.progress import showing_progress
from mazeviz.running.catalogue import DEFAULT_SOLVER, parse_spec
from mazeviz.running.jobs import solve


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a saved maze, a text maze or a picture")
    solvers = f"{', '.join(SOLVERS)}, or a .py file (default {DEFAULT_SOLVER})"
    add("--solver", default=DEFAULT_SOLVER, metavar="SPEC", help=solvers)
    seeds = "for the solver's choices (default: the maze's, or 0)"
    add("--seed", type=int, metavar="N", help=seeds)
    add("--json", action="store_true", help="print the result as JSON, with the path")
    options.add_file_options(parser, with_ends=True)


def run(args: Namespace) -> int:
    solver = str(parse_spec(args.solver, solves=True))
    options.refuse_unused_order(args)
    opened = options.opened_from(args, args.file)
    maze = opened.maze
    grid, seed = maze.grid, maze.seed if args.seed is None else args.seed
    with showing_progress("Solving"):
        result = solve(maze, solver, seed)
    if args.json:
        report = {
            "outcome": result.outcome,
            "moves": result.moves,
            "cost": result.cost,
            "reason": result.reason or None,
            "solver": solver,
            "seed": seed,
            "shape": grid.shape,
            "columns": grid.columns,
            "rows": grid.rows,
            "open_cells": int(maze.floor.sum()),
            "start": grid.place(maze.start),
            "goals": [grid.place(goal) for goal in maze.goals],
            "path": [grid.place(cell) for cell in result.path],
            "ignored_lines": [{"line": number, "text": text} for number, text in opened.ignored],
        }
        print(json.dumps(report, default=int))
    else:
        goals = " or ".join(map(grid.name, maze.goals[:4]))
        more = f" or {len(maze.goals) - 4:,} more" if len(maze.goals) > 4 else ""
        route = f"from {grid.name(maze.start)} to {goals}{more}"
        print(f"{grid.columns}x{grid.rows} {grid.shape} maze, {route}, by {solver}")
        print(result)
    return 0 if result.outcome == "solved" else 1
