"""Opening any maze file. The content picks the reader, since extensions mislead."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.draft import Draft, Line, cell_for, with_placed_ends
from mazeviz.files.options import FileOptions
from mazeviz.files.saved import Saved
from mazeviz.files.text.reading import read_text
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Place

BYTE_LIMIT = 100_000_000
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0|II\*\0|MM\0\*|RIFF.{4}WEBP"
    rb"|P[1-6]\s+(?:#[^\n]*\n)*\d+\s+\d+\s",
    re.DOTALL,
)
CONTROL = re.compile("[\0-\b\x0e-\x19]")


class Opened(NamedTuple):
    maze: Maze
    note: str  # which family was read, and which rule placed the ends
    solver: str | None = None
    step: int | None = None  # the saved playhead
    ignored: tuple[Line, ...] = ()  # the text that played no part


def open_maze(
    path: Path | bytes,
    start: Place | None = None,
    goal: Place | None = None,
    invert: bool = False,
    wall: str | None = None,
    order: str | None = None,
) -> Opened:
    """`start` and `goal`, as (column, row), take the place of the file's own ends.

    Bytes are what a file would hold.

    It raises `UnclearWall` for a grid that opens only once `wall` is given.
    """
    name = "the list" if isinstance(path, bytes) else path
    try:
        content = path if isinstance(path, bytes) else _content(path)
        found = _read(content, FileOptions(start, goal, invert, wall))
        if isinstance(found, Saved):
            opened = _reopened(found, start, goal)
        else:
            maze, rule = with_placed_ends(found, start, goal)
            note = _note(found.family, found.remarks, rule) + _ignoring(found.spare)
            opened = Opened(maze, note, ignored=tuple(found.spare))
        if order and order != opened.maze.order:
            return opened._replace(maze=opened.maze.with_order(order), step=None)
        return opened
    except BadInput as error:
        error.args = (f"{name}{', ' if str(error).startswith('line ') else ': '}{error}",)
        raise


def maze_from_text(text: str) -> Maze:
    """The maze of a file that holds this text."""
    found = _read(text.encode(errors="replace"), FileOptions())
    return found.maze if isinstance(found, Saved) else with_placed_ends(found, None, None)[0]


def _content(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        ordinary = path.is_file()
        data = path.read_bytes() if ordinary and size <= BYTE_LIMIT else b""
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read it: {getattr(error, 'strerror', None) or error}") from None
    if not ordinary:
        raise BadInput("it is a folder or a device; give a maze file")
    if size > BYTE_LIMIT:
        raise BadInput(f"it is over the limit of {BYTE_LIMIT // 10**6} MB for a maze file")
    return data


def _read(data: bytes, options: FileOptions) -> Draft | Saved:
    if PICTURE.match(data):
        from mazeviz.files.picture.reading import read_picture  # loads Pillow

        if options.wall is not None:
            raise BadInput("--wall is for text; to make light the wall in a picture, use --invert")
        return read_picture(data, options.invert)
    text = data.decode(json.detect_encoding(data), "replace")
    if CONTROL.search(text):
        raise BadInput("it is a binary file, and not a picture; use text, JSON, PNG or JPEG")
    if not text.strip():
        raise BadInput("the file is empty")
    return read_text(text, options)


def _reopened(saved: Saved, start: Place | None, goal: Place | None) -> Opened:
    maze, step, rule = saved.maze, saved.step, "the ends are as saved"
    if start is not None or goal is not None:
        maze = maze.with_ends(
            None if start is None else cell_for(maze, "start", start),
            None if goal is None else (cell_for(maze, "goal", goal),),
        )
        rules = ["as saved" if place is None else "as given" for place in (start, goal)]
        step, rule = None, "the start is {} and the goal is {}".format(*rules)
    return Opened(maze, _note("a saved maze", saved.remarks, rule), saved.solver, step)


def _ignoring(lines: list[Line]) -> str:
    numbers = sorted({line.number for line in lines})
    if not numbers:
        return ""
    more = f" and {len(numbers) - 8:,} more" if len(numbers) > 8 else ""
    listed = ", ".join(map(str, numbers[:8])) + more
    return f" Ignored the text on line{'s' * (len(numbers) > 1)} {listed}."


def _note(family: str, remarks: list[str], rule: str) -> str:
    aside = f" ({'; '.join(remarks)})" if remarks else ""
    return f"Read as {family}{aside}; {rule}."
