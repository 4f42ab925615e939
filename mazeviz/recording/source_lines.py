"""Notes which line of source yielded each event."""

import inspect
import linecache
from itertools import islice
from opcode import opmap
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from mazeviz.model.arrays import Ints
from mazeviz.model.batch import PIECE, Batch, Gatherer, column
from mazeviz.model.errors import SourceLine
from mazeviz.model.events import Event, Events
from mazeviz.running.jobs import JobPart
from mazeviz.students.runs import StudentRun
from mazeviz.students.watching.log import Site

_PACKAGE = Path(__file__).parent.parent
# Bookkeeping is not the algorithm: its events belong to the line that called it.
_HIDDEN = (_PACKAGE / "model", _PACKAGE / "algorithms")
NO_PLACE = -1
_LINES = 1 << 16  # more than any one function has


class Listing(NamedTuple):
    """The source of one function."""

    file: str
    first_line: int
    lines: tuple[str, ...]


def listing_of(code: CodeType) -> Listing:
    return listing_around(SourceLine.of(code, None))


def listing_around(line: SourceLine) -> Listing:
    """Of the line's function. For a line that is in none, it is the whole file."""
    linecache.checkcache(line.path)
    lines, first = linecache.getlines(line.path), 1
    if not line.function.startswith("<"):
        lines, first = inspect.getblock(lines[line.first - 1 :]), line.first
    return Listing(Path(line.path).name, first, tuple(each.rstrip() for each in lines))


def place_of(listing: int, line: int) -> int:
    """One number for the index of a listing and the index of a line within it."""
    return listing * _LINES + line


def source_at(listings: list[Listing], place: int) -> tuple[Listing, int] | None:
    """The listing that a place is in, and the index of its line."""
    return None if place == NO_PLACE else (listings[place // _LINES], place % _LINES)


def _delegates(code: CodeType) -> bool:
    """Whether it has a `yield from`."""
    return opmap["SEND"] in code.co_code[::2]


class Tracer:
    def __init__(self) -> None:
        self.listings: list[Listing] = []
        self._codes: dict[CodeType, int] = {}
        # By a function's number times 2**20 plus an instruction's offset in it.
        self._places: dict[int, int] = {NO_PLACE: NO_PLACE}
        self._listed: dict[tuple[str, str, int], int] = {}  # students' functions

    def pull_own(self, part: JobPart, count: int) -> tuple[Batch, Ints, list[Site]]:
        """The same for a student's run, which knows the site of each event."""
        student: StudentRun = part.coroutine
        events: list[Event] = []
        sites = [student.site for _ in map(events.append, islice(part.events, count))]
        places = [self._place_of(site.lines[0]) for site in sites]
        return Batch.of(events), np.array(places, np.int32), sites

    def _place_of(self, line: SourceLine) -> int:
        if (key := (line.path, line.function, line.first)) not in self._listed:
            self._listed[key] = len(self.listings)
            self.listings.append(listing_around(line))
        index = self._listed[key]
        return place_of(index, line.number - self.listings[index].first_line)

    def pull(self, part: JobPart, count: int) -> tuple[Batch, Ints]:
        """Up to so many events, and their places."""
        gatherer = Gatherer()
        offsets = bytearray()
        while (room := count - len(gatherer.kinds)) > 0:
            events, noted = self._piece(part.coroutine, islice(part.events, min(room, PIECE)))
            if not events:
                break
            gatherer.add(events)
            offsets += column(noted)
        codes = np.frombuffer(offsets, np.int32)
        if part.coroutine and not _delegates(part.coroutine.gi_code):
            codes = codes + self._base(part.coroutine.gi_code)
        found = np.unique(codes)
        places = [self._places.get(offset, NO_PLACE) for offset in found.tolist()]
        return gatherer.batch(), np.array(places, np.int32).take(np.searchsorted(found, codes))

    def _piece(self, coroutine: Any, source: Events) -> tuple[list[Event], list[int]]:
        """An instruction's offset is much cheaper to read than its line number."""
        if coroutine is None or (frame := coroutine.gi_frame) is None:
            events = list(source)
            return events, [NO_PLACE] * len(events)
        if not _delegates(coroutine.gi_code):
            events = []
            return events, [frame.f_lasti for _ in map(events.append, source)]
        events = []
        offsets = []
        base = self._base(coroutine.gi_code)
        for event in source:
            events.append(event)
            plain = coroutine.gi_yieldfrom is None
            offsets.append(base + frame.f_lasti if plain else self._innermost(coroutine))
        return events, offsets

    def _innermost(self, coroutine: Any) -> int:
        offset = NO_PLACE
        while (code := getattr(coroutine, "gi_code", None)) is not None:
            if (base := self._base(code)) >= 0:
                offset = base + coroutine.gi_frame.f_lasti
            coroutine = coroutine.gi_yieldfrom
        return offset

    def _base(self, code: CodeType) -> int:
        if (base := self._codes.get(code)) is not None:
            return base
        base = -(1 << 20)
        if Path(code.co_filename).parent not in _HIDDEN and code.co_name != "<genexpr>":
            index = len(self.listings)
            self.listings.append(listing_of(code))
            base = index << 20
            for start, end, line in code.co_lines():
                place = place_of(index, line - code.co_firstlineno if line else 0)
                self._places.update(dict.fromkeys(range(base + start, base + end, 2), place))
        self._codes[code] = base
        return base
