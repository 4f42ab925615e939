"""The maze file that a command is given."""

import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.options import file_options
from mazeviz.files.opening import Opened, open_maze


def opened_from(args: Namespace) -> Opened:
    """Open `args.file` with the options of `add_file_options`, and say how it was read."""
    opened = open_maze(Path(args.file), file_options(args))
    print(opened.note, file=sys.stderr)
    return opened
