"""Thin walls as numbers: a digit of wall bits for each cell, or two matrices of walls."""

import re
from collections.abc import Iterator
from itertools import groupby, permutations, product

import numpy as np

from mazeviz.common.arrays import Bools, Bytes
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Draft
from mazeviz.files.options import FileOptions
from mazeviz.files.text.cells import as_array
from mazeviz.files.text.table import NUMBERS, Table, has_word, sampled, tidy
from mazeviz.files.thin import thin_draft

Planes = tuple[Bools, Bools]  # `across` and `down`
MOST_GAPS = 2


def _gaps(planes: Planes) -> int:
    across, down = planes
    return int(np.sum(~across[[0, -1]]) + np.sum(~down[:, [0, -1]]))


def read_wall_bits(table: Table) -> Draft | None:
    """Neighbours must agree about their walls, and that tells which bit is which side."""
    digits = {f"{n:X}": n for n in range(16)}
    for n, spelling in product(range(16), ("{}", "0X{:X}", "0X0{:X}") if table.separator else ()):
        digits[table.symbols[spelling.format(n)]] = n
    is_row = re.compile(f"[{''.join(digits)}]{{2,}}").fullmatch
    seen = set("".join(row for at in sampled(table.lines) if is_row(row := table.rows[at].strip())))
    if len(seen) < 3 or seen <= set("0123ABEF"):
        return None
    filled = [(line, row.strip()) for line, row in zip(table.lines, table.rows) if row.strip()]
    runs = groupby(filled, lambda pair: len(pair[1]) if is_row(pair[1]) else 0)
    run = max((list(run) for width, run in runs if width), key=lambda r: len(r) * len(r[0][1]))
    codes = {ord(symbol): n for symbol, n in digits.items()}
    cells = as_array([row.translate(codes) for _, row in run]).astype(np.uint8)
    if len(run) < 2 or len(np.unique(cells[:40, :40])) < 3:
        return None
    for order, planes in _agreeing(cells):
        if _gaps(planes) <= MOST_GAPS:
            draft = thin_draft("a digit of wall bits for each cell", *planes)
            draft.remarks.append(f"the bits {order} to the north, east, south and west")
            taken = {line for line, _ in run}
            draft.spare = [line for line, _ in filled if line not in taken]
            draft.writes_x_first = True
            return draft
    if (cells[0] & 1).all() and (cells[:, 0] & 8).all() and not table.separator:
        raise run[0][0].fault(
            "these seem to be hexadecimal wall bits, but neighbouring cells disagree about their "
            "walls or the outer wall is open; is the file damaged or cut short?"
        )
    return None


def _agreeing(cells: Bytes) -> Iterator[tuple[str, Planes]]:
    """Each meaning of the bits under which all neighbours agree, the usual one first."""
    bits = {bit: cells & bit > 0 for bit in (1, 2, 4, 8)}
    for order in permutations(bits):
        north, east, south, west = (bits[bit] for bit in order)
        if np.array_equal(north[1:], south[:-1]) and np.array_equal(west[:, 1:], east[:, :-1]):
            across, down = np.vstack([north, south[-1:]]), np.hstack([west, east[:, -1:]])
            named = " ".join(map(str, order))
            yield f"{named} are walls", (across, down)
            yield f"{named} are passages", (~across, ~down)


