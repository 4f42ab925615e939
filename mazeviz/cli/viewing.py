"""What the commands that open a window, or export what it would show, have in common."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from mazeviz.app.launch import Launch
from mazeviz.cli.options import add_options, given
from mazeviz.cli.progress import showing_progress
from mazeviz.common.errors import BadInput, known
from mazeviz.export.paper import PAPERS
from mazeviz.model.recipe import parse_size
from mazeviz.playback.plan import Plan
from mazeviz.playback.view import MAZE_SHOWS, View
from mazeviz.running.jobs import Result


def add_window(parser: ArgumentParser) -> None:
    add = add_options(parser, "view", View)
    add("--window", metavar="WxH", help="the window's size (default: fit the screen)")
    add(
        "--exit-when-done",
        action="store_true",
        help="close after carving, or solving if --solver is given",
    )


def add_film(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("pictures and animations").add_argument
    add("--resolution", metavar="WxH", help="pixels; animations default to 1280x720")
    add("--paper", metavar="|".join(PAPERS), help="fit a picture to this sheet")
    add("--title", default="", help="a heading for a picture")
    add("--duration", type=float, default=10, metavar="SECONDS", help="of the motion (default 10)")
    add("--hold", type=float, default=2, metavar="SECONDS", help="on the last frame (default 2)")


def view_from(args: Namespace) -> View:
    view = View(**given(args, View))
    known("show", view.show, MAZE_SHOWS)
    return view


def export_view(args: Namespace) -> View:
    from mazeviz.export.formats import view_of

    return view_of({k: v for k, v in given(args, View).items() if k not in ("speed", "paused")})


def open_window(args: Namespace, launch: Launch) -> int:
    """Add the window's own options to a launch, and run it."""
    from mazeviz.app.launch import run_window
    from mazeviz.render.theme import THEMES

    size = parse_size(args.window) if args.window else None
    if size and not (min(size) >= 1 and max(size) <= 8192):
        raise BadInput(f"window {args.window} will not do; each side must be 1 to 8192 pixels")
    plan = launch.plan
    if launch.view.origin and (refusal := launch.view.origin_refusal(plan.grid, plan.maze)):
        raise BadInput(refusal)
    view = replace(launch.view, theme=known("theme", args.theme, THEMES) if args.theme else None)
    return run_window(replace(launch, view=view, window=size, exit_when_done=args.exit_when_done))


def write(args: Namespace, plan: Plan, view: View, saved_step: int | None = None) -> list[Result]:
    """Returns what the plan's solvers found."""
    from mazeviz.export.formats import ExportRequest, export

    request = ExportRequest(
        args.output,
        plan,
        view,
        force=args.force,
        resolution=parse_size(args.resolution) if args.resolution else None,
        duration=args.duration,
        hold=args.hold,
        title=args.title,
        paper=args.paper,
        saved_step=saved_step,
    )
    results = []
    with showing_progress(args.output.name) as report:
        for item in export(request):
            if isinstance(item, Result):
                results.append(item)
            else:
                report(item)
    if view.colour and (refusal := plan.colour_refusal(view.colour)):
        print(f"It is not coloured by {view.colour}: {refusal}.", file=sys.stderr)
    return results
