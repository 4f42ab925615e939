"""Finding the rows of a grid among the lines of a file.

A grid's own symbols are its two commonest, whatever they are. It is the largest run of lines that
are not text. No line is left out of it that looks like one of its rows.
"""

import re
from collections import Counter
from itertools import groupby, pairwise

from mazeviz.files.blocks import is_walled
from mazeviz.files.draft import Draft, Line
from mazeviz.files.options import FileOptions
from mazeviz.files.text.cells import Cells, among, as_array
from mazeviz.files.text.symbols import symbol_draft
from mazeviz.files.text.table import ENDS, FLOORS, LETTERS, NUMBERS, ROCKS, Table, has_word, sampled
from mazeviz.model.errors import BadInput

NO_MAZE = "no maze found; expected a grid of # and spaces, 0s and 1s, or +--+ line art"


def read_grid(table: Table, options: FileOptions) -> Draft:
    header = _without_labels(table)
    style = _Style(table, options.wall or "")
    span = _span(style)
    others = [at for part in (range(span.start), range(span.stop, len(table.rows))) for at in part]
    others = [at for at in others if table.rows[at].strip()]
    for at in others:
        style.check_is_no_row(at)
    cells, remarks = _cells(style, span, options)
    draft = symbol_draft(cells, options)
    _check_bottom(draft, cells.lines[-1], table)
    draft.remarks += remarks + ["its rows and columns are numbered"] * header
    draft.spare = [table.lines[at] for at in others]
    return draft


def _without_labels(table: Table) -> bool:
    """Blank the column numbers that a spreadsheet or a data frame adds, and cut its row numbers."""

    def counts_up(symbols: str) -> bool:
        values = table.values(symbols[:50])
        return all(value == str(n) for n, value in enumerate(values, int(values[:1] == ["1"])))

    rows = table.rows
    filled = [at for at, row in enumerate(rows[:60]) if row.strip()] if table.separator else []
    for place, at in enumerate(filled[:5]):
        numbers, below = rows[at].strip(), filled[place + 1 :]
        labelled = len(below) > 2 and counts_up("".join(rows[n][0] for n in below))
        # 0,1,2 alone may be floor, wall and the start.
        if len(numbers) + labelled > 3 and counts_up(numbers):
            rows[at:] = ["", *(row[labelled:] for row in rows[at + 1 :])]
            return True
    return False


