"""What a script has in place of a screen, a clock and a person."""

import random
import time
from collections import Counter
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakSet

from mazeviz.students.watching.log import Act, Log

KEYS = ("space", "Return", "g", "s")  # never R or Q, which reset and quit
PATIENCE = 600  # idle waits before the next key; a costly frame counts for several
SHAPES_A_WAIT = 400
SLOT_CHANGES = 12  # a slot that changes more often is a counter, and no sign of progress
FEW_SHAPES = 4
MOST_SHEETS = 8
QUESTIONS = 12
SECONDS = 8  # of processor time


class Stop(BaseException):
    """Ends a script that has nothing more to do, or no more time."""


class Shape(NamedTuple):
    """A line, or a filled box, between two points. y runs down."""

    filled: bool
    x0: float
    y0: float
    x1: float
    y1: float


ShapeColours = dict[Shape, Hashable]  # the colour of each shape
GivenShape = tuple[bool, Any, Any, Any]  # whether it is filled, two points and a colour, as given


class Sheet:
    """A surface that is drawn on. It remembers its frame before the last clearing too.

    Most frames are cleared unread, so `marks` become `shapes` only when they are wanted.
    """

    def __init__(self, desktop: "FakeDesktop") -> None:
        self.marks: list[GivenShape] = []
        self._shapes: ShapeColours = {}
        self._before: tuple[ShapeColours, list[GivenShape]] = {}, []
        self._counted = self._most = 0
        desktop.sheets.add(self)
        self._desktop = desktop

    @property
    def shapes(self) -> ShapeColours:
        _paint(self._shapes, self.marks)
        self._counted = 0
        return self._shapes

    def drawings(self) -> list[ShapeColours]:
        _paint(*self._before)
        return [drawing for drawing in (self.shapes, self._before[0]) if drawing]

    def clear(self) -> None:
        if self._shapes or self.marks:
            self.count()
            self._before = self._shapes, self.marks
            self._shapes, self.marks, self._counted = {}, [], 0

    def count(self) -> None:
        """Tell the desktop how much has been drawn, and whether there is more than ever before."""
        if (new := len(self.marks) - self._counted) and (self._counted or self._shapes):
            _paint(self._shapes, self.marks)  # it may only have drawn the same again
        self._counted = len(self.marks)
        self._desktop.drawn += new
        if (size := len(self._shapes) + len(self.marks)) > self._most:
            self._most = size
            if size > FEW_SHAPES:  # a sprite or a panel may be made anew for each frame
                self._desktop.used[self], self._desktop.progressed = None, True

    def lines(self, points: list[Any], colour: Any, closed: bool = False) -> None:
        ends = [*points[1:], *points[:closed]]
        self.marks += [(False, start, end, colour) for start, end in zip(points, ends)]

    def box(self, points: list[Any], colour: Any) -> None:
        """Fill the box around some points."""
        if points:
            xs, ys = zip(*points)
            self.marks.append((True, (min(xs), min(ys)), (max(xs), max(ys)), colour))


def _paint(shapes: ShapeColours, marks: list[GivenShape]) -> None:
    for filled, start, end, given in marks:
        shape = Shape(filled, start[0], start[1], end[0], end[1])
        colour = given if type(given) in (tuple, str) else repr(given)
        if shapes.setdefault(shape, colour) != colour:
            del shapes[shape]  # so that it comes last, on top
            shapes[shape] = colour
    marks.clear()


