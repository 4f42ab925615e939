"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mazeviz.common.errors import BadInput
from mazeviz.workers.stopping import temporary_file


def check_target(path: Path, force: bool) -> None:
    """Refuse, before any work is done, a path that cannot or must not be written."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        if path.parent.is_dir():
            return
        raise BadInput(f"there is no folder {path.parent}; create it or choose another") from None
    except OSError as error:
        cause = "its links lead round in a loop" if error.errno == errno.ELOOP else error.strerror
        raise BadInput(f"cannot write {path}: {cause}") from None
    if not stat.S_ISREG(mode):
        raise BadInput(f"{path} is not an ordinary file; give a file name")
    # The system lets an administrator write anything, so the file's own mode is asked too.
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise BadInput(f"{path} is read-only; choose another name")
    if not force:
        raise BadInput(f"{path} exists; choose another name, or replace it with --force")


@contextmanager
def replacing(path: Path, force: bool) -> Iterator[Path]:
    """A temporary path with the same extension, which becomes `path` if the block succeeds."""
    check_target(path, force)
    target = path.resolve()  # so that a link keeps pointing at the file
    temporary = target.with_name(f".mazeviz-{os.urandom(6).hex()}{path.suffix}")
    try:
        with temporary_file(temporary):
            temporary.touch()
            yield temporary
            with temporary.open("rb+") as file:
                os.fsync(file.fileno())
            check_target(path, force)
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror or error}") from None
