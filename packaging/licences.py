"""The licences of all that a download holds, found from the files that went into it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
FONTS = Path(__file__).parent.parent / "assets" / "fonts"
CODE = (".py", ".pyc")


def copy_licences(sources: Iterable[str], folder: Path) -> None:
    """Make a folder for each library that one of the source files belongs to."""
    used = {Path(source) for source in sources}
    libraries = {"Python": _python_licences(), "fonts": list(FONTS.glob("*LICENSE*"))}
    libraries.update([*_packages(used), *_system(used)])
    for library, files in libraries.items():
        if not files:
            raise SystemExit(f"no licence was found for {library}")
        (folder / library).mkdir(parents=True)
        for number, file in enumerate(files):
            target = folder / library / file.name
            shutil.copy(
                file, target.with_name(f"{number}-{file.name}") if target.exists() else target
            )


def _python_licences() -> list[Path]:
    places = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return [file for place in places for file in place.glob("LICENSE*.txt")]


def _packages(used: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    for package in distributions():
        files = [Path(file.locate()) for file in package.files or ()]
        # PyInstaller's loader is in each program.
        if used.intersection(files) or package.name.lower() == "pyinstaller":
            found = [f for f in files if LICENCE_NAME.search(f.name) and f.suffix not in CODE]
            yield f"{package.name}-{package.version}", found


def _system(used: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    """The libraries that came from Debian or Ubuntu. Elsewhere, Python's licence covers its own."""
    if not shutil.which("dpkg"):
        return
    shared = [
        path for path in used if path.is_relative_to("/lib") or path.is_relative_to("/usr/lib")
    ]
    patterns = [f"*/{path.name}" for path in shared if ".so" in path.suffixes]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    for package in {line.split(":")[0] for line in owners.splitlines()}:
        if (licence := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, [licence]
