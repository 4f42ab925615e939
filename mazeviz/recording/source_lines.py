"""Notes which line of source yielded each event."""

import inspect
import linecache
from itertools import islice
from opcode import opmap
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from mazeviz.common.arrays import Ints, narrowed
from mazeviz.common.errors import SourceLine
from mazeviz.model.batch import PIECE, Batch, Gatherer, column
from mazeviz.model.events import Event, Events
from mazeviz.running.jobs import JobPart
from mazeviz.students.runs import StudentRun
from mazeviz.students.watching.log import Site

_PACKAGE = Path(__file__).parent.parent
# Bookkeeping is not the algorithm: its events belong to the line that called it.
_HIDDEN = (_PACKAGE / "model", _PACKAGE / "algorithms")
NO_PLACE = -1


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


Source = tuple[Listing, int]  # with the index of a line in it


class Sources(NamedTuple):
    """Where each of some events was yielded."""

    lines: list[Source | None]
    indexes: Ints  # for each event, among those lines
    first: Listing | None = None  # of the job's first function

    @classmethod
    def unknown(cls, events: int) -> "Sources":
        return cls([None], np.zeros(events, np.uint8))

    def of(self, event: int) -> Source | None:
        return self.lines[int(self.indexes[event])]


def _delegates(code: CodeType) -> bool:
    """Whether it has a `yield from`."""
    return opmap["SEND"] in code.co_code[::2]


class Tracer:
    def __init__(self) -> None:
        self._first: Listing | None = None
        self._codes: dict[CodeType, int] = {}
        # By a function's number times 2**20 plus an instruction's offset in it.
        self._lines: dict[int, Source] = {}
        self._listed: dict[tuple[str, str, int], Listing] = {}  # students' functions

    def pull_own(self, part: JobPart, count: int) -> tuple[Batch, Sources, list[Site]]:
        """The same for a student's run, which knows the site of each event."""
        student: StudentRun = part.coroutine
        events: list[Event] = []
        sites = [student.site for _ in map(events.append, islice(part.events, count))]
        found: dict[SourceLine, int] = {}
        indexes = np.array([found.setdefault(site.lines[0], len(found)) for site in sites], int)
        lines: list[Source | None] = [self._source_of(line) for line in found]
        return Batch.of(events), Sources(lines, narrowed(indexes), self._first), sites

    def _source_of(self, line: SourceLine) -> Source:
        if (key := (line.path, line.function, line.first)) not in self._listed:
            self._listed[key] = listing_around(line)
        listing = self._listed[key]
        self._first = self._first or listing
        return listing, line.number - listing.first_line

    def pull(self, part: JobPart, count: int) -> tuple[Batch, Sources]:
        """Up to so many events, and their lines."""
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
        found, _ = np.unique(codes, return_counts=True)  # without counts it is slower
        lines = [self._lines.get(code) for code in found.tolist()]
        indexes = narrowed(np.searchsorted(found, codes))
        return gatherer.batch(), Sources(lines, indexes, self._first)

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
            listing = listing_of(code)
            self._first = self._first or listing
            base = len(self._codes) << 20
            for start, end, line in code.co_lines():
                source = listing, line - code.co_firstlineno if line else 0
                self._lines.update(dict.fromkeys(range(base + start, base + end, 2), source))
        self._codes[code] = base
        return base
