"""A file as the window opens it."""

from pathlib import Path
from typing import NamedTuple

from mazeviz.files.opening import open_maze
from mazeviz.files.options import FileOptions
from mazeviz.files.saved import replays
from mazeviz.model.maze import Maze


class Document(NamedTuple):
    path: Path
    maze: Maze
    note: str
    replays: bool  # its recipe still gives these walls, so the carving can be shown
    solver: str | None
    step: int | None
    options: tuple[str, ...]  # the command-line options that opened it like this


def open_document(
    path: Path,
    start: tuple[int, int] | None = None,
    goal: tuple[int, int] | None = None,
    invert: bool = False,
    wall: str | None = None,
    replay: bool = True,
) -> Document:
    opened = open_maze(path, start, goal, invert, wall)
    again = replay and replays(opened.maze)
    note = opened.note
    if replay and opened.maze.recipe and not again and not (start or goal):
        note += " Its recipe does not give these walls here, so the carving is not shown."
    # A playhead counts the carving's steps too, so it means nothing without them.
    step = opened.step if again or not opened.maze.recipe else None
    return Document(
        path,
        opened.maze,
        note,
        again,
        opened.solver,
        step,
        FileOptions(start, goal, invert, wall).arguments(),
    )
