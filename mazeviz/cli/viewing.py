"""What the commands that open a window, or export what it would show, have in common."""

import math
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.cli.options import recipe_fields
from mazeviz.cli.progress import show_progress
from mazeviz.model.errors import BadInput, known
from mazeviz.model.recipe import parse_size
from mazeviz.playback.plan import Lineup
from mazeviz.playback.player import DEFAULT_SPEED, SLOWEST
from mazeviz.recording.tape import COLOURINGS

if TYPE_CHECKING:
    from mazeviz.app.launch import Launch


def add_look(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--theme", metavar="dark|light|contrast|print", help="print is black on white, for exports"
    )
    parser.add_argument(
        "--colour", "--color", metavar="|".join(COLOURINGS), help="in windows and animations"
    )


def add_window(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("window").add_argument
    add("--speed", metavar="N|max", help=f"steps a second (default {DEFAULT_SPEED:g})")
    add("--paused", action="store_true", help="wait before the first step")
    add("--step", type=int, default=0, metavar="N", help="begin at this step")
    add("--window", metavar="WxH", help="the window's size (default: fit the screen)")
    add(
        "--exit-when-done",
        action="store_true",
        help="close after carving, or solving if --solver is given",
    )


def add_film(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("pictures and animations").add_argument
    add("--resolution", metavar="WxH", help="pixels; animations default to 1280x720")
    add("--duration", type=float, default=10, metavar="SECONDS", help="of the motion (default 10)")
    add("--hold", type=float, default=2, metavar="SECONDS", help="on the last frame (default 2)")


def colouring(args: Namespace, usual: str = "plain") -> str:
    return known("colouring", args.colour or usual, COLOURINGS)


def _speed(text: str | None) -> float:
    if text is None or text.strip().lower() == "max":
        return math.inf if text else DEFAULT_SPEED
    try:
        if float(text) >= SLOWEST:
            return float(text)
    except ValueError:
        pass
    raise BadInput(
        f"speed {text[:40]!r} will not do; give {SLOWEST} or more steps a second, or max"
    )


def launch_from(args: Namespace) -> "Launch":
    from mazeviz.app.launch import Launch
    from mazeviz.render.theme import THEMES

    size = parse_size(args.window) if args.window else None
    if size and not (min(size) >= 1 and max(size) <= 8192):
        raise BadInput(f"window {args.window} will not do; each side must be 1 to 8192 pixels")
    return Launch(
        speed=_speed(args.speed),
        paused=args.paused,
        step=max(0, args.step),
        window=size,
        exit_when_done=args.exit_when_done,
        theme=known("theme", args.theme, THEMES) if args.theme else None,
        colouring=colouring(args) if args.colour else None,
    )


def refuse_misplaced(args: Namespace, file: Path | None) -> None:
    """A file is a finished maze, and a recipe makes one: their options do not mix."""
    if file is None and (args.start or args.goal or args.invert or args.wall):
        raise BadInput(
            "--start, --goal, --wall and --invert need a maze file; a recipe takes --ends"
        )
    if file is not None and (extra := set(recipe_fields(args)) - {"seed"}):
        raise BadInput(f"{file} is a finished maze, so it takes no {min(extra)}; drop that option")


def write(
    args: Namespace, lineup: Lineup, usual: str = "plain", step: int | None = None, title: str = ""
) -> None:
    from mazeviz.export.formats import ExportRequest, export

    size = parse_size(args.resolution) if args.resolution else None
    order = ExportRequest(
        args.output,
        lineup,
        args.force,
        args.theme,
        size,
        args.duration,
        args.hold,
        colouring(args, usual),
        step,
        title,
        say=partial(print, file=sys.stderr),
    )
    show_progress(export(order), args.output.name)