class FakeDesktop:
    """Time passes in `wait`, at no cost. A script that idles gets keys, and then `Stop`."""

    def __init__(self, log: Log, answer: str) -> None:
        self.now = 0.0
        self.sheets: WeakSet[Sheet] = WeakSet()
        self.used: dict[Sheet, None] = {}  # those that have been drawn on, in order
        self.before_reading: list[Callable[[], None]] = []  # each brings a sheet up to date
        self.drawn = 0
        self.progressed = False
        self.keys: list[str] = []  # pressed, for a script that asks for its events
        self.listeners: list[Callable[[str], Any]] = []  # for one that is told of them
        self.pauses: list[int] = []  # the count of printed pieces at each wait
        self.questions = 0
        self.out_of_time = False
        self.stopped = False
        self._log, self._answer = log, answer
        self._timers: list[tuple[float, int, Callable[[], Any]]] = []
        self._tickets = count(1)
        self._cancelled: set[int] = set()
        self._unpressed = list(KEYS)
        self._idle = 0.0
        self._looked_at = 0
        self._holders: set[int] = set()
        self._slots: Counter[tuple[int, int]] = Counter()
        self._chance: Any = None
        self._turns = 0
        self._deadline = time.process_time() + SECONDS
        log.at_turn = self._turn

    def drawings(self) -> list[ShapeColours]:
        for update in self.before_reading:
            update()
        self._count_drawing()
        return [drawing for sheet in list(self.used)[:MOST_SHEETS] for drawing in sheet.drawings()]

    def _count_drawing(self) -> None:
        for sheet in self.sheets:
            sheet.count()

    def wait(self, seconds: float = 0) -> None:
        self._stop_if_late()
        self._count_drawing()
        self.pauses.append(self._log.output.count)
        self._idle = 0 if self._has_progressed() else self._idle + 1 + self.drawn / SHAPES_A_WAIT
        self.drawn = 0
        # The clock hurries while nothing happens, so that a long pause takes few frames.
        self.now += max(seconds, 0.001) + min(self._idle, 50) / 100
        if self._idle > PATIENCE and not self._press():
            self.stop()

    def stop(self) -> None:
        self.stopped = True
        raise Stop

    def ask(self, prompt: object = "") -> str:
        print(prompt)
        self.questions += 1
        self.wait()
        if self.questions > QUESTIONS:
            self.stop()
        return self._answer

    def after(self, seconds: float, action: Callable[[], Any]) -> int:
        ticket = next(self._tickets)
        heappush(self._timers, (self.now + seconds, ticket, action))
        return ticket

    def cancel(self, ticket: int) -> None:
        self._cancelled.add(ticket)

    def run_timers(self) -> None:
        """Run those that are due."""
        now = self.now
        while self._timers and self._timers[0][0] < now:
            _, ticket, action = heappop(self._timers)
            if ticket not in self._cancelled:
                action()

    def main_loop(self, each_frame: Callable[[], Any] = lambda: None) -> None:
        """It returns, as if the window were closed, when there is nothing left to wait for."""
        each_frame()
        while self._timers or (self.listeners and self._press()):
            self.wait(self._timers[0][0] - self.now if self._timers else 0)
            self.run_timers()
            each_frame()

    def _press(self) -> bool:
        if not self._unpressed:
            return False
        key, self._idle = self._unpressed.pop(0), PATIENCE * 0.9
        self.keys.append(key)
        for listener in list(self.listeners):
            listener(key)
        return True

    def _has_progressed(self) -> bool:
        """Whether it drew more, took chance, or changed something that an earlier frame had."""
        changes = self._log.changes[self._looked_at :]
        self._looked_at += len(changes)
        chance, self._chance = self._chance, random.getstate()
        progressed, self.progressed = self.progressed or chance != self._chance, False
        for change in changes:
            if id(change.holder) in self._holders:
                slot = id(change.holder), hash(change.key)
                self._slots[slot] += change.act is Act.STORE
                progressed |= self._slots[slot] <= SLOT_CHANGES
        self._holders.update(id(change.holder) for change in changes)
        return progressed

    def _turn(self) -> None:
        self._turns += 1
        if self.stopped or not self._turns % 1024:
            self._stop_if_late()

    def _stop_if_late(self) -> None:
        if not self.stopped and time.process_time() > self._deadline:
            self.out_of_time = self.stopped = True
        if self.stopped:
            raise Stop
