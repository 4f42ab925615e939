"""Randomness that gives the same maze on every Python version."""

import random
from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from math import floor
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    """A seed that is short enough to read out to a class."""
    return random.SystemRandom().randrange(1, 1_000_000)


class Rng:
    """One named stream of a seed.

    Python promises a stable sequence only for `random()`, so everything is built on that.
    `floor` is a good deal quicker than `int`.
    """

    __slots__ = ("_first", "random")

    def __init__(self, seed: int, stream: str, first: int | None = None) -> None:
        self._first = first
        self.random = random.Random(f"{seed}/{stream}").random

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + floor(self.random() * (high - low + 1))

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.random() * len(items))]

    def first_cell(self, cells: Sequence[int]) -> int:
        """The cell that the recipe asks for, or else any."""
        drawn = cells[floor(self.random() * len(cells))]
        return drawn if self._first is None else self._first

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        last = len(result) - 1
        while last > 0:
            pick = floor(self.random() * (last + 1))
            result[last], result[pick] = result[pick], result[last]
            last -= 1
        return result

    def deal(self, deck: MutableSequence[T]) -> Iterator[T]:
        """The deck's items in random order, one at a time. The deck is used up."""
        random = self.random
        for left in range(len(deck), 0, -1):
            pick = floor(random() * left)
            yield deck[pick]
            deck[pick] = deck[left - 1]