def read_wall_matrices(table: Table, options: FileOptions) -> Draft | None:
    """Two matrices of 0 and 1, told apart by the size line above them or a blank line between."""
    head = [(line, row) for line, row in zip(table.lines[:20], table.rows) if row.strip()]
    sizes = [(line, re.findall(r"\d{1,9}", line.text[:40])) for line, _ in head]
    sizes = [(line, n) for line, n in sizes if len(n) == 2 and NUMBERS.fullmatch(line.text)]
    size_line, size = (sizes[0][0], {*map(int, sizes[0][1])}) if sizes else (None, None)
    is_row = re.compile("[01]+" if table.separator else " *[01]+ *").fullmatch
    used = [at for at, row in enumerate(table.rows) if is_row(row)]
    used = [at for at in used if table.lines[at] is not size_line]
    # A pair of numbers such as `0 0` is an end, unless the rows are that short too.
    if size and used and min(len(table.rows[at]) for at in used[: 2 * min(size) - 1] or used) > 2:
        used = [at for at in used if len(table.rows[at].strip()) != 2]
    rows = [table.rows[at].strip() for at in used]
    if len(rows) < (3 if size else 4) or size == {len(rows), len(rows[0])}:
        return None
    among_them = (table.lines[at].text for at in set(range(used[0], used[-1])).difference(used))
    if any(text.strip() and not has_word(text) for text in among_them):
        return None
    for half in dict.fromkeys([len(rows) // 2, (len(rows) + 1) // 2]):
        parts = rows[:half], rows[half:]
        is_parted = used[half] - used[half - 1] > used[-1] - used[-2]
        if not (size or is_parted) or any(len(set(map(len, part))) > 1 for part in parts):
            continue
        first, second = (walls_in(part, options) for part in parts)
        # Unless a size line confirms them, they must not be the halves of one walled grid.
        if not size and first.shape[1] == second.shape[1] and first[:, 0].mean() > 0.8:
            continue
        if draft := matrices_draft(first, second, size):
            taken = set(used)
            draft.spare = [line for at, line in enumerate(table.lines) if at not in taken]
            return draft
    return None


def walls_in(rows: list[str], options: FileOptions) -> Bools:
    wall = "0" if options.invert else tidy(options.wall or "1")
    if wall not in ("0", "1"):
        raise BadInput("in matrices of walls, --wall must be 0 or 1")
    walls: Bools = as_array(rows) == ord(wall)
    return walls


def matrices_draft(first: Bools, second: Bools, size: set[int] | None = None) -> Draft | None:
    """Shape and outer wall tell which is which. Without a size, that wall must be there."""
    readings = []
    for which, upright, flat in ("first", first, second), ("second", second, first):
        rows, columns = len(upright), flat.shape[1]
        downs = _with_outer(upright, columns, ("right-hand", "left-hand"))
        acrosses = _with_outer(flat.T, rows, ("bottom", "top"))
        for (side, down), (level, across) in product(downs, acrosses):
            # Both leave out as much of the outer wall, and nobody pairs left with bottom.
            is_uneven = upright.shape[1] - columns != len(flat) - rows
            if is_uneven or (side, level) == ("left-hand", "bottom"):
                continue
            # An outer wall that is written, and has few gaps, counts for more than one left out.
            gaps = MOST_GAPS + 0.5 if upright.shape[1] < columns else _gaps((across.T, down))
            remark = f"the {which} matrix has the {side} walls and the other the {level} walls"
            most_gaps = 0 if first.shape == second.shape else MOST_GAPS + 0.5
            if size == {rows, columns} or (not size and gaps <= most_gaps):
                readings.append((min(gaps, MOST_GAPS + 1), remark, (across.T, down)))
    if not readings:
        return None
    _, remark, planes = min(readings, key=lambda reading: reading[0])
    draft = thin_draft("two wall matrices", *planes)
    draft.remarks.append(remark)
    return draft


def _with_outer(walls: Bools, count: int, names: tuple[str, str]) -> Iterator[tuple[str, Bools]]:
    """The ways to make rows of `count` + 1 walls, by adding the outer ones that are left out."""
    paddings = {
        count: [(names[0], (1, 0)), (names[1], (0, 1))],
        count - 1: [(names[0], (1, 1))],
        count + 1: [(names[1], (0, 0))],
    }
    for name, padding in paddings.get(walls.shape[1], []):
        yield name, np.pad(walls, ((0, 0), padding), constant_values=True)
