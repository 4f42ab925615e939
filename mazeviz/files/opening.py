"""Opening any maze file. The content picks the reader, since extensions mislead."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.draft import Draft, Line, cell_for, with_placed_ends
from mazeviz.files.options import FileOptions, Place
from mazeviz.files.saved import Saved, read_saved
from mazeviz.files.text import moving_ai, pyamaze, wall_arrays
from mazeviz.files.text.characters import read_characters
from mazeviz.files.text.line_art import is_line_art, read_line_art
from mazeviz.files.text.matrix import read_matrix, separator_of
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze

BYTE_LIMIT, LINE_LIMIT = 100_000_000, 2_500_000
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0|II\*\0|MM\0\*|RIFF.{4}WEBP"
    rb"|P[1-6]\s+(?:#[^\n]*\n)*\d+\s+\d+\s",
    re.DOTALL,
)
JSON_OBJECT = re.compile(r'\s*\{\s*(?:["}]|\Z)')
CONTROL = re.compile("[\0-\b\x0e-\x19]")


class Opened(NamedTuple):
    maze: Maze
    note: str  # which family was read, and which rule placed the ends
    solver: str | None = None
    step: int | None = None  # the saved playhead


def open_maze(
    path: Path,
    start: Place | None = None,
    goal: Place | None = None,
    invert: bool = False,
    wall: str | None = None,
) -> Opened:
    """`start` and `goal`, as (column, row), take the place of the file's own ends.

    It raises `UnclearWall` for a grid that opens only once `wall` is given.
    """
    try:
        found = _read(_content(path), FileOptions(start, goal, invert, wall))
        if isinstance(found, Saved):
            return _reopened(found, start, goal)
        maze, rule = with_placed_ends(found, start, goal)
        return Opened(maze, _note(found.family, found.remarks, rule))
    except BadInput as error:
        error.args = (f"{path}{', ' if str(error).startswith('line ') else ': '}{error}",)
        raise


def maze_from_text(text: str) -> Maze:
    """The maze of a lesson's page."""
    found = _read(text.encode(errors="replace"), FileOptions(in_lesson=True))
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
    invert = options.invert
    if PICTURE.match(data):
        from mazeviz.files.picture.reading import read_picture  # loads Pillow

        return read_picture(data, invert)
    text = data.decode(json.detect_encoding(data), "replace")
    if CONTROL.search(text):
        raise BadInput("it is a binary file, and not a picture; use text, JSON, PNG or JPEG")
    if not text.strip():
        raise BadInput("the file is empty")
    texts = text.replace("\xa0", " ").splitlines()
    if len(texts) > LINE_LIMIT:
        raise BadInput(f"it is over the limit of {LINE_LIMIT:,} lines for a maze file")
    lines = [Line(number, line) for number, line in enumerate(texts, 1)]
    if found := _read_named(text, lines):
        if invert:
            raise BadInput("--invert is only for pictures and grids of 0 and 1; drop it")
        return found
    separator = separator_of(lines)
    return read_matrix(lines, separator, options) if separator else read_characters(lines, options)


def _read_named(text: str, lines: list[Line]) -> Draft | Saved | None:
    """Read the families that announce themselves."""
    if JSON_OBJECT.match(text):
        return read_saved(text)
    text = "\n".join(line.text for line in lines)
    if wall_arrays.HEADER.search(text):
        return wall_arrays.read_wall_arrays(text)
    if moving_ai.HEADER.search(text):
        return moving_ai.read_moving_ai(lines)
    if pyamaze.HEADER.search(text):
        return pyamaze.read_pyamaze(lines)
    return read_line_art(lines) if is_line_art(text) else None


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


def _note(family: str, remarks: list[str], rule: str) -> str:
    aside = f" ({'; '.join(remarks)})" if remarks else ""
    return f"Read as {family}{aside}; {rule}."
