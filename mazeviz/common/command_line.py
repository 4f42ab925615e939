"""Quoting a command for the shells of the system that we run on."""

import re
import shlex
import sys
from collections.abc import Sequence

_PLAIN = re.compile(r"[\w./\\:+=-]+")
# What double quotes do not protect alike in cmd and PowerShell, which takes curly quotes as quotes.
_UNPROTECTED = re.compile(r'[$`"“”„\r\n]|\\\Z')


def command_line(words: Sequence[str]) -> str:
    """A command as the user would type it."""
    join = join_for_windows if sys.platform == "win32" else shlex.join
    return join(["mazeviz", *words])


def join_for_windows(words: Sequence[str]) -> str:
    """One line for both cmd and PowerShell or, if there can be none, for PowerShell alone.

    That one begins with `&`, so cmd refuses it and runs no part of it.
    """
    quoted = [word for word in words if not _PLAIN.fullmatch(word)]
    may_name_a_variable = "".join(quoted).count("%") > 1  # as in cmd's %PATH%
    if may_name_a_variable or any(map(_UNPROTECTED.search, quoted)):
        return "& " + " ".join(_single_quoted(word) if word in quoted else word for word in words)
    return " ".join(f'"{word}"' if word in quoted else word for word in words)


def _single_quoted(word: str) -> str:
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
