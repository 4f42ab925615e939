"""Writing a file so that a failure leaves the old one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mazeviz.model.errors import BadInput


def check_target(path: Path, force: bool) -> None:
    """Refuse, before any work is done, a path that cannot or must not be written."""
    try:
        if not path.parent.is_dir():
            raise BadInput(f"there is no folder {path.parent}; create it or choose another")
        if path.exists() and not path.is_file():
            raise BadInput(f"{path} is not an ordinary file; give a file name")
        if path.exists() and not force:
            raise BadInput(f"{path} exists; choose another name, or replace it with --force")
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def replacing(path: Path, force: bool) -> Iterator[Path]:
    """A temporary path with the same extension, which becomes `path` if the block succeeds."""
    check_target(path, force)
    target = path.resolve()  # so that a link keeps pointing at the file
    temporary = target.with_name(f".mazeviz-{os.urandom(6).hex()}{path.suffix}")
    try:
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
    finally:
        if os.path.exists(temporary):
            temporary.unlink()
