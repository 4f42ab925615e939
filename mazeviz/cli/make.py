"""`mazeviz make [FILE] [RECIPE] -o OUT`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.cli import options, viewing
from mazeviz.export.formats import FORMATS, plan_for, streams
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import CarvePlan, Plan, SolvePlan
from mazeviz.playback.view import View
from mazeviz.running.catalogue import checked, parse_spec


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a maze to convert")
    options.add_output(parser, " ".join(FORMATS))
    add("--solver", metavar="SPEC", help="also show this solver's path, or its search")
    solving_only = "leave the carving out of an animation, and of the steps"
    add("--solving-only", action="store_true", help=solving_only)
    options.add_recipe(parser)
    options.add_file_options(parser)
    options.add_options(parser, "view", View, without=("speed", "paused"))
    viewing.add_film(parser)


def run(args: Namespace) -> int:
    options.refuse_misplaced(args, args.file)
    options.refuse_unused_order(args)
    solver = args.solver or ("backtrack" if args.solving_only else None)
    solver = str(parse_spec(solver, solves=True)) if solver else None
    view = viewing.export_view(args)
    plan: Plan
    saved_step = None
    if args.file:
        from mazeviz.files.opening import open_maze

        opened = open_maze(args.file, options.file_options(args))
        plan = plan_for(opened.maze, args.output, view, solver, args.seed, args.solving_only)
        note = opened.note
        saved_step = opened.step
    else:
        recipe = Recipe(**options.recipe_fields(args))
        rows = streams(recipe, args.output) and parse_spec(recipe.algorithm).algorithm.streams
        kind = SolvePlan if args.solving_only else CarvePlan
        plan = kind(checked(recipe, streamed=rows), (solver,) if solver else ())
        note = f"Seed {recipe.seed}."
    unsolved = [result for result in viewing.write(args, plan, view, saved_step) if not result.path]
    for result in unsolved:
        print(f"No path is drawn. {result}", file=sys.stderr)
    print(f"Wrote {args.output}. {note}", file=sys.stderr)
    return 1 if unsolved else 0
