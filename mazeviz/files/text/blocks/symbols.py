"""Which symbols of a grid are wall, floor and ends.

The symbols themselves and the border decide. Whether there is a path only ever raises a doubt.
"""

import re
import shlex
from contextlib import suppress

import numpy as np

from mazeviz.common.errors import BadInput
from mazeviz.files.blocks import block_draft, is_walled
from mazeviz.files.draft import GOAL_LETTERS, START_LETTERS, Draft, with_placed_ends
from mazeviz.files.options import FileOptions, UnclearWall
from mazeviz.files.text.cells import Cells, neighbours
from mazeviz.files.text.table import ENDS, FLOORS, LETTERS, NUMBER, ROCKS, Table, tidy

PACMAN = "%P.GO "
TRAILS = "+*<>^V·•"  # may draw a solution
LIKELY_WALLS = ROCKS + "1⬛■▓@*"
PLAIN_FLOORS = " .-_·"


def symbol_draft(cells: Cells, options: FileOptions) -> Draft:
    if options.invert and (options.wall or "0" not in cells.counts or cells.among(ROCKS).any()):
        raise BadInput("--invert is for pictures and grids of 0 and 1; use --wall alone")
    is_pacman = {"%", "P"} <= cells.counts.keys() <= set(PACMAN)
    if is_pacman and options.wall in (None, "%"):
        return _draft(cells, "%", {"S": "P", "G": "."}, "a Pacman layout")
    symbols = _Symbols(cells, options)
    if options.wall is not None or options.invert:
        wall = _given_walls(options.wall or "0", cells.table, set(cells.counts))
        return symbols.draft(wall, "as given")
    symbols.check_not_costs()
    kinds, remarks = symbols.kinds, []
    if len(kinds) > 2 and (trail := next(filter(symbols.is_trail, sorted(kinds)), None)):
        kinds, remarks = kinds - {trail}, [f"{trail} draws a path, and is floor"]
    draft = symbols.draft(*symbols.wall_among(kinds))
    draft.remarks += remarks
    return draft


def _given_walls(wall: str, table: Table, present: set[str]) -> str:
    """The symbols that `--wall` names: whole values, or else each of their characters."""
    symbols = {table.symbols.value(symbol): symbol for symbol in present}
    found = ""
    for part in [wall] if tidy(wall) in symbols else re.split(r"[,\s]+", wall):
        values = [tidy(part)] if tidy(part) in symbols else part.upper()
        found += "".join(symbols.get(value, "") for value in values if part)
    if not found:
        listed = " ".join(repr(value[:20]) for value in sorted(symbols)[:12])
        raise BadInput(f"no cell is {wall[:20]!r}, so it cannot be the wall; the grid has {listed}")
    return found


def _draft(cells: Cells, wall: str, markers: dict[str, str], family: str) -> Draft:
    draft = block_draft(family, ~cells.among(wall))
    for letter, written in markers.items():
        draft.markers[letter] = np.flatnonzero(cells.among(written)).tolist()
    return draft


