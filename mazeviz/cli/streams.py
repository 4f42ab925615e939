"""Standard output and error, which may be missing, closed, or in an old code page."""

import errno
import io
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

BOX_LINES = 20
BOX_COLUMNS = 110


def escape_what_cannot_be_encoded() -> None:
    """The encoding itself stays, since whatever reads the output expects it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid_write)


def discard_output() -> None:
    """Python flushes stdout once more on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run_without_console(run: Callable[[], int]) -> int:
    """If the run fails, what it wrote as errors is shown in a message box."""
    errors = io.StringIO()
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere), redirect_stderr(errors):
        try:
            status = run()
        except Exception:
            traceback.print_exc()
            status = 70
    # From 128 on, the status is a signal's, and the program is wanted gone at once.
    if 0 < status < 128 and errors.getvalue():
        from textwrap import wrap

        from mazeviz.app.display import show_error

        lines = [row for line in errors.getvalue().splitlines() for row in wrap(line, BOX_COLUMNS)]
        show_error("\n".join(lines[-BOX_LINES:]))
    return status
