"""Students' algorithms: a file with `generate` or `solve`, a whole script, or a function."""

from contextlib import ExitStack
from functools import partial
from inspect import isgeneratorfunction
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from mazeviz.algorithms.record import FRONTIER_OPTIONS, Algorithm, Form
from mazeviz.common.errors import AlgorithmError
from mazeviz.model.layers import Field
from mazeviz.students import functions
from mazeviz.students.source import EntryPoint, entries, form_of, read_source
from mazeviz.students.watching.importing import Siblings, run_file
from mazeviz.students.watching.log import Log

LIST_WORDS = {"pop", "popleft", "heappop", "remove", "discard", "get", "del", "recursion"}


def student_algorithms(path: str) -> list[Algorithm]:
    """The records for a file, the generator first. Nothing is run."""
    if function := functions.function_named(path):
        name, entry = _entry_of(function)
        return [_record(path, name, entry)]
    return [_record(path, name, entry) for name, entry in entries(read_source(path)).items()]


def student_algorithm(path: str, solves: bool | None, with_option: bool) -> Algorithm:
    """The record that fits best; other things being equal, the generator.

    A file that shows neither function gets a record too: running it finds one, or the fault.
    """
    wanted = "solve" if solves else "generate"
    if (function := functions.function_named(path)) and solves is not None:
        return _record(path, wanted, _entry_of(function)[1])
    records = student_algorithms(path) or [_record(path, wanted, EntryPoint())]
    return max(records, key=lambda r: (r.solves == solves, with_option and r.switchable))


def _entry_of(function: FunctionType) -> tuple[str, EntryPoint]:
    code = function.__code__
    parameters = code.co_varnames[: code.co_argcount]
    form = form_of(parameters, isgeneratorfunction(function))
    needed = len(parameters) - len(function.__defaults__ or ())
    solves = needed > 2 if form is Form.PLAIN else "maze" in parameters[:1]
    uses = functions.names_used(function) | {"recursion"}
    entry = EntryPoint(code.co_firstlineno, parameters[2:3] == ("frontier",), uses, form)
    return "solve" if solves or function.__name__ == "solve" else "generate", entry


def _record(path: str, name: str, entry: EntryPoint) -> Algorithm:
    yields = entry.form is Form.YIELDS
    only_builds = yields and "Build" in entry.uses and "Carve" not in entry.uses
    function = functions.function_named(path)
    title = function.__name__ if function else Path(path).name
    return Algorithm(
        title,
        title,
        partial(_load, path, name, entry.line),
        rank=100,
        family="solver" if name == "solve" else "own",
        options=FRONTIER_OPTIONS if entry.takes_frontier else {},
        starts_from=Field.OPEN if only_builds else Field.WALLS,
        needs_rows=not yields,
        mouse=name == "generate" or "Move" in entry.uses,
        trail=yields and "Retreat" in entry.uses,  # until the validator finds otherwise
        path=path,
        form=entry.form,
        keeps_list=not LIST_WORDS.isdisjoint(entry.uses),
        how="Your own algorithm. It runs again whenever you save the file.",
        bias="Compare it with another, or measure it in the Lab.",
        cost="The counters show how many steps it takes.",
        watch="The lit line in the code panel: it made the step that you see.",
    )


def _load(path: str, name: str, line: int, log: Log, undo: ExitStack) -> Any:
    """The function, in its watched form until `undo` is closed."""
    if given := functions.function_named(path):
        undo.enter_context(functions.watched(given, log))
        return given
    module = ModuleType("<run_path>")
    module.__file__ = path
    undo.enter_context(Siblings(Path(path).absolute().parent, log).importable())
    run_file(path, read_source(path), module, log)
    if not callable(function := getattr(module, name, None)):
        raise AlgorithmError("define generate(grid, rng) or solve(maze, rng)", path, line)
    return function