class _Style:
    """What the rows of a file's grid look like."""

    def __init__(self, table: Table, wall: str) -> None:
        self.table = table
        places = sampled(table.lines)
        # Only separated values, such as true and false, can be words.
        wordless = [at for at in places if not has_word(table.lines[at].text)]
        is_worded = table.separator and 2 * len(wordless) < sum(
            len(table.rows[at]) > 3 for at in places
        )
        rows = [table.rows[at].rstrip() for at in (places if is_worded else wordless)]
        rows = [row for row in rows if len(row) > bool(table.separator)] or [*filter(None, rows)]
        # A rule such as =======, or a line of numbers above a drawing, would only mislead.
        drawn = [row for row in rows if re.search(f"[{ROCKS}]", row) and len(row) > 2]
        mixed = [
            row for row in rows if row[-1] in ROCKS + FLOORS + "1" or len(set(row.strip())) > 1
        ]
        counts = Counter("".join(map(str.strip, drawn if len(drawn) > 1 else mixed or rows)))
        if not counts:
            raise BadInput(NO_MAZE)
        counts.setdefault(" ", 0)
        commonest = sorted(counts, key=lambda s: (s in ENDS and counts[s] < 4, -counts[s]))[:2]
        self.main = "".join({*commonest, *counts.keys() & set(wall.upper())})
        self.ink = self.main.replace(" ", "")
        self.known = self.main + ROCKS + FLOORS + ENDS + "1" + "P" * ("%" in self.main)
        widths = Counter[int]()
        for row in rows:
            widths[len(row)] += self._inked(row)
        self.width = max(widths, key=lambda width: (widths[width], width))
        self._is_plain = re.compile(f"[{re.escape(self.main)} ]*").fullmatch

    def _inked(self, row: str) -> int:
        return sum(map(row.count, self.ink))

    def is_numbers(self, at: int) -> bool:
        return bool(NUMBERS.fullmatch(self.table.lines[at].text))

    def is_text(self, at: int) -> bool:
        row = self.table.rows[at].rstrip()
        if self._is_plain(row) or self.is_numbers(at):
            return False
        if len(row) == self.width and row[0] in self.ink and row[-1] == row[0]:
            return False
        foreign = self.table.values("".join(s for s in row if s not in self.known))
        letters = sum(any(map(str.isalpha, value)) for value in foreign)
        inked = self._inked(row)
        return has_word(row, self.main) or letters > inked or (bool(foreign) and not inked)

    def is_stray(self, at: int, beside: int, spacing: int) -> bool:
        """Whether a first or last line is a size, a heading such as `#1` or a rule."""
        table = self.table
        row, inner = table.rows[at].rstrip(), table.rows[beside]
        foreign = set(row.strip()).difference(self.main)
        is_size = self.is_numbers(at) and len(re.findall(r"\d+", table.lines[at].text)) > 1
        if is_size and (
            " " in foreign or (not self._inked(row) and len(row.strip()) <= self.width)
        ):
            return len(row.strip()) < 4 or not foreign <= set(ENDS)
        if self.is_numbers(at) and len(table.rows[at]) == 1 < self.width and not self._inked(row):
            return True
        if len(row) == self.width or (len(table.rows[at]) == len(inner) and foreign <= set(ENDS)):
            return False
        # Rows are short only where spaces are floor, and then not beyond an outer wall.
        is_beyond_wall = max(map(inner.count, ROCKS + self.ink)) >= max(3, self.width - 2)
        may_be_short = " " in self.main and not table.separator and not is_beyond_wall
        if not may_be_short and (
            self.is_numbers(at) or len(row.strip()) == len(table.rows[at]) == 1
        ):
            return not (table.separator and " " in self.main and self._inked(row))
        if abs(at - beside) > spacing and len(set(row)) == 1 and len(table.rows[at]) != len(inner):
            return len(row) > 2 or self.is_numbers(at)
        cells = ROCKS + ".OP" + (ENDS if may_be_short or self._inked(row) > 1 else LETTERS)
        return any(
            re.search(r"[^\W_]", value) for value in table.values("".join(foreign - set(cells)))
        )

    def check_is_no_row(self, at: int) -> None:
        line, row = self.table.lines[at], self.table.rows[at].strip()
        stretches = re.findall(f"[{re.escape(self.known)}]+", row)
        # A row with a comment beside it is a row, but a banner such as ### Maze ### is not.
        holds_row = (
            row[0] != row[-1]
            and not self.is_numbers(at)
            and any(
                len(part.strip()) == self.width < 2 * (self._inked(part) + part.count(" "))
                and self._inked(part) > 1
                and not has_word(part, self.main)
                for part in stretches
            )
        )
        is_like = 2 * len(row) > self.width and 3 * self._inked(row) > 2 * len(row.replace(" ", ""))
        is_like &= not has_word(row, self.main) and (
            len(set(row)) > 1 or len(row) == self.width or self.is_numbers(at)
        )
        is_like &= not (self.is_numbers(at) and " " in row)
        if not holds_row and not (is_like and len(row) > 2):
            return
        if odd := next((symbol for symbol in row if symbol not in self.known), None):
            raise line.fault(
                f"{self.table.symbols.value(odd)[:20]!r} is not a cell, but the line looks like "
                "a row; mend it, or delete it if it is not one"
            )
        if len(row) != self.width and " " not in self.main:
            raise line.fault(f"it has {len(row)} cells, not {self.width}; is the file cut short?")
        raise line.fault("a second grid, or a row apart from the rest; keep one maze in a file")


def _span(style: _Style) -> range:
    """Where the grid is, with any blank lines in and around it."""
    rows = style.table.rows
    runs = [list(run) for text, run in groupby(range(len(rows)), style.is_text) if not text]
    run = max(runs, key=lambda run: sum(len(rows[at].strip()) for at in run), default=[])
    filled = [at for at in run if rows[at].strip()]
    if not filled:
        raise BadInput(NO_MAZE)
    start, stop = run[0], run[-1] + 1
    spacing = min((b - a for a, b in pairwise(filled)), default=1)
    first, last = 0, len(filled) - 1
    while first < last and style.is_stray(filled[first], filled[first + 1], spacing):
        start, first = filled[first] + 1, first + 1
    while first < last and style.is_stray(filled[last], filled[last - 1], spacing):
        stop, last = filled[last], last - 1
    if first == last and not style.table.separator and len(set(rows[filled[0]]) & set(ENDS)) < 2:
        raise BadInput(NO_MAZE)
    return range(start, stop)


