"""Opening any maze file. The content picks the reader, since extensions mislead."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft, Line, with_ends_at, with_placed_ends
from mazeviz.files.options import NO_OPTIONS, FileOptions
from mazeviz.files.saved import Saved
from mazeviz.files.text.reading import read_text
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


def open_maze(source: Path | bytes, options: FileOptions = NO_OPTIONS) -> Opened:
    """Bytes are a list of rows, as JSON. An error begins with the name of the source.

    It raises `UnclearWall` for a grid that opens only once the `wall` option is given.
    """
    try:
        return read_maze(source if isinstance(source, bytes) else _content(source), options)
    except BadInput as error:
        name = "the list" if isinstance(source, bytes) else source
        error.args = (f"{name}{', ' if str(error).startswith('line ') else ': '}{error}",)
        raise


def read_maze(content: bytes, options: FileOptions = NO_OPTIONS) -> Opened:
    found = _read(content, options)
    if isinstance(found, Saved):
        opened = _reopened(found, options.start, options.goal)
    else:
        maze, rule = with_placed_ends(found, options.start, options.goal)
        note = _note(found.family, found.remarks, rule) + _ignoring(found.spare)
        opened = Opened(maze, note, ignored=tuple(found.spare))
    if options.order and options.order != opened.maze.order:
        return opened._replace(maze=opened.maze.with_order(options.order), step=None)
    return opened


def _content(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if path.is_file() and size <= BYTE_LIMIT:
            return path.read_bytes()
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read it: {getattr(error, 'strerror', None) or error}") from None
    if not path.is_file():
        raise BadInput("it is a folder or a device; give a maze file")
    raise BadInput(f"it is over the limit of {BYTE_LIMIT // 10**6} MB for a maze file")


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
    maze = with_ends_at(saved.maze, start, goal)
    step, rule = saved.step, "the ends are as saved"
    if start is not None or goal is not None:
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
