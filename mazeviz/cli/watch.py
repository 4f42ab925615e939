"""`mazeviz [FILE] [RECIPE]`: the window."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from mazeviz.app.launch import Launch
from mazeviz.cli import COMMANDS, options
from mazeviz.cli.viewing import add_window, open_window, view_from
from mazeviz.common.command_line import command_line
from mazeviz.common.errors import BadInput, known
from mazeviz.files.options import UnclearWall
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import single
from mazeviz.running.catalogue import own_solver, parse_spec


def configure(parser: ArgumentParser) -> None:
    about = "a maze or a lesson to open; of a .py file, the window asks whether to run it"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=about)
    parser.add_argument("--solver", metavar="SPEC", help="default backtrack; see `mazeviz list`")
    parser.add_argument("--ambient", action="store_true", help="only mazes, one after another")
    options.add_recipe(parser)
    options.add_file_options(parser)
    add_window(parser)


def run(args: Namespace) -> int:
    if args.file and not args.file.suffix and len(args.file.parts) == 1 and not args.file.exists():
        known("command or file", str(args.file), COMMANDS)
    if args.file and args.file.suffix.lower() in (".py", ".toml"):
        return open_window(args, _lesson_or_algorithm(args))
    if args.ambient:
        if args.file or args.solver or args.exit_when_done or options.recipe_fields(args):
            raise BadInput("--ambient chooses its own mazes and never ends; drop the other options")
        return open_window(args, Launch(ambient=True))
    options.refuse_misplaced(args, args.file)
    solver, view = args.solver and str(parse_spec(args.solver, solves=True)), view_from(args)
    if not args.file:
        recipe = options.recipe_from(args)
        return open_window(args, Launch(single(recipe, solver or own_solver(recipe)), view))
    if args.solver:
        options.refuse_unused_order(args)
    from mazeviz.files.document import open_document

    try:
        document = open_document(args.file, options.file_options(args))
    except UnclearWall:
        if args.exit_when_done:
            raise
        unclear = args.file, options.file_options(args)
        meanwhile = replace(Recipe(**options.recipe_fields(args)), start=None, goal=None)
        return open_window(args, Launch(single(meanwhile, solver), view, unclear_file=unclear))
    plan = document.plan(solver, args.seed)
    if args.exit_when_done and not (solver or plan.maze):
        plan = replace(plan, solvers=())
    resumes = not (solver or args.exit_when_done)
    view = document.view(view) if resumes else view
    return open_window(args, Launch(plan, view, document, file=args.file))


def _lesson_or_algorithm(args: Namespace) -> Launch:
    """A file that is dropped on the program comes as a lone argument."""
    path, is_lesson = args.file, args.file.suffix.lower() == ".toml"
    about_a_maze = options.recipe_fields(args) or any(options.file_options(args))
    if args.solver or args.exit_when_done or about_a_maze or not path.is_file():
        command = command_line(["lesson" if is_lesson else "-a", str(path)])
        cause = "is not a maze" if path.is_file() else "is not there"
        raise BadInput(f"{path} {cause}; such a file runs with `{command}`")
    if not is_lesson:
        return Launch(
            single(options.recipe_from(args), None), view_from(args), offered_algorithm=path
        )
    from mazeviz.lessons.reading import read_lesson

    return Launch(lesson=read_lesson(path), file=path)
