"""A dataclass as a table of options.

Each field says how its value is checked, how it is typed on the command line and what a lesson
calls it. The parsers, the copied command and the lesson reader all work from that.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any

from mazeviz.common.errors import BadInput, known


@dataclass(frozen=True)
class Option:
    """An option with no `flags` is not on the command line; one with no `metavar` is a switch."""

    check: Callable[[str, Any], Any]  # takes a name and a value; tidies the value or refuses it
    flags: str = ""
    metavar: str = ""
    help: str = ""
    parse: Callable[[str], Any] = str  # from the command line's text, before the check
    spell: Callable[[Any], str] = str  # back to that text
    lesson_key: str = ""

    def arguments(self, value: Any) -> list[str]:
        flag = self.flags.split()[0]
        if not self.metavar:
            return [flag]
        text = self.spell(value)
        return [f"{flag}={text}"] if text.startswith("-") else [flag, text]


def option(default: Any, *details: Any, **more: Any) -> Any:
    """A field with its default, or a function that makes one, and its `Option`'s arguments."""
    metadata = {"option": Option(*details, **more)}
    if callable(default):
        return field(default_factory=default, metadata=metadata)
    return field(default=default, metadata=metadata)


def one_of(choices: Iterable[str]) -> Callable[[str, Any], str]:
    return lambda name, value: known(name, value, choices)


def options_of(table: Any) -> dict[str, Option]:
    return {each.name: each.metadata["option"] for each in fields(table)}


def tidy(value: Any) -> None:
    """Check each field of a frozen dataclass as it is made."""
    for each in fields(value):
        if (given := getattr(value, each.name)) is not each.default:
            object.__setattr__(value, each.name, each.metadata["option"].check(each.name, given))


def arguments_of(value: Any, usual: Any, always: tuple[str, ...] = ()) -> list[str]:
    """The command-line words for the fields that differ from the usual ones."""
    words = []
    for name, each in options_of(value).items():
        if each.flags and (name in always or getattr(value, name) != getattr(usual, name)):
            words += each.arguments(getattr(value, name))
    return words


def path_argument(path: str) -> str:
    """A path that cannot be taken for a flag."""
    return f"./{path}" if path.startswith("-") else path


def check_text(name: str, text: Any) -> str:
    if not isinstance(text, str):
        raise BadInput(f"{name} must be text, not {text!r:.40}")
    return text


def check_switch(name: str, on: Any) -> bool:
    if not isinstance(on, bool):
        raise BadInput(f"{name} must be true or false, not {on!r:.40}")
    return on


def check_whole(name: str, number: Any) -> int:
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise BadInput(f"{name} must be a whole number, not {number!r:.40}")
    return int(number)


def check_share(name: str, share: Any) -> float:
    if isinstance(share, bool) or not isinstance(share, Real) or share < 0 or not share <= 1:
        raise BadInput(f"{name} must be a number from 0 to 1, not {share!r:.40}")
    return float(share)
