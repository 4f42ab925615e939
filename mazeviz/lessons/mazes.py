"""A page's own maze: written in the lesson, or in a file in the lesson's folder."""

import os
import re
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from mazeviz.common.errors import BadInput
from mazeviz.files.opening import open_maze, read_maze
from mazeviz.files.options import UnclearWall
from mazeviz.lessons.version_1.reading import read_version_1
from mazeviz.model.maze import Maze

CELL_LIMIT = 200_000
FILE_NAME = re.compile(r"[^\n\0]{1,250}\.[A-Za-z]\w{1,5}")
OUTSIDE = "a maze file must be in the lesson's folder; copy it there and give only its name"


@lru_cache(maxsize=100)  # so that a page whose words change has the very same maze, and plays on
def typed_maze(text: str, version: int) -> Maze:
    maze = read_version_1(text) if version == 1 else None
    return _within_limit(maze or read_maze(text.encode(errors="replace")).maze)


class MazeReader:
    """`files` are the mazes that were read from files, by the names that the lesson gave."""

    def __init__(self, folder: Path | None, version: int) -> None:
        self._folder, self._version = folder, version
        self.files: dict[str, Maze] = {}

    def read(self, text: str) -> Maze:
        try:
            return self._read(text)
        except UnclearWall:  # a lesson has no --wall to give
            raise BadInput("the wall is unclear; write # for each wall and . for floor") from None

    def _read(self, text: str) -> Maze:
        try:
            return typed_maze(text, self._version)
        except BadInput:
            if not FILE_NAME.fullmatch(text):
                raise
        if text not in self.files:
            self.files[text] = _within_limit(open_maze(path_of(text, self._folder)).maze)
        return self.files[text]


def path_of(name: str, folder: Path | None) -> Path:
    """A lesson comes from anyone, so neither a name nor a link may lead out of its folder."""
    typed = PureWindowsPath(name)  # which knows both kinds of slash
    # This is asked first, since even looking at a network path would contact its host.
    if folder is None or typed.anchor or ".." in typed.parts or ":" in name:
        raise BadInput(OUTSIDE)
    path = folder.joinpath(*typed.parts)
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise BadInput(OUTSIDE)
    return path


def _within_limit(maze: Maze) -> Maze:
    if maze.grid.size > CELL_LIMIT:
        raise BadInput(f"a page's own maze has at most {CELL_LIMIT:,} cells")
    return maze