class _Symbols:
    """A grid's symbols: `ends` mark the start and goals, and `kinds` are wall or floor."""

    def __init__(self, cells: Cells, options: FileOptions) -> None:
        self.cells, self.options, counts = cells, options, cells.counts
        ends = counts.keys() & set(ENDS)
        # In a grid of A and B, or of 1 and 2, those are no ends.
        for symbol in sorted(ends, key=lambda symbol: (-counts[symbol], symbol)):
            is_common = counts[symbol] > max(3, cells.array.size // 5)
            if is_common and len(counts) - len(ends) < 2:
                ends.remove(symbol)
        self.numbers = [s for s in counts if NUMBER.fullmatch(cells.name(s)) and s not in "01"]
        twos, threes = counts.get("2", 0), counts.get("3", 0)
        self.has_costs = (twos > 1 and twos + threes > 3) or not set(self.numbers) <= set("23")
        if self.has_costs and options.wall is not None:
            ends -= {"2", "3"}
        self.ends, self.kinds = "".join(sorted(ends)), counts.keys() - ends
        self._drafts: dict[str, Draft] = {}

    def draft(self, wall: str, reason: str | None = None) -> Draft:
        if wall not in self._drafts:
            written = {letter: letter for letter in LETTERS} | {"S": "S2", "G": "G3"}
            ends = set(self.ends).difference(wall)
            markers = {letter: "".join(ends & set(both)) for letter, both in written.items()}
            family = "a matrix" if self.cells.table.separator else "a character grid"
            self._drafts[wall] = _draft(self.cells, wall, markers, family)
        if reason is not None:
            names = " or ".join(map(self.cells.name, wall))
            self._drafts[wall].remarks.append(f"{names} is wall, {reason}")
        return self._drafts[wall]

    def check_not_costs(self) -> None:
        counts = self.cells.counts
        if not self.has_costs or len(counts.keys() - set(LETTERS)) < 3:
            return
        if self._lists_cells():
            raise self.cells.lines[0].fault(
                "each line seems to be one cell, as x, y and four walls, which does not say "
                "which way is up or where the ends are; write the maze as +--+ line art"
            )
        odd = [symbol for symbol in self.numbers if symbol not in "23"]
        many_starts = not odd and "2" in self.ends and self.options.start is None
        if many_starts or (len(self.kinds) > 2 and sum(map(counts.__getitem__, odd)) > 1):
            raise self.cells.fault(
                min(odd or "2"),
                "is not wall, floor or one end, so this seems to be a weighted grid, of costs; "
                "to read it without them, name the wall's values with --wall",
            )

    def _lists_cells(self) -> bool:
        array = self.cells.array
        if array.shape[1] != 6 or not self.cells.among("01")[:, 2:].all():
            return False
        return len(np.unique(array[:, :2], axis=0)) == len(array)

    def is_trail(self, symbol: str) -> bool:
        """Whether a symbol's cells make one line, with the ends."""
        if symbol not in TRAILS:
            return False
        beside = neighbours(self.cells.among(symbol + self.ends)).sum(axis=0)
        beside = beside[self.cells.among(symbol)]
        return bool(beside.min() > 0 and np.sum(beside == 1) <= 2 and beside.max() > 1)

    def wall_among(self, kinds: set[str]) -> tuple[str, str | None]:
        """The symbols that are wall, and the reason unless it goes without saying."""
        rocks = "".join(sorted(kinds & set(ROCKS + "1")))
        if {"0", "1"} <= kinds <= set("1" + FLOORS):
            return self._one_of("1", "0")
        if kinds <= set(rocks + FLOORS) and (rocks or len(kinds) < 2):
            return rocks, None
        if len(kinds) == 2:
            return self._one_of(*sorted(kinds, key=_likeness_to_floor))
        by_count = sorted(kinds, key=lambda symbol: (self.cells.counts[symbol], symbol))
        raise self.cells.fault(
            next((s for s in by_count if s not in rocks + FLOORS), by_count[0]),
            "is not known as wall, floor or an end; use #, a dot, S and G, or name the wall's "
            "symbols with --wall",
        )

    def _one_of(self, likelier: str, other: str) -> tuple[str, str | None]:
        """Of two symbols, the one that is wall."""
        is_plain = other in PLAIN_FLOORS
        is_usual = likelier in LIKELY_WALLS or (is_plain and likelier not in FLOORS + PLAIN_FLOORS)
        if likelier in ROCKS and is_plain:
            return likelier, None
        if is_walled(~self.cells.among(likelier)):
            if is_usual or is_plain or not self._is_open_field(likelier, other):
                return likelier, "as in the border"
        elif other != " " and self._is_border(other, likelier, is_usual):
            if is_plain or likelier in ROCKS:
                cause = "the border is of a symbol that is usually floor"
                raise self._unclear(likelier, other, cause)
            return other, "as in the border"
        if not is_usual:
            if {likelier, other} == {".", " "}:
                return "", None
            raise self._unclear(likelier, other, "there is no outer wall to tell by")
        is_fixed = is_plain or likelier in ROCKS
        if not is_fixed and self._has_path(other) and not self._has_path(likelier):
            cause = f"only with {self.cells.name(other)} as the wall is there a path"
            raise self._unclear(likelier, other, f"there is no outer wall, and {cause}")
        return likelier, f"unless you give --wall {shlex.quote(self.cells.name(other))}"

    def _is_border(self, wall: str, floor: str, floor_is_usual_wall: bool) -> bool:
        """Whether the outermost cells are a wall, rather than the edge of an open field."""
        walls = self.cells.among(wall)
        if not is_walled(~walls, most_gaps=2) or self._is_open_field(wall, floor):
            return False
        if self._has_path(wall):
            return True
        # Either a maze with no way through, or a field that its obstacles cut in pieces.
        passages = self.cells.among(floor)
        is_unbroken = passages.sum() == passages[1:-1, 1:-1].sum()
        is_thin = not (walls[1:, 1:] & walls[1:, :-1] & walls[:-1, 1:] & walls[:-1, :-1]).any()
        if wall in PLAIN_FLOORS and floor_is_usual_wall:
            return False
        if is_unbroken == is_thin:
            return bool(is_unbroken)
        if is_thin and not floor_is_usual_wall:
            return True
        cause = "the border could be an outer wall or an open field's edge"
        raise self._unclear(floor, wall, cause)

    def _is_open_field(self, wall: str, floor: str) -> bool:
        """Whether the ends stand in the supposed wall, or there is too little floor for a maze."""
        ends, passages = self.cells.among(self.ends), self.cells.among(floor)
        if ends[[0, 0, -1, -1], [0, -1, 0, -1]].any():
            return True
        if ends.any() and not (ends & neighbours(passages).any(axis=0)).any():
            return True
        return not self._has_both_markers() and bool(passages.mean() < 0.2)

    def _has_both_markers(self) -> bool:
        return all(set(self.ends) & set(both) for both in (START_LETTERS + "2", GOAL_LETTERS + "3"))

    def _has_path(self, wall: str) -> bool:
        with suppress(BadInput):
            maze, _ = with_placed_ends(self.draft(wall), self.options.start, self.options.goal)
            return bool(maze.distances(maze.start)[list(maze.goals)].max() > 0)
        return False

    def _unclear(self, one: str, other: str, cause: str) -> UnclearWall:
        names = self.cells.name(one), self.cells.name(other)
        choices = " or ".join(f"--wall {shlex.quote(name)}" for name in names)
        return UnclearWall(f"which symbol is the wall is unclear: {cause}; give {choices}", names)


def _likeness_to_floor(symbol: str) -> tuple[int, str]:
    for rank, symbols in (0, ROCKS), (1, LIKELY_WALLS), (5, " "), (4, PLAIN_FLOORS), (3, FLOORS):
        if symbol in symbols:
            return rank, symbol
    return 2, symbol
