"""Character grids and matrices: from the rows that were found to a rectangle of cells."""

from itertools import chain, pairwise

from mazeviz.common.arrays import Bools
from mazeviz.files.blocks import is_walled
from mazeviz.files.draft import Draft, Line
from mazeviz.files.options import FileOptions
from mazeviz.files.text.blocks.finding import GridFinder
from mazeviz.files.text.blocks.symbols import symbol_draft
from mazeviz.files.text.cells import Cells, among, as_array
from mazeviz.files.text.table import ENDS, FLOORS, ROCKS, Table


def read_grid(table: Table, options: FileOptions) -> Draft:
    had_labels = _remove_labels(table)
    finder = GridFinder(table, options.wall or "")
    span = finder.span()
    outside = chain(range(span.start), range(span.stop, len(table.rows)))
    others = [at for at in outside if table.rows[at].strip()]
    filled = [at for at in span if table.rows[at].strip()]
    cells = _plain_cells(table, filled)
    # Before the wall is settled, this guess is enough to tell the shape.
    wall = "".join(s for s in ROCKS + "1" if s in cells.counts) or finder.ink[:1]
    walled = len(cells.counts) > 1 and is_walled(~cells.among(wall))
    for at in others:
        touches = at in (filled[0] - 1, filled[-1] + 1)
        finder.check_is_no_row(at, may_be_cells=touches and not walled)
    remarks = ["its rows and columns are numbered"] * had_labels
    if not walled and (narrow := _without_spacing(cells, wall)):
        cells, walled = narrow, True
        remarks.append("the space after each cell is not a cell")
    rows = [table.rows[at].rstrip() for at in filled]
    written = [table.rows[at] for at in (span if table.separator else filled)]
    has_floor = _has_written_floor(cells, wall, written)
    _check_widths(cells, rows, finder.width if has_floor else None)
    if walled or (has_floor and (table.separator or " " not in cells.counts)):
        check_one_maze(cells.lines, rows, wall)
    else:
        cells = _with_blank_floor(table, span, filled, remarks)
    draft = symbol_draft(cells, options)
    _check_bottom(draft, cells.lines[-1], table)
    draft.remarks += remarks
    draft.spare = [table.lines[at] for at in others]
    return draft


def _remove_labels(table: Table) -> bool:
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


def _plain_cells(table: Table, filled: list[int]) -> Cells:
    """The grid without its indent and blank lines."""
    lines = [table.lines[at] for at in filled]
    if not table.separator and (tabbed := [line for line in lines if "\t" in line.text.strip()]):
        raise tabbed[0].fault("a tab between cells has no set width; use spaces")
    whole = as_array([table.rows[at].rstrip() for at in filled])
    indent = int((whole != ord(" ")).any(axis=0).argmax())
    return Cells(whole[:, indent:], lines, table, indent)


def _without_spacing(cells: Cells, wall: str) -> Cells | None:
    """Every second column, if a walled grid was printed with a space after each cell."""
    narrow, between = cells.array[:, ::2], cells.array[:, 1::2]
    if (between == ord(" ")).all() and is_walled(~among(narrow, wall)):
        return Cells(narrow, cells.lines, cells.table, cells.indent)
    return None


def _has_written_floor(cells: Cells, wall: str, rows: list[str]) -> bool:
    """Whether floor has a symbol, rather than being left blank."""
    indent = 0 if cells.table.separator else cells.indent
    has_blanks = any(" " in row[indent:] for row in rows)
    others = cells.counts.keys() - set(ROCKS + ENDS + wall + " ")
    return bool(others) or (len(cells.counts) > 1 and not has_blanks)


def _check_widths(cells: Cells, rows: list[str], usual: int | None) -> None:
    """Rows must have the `usual` width, except in a drawing, where a space is floor too."""
    separator = cells.table.separator
    is_drawing = cells.counts.keys() & set(ROCKS + ".") or any(" " in row.strip() for row in rows)
    if usual and (separator or not is_drawing):
        for line, row in zip(cells.lines, rows):
            if len(row) != usual:
                count, wanted = len(row) - cells.indent, usual - cells.indent
                raise line.fault(f"it has {count} cells, not {wanted}")
            if (column := row.find(" ", cells.indent)) >= 0:
                raise line.fault(f"value {column + 1} is empty; write 0 or 1 there")
    *above, last = rows
    width, wall = len(rows[0]), rows[0][-1]
    is_boxed = width > 3 and all(len(row) == width and row[-1] in wall + ENDS for row in above)
    has_top = rows[0].count(wall) >= width - 2 and wall not in FLOORS
    if is_boxed and has_top and not separator and len(last) < width - 1:
        raise cells.lines[-1].fault(f"it has {len(last)} of {width} cells; is it cut short?")


def check_one_maze(lines: list[Line], rows: list[str], wall: str) -> None:
    def is_solid(row: str) -> bool:
        return sum(map(row.count, wall)) >= max(3, len(row.strip()) - 1)

    steps = [below.number - above.number for above, below in pairwise(lines)]
    spacing = min(steps, default=1)
    for at in range(2, len(steps) - 2):
        if steps[at] > spacing and is_solid(rows[at]) and is_solid(rows[at + 1]):
            raise lines[at + 1].fault("a second maze seems to begin here; keep one maze in a file")


def _with_blank_floor(table: Table, span: range, filled: list[int], remarks: list[str]) -> Cells:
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
    if separator:
        remarks.append("empty values are floor, at the edges too")
        if all(lines[at].text.strip(" ")[-1:] == separator for at in kept):
            raise lines[kept[0]].fault(
                f"every row ends with {separator!r}, which may close it or add a column of floor; "
                "delete it or write a dot after it"
            )
    elif all(len(rows[at]) > width for at in filled):
        remarks.append("spaces after the last column are not cells")
    array = as_array([rows[at] if separator else rows[at].rstrip() for at in kept])
    return Cells(array, [lines[at] for at in kept], table, 0)


def lacks_bottom(floor: Bools) -> bool:
    """Whether there is an outer wall on the other three sides only."""
    three_sides = int(floor[0].sum() + floor[1:, [0, -1]].sum())
    return min(floor.shape) > 2 and three_sides <= 2 and int(floor[-1].sum()) > 2


def _check_bottom(draft: Draft, last: Line, table: Table) -> None:
    if lacks_bottom(draft.maze.floor.reshape(draft.maze.grid.rows, -1)):
        if sum(map(bool, draft.markers.values())) == 1 and not table.separator:
            raise last.fault("the bottom wall and one end are missing; is the file cut short?")
        draft.remarks.append("it has no bottom wall, so it may be cut short")
