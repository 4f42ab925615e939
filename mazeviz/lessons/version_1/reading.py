"""Which reader a page's text goes to, and the reader of wall arrays."""

import re

import numpy as np

from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft, Line, with_placed_ends
from mazeviz.files.ground import OUTSIDE
from mazeviz.files.opening import PICTURE
from mazeviz.files.text.blocks import moving_ai
from mazeviz.files.text.reading import JSON_OBJECT
from mazeviz.files.text.walls import line_art, pyamaze
from mazeviz.files.text.walls.wall_arrays import END_LETTERS, mark_end, phantom_draft
from mazeviz.lessons.version_1.characters import read_characters
from mazeviz.lessons.version_1.matrix import read_matrix, separator_of
from mazeviz.lessons.version_1.symbols import refuse_if
from mazeviz.model.maze import Maze


def read_version_1(text: str) -> Maze | None:
    """None if the text is refused, or is a saved maze or a picture."""
    text = text.removeprefix("\ufeff").replace("\xa0", " ")
    if JSON_OBJECT.match(text) or PICTURE.match(text.encode(errors="replace")):
        return None
    try:
        return with_placed_ends(_draft(text.splitlines()), None, None)[0]
    except BadInput:
        return None


def _draft(texts: list[str]) -> Draft:
    text, lines = "\n".join(texts), [Line(number, text) for number, text in enumerate(texts, 1)]
    if re.search(r"(?im)^[ \t]*north_wall\s*=\s*\[", text):
        return _read_wall_arrays(re.sub("#.*", "", text.lower()))
    if moving_ai.HEADER.search(text):
        return moving_ai.read_moving_ai(lines)
    if pyamaze.HEADER.search(text):
        return pyamaze.read_pyamaze(lines)
    if line_art.SIGN.search(text):
        return line_art.read_line_art(lines)
    separator = separator_of(lines)
    return read_matrix(lines, separator) if separator else read_characters(lines)


def _read_wall_arrays(text: str) -> Draft:
    north, east = _array(text, "north_wall", 1), _array(text, "east_wall", 1)
    has_ground = re.search(r"(?m)^[ \t]*ground\s*=\s*\[", text)
    ground = _array(text, "ground", OUTSIDE) if has_ground else np.zeros_like(north)
    draft = phantom_draft(north == 1, east == 1, ground)
    for name in END_LETTERS:
        if match := re.search(rf"(?m)^[ \t]*{name}\s*=([^a-z]*)", text):
            mark_end(draft, name, match[1])
    return draft


def _array(text: str, name: str, highest: int) -> Bytes:
    row = rf"[\s,;]*+\[(?:[0-{highest}](?!\d)|[\s,;])*+\]"
    match = re.search(rf"(?m)^[ \t]*{name}\s*=\s*\[((?:{row})*+)[\s,;]*(\]?)", text)
    written = match[1].split("]")[:-1] if match and match[2] else []
    rows = [list(map(int, re.findall(r"\d", part))) for part in written]
    refuse_if(len(set(map(len, rows))) != 1)
    return np.array(rows, np.uint8)
