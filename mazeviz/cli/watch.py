"""`mazeviz [FILE] [RECIPE]`: the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.cli import COMMANDS
from mazeviz.cli.options import add_file_options, add_recipe, file_options, recipe_from
from mazeviz.cli.viewing import add_look, add_window, launch_from, refuse_misplaced
from mazeviz.model.errors import BadInput, known
from mazeviz.running.catalogue import parse_spec


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a maze to open")
    parser.add_argument("--solver", metavar="SPEC", help="default backtrack; see `mazeviz list`")
    add_recipe(parser)
    add_file_options(parser)
    add_window(parser)
    add_look(parser)


def run(args: Namespace) -> int:
    if args.file and not args.file.suffix and len(args.file.parts) == 1 and not args.file.exists():
        known("command or file", str(args.file), COMMANDS)
    if args.file and args.file.suffix.lower() in (".py", ".toml"):
        how = "-a" if args.file.suffix.lower() == ".py" else "lesson"
        raise BadInput(f"{args.file} is not a maze; run it with `mazeviz {how} {args.file}`")
    refuse_misplaced(args, args.file)
    launch = launch_from(args)
    launch.recipe, launch.seed_given = recipe_from(args), args.seed is not None
    launch.solver = str(parse_spec(args.solver, solves=True)) if args.solver else None
    if args.file:
        from mazeviz.files.document import open_document

        launch.document = open_document(args.file, **file_options(args))
    return launch.open()
