"""The maze file that a command is given."""

import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.options import parse_place
from mazeviz.files.opening import Opened, open_maze


def opened_from(args: Namespace) -> Opened:
    """Open `args.file` with the options of `add_file_options`, and say how it was read."""
    start, goal = parse_place(args.start), parse_place(args.goal)
    opened = open_maze(Path(args.file), start, goal, args.invert)
    print(opened.note, file=sys.stderr)
    return opened
