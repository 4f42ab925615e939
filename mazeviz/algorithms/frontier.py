"""The entries that wait their turn. Each is a cell and the neighbour that noted it."""

from array import array
from heapq import heappop, heappush
from math import floor

from mazeviz.model.events import Pop, Push
from mazeviz.model.rng import Rng


class Frontier:
    """Hands back its newest entry (stack), its oldest (queue) or any (random).

    `push` and `pop` return the event to yield. After a pop, `popped` is the entry.
    """

    __slots__ = ("_cells", "_head", "_others", "_random", "_waiting", "order", "popped")

    def __init__(self, order: str, rng: Rng) -> None:
        self.order, self._random = order, rng.random
        # Unsigned arrays take a number in half the time.
        self._cells, self._others = array("I"), array("I")
        # Arrival numbers; those before the head have left by the front.
        self._waiting = array("I")
        self._head = 0
        self.popped = (-1, -1)

    def __len__(self) -> int:
        return len(self._waiting) - self._head

    def switch(self, order: str) -> None:
        """Change the order and keep the entries."""
        # Random pops shuffle the rest, so put them back in order of arrival.
        self._waiting = array("I", sorted(self._waiting[self._head :]))
        self._head = 0
        self.order = order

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
        else:
            if self.order == "random":
                # Moving the newest entry into the gap keeps a pop from shifting all the others.
                pick = self._head + floor(self._random() * (len(waiting) - self._head))
                waiting[pick], waiting[-1] = waiting[-1], waiting[pick]
            arrival = waiting.pop()
        self.popped = cell, other = self._cells[arrival], self._others[arrival]
        return Pop(cell, other, arrival)


class PriorityFrontier:
    """Hands back the entry with the lowest priority."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, int, int]] = []
        self._arrivals = 0
        self.popped = (-1, -1)

    def __len__(self) -> int:
        return len(self._heap)

    def push(self, cell: int, other: int, priority: int) -> Push:
        # Ties leave in arrival order, so a class can predict the next cell.
        heappush(self._heap, (priority, self._arrivals, cell, other))
        self._arrivals += 1
        return Push(cell, other, priority)

    def pop(self) -> Pop:
        _, arrival, cell, other = heappop(self._heap)
        self.popped = cell, other
        return Pop(cell, other, arrival)
