"""Which reader a text goes to."""

import re

from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft, Line
from mazeviz.files.options import FileOptions
from mazeviz.files.saved import Saved, read_saved
from mazeviz.files.text import literals
from mazeviz.files.text.blocks import moving_ai
from mazeviz.files.text.blocks.grid import read_grid
from mazeviz.files.text.other_lines import use_other_lines
from mazeviz.files.text.table import Table, has_word
from mazeviz.files.text.walls import pyamaze, wall_arrays, wall_numbers
from mazeviz.files.text.walls.drawings import is_drawing, read_drawing
from mazeviz.files.text.walls.line_art import is_line_art, read_line_art

LINE_LIMIT = 2_500_000
JSON_OBJECT = re.compile(r'\s*\{\s*(?:["}]|\Z)')
SAVED = re.compile(r'"format"\s*:\s*"mazeviz"|"ground"\s*:[^:]*"doors"\s*:|\A\{"step"')
HEAD = 100_000  # characters that are searched for the header of a map or a CSV


def read_text(text: str, options: FileOptions) -> Draft | Saved:
    if SAVED.search(text):
        _refuse_wall_options(options, "a saved maze")
        return read_saved(text)
    # Wide and unbreakable spaces are spaces, and an emoji may be followed by a selector.
    texts = text.replace("\xa0", " ").replace("\u3000", " ").replace("\ufe0f", "").splitlines()
    if len(texts) > LINE_LIMIT:
        raise BadInput(f"it is over the limit of {LINE_LIMIT:,} lines for a maze file")
    text, lines = "\n".join(texts), [Line(number, line) for number, line in enumerate(texts, 1)]
    if wall_arrays.is_wall_arrays(text):
        draft = wall_arrays.read_wall_arrays(text, options)
    elif moving_ai.HEADER.search(text, 0, HEAD):
        _refuse_wall_options(options, "a Moving AI map")
        draft = moving_ai.read_moving_ai(lines)
    elif pyamaze.HEADER.search(text, 0, HEAD):
        _refuse_wall_options(options, "a pyamaze CSV")
        draft = pyamaze.read_pyamaze(lines)
    elif literal := _read_literal(literals.with_cells_as_bits(literals.unescaped(text)), options):
        draft = literal
    elif JSON_OBJECT.match(text):
        return read_saved(text)  # which says what is wrong with it
    else:
        draft = _read_rows(lines, options)
    use_other_lines(draft, options)
    return draft


def _refuse_wall_options(options: FileOptions, family: str) -> None:
    if options.invert or options.wall is not None:
        option = "--invert" if options.invert else "--wall"
        raise BadInput(f"{option} is for grids of blocks, and this is {family}; drop it")


def _read_literal(text: str, options: FileOptions) -> Draft | None:
    """None unless an array holds more than the lines around it."""
    arrays = literals.arrays_in(text)
    if not arrays:
        return None
    maze = arrays[0]
    bare = [line.text for line in literals.text_outside(text, arrays) if not has_word(line.text)]
    if sum(map(len, bare)) > sum(len(row.text) for row in maze.rows):
        return None
    literals.check_closed(text)
    literals.check_no_row_missed(text, maze)
    apart = [other for other in arrays if other.stop <= maze.start or other.start >= maze.stop]
    if second := next((a for a in apart if a.width > 2 and abs(a.width - maze.width) < 2), None):
        used = sorted([maze, second], key=lambda array: array.start)
        draft = _read_two_arrays(used, options)
    else:
        used, draft = [maze], _read_rows(maze.rows, options)
    if odd := next((row for row in draft.spare if row.text.strip()), None):
        raise odd.fault(f"{odd.text[:20]!r} is among the rows, but is not one")
    draft.spare += literals.text_outside(text, used)
    return draft


def _read_two_arrays(arrays: list[literals.Array], options: FileOptions) -> Draft:
    tables = [Table(array.rows).rows for array in arrays]
    if all(len(set(map(len, rows))) == 1 and not "".join(rows).strip("01") for rows in tables):
        first, second = (wall_numbers.walls_in(rows, options) for rows in tables)
        # Two walled grids of blocks are two mazes.
        is_walled = first.shape == second.shape and first[:, [0, -1]].mean() > 0.9
        if not is_walled and (draft := wall_numbers.matrices_draft(first, second)):
            return draft
    raise arrays[1].rows[0].fault("a second grid begins here; keep one maze in a file")


def _read_rows(lines: list[Line], options: FileOptions) -> Draft:
    """With `--wall`, even strokes and digits are the blocks of a grid."""
    if options.wall is None:
        for is_family, read in (is_line_art, read_line_art), (is_drawing, read_drawing):
            if is_family(lines):
                _refuse_wall_options(options, "line art")
                return read(lines)
    table = Table(lines)
    if (
        options.wall is None
        and not options.invert
        and (draft := wall_numbers.read_wall_bits(table))
    ):
        return draft
    if draft := wall_numbers.read_wall_matrices(table, options):
        return draft
    return read_grid(table, options)
