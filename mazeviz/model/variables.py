"""The calls and variables of running code, read from its frames and kept as plain data."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from mazeviz.model.grid import NOWHERE, CellSet, Grid
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng

FIRST_ENTRIES = 6
INNERMOST_CALLS = 5
LONGEST_TEXT = 40
_CONTAINERS = (list, tuple, set, frozenset, deque, range, bytearray, np.ndarray)
# These are the same from the first step to the last.
_SETTING = (Grid, Maze, Rng, ModuleType)


class Cell(int):
    """A cell's number that can be told from any other number. It behaves as that number."""

    __slots__ = ()

    def __add__(self, offset: Any) -> Any:
        return Cell(int(self) + offset) if type(offset) is int else int(self) + offset

    def __sub__(self, offset: Any) -> Any:
        return Cell(int(self) - offset) if type(offset) is int else int(self) - offset


# Text and cells in turn, such as ("(", Cell(4), ", ", "7", ")"). Whoever shows it names the cells.
Value = tuple[str | Cell, ...]


class Variable(NamedTuple):
    name: str
    values: tuple[Value, ...]  # its one value, or a container's first entries
    size: int | None = None  # of a container


class Call(NamedTuple):
    function: str
    file: str
    line: int
    variables: tuple[Variable, ...]
    parameters: tuple[str, ...]


class CallStack(NamedTuple):
    calls: tuple[Call, ...]  # the innermost few, with the running one last
    depth: int


def call_stack(frames: Sequence[FrameType]) -> CallStack:
    """From the frames of the code on show, outermost first."""
    return CallStack(tuple(map(_call, frames[-INNERMOST_CALLS:])), len(frames))


def _call(frame: FrameType) -> Call:
    code = frame.f_code
    variables = tuple(
        variable(name, value)
        for name, value in frame.f_locals.items()
        if (code.co_name != "<module>" or name in code.co_names)  # not all that * imports
        and not (name.startswith(("_", ".")) or callable(value) or isinstance(value, _SETTING))
    )
    parameters = code.co_varnames[: code.co_argcount]
    return Call(code.co_name, code.co_filename, frame.f_lineno, variables, parameters)


def variable(name: str, value: Any) -> Variable:
    if isinstance(value, CellSet):
        return Variable(name, tuple((Cell(c),) for c in islice(value, FIRST_ENTRIES)), len(value))
    if isinstance(value, dict):
        pairs = islice(value.items(), FIRST_ENTRIES)
        return Variable(name, tuple((*_value(k), ": ", *_value(v)) for k, v in pairs), len(value))
    if _is_container(value) and not _is_short_tuple(value):
        return Variable(name, tuple(map(_value, islice(value, FIRST_ENTRIES))), len(value))
    return Variable(name, (_value(value),))


def _is_container(value: Any) -> bool:
    """Other people's classes are not looked into, since that would run their code."""
    ours = type(value).__module__.startswith("mazeviz.") and hasattr(value, "__len__")
    return ours or (isinstance(value, _CONTAINERS) and getattr(value, "ndim", 1) > 0)


def _is_short_tuple(value: Any) -> bool:
    return isinstance(value, tuple) and 0 < len(value) <= 4


def _value(value: Any, depth: int = 0) -> Value:
    if isinstance(value, Cell) and value != NOWHERE:
        return (value,)
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        return (f"{value:.4g}",)
    if isinstance(value, int) and value.bit_length() > 64:
        return ("…",)
    if value is None or type(value) in (bool, int, Cell):
        return (repr(value),)
    if type(value) is str:
        return (repr(value[:LONGEST_TEXT]),)
    if _is_short_tuple(value) and depth < 2:
        parts = [part for item in value for part in (", ", *_value(item, depth + 1))]
        return ("(", *parts[1:], ")")
    if _is_container(value) or isinstance(value, dict):
        return (f"{type(value).__name__}[{len(value)}]",)
    return (type(value).__name__,)
