"""The errors that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(ValueError):
    """Something that the user gave cannot be used. The message is one line: cause, then remedy."""


class AlgorithmError(BadInput):
    """A user's own algorithm failed at a line of its file."""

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
