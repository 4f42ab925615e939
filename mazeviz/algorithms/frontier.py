"""The entries that wait their turn. Each is a cell and the neighbour that noted it."""

from array import array
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from heapq import heappop, heappush
from math import floor

from mazeviz.model.events import Pop, Push
from mazeviz.model.orders import shares
from mazeviz.model.rng import Rng

GONE = 2**32 - 1  # marks the place of an entry that a mix took from the middle


class Frontier:
    """Hands back its newest entry (stack), its oldest (queue) or any (random).

    A mix draws one of those orders for every pop.
    `push` and `pop` return the event to yield. After a pop, `popped` is the entry.
    `lined_up` gives a cell's neighbours in the order to push them.
    """

    __slots__ = (
        "_cells", "_gone", "_head", "_mix", "_others", "_random", "_waiting",
        "lined_up", "order", "popped",
    )  # fmt: skip

    def __init__(self, order: str, rng: Rng) -> None:
        self._random = rng.random
        # Unsigned arrays take a number in half the time.
        self._cells: MutableSequence[int] = array("I")
        self._others: MutableSequence[int] = array("I")
        # Arrival numbers; those before the head have left by the front. Neither end is GONE.
        self._waiting = array("I")
        self._head = 0
        self._gone = 0
        self.popped = (-1, -1)
        # `iter` changes nothing, and costs far less than a method would.
        self.lined_up: Callable[[list[int]], Iterable[int]] = iter
        self.switch(order)

    def __len__(self) -> int:
        return len(self._waiting) - self._head - self._gone

    def __bool__(self) -> bool:
        return len(self._waiting) > self._head

    def __iter__(self) -> Iterator[int]:
        """The waiting cells: for a stack the newest first, and otherwise the oldest."""
        waiting = self._waiting[self._head :]
        arrivals = reversed(waiting) if self.order == "stack" else sorted(waiting)
        return (self._others[arrival] for arrival in arrivals if arrival != GONE)

    def hold_cells_as_given(self) -> None:
        """Hand back the very objects that were pushed, at some cost in speed and memory."""
        self._cells, self._others = list(self._cells), list(self._others)

    def switch(self, order: str) -> None:
        """Change the order and keep the entries."""
        self._close_up()
        self.order = order
        self._mix = list(shares(order).items())

    def keep_neighbour_order(self) -> None:
        """Let a stack take neighbours last to first, so that the first is the first out."""
        self.lined_up = lambda cells: cells[::-1] if self.order == "stack" else cells

    def _close_up(self) -> None:
        # Random pops shuffle the rest, so put them back in order of arrival. GONE sorts last.
        self._waiting = array("I", sorted(self._waiting[self._head :])[: len(self)])
        self._head = 0
        self._gone = 0

    def push(self, cell: int, other: int) -> Push:
        self._waiting.append(len(self._cells))
        self._cells.append(cell)
        self._others.append(other)
        return Push(cell, other)

    def pop(self) -> Pop:
        waiting = self._waiting
        if len(waiting) == self._head:
            raise IndexError("the frontier is empty")
        if self.order == "queue":
            arrival = waiting[self._head]
            self._head += 1
        elif self.order == "stack":
            arrival = waiting.pop()
        elif self.order == "random":
            # Moving the newest entry into the gap keeps a pop from shifting all the others.
            pick = self._head + floor(self._random() * (len(waiting) - self._head))
            waiting[pick], waiting[-1] = waiting[-1], waiting[pick]
            arrival = waiting.pop()
        else:
            arrival = self._take(self._drawn_place())
        self.popped = cell, other = self._cells[arrival], self._others[arrival]
        return Pop(cell, other, arrival)

    def _drawn_order(self) -> str:
        draw = self._random()
        for order, share in self._mix:
            draw -= share
            if draw < 0:
                return order
        return self._mix[-1][0]

    def _drawn_place(self) -> int:
        order = self._drawn_order()
        if order != "random":
            return self._head if order == "queue" else len(self._waiting) - 1
        while True:
            place = self._head + floor(self._random() * (len(self._waiting) - self._head))
            if self._waiting[place] != GONE:
                return place

    def _take(self, place: int) -> int:
        """A mix needs the rest to stay in order, so gaps are marked, and closed only in bulk."""
        waiting = self._waiting
        arrival = waiting[place]
        waiting[place] = GONE
        self._gone += 1
        while self._gone and waiting[-1] == GONE:
            waiting.pop()
            self._gone -= 1
        while self._gone and waiting[self._head] == GONE:
            self._head += 1
            self._gone -= 1
        if 2 * self._gone > len(waiting) - self._head:
            self._close_up()
        return arrival


class PriorityFrontier:
    """Hands back the entry with the lowest priority."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, int, int]] = []
        self._arrivals = 0
        self.popped = (-1, -1)

    def __len__(self) -> int:
        return len(self._heap)

    def __iter__(self) -> Iterator[int]:
        """The waiting cells, the next one out first."""
        return (other for _, _, _, other in sorted(self._heap))

    def push(self, cell: int, other: int, priority: int) -> Push:
        # Ties leave in arrival order, so a class can predict the next cell.
        heappush(self._heap, (priority, self._arrivals, cell, other))
        self._arrivals += 1
        return Push(cell, other, priority)

    def pop(self) -> Pop:
        _, arrival, cell, other = heappop(self._heap)
        self.popped = cell, other
        return Pop(cell, other, arrival)
