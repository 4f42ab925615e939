"""The errors that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches
from types import CodeType
from typing import NamedTuple


class BadInput(ValueError):
    """Something that the user gave cannot be used. The message is one line: cause, then remedy."""


class SourceLine(NamedTuple):
    """A line of a user's file, and the function that it is in."""

    path: str
    number: int
    function: str
    first: int  # the function's first line

    @classmethod
    def of(cls, code: CodeType, number: int | None) -> "SourceLine":
        first = code.co_firstlineno
        return cls(code.co_filename, number or first, code.co_name, first)


class AlgorithmError(BadInput):
    """A user's own algorithm failed at a line of its file."""

    callers: tuple[SourceLine, ...] = ()  # the nearest first
    values: tuple[tuple[str, str], ...] = ()  # of the names on the line, as text
    printed = ""  # what it printed after its last step
    step: int | None = None  # at which the window shows it

    def __init__(self, cause: str, path: str, line: int) -> None:
        super().__init__(cause, path, line)
        self.cause, self.path, self.line = cause, path, line

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.cause}"


def known(what: str, name: str, names: Iterable[str]) -> str:
    """Return the name in its usual spelling, or refuse it and suggest the nearest."""
    choices = list(names)
    tidy = str(name).strip().lower()
    if tidy in choices:
        return tidy
    nearest = get_close_matches(tidy[:40], choices, n=1, cutoff=0.5)
    remedy = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(choices)}"
    raise BadInput(f"unknown {what} {str(name)[:40]!r}; {remedy}")
