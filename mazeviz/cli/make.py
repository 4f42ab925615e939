"""`mazeviz make [FILE] [RECIPE] -o OUT`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.cli import viewing
from mazeviz.cli.options import (
    add_file_options,
    add_output,
    add_recipe,
    file_options,
    recipe_fields,
)
from mazeviz.export.formats import FORMATS, lineup_of, streams
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Lineup
from mazeviz.running.catalogue import checked, parse_spec


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a maze to convert")
    add_output(parser, " ".join(FORMATS))
    parser.add_argument(
        "--solver", metavar="SPEC", help="also show this solver's path, or its search"
    )
    parser.add_argument(
        "--solving-only", action="store_true", help="leave the carving out of an animation"
    )
    parser.add_argument("--title", default="", help="for SVG and PDF")
    add_recipe(parser)
    add_file_options(parser)
    viewing.add_look(parser)
    viewing.add_film(parser)


def _refuse_idle_options(args: Namespace) -> None:
    suffix = args.output.suffix.lower()
    for option, given, formats in [
        ("--colour", viewing.colouring(args) != "plain", (".gif", ".mp4")),
        ("--title", args.title, (".svg", ".pdf")),
        ("--resolution", args.resolution, (".png", ".gif", ".mp4")),
    ]:
        if given and suffix in FORMATS and suffix not in formats:
            raise BadInput(f"{option} is for {' '.join(formats)}, not {suffix}; drop it")


def run(args: Namespace) -> int:
    _refuse_idle_options(args)
    viewing.refuse_misplaced(args, args.file)
    solver = args.solver or ("backtrack" if args.solving_only else None)
    solvers = (str(parse_spec(solver, solves=True)),) if solver else ()
    if args.file:
        from mazeviz.files.opening import open_maze

        opened = open_maze(args.file, **file_options(args))
        lineup = lineup_of(opened.maze, args.output, solvers, args.seed, args.solving_only)
        note, step = opened.note, opened.step
    else:
        recipe = Recipe(**recipe_fields(args))
        rows = streams(recipe, args.output) and parse_spec(recipe.algorithm).algorithm.streams
        lineup = Lineup((checked(recipe, streamed=rows),), solvers, skip_carving=args.solving_only)
        note, step = f"Seed {recipe.seed}.", None
    viewing.write(args, lineup, step=step, title=args.title)
    print(f"Wrote {args.output}. {note}", file=sys.stderr)
    return 0
