"""Students' algorithms: a Python file with a function named `generate` or `solve`, or both."""

import runpy
import sys
from collections.abc import Generator
from functools import partial
from inspect import isgenerator
from pathlib import Path
from typing import Any, NamedTuple

from mazeviz.algorithms.record import FRONTIER_OPTIONS, Algorithm
from mazeviz.model.errors import AlgorithmError, BadInput
from mazeviz.model.layers import Field
from mazeviz.students.source import Entry, entries

SIZE_LIMIT = 1_000_000


class Returned(NamedTuple):
    """What a student's function returned, and at which line."""

    value: Any
    line: int


def student_algorithms(path: str) -> list[Algorithm]:
    """The records for a file, the generator first. It is run only when a `run` is iterated."""
    return [_record(path, name, entry) for name, entry in entries(_read(path)).items()]


def student_algorithm(path: str, solves: bool | None, with_option: bool) -> Algorithm:
    """The record that fits best; other things being equal, the generator.

    A file that shows neither function gets a record too: running it finds one, or the fault.
    """
    records = student_algorithms(path) or [
        _record(path, "solve" if solves else "generate", Entry())
    ]
    return max(records, key=lambda r: (r.solves == solves, with_option and r.switchable))


def _record(path: str, name: str, entry: Entry) -> Algorithm:
    only_builds = "Build" in entry.uses and "Carve" not in entry.uses
    return Algorithm(
        Path(path).name,
        Path(path).name,
        partial(_run, path, name, entry.line),
        rank=100,
        family="solver" if name == "solve" else "own",
        options=FRONTIER_OPTIONS if entry.takes_frontier else {},
        starts_from=Field.OPEN if only_builds else Field.WALLS,
        mouse=name == "generate" or "Move" in entry.uses,
        trail="Retreat" in entry.uses,  # until the validator finds otherwise
        path=path,
        how="Your own algorithm. It runs again whenever you save the file.",
        bias="Compare it with another, or measure it in the Lab.",
        cost="The counters show how many steps it takes.",
        watch="The lit line in the code panel: it yielded the step that you see.",
    )


def _read(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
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
