"""`mazeviz new FILE.py`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.common.assets import ASSETS
from mazeviz.common.command_line import command_line
from mazeviz.common.errors import BadInput
from mazeviz.files.safe import replacing


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.py", help="the file to write")
    parser.add_argument("--solver", action="store_true", help="write a solver, not a generator")
    parser.add_argument("--plain", action="store_true", help="on wall arrays, with no yields")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def run(args: Namespace) -> int:
    if args.file.suffix.lower() != ".py":
        raise BadInput(f"{args.file} is not a Python file; give a name such as mine.py")
    kind, flag = ("solver", "--solver") if args.solver else ("generator", "-a")
    template = ASSETS / "templates" / (f"plain_{kind}.py" if args.plain else f"{kind}.py")
    with replacing(args.file, args.force) as temporary:
        temporary.write_bytes(template.read_bytes())
    print(f"Wrote a {kind} to {args.file}.")
    print(f"Watch it:  {command_line([flag, str(args.file)])}")
    print(f"Test it:   {command_line(['check', str(args.file)])}")
    return 0
