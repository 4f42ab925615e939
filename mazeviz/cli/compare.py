"""`mazeviz compare [SPEC ...]`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.app.launch import Launch
from mazeviz.cli import options, viewing
from mazeviz.common.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import TWO_MICE, comparison
from mazeviz.running.catalogue import (
    is_maze_file,
    parse_alike,
    parse_spec,
    refuse_idle_order,
    with_frontier,
)


def configure(parser: ArgumentParser) -> None:
    specs = "generators, or solvers to race (default: the two mice)"
    parser.add_argument("specs", nargs="*", metavar="SPEC", help=specs)
    parser.add_argument("--maze", type=Path, metavar="FILE", help="race on the maze in this file")
    options.add_output(parser, "write a picture or a film, and open no window", required=False)
    options.add_recipe(parser)
    options.add_file_options(parser)
    viewing.add_window(parser)
    viewing.add_film(parser)


def run(args: Namespace) -> int:
    specs = list(args.specs or TWO_MICE)
    # A maze file may also stand among the solvers, as it does after the other commands.
    if files := [word for word in specs if is_maze_file(word)]:
        specs.remove(files[0])
        args.maze = Path(files[0])
    options.refuse_misplaced(args, args.maze)
    parsed = parse_alike(specs)
    race = any(spec.algorithm.solves for spec in parsed)
    carver = [] if args.maze or not race else [parse_spec(args.algorithm or "mouse", solves=False)]
    refuse_idle_order(args.order, [*carver, *parsed])
    if specs and not race:
        if args.maze or args.algorithm:
            raise BadInput(
                "a maze file or --algorithm sets the maze for a race; give solvers as SPECs"
            )
        specs = [with_frontier(spec, args.frontier) if args.frontier else spec for spec in specs]
    recipe, document = Recipe(**options.recipe_fields(args)), None
    if args.maze:
        from mazeviz.files.document import open_document

        document = open_document(args.maze, options.file_options(args), replay=False)
        recipe = document.plan(seed=args.seed).recipe
    plan = comparison(specs, recipe, document.maze if document else None)
    if not args.output:
        return viewing.open_window(args, Launch(plan, viewing.view_from(args), document))
    viewing.write(args, plan, viewing.export_view(args))
    print(f"Wrote {args.output} (seed {recipe.seed}).", file=sys.stderr)
    return 0