def _cells(style: _Style, span: range, options: FileOptions) -> tuple[Cells, list[str]]:
    """The grid without its indent and blank lines, unless they are floor."""
    table = style.table
    filled = [at for at in span if table.rows[at].strip()]
    rows = [table.rows[at].rstrip() for at in filled]
    lines = [table.lines[at] for at in filled]
    if not table.separator and (tabbed := [line for line in lines if "\t" in line.text.strip()]):
        raise tabbed[0].fault("a tab between cells has no set width; use spaces")
    whole = as_array(rows)
    indent = int((whole != ord(" ")).any(axis=0).argmax())
    cells = Cells(whole[:, indent:], lines, table, indent)
    wall = "".join(s for s in ROCKS + "1" if s in cells.counts) or style.ink[:1]
    walled = len(cells.counts) > 1 and is_walled(~among(cells.array, wall))
    if not walled and not options.in_lesson and not (cells.array[:, 1::2] != ord(" ")).any():
        # A space follows every cell, as `" ".join(row)` prints it.
        halved = Cells(cells.array[:, ::2], lines, table, indent)
        if is_walled(~among(halved.array, wall)):
            return halved, ["the space after each cell is not a cell"]
    has_floor = len(cells.counts.keys() - set(ROCKS + ENDS + wall + " ")) > 0
    has_floor |= len(cells.counts) > 1 and not any(
        " " in table.rows[at][0 if table.separator else indent :] for at in filled
    )
    _check_widths(style, cells, rows, has_floor)
    if walled or (has_floor and (table.separator or " " not in cells.counts)):
        _check_one_maze(lines, rows, wall)
        return cells, []
    return _open_cells(table, span, filled, options)


def _check_widths(style: _Style, cells: Cells, rows: list[str], has_floor: bool) -> None:
    """Rows may be ragged only in a drawing, where a space is floor."""
    is_drawing = any(" " in row.strip() for row in rows) or cells.counts.keys() & set(ROCKS + ".")
    if has_floor and (style.table.separator or not is_drawing):
        for line, row in zip(cells.lines, rows):
            if len(row) != style.width:
                count, wanted = len(row) - cells.indent, style.width - cells.indent
                raise line.fault(f"it has {count} cells, not {wanted}")
            if (column := row.find(" ", cells.indent)) >= 0:
                raise line.fault(f"value {column + 1} is empty; write 0 or 1 there")
    *above, last = rows
    width, wall = len(rows[0]), rows[0][-1]
    is_boxed = width > 3 and all(len(row) == width and row[-1] in wall + ENDS for row in above)
    has_top = rows[0].count(wall) >= width - 2 and wall not in FLOORS
    if is_boxed and has_top and not style.table.separator and len(last) < width - 1:
        raise cells.lines[-1].fault(f"it has {len(last)} of {width} cells; is it cut short?")


def _check_one_maze(lines: list[Line], rows: list[str], wall: str) -> None:
    def is_solid(row: str) -> bool:
        return sum(map(row.count, wall)) >= max(3, len(row.strip()) - 1)

    steps = [below.number - above.number for above, below in pairwise(lines)]
    spacing = min(steps, default=1)
    for at in range(2, len(steps) - 2):
        if steps[at] > spacing and is_solid(rows[at]) and is_solid(rows[at + 1]):
            raise lines[at + 1].fault("a second maze seems to begin here; keep one maze in a file")


def _open_cells(
    table: Table, span: range, filled: list[int], options: FileOptions
) -> tuple[Cells, list[str]]:
    """With no outer wall and blanks for floor, blank rows and columns may be cells."""
    rows, lines, separator = table.rows, table.lines, table.separator.strip(" ")
    width = max(len(rows[at].rstrip()) for at in filled)
    double_spaced = len(filled) > 2 and all(b - a > 1 for a, b in pairwise(filled))
    kept = []
    for at in span:
        inside = filled[0] < at < filled[-1]
        if rows[at].strip():
            kept.append(at)
        elif separator and rows[at]:
            beyond = rows[: span.start] if at < filled[0] else rows[span.stop :]
            if not inside and any(map(str.strip, beyond)):
                raise lines[at].fault(
                    "this empty row may be floor or a gap; delete it or write dots"
                )
            kept.append(at)
        elif not separator and not double_spaced:
            if len(rows[at]) == width:
                kept.append(at)
            elif inside:
                raise lines[at].fault(
                    "this blank line may be a row of floor, as the grid has no outer wall; "
                    "delete it or fill it with dots"
                )
    remarks = []
    if separator:
        remarks.append("empty values are floor, at the edges too")
        if not options.in_lesson and all(
            lines[at].text.strip(" ")[-1:] == separator for at in kept
        ):
            raise lines[kept[0]].fault(
                f"every row ends with {separator!r}, which may close it or add a column of floor; "
                "delete it or write a dot after it"
            )
    elif all(len(rows[at]) > width for at in filled):
        remarks.append("spaces after the last column are not cells")
    array = as_array([rows[at] if separator else rows[at].rstrip() for at in kept])
    return Cells(array, [lines[at] for at in kept], table, 0), remarks


def _check_bottom(draft: Draft, last: Line, table: Table) -> None:
    floor = draft.maze.floor.reshape(draft.maze.grid.rows, -1)
    three_sides = int(floor[0].sum() + floor[1:, [0, -1]].sum())
    if min(floor.shape) > 2 and three_sides <= 2 and int(floor[-1].sum()) > 2:
        if sum(map(bool, draft.markers.values())) == 1 and not table.separator:
            raise last.fault("the bottom wall and one end are missing; is the file cut short?")
        draft.remarks.append("it has no bottom wall, so it may be cut short")
