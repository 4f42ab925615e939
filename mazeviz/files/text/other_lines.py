"""The lines around a maze. Each gives its size or its ends, or is named as ignored."""

import re
from itertools import product

from mazeviz.files.draft import GOAL_LETTERS, START_LETTERS, Draft, Line
from mazeviz.files.options import FileOptions
from mazeviz.files.text.table import NUMBERS
from mazeviz.model.recipe import Place

AXIS = r"x|y|row|col|column"
LABELLED = re.compile(
    r"(?i)(?<![a-z])(?:(start|entry|entrance|source)|goal|end|exit|finish|target|destination)"
    r"(?:s|[_ ]?(?:pos|position|point|cell))?[\"']?\s*[:=\s]"
    rf"((?:[\s\[\](){{}},:=\"'\d]|\b(?:{AXIS})\b)+)"
)
WrittenEnds = dict[str, list[Place]]  # pairs of numbers as they are written, under S or G


def use_other_lines(draft: Draft, options: FileOptions) -> None:
    """Leave in `draft.spare` only the lines that are ignored."""
    draft.spare = [line for line in draft.spare if line.text.strip()]
    if not draft.spare:
        return
    numbered = [line for line in draft.spare if NUMBERS.fullmatch(line.text)]
    numbers = [int(n[:18]) for line in numbered[:7] for n in re.findall(r"-?\d+", line.text)]
    size, x_first = _size(draft, numbers)
    used = set(numbered)
    ends, sources, named_x_first = _labelled_ends(draft.spare)
    if len(numbers) == size + 4 and (size or draft.writes_x_first) and not ends:
        *_, a, b, c, d = numbers
        ends, sources = {"S": [(a, b)], "G": [(c, d)]}, numbered[bool(size) :] or numbered
        used.difference_update(sources)
    elif len(numbers) > size:
        grid = draft.maze.grid
        raise numbered[-1 if size else 0].fault(
            f"these numbers are not a row or the size of the maze, which has {grid.rows} rows of "
            f"{grid.columns} cells; mend the line or delete it"
        )
    # The user's ends and the maze's own markers come first.
    if options.start or any(map(draft.markers.get, START_LETTERS)):
        ends.pop("S", None)
    if options.goal or any(map(draft.markers.get, GOAL_LETTERS)):
        ends.pop("G", None)
    if ends:
        _mark(draft, ends, x_first if named_x_first is None else named_x_first, sources[0])
        used.update(sources)
    draft.spare = [line for line in draft.spare if line not in used]


def _size(draft: Draft, numbers: list[int]) -> tuple[int, bool | None]:
    """How many of the first numbers give the size, and whether columns come first, if it shows."""
    columns, rows = draft.maze.grid.columns, draft.maze.grid.rows
    # A maze of blocks may be counted in the cells between its walls.
    for across, down in (columns, rows), ((columns - 1) / 2, (rows - 1) / 2):
        if numbers[:2] in ([across, down], [down, across]):
            return 2, None if across == down else numbers[0] == across
    return int(len(numbers) % 4 == 1 and numbers[0] in (columns, rows)), None


def _labelled_ends(lines: list[Line]) -> tuple[WrittenEnds, list[Line], bool | None]:
    """Ends such as `start: 1, 5`, their lines, and whether they name the column first."""
    ends: WrittenEnds = {}
    sources, x_first = [], None
    for line in lines:
        for match in LABELLED.finditer(line.text):
            numbers = [int(number[:18]) for number in re.findall(r"\d+", match[2])]
            if numbers and len(numbers) % 2 == 0:
                ends["S" if match[1] else "G"] = list(zip(numbers[::2], numbers[1::2]))
                sources.append(line)
                if axis := re.match(rf"\W*({AXIS})", match[2].lower()):
                    x_first = axis[1] not in ("y", "row")
    return ends, sources, x_first


def _mark(draft: Draft, ends: WrittenEnds, x_first: bool | None, source: Line) -> None:
    """Use the one order and first number that put every end on floor."""
    grid, floor = draft.maze.grid, draft.maze.floor
    ways = list(product((False, True) if x_first is None else (x_first,), (0, 1)))
    readings = {}
    written = [(end, a, b) for end, pairs in ends.items() for a, b in pairs]
    for columns_first, first in [(True, 0)] if draft.writes_x_first else ways:
        places = written if columns_first else [(end, b, a) for end, a, b in written]
        if all(0 <= x - first < grid.columns and 0 <= y - first < grid.rows for _, x, y in places):
            cells = tuple((end, grid.cell_at(x - first, y - first)) for end, x, y in places)
            if all(floor[cell] for _, cell in cells):
                order = "column, row" if columns_first else "row, column"
                readings[cells] = f"{order} from {first}"
    if len(readings) != 1:
        cause = f"could be {' or '.join(readings.values())}" if readings else "are not open cells"
        raise source.fault(f"the ends written here {cause}; give them with --start and --goal")
    ((cells, way),) = readings.items()
    for end, cell in cells:
        draft.markers.setdefault(end, []).append(cell)
    draft.remarks.append(f"its ends are written as {way}")
