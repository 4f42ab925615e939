"""Lays a script's layers of data over its picture, to see whether they say the same."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from operator import sub
from typing import Any, NamedTuple

from mazeviz.model.sets import DisjointSets
from mazeviz.students.scripts.layers import DataLayer
from mazeviz.students.scripts.pictures import Picture, Wall

OFFSETS = (0, -1, 1, -2)  # for phantom rows, and for walls that are named from their other side
MOST_DOORS = 4
GUESSED_LAYERS = 14


class Placing(NamedTuple):
    """Where the slots of a layer lie among the walls of a picture."""

    layer: DataLayer
    transposed: bool  # whether the first index is the column
    signs: tuple[int, int]
    offsets: tuple[int, int]
    south: bool

    def wall(self, index: tuple[int, int]) -> Wall:
        x, y = index if self.transposed else index[::-1]
        return x * self.signs[0] + self.offsets[0], y * self.signs[1] + self.offsets[1], self.south

    def opened(self) -> set[Wall]:
        return set(map(self.wall, self.layer.opened))


class Fit(NamedTuple):
    picture: Picture
    placings: list[Placing]

    @property
    def one_sided(self) -> bool:
        """Whether the data keep both faces of each wall, but opened only one face of some."""
        faces: dict[int, Counter[Wall]] = {}
        for placing in self.placings:
            opened = placing.opened() & self.picture.passages
            faces.setdefault(placing.layer.container, Counter()).update(opened)
        counts = [Counter(min(n, 2) for n in each.values()) for each in faces.values()]
        return any(count[1] and 5 * count[2] > count.total() for count in counts)

    @property
    def leaky(self) -> bool:
        """Whether the data open more of the outer wall than doors account for."""
        opened = set().union(*(placing.opened() for placing in self.placings))
        return len(opened - self.picture.passages) > MOST_DOORS

    def may_be_partial(self, settings: set[int]) -> bool:
        """Whether the maze may have rows or columns that the picture lacks.

        A script that draws only the cells that it reached would hide an unreached column.
        `settings` are the whole numbers that the script has set.
        """
        return not all(_fills(placing, self.picture, settings) for placing in self.placings)


def _fills(placing: Placing, picture: Picture, settings: set[int]) -> bool:
    columns, rows, _ = picture
    in_blocks, spare = placing.layer.layout[1] == "blocks", 0
    if shape := placing.layer.shape:
        wide, high = shape if placing.transposed else shape[::-1]
        if in_blocks:
            return _fills_blocks(placing, picture, (wide, high))
        # An array has as many phantom rows as columns, or one more or fewer line of its own walls.
        spare, across = wide - columns, high - rows
        spare, across = (spare, across) if placing.south else (across, spare)
        if not (spare == across <= 2 or (spare == 0 and abs(across) == 1)):
            return False
    if spare > 0:
        # A phantom row and column look just like unreached ones, so the script must say its size.
        named = [extra for extra in range(spare + 1) if {columns + extra, rows + extra} <= settings]
        return named == [0]
    # A set or a dictionary may hold no more than the cells that were reached.
    sides = settings | {blocks // 2 for blocks in settings if in_blocks}
    return all(side in sides or sides.isdisjoint((side + 1, side + 2)) for side in (columns, rows))


def _fills_blocks(placing: Placing, picture: Picture, lengths: tuple[int, int]) -> bool:
    """Whether the picture lies in the middle of the array, with no more than a border round it."""
    parities: Any = placing.layer.part
    parities = parities if placing.transposed else parities[::-1]
    spares: list[int] = []
    for axis, cells in enumerate(picture[:2]):
        sign, offset = placing.signs[axis], placing.offsets[axis]
        # A wall's block lies one further on than its cell's, along the axis that it is crossed on.
        shift = parities[axis] - (sign if axis == placing.south else 0)
        first, last = sorted(2 * sign * (cell - offset) + shift for cell in (0, cells - 1))
        before, after = first, lengths[axis] - 1 - last
        if before > 1 or abs(before - after) > 1:
            return False
        spares.append(before + after)
    return max(spares) <= 3 and abs(spares[0] - spares[1]) <= 1


def _on_border(wall: Wall, picture: Picture) -> bool:
    x, y, south = wall
    if south:
        return 0 <= x < picture.columns and y in (-1, picture.rows - 1)
    return 0 <= y < picture.rows and x in (-1, picture.columns - 1)


def agreeing_fit(layers: list[DataLayer], picture: Picture) -> Fit | None:
    """Layers that together open every passage of the picture, and no other inner wall."""
    layers = [layer for layer in layers if len(layer.opened) <= 2 * len(picture.passages)]
    for transposed, up, mirrored in product((False, True), repeat=3):
        placings: list[Placing] = []
        covered: set[Wall] = set()
        for layer in layers:
            small = 8 * len(layer.opened) < len(picture.passages)
            if small and not placings:
                break  # so few slots could fit by luck
            same_array = [p.layer for p in placings if p.layer.container == layer.container]
            if any(each.layout != layer.layout or each.part == layer.part for each in same_array):
                continue  # an array is read in one way only
            fitting = _fitting(layer, picture, transposed, (mirrored, up))
            gains = [(len(p.opened() & picture.passages - covered), p) for p in fitting]
            gain, placing = max(gains, key=lambda pair: pair[0], default=(0, None))
            # A wall's second face adds nothing. A small layer of a new array must be all new.
            needed = int(small) if same_array else len(layer.opened) if small else 1
            if placing and gain >= needed:
                placings.append(placing)
                covered |= placing.opened() & picture.passages
        if placings and covered == picture.passages:
            return Fit(picture, placings)
    return None


def _fitting(
    layer: DataLayer, picture: Picture, transposed: bool, flips: tuple[bool, bool]
) -> Iterator[Placing]:
    signs = 1 - 2 * flips[0], 1 - 2 * flips[1]
    for south, dx, dy in product((False, True), OFFSETS, OFFSETS):
        offsets = dx + flips[0] * (picture.columns - 1), dy + flips[1] * (picture.rows - 1)
        placing = Placing(layer, transposed, signs, offsets, south)
        walls = map(placing.wall, layer.opened)
        if all(wall in picture.passages or _on_border(wall, picture) for wall in walls):
            yield placing


def guessed_fit(layers: list[DataLayer]) -> Fit | None:
    """With no picture to go by: the two layers that come nearest to making a tree."""
    best, best_score = None, 4.0
    for pair in permutations(layers[:GUESSED_LAYERS], 2):
        first, second = (layer.shape or (0, 0) for layer in pair)
        alike = pair[0].layout == pair[1].layout and max(map(abs, map(sub, first, second))) <= 1
        for dx, dy in product((0, -1, 1), repeat=2) if alike else ():
            placings = [
                Placing(pair[0], False, (1, 1), (0, 0), False),
                Placing(pair[1], False, (1, 1), (dx, dy), True),
            ]
            if (score := _likeness(placings[0].opened() | placings[1].opened())) > best_score:
                best, best_score = placings, score
    return _framed(best) if best else None


def _ends(wall: Wall) -> list[tuple[int, int]]:
    x, y, south = wall
    return [(x, y), (x + (not south), y + south)]


def _likeness(walls: set[Wall]) -> float:
    """The cells joined, less much for each loop or piece, and a little for each cell left out."""
    cells = {cell for wall in walls for cell in _ends(wall)}
    numbers = {cell: number for number, cell in enumerate(cells)}
    joined, loops = DisjointSets(len(cells)), 0
    for wall in walls:
        first, second = (numbers[cell] for cell in _ends(wall))
        if joined.same(first, second):
            loops += 1
        else:
            list(joined.merge(first, second))
    pieces = len(cells) - len(walls) + loops
    box = len({x for x, _ in cells}) * len({y for _, y in cells})
    return len(cells) - 6 * (loops + pieces - 1) - (box - len(cells)) / 2


def _framed(placings: list[Placing]) -> Fit:
    """A line of cells that only a door or two reach lies outside."""
    walls = placings[0].opened() | placings[1].opened()
    cells = {cell for wall in walls for cell in _ends(wall)}
    spans = []
    for axis in 0, 1:
        counts = Counter(cell[axis] for cell in cells)
        least = min(2, max(counts.values()) // 2)
        lines = [line for line, count in counts.items() if count > least]
        spans.append(range(min(lines), max(lines) + 1))
    left, top = spans[0].start, spans[1].start
    passages = frozenset(
        (x - left, y - top, south)
        for x, y, south in walls
        if all(a in spans[0] and b in spans[1] for a, b in _ends((x, y, south)))
    )
    moved = [p._replace(offsets=(p.offsets[0] - left, p.offsets[1] - top)) for p in placings]
    return Fit(Picture(len(spans[0]), len(spans[1]), passages), moved)
