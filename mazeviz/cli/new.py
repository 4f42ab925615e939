"""`mazeviz new FILE.py`"""

import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.files.safe import replacing
from mazeviz.model.assets import ASSETS
from mazeviz.model.errors import BadInput


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.py", help="the file to write")
    parser.add_argument("--solver", action="store_true", help="write a solver, not a generator")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def command(*words: object) -> str:
    """A command as the user would type it."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["mazeviz", *map(str, words)])


def run(args: Namespace) -> int:
    if args.file.suffix.lower() != ".py":
        raise BadInput(f"{args.file} is not a Python file; give a name such as mine.py")
    kind, flag = ("solver", "--solver") if args.solver else ("generator", "-a")
    with replacing(args.file, args.force) as temporary:
        temporary.write_bytes((ASSETS / "templates" / f"{kind}.py").read_bytes())
    print(f"Wrote a {kind} to {args.file}.")
    print(f"Watch it:  {command(flag, args.file)}")
    print(f"Test it:   {command('check', args.file)}")
    return 0
