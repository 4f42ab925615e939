"""The options that several commands share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Container
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazeviz.common.errors import BadInput
from mazeviz.common.options import options_of
from mazeviz.files.options import FileOptions
from mazeviz.model.recipe import Recipe
from mazeviz.running.catalogue import checked, parse_spec, refuse_idle_order, with_frontier

if TYPE_CHECKING:
    from mazeviz.files.opening import Opened

# The options of a recipe that serve a maze file too.
FOR_FILES = {"start", "goal", "order"}


def add_options(
    parser: ArgumentParser, title: str, table: Any, *, without: Container[str] = ()
) -> Any:
    """Add a table's options under a title. Returns the function that adds more there."""
    add = parser.add_argument_group(title).add_argument
    for name, each in options_of(table).items():
        flags = each.flags.split() if name not in without else []
        if flags and each.metavar:
            add(*flags, dest=name, metavar=each.metavar, type=each.parse, help=each.help)
        elif flags:
            add(*flags, dest=name, action="store_true", default=None, help=each.help)
    return add


def given(args: Namespace, table: Any) -> dict[str, Any]:
    """The options of a table that the user gave."""
    values = {name: getattr(args, name, None) for name in options_of(table)}
    return {name: value for name, value in values.items() if value is not None}


def add_recipe(parser: ArgumentParser) -> None:
    add = add_options(parser, "recipe", Recipe)
    orders = "stack, queue, random, or a mix such as stack70+queue30"
    add("--frontier", metavar="ORDER", help=orders)


def recipe_fields(args: Namespace) -> dict[str, Any]:
    fields = given(args, Recipe)
    if args.text is not None and not args.text.strip():
        raise BadInput("--text is blank; give a word, such as HELLO")
    if args.frontier is not None:
        fields["algorithm"] = with_frontier(args.algorithm or "mouse", args.frontier)
    return fields


def refuse_unused_order(args: Namespace) -> None:
    """`--order` must serve the generator or the solver."""
    if not args.order:
        return
    specs = []
    if not getattr(args, "file", None):
        specs.append(parse_spec(args.algorithm or "mouse", solves=False))
    if getattr(args, "solver", None):
        specs.append(parse_spec(args.solver, solves=True))
    refuse_idle_order(args.order, specs)


def recipe_from(args: Namespace) -> Recipe:
    refuse_unused_order(args)
    return checked(Recipe(**recipe_fields(args)))


def add_output(parser: ArgumentParser, formats: str, required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=required, help=formats)
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")


def require_suffix(output: Path | None, suffix: str, subject: str) -> None:
    """`subject` begins the refusal, such as "a handout is a"."""
    if output and output.suffix.lower() != suffix:
        kind = suffix[1:].upper()
        raise BadInput(f"{subject} {kind}, not {output.name}; end the name with {suffix}")


def add_file_options(parser: ArgumentParser, with_ends: bool = False) -> None:
    """Those in `FOR_FILES` come with the recipe if there is one."""
    others = options_of(Recipe).keys() - (FOR_FILES if with_ends else set())
    add = add_options(parser, "with a maze file", Recipe, without=others)
    add("--wall", metavar="SYMBOLS", help="these characters or values are wall, such as 1 or @")
    add("--invert", action="store_true", help="read 0 as wall, or light as wall in a picture")


def file_options(args: Namespace) -> FileOptions:
    """What `add_file_options` read."""
    ends = Recipe(start=args.start, goal=args.goal)
    return FileOptions(ends.start, ends.goal, args.invert, args.wall, args.order)


def refuse_misplaced(args: Namespace, file: Path | None) -> None:
    """A file is a finished maze, and a recipe makes one: their options do not mix."""
    if file is None and (args.invert or args.wall):
        raise BadInput("--wall and --invert need a maze file; give one, or drop them")
    if file is not None and (extra := set(recipe_fields(args)) - {"seed", *FOR_FILES}):
        raise BadInput(f"{file} is a finished maze, so it takes no {min(extra)}; drop that option")


def opened_from(args: Namespace, file: Path) -> "Opened":
    """Open a maze file with the options of `add_file_options`, and say how it was read."""
    from mazeviz.files.opening import open_maze

    opened = open_maze(file, file_options(args))
    print(opened.note, file=sys.stderr)
    return opened
