"""The options that several commands share."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import ENDS, ORDERS, Recipe
from mazeviz.model.shapes import SHAPES
from mazeviz.running.catalogue import checked, with_frontier


def _either(names: Iterable[str]) -> str:
    return "|".join(names)


def add_recipe(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("recipe").add_argument
    names = ", ".join(GENERATORS)
    add("-a", "--algorithm", metavar="SPEC", help=f"{names}, or a .py file (default mouse:stack)")
    add("--frontier", metavar=_either(ORDERS), help="the same as :ORDER after the algorithm")
    add("--size", metavar="COLSxROWS", help="default 30x20; a circle has ROWS rings")
    add("--seed", type=int, metavar="N", help="default: a fresh one, which is shown")
    add("--shape", metavar=_either(SHAPES), help="the shape of the cells")
    add("--mask", metavar="IMAGE", help="carve inside a picture's dark or opaque part")
    add("--text", metavar="WORD", help="carve inside a word")
    add("--loops", type=float, metavar="0..1", help="extra walls to eat, for each cell")
    add("--mud", type=float, metavar="0..1", help="the share of cells that cost more to enter")
    add("--ends", metavar=_either(ENDS), help="where the start and goal go (default edges)")
    add("--switch", dest="switches", metavar="STEP:ORDER,...", help="change the frontier mid-carve")
    add("--endless", action="store_true", default=None, help="scroll for ever, row by row")


def recipe_fields(args: Namespace) -> dict[str, Any]:
    """The parts of a recipe that the user gave."""
    given = {name: getattr(args, name) for name in Recipe.__dataclass_fields__}
    if args.text is not None and not args.text.strip():
        raise BadInput("--text is blank; give a word, such as HELLO")
    if args.frontier is not None:
        given["algorithm"] = with_frontier(args.algorithm or "mouse", args.frontier)
    return {name: value for name, value in given.items() if value is not None}


def recipe_from(args: Namespace) -> Recipe:
    return checked(Recipe(**recipe_fields(args)))


def add_output(parser: ArgumentParser, formats: str, required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=required, help=formats)
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")


def add_file_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("with a maze file").add_argument
    add("--start", metavar="COL,ROW", help="put the start here; 0,0 is the top left")
    add("--goal", metavar="COL,ROW", help="put the goal here")
    add("--wall", metavar="SYMBOLS", help="these characters or values are wall, such as 1 or @")
    add("--invert", action="store_true", help="read 0 as wall, or light as wall in a picture")


def file_options(args: Namespace) -> dict[str, Any]:
    """What `add_file_options` read, as keywords for opening a file."""
    start, goal = parse_place(args.start), parse_place(args.goal)
    return {"start": start, "goal": goal, "invert": args.invert, "wall": args.wall}


def parse_place(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (match := re.fullmatch(r"\s*\(?(\d{1,9})\s*[,;]\s*(\d{1,9})\)?\s*", text)):
        raise BadInput(f"{text[:40]!r} is not a cell; write COL,ROW, such as 0,0")
    return int(match[1]), int(match[2])
