"""Users' own algorithms: a Python file with a function named `generate` or `solve`."""

import re
import runpy
import sys
from collections.abc import Generator
from functools import partial
from inspect import isgenerator
from pathlib import Path
from typing import Any, NamedTuple

from mazeviz.model.algorithm import FRONTIER_OPTIONS, Algorithm
from mazeviz.model.errors import AlgorithmError, BadInput
from mazeviz.model.layers import Field

SIZE_LIMIT = 1_000_000


class Returned(NamedTuple):
    """What a user's function returned, and at which line."""

    value: Any
    line: int


def student_algorithm(path: str) -> Algorithm:
    """The record for a file. It is read as text here, and run only when `run` is iterated.

    Patterns stand in for a parser so that a file with a syntax error still gets its record, and
    the window can point at the line.
    """
    code = re.sub(r"#.*", "", _read(path))
    header = re.search(r"^def\s+(generate|solve)\b([^)]*)", code, re.MULTILINE)
    name = header[1] if header else "solve" if "maze.start" in code else "generate"
    line = code.count("\n", 0, header.start()) + 1 if header else 1
    return Algorithm(
        Path(path).name,
        Path(path).name,
        partial(_run, path, name, line),
        rank=100,
        family="solver" if name == "solve" else "own",
        options=FRONTIER_OPTIONS if header and "frontier" in header[2] else {},
        starts_from=Field.OPEN if "Build(" in code and "Carve(" not in code else Field.WALLS,
        mouse=name == "generate" or "Move(" in code,
        trail="Retreat(" in code,
        path=path,
        how="Your own algorithm. It runs again whenever you save the file.",
        bias="Compare it with another, or measure it in the Lab.",
        cost="The counters show how many steps it takes.",
        watch="The lit line in the code panel: it yielded the step that you see.",
    )


def _read(path: str) -> str:
    try:
        with Path(path).open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(SIZE_LIMIT)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"cannot read {path}: {cause}; `mazeviz new FILE.py` makes one") from None


def _run(path: str, name: str, line: int, *arguments: Any) -> Generator[Any, None, Returned]:
    # So that it can import the files beside it; last, so that none of them hides a library.
    if (folder := str(Path(path).absolute().parent)) not in sys.path:
        sys.path.append(folder)
    function = runpy.run_path(path).get(name)
    if not callable(function):
        raise AlgorithmError("define generate(grid, rng) or solve(maze, rng)", path, line)
    try:
        coroutine = function(*arguments)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        wanted = "generate(grid, rng)" if name == "generate" else "solve(maze, rng)"
        raise AlgorithmError(f"the function must be {wanted}", path, line) from None
    if not isgenerator(coroutine):
        raise AlgorithmError(f"{name} never yields; yield an event for each step", path, line)
    frame: Any = coroutine.gi_frame
    value = yield from coroutine
    return Returned(value, frame.f_lineno if frame.f_code.co_filename == path else line)
