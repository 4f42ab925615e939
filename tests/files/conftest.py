import pytest

from mazeviz.files.opening import open_maze
from mazeviz.files.options import FileOptions


@pytest.fixture(scope="session")
def scratch(tmp_path_factory):
    """One folder for all the examples of a property."""
    return tmp_path_factory.mktemp("files")


@pytest.fixture(scope="session")
def read(scratch):
    """Open text or bytes, under a name that gives no hint of the family."""

    def opened(content, **options):
        path = scratch / "maze.dat"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_maze(path, FileOptions(**options))

    return opened
