"""Reads a maze from the shapes that a script drew, with no help from its data."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise, product
from statistics import fmean, median
from typing import NamedTuple

from mazeviz.students.scripts.desktop import Shape, ShapeColours

Wall = tuple[int, int, bool]  # a column, a row, and whether it is south of that cell or else east
Blocks = Sequence[Sequence[Hashable]]
FEWEST_SHAPES = 5
LONGEST_SIDE = 400  # cells


class Picture(NamedTuple):
    columns: int
    rows: int
    passages: frozenset[Wall]


def inner_walls(columns: int, rows: int) -> Iterator[Wall]:
    for x, y, south in product(range(columns), range(rows), (False, True)):
        if (y < rows - 1) if south else (x < columns - 1):
            yield x, y, south


def drawn_pictures(drawing: ShapeColours) -> Iterator[Picture]:
    """A reading for each likely colour of wall, and one of filled boxes as blocks."""
    strokes = [(line, colour) for shape, colour in drawing.items() if (line := _stroke(shape))]
    colours = Counter(colour for _, colour in strokes)
    for colour, count in colours.most_common(3):
        if count >= FEWEST_SHAPES and (picture := _of_lines(strokes, colour)):
            yield picture
    for blocks in _with_margins(_blocks(drawing)):
        yield from block_pictures(blocks)


class StraightLine(NamedTuple):
    level: bool  # horizontal, or else upright
    at: float
    start: float
    end: float


def _stroke(shape: Shape) -> StraightLine | None:
    """A line along an axis, or a thin box."""
    filled, x0, y0, x1, y1 = shape
    wide, high = abs(x1 - x0), abs(y1 - y0)
    if min(wide, high) >= max(wide, high) * (0.45 if filled else 0.01):
        return None
    if wide > high:
        return StraightLine(True, (y0 + y1) / 2, min(x0, x1), max(x0, x1))
    return StraightLine(False, (x0 + x1) / 2, min(y0, y1), max(y0, y1))


class Ruler(NamedTuple):
    """Evenly spaced lines."""

    origin: float
    pitch: float

    def line_at(self, value: float, slack: float = 0.25) -> int | None:
        lines = (value - self.origin) / self.pitch
        return round(lines) if abs(lines - round(lines)) <= slack else None


def _ruler(values: list[float], ends: list[float]) -> Ruler | None:
    """The lines on which most values lie. Close values, as of a wall's two faces, are one.

    A line with no wall on it still shows in the `ends` of the walls across it.
    """
    places = sorted({round(value, 6) for value in values + ends})
    if len(places) < 3 or not values:
        return None
    groups, rough = [[places[0]]], _usual_gap(places)
    for a, b in pairwise(places):
        if b - a > 0.4 * rough:
            groups.append([])
        groups[-1].append(b)
    centres = [(group[0] + group[-1]) / 2 for group in groups]
    origin = min(centres, key=lambda centre: abs(centre - median(values)))
    return Ruler(origin, _usual_gap(centres))


def _usual_gap(places: list[float]) -> float:
    """The mean of the group of similar gaps that has the most of them and the most width."""
    gaps = sorted(b - a for a, b in pairwise(places))
    alike = [gaps[bisect_left(gaps, gap) : bisect_left(gaps, 1.15 * gap)] for gap in set(gaps)]
    return fmean(max(alike, key=lambda run: len(run) * sum(run)))


def _of_lines(strokes: list[tuple[StraightLine, Hashable]], chosen: Hashable) -> Picture | None:
    """A wall stands where the last stroke has the chosen colour: others may rub walls out."""
    walls = [stroke for stroke, colour in strokes if colour == chosen]
    across, down = (
        _ruler(
            [stroke.at for stroke in walls if stroke.level == level],
            [end for stroke in walls if stroke.level != level for end in stroke[2:]],
        )
        for level in (False, True)
    )
    if not (across and down):
        return None
    standing: dict[Wall, bool] = {}
    for stroke, colour in strokes:
        ruler, along = (down, across) if stroke.level else (across, down)
        at = ruler.line_at(stroke.at)
        start, end = (along.line_at(value, 0.35) for value in (stroke.start, stroke.end))
        if at is not None and start is not None and end is not None:
            for unit in range(start, min(end, start + LONGEST_SIDE)):
                wall = (unit, at - 1, True) if stroke.level else (at - 1, unit, False)
                if colour == chosen or wall in standing:
                    standing[wall] = colour == chosen
    left, top, right, bottom = _extent(list(standing))
    columns, rows = right - left, bottom - top
    if not (1 < columns <= LONGEST_SIDE and 1 < rows <= LONGEST_SIDE):
        return None
    inner = inner_walls(columns, rows)
    passages = (w for w in inner if not standing.get((w[0] + left, w[1] + top, w[2])))
    return Picture(columns, rows, frozenset(passages))


def _extent(walls: list[Wall]) -> tuple[int, int, int, int]:
    """The box around the largest run of lattice lines that walls touch, each way."""
    spans: tuple[set[int], set[int]] = set(), set()
    for x, y, south in walls:
        spans[not south].add(x if south else y)

    def longest(units: set[int]) -> tuple[int, int]:
        starts = sorted(unit for unit in units if unit - 1 not in units)
        ends = sorted(unit + 1 for unit in units if unit + 1 not in units)
        return max(zip(starts, ends), key=lambda run: run[1] - run[0], default=(0, 0))

    (left, right), (top, bottom) = map(longest, spans)
    return left, top, right, bottom


def _blocks(drawing: ShapeColours) -> Blocks:
    """The colours of the boxes of the commonest size, in rows; None where there is no box."""

    def size(shape: Shape) -> str:
        return f"{abs(shape.x1 - shape.x0):.3g} {abs(shape.y1 - shape.y0):.3g}"

    sizes = Counter(size(shape) for shape in drawing if shape.filled)
    if not sizes or (usual := sizes.most_common(1)[0])[1] < 2 * FEWEST_SHAPES:
        return []
    boxes = {
        (round(min(s.x0, s.x1), 5), round(min(s.y0, s.y1), 5)): colour
        for s, colour in drawing.items()
        if s.filled and size(s) == usual[0]
    }
    xs, ys = (sorted({corner[axis] for corner in boxes}) for axis in (0, 1))
    if min(len(xs), len(ys)) < 2:
        return []
    across, down = Ruler(xs[0], _usual_gap(xs)), Ruler(ys[0], _usual_gap(ys))
    placed = {(across.line_at(x), down.line_at(y)): colour for (x, y), colour in boxes.items()}
    wide = round((xs[-1] - xs[0]) / across.pitch) + 1
    high = round((ys[-1] - ys[0]) / down.pitch) + 1
    if max(wide, high) > 2 * LONGEST_SIDE:
        return []
    return [[placed.get((x, y)) for x in range(wide)] for y in range(high)]


def _with_margins(blocks: Blocks) -> Iterator[Blocks]:
    """Where only walls are drawn, and no border, a line of cells at the edge may leave no trace."""
    yield blocks
    if not (blocks and any(None in row for row in blocks)):
        return
    sides = blocks[0], blocks[-1], [row[0] for row in blocks], [row[-1] for row in blocks]
    margins = [(0, 1) if 5 * list(side).count(None) > len(side) else (0,) for side in sides]
    for top, bottom, left, right in list(product(*margins))[1:]:
        blank = [[None] * (len(blocks[0]) + left + right)]
        widened = [[*[None] * left, *row, *[None] * right] for row in blocks]
        yield [*blank * top, *widened, *blank * bottom]


def block_pictures(blocks: Blocks) -> Iterator[Picture]:
    """Cells lie at every other block each way, and the posts between them are all wall."""
    high, wide = len(blocks), len(blocks[0]) if blocks else 0
    for top, left in product((1, 0), repeat=2):
        posts = [row[left + 1 : -1 : 2] for row in blocks[top + 1 : -1 : 2]]
        symbols = Counter(symbol for row in posts for symbol in row)
        if not symbols or (wall := symbols.most_common(1)[0])[1] < 0.9 * symbols.total():
            continue
        floor = [[symbol != wall[0] for symbol in row] for row in blocks]
        # With a border on one side, the last line is the border on the other.
        columns, rows = (wide + 1 - 2 * left) // 2, (high + 1 - 2 * top) // 2
        columns += left + 2 * columns < wide and sum(row[-1] for row in floor) > 2
        rows += top + 2 * rows < high and sum(floor[-1]) > 2
        passages = frozenset(
            (x, y, south)
            for x, y, south in inner_walls(columns, rows)
            if all(
                floor[top + 2 * y + step * south][left + 2 * x + step * (not south)]
                for step in range(3)
            )
        )
        if passages and min(columns, rows) > 1:
            yield Picture(columns, rows, passages)
