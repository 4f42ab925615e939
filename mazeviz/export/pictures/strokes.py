"""Lines and arcs in bulk: putting them in order, merging them and spelling them out."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.common.arrays import Bools, Floats, Ints
from mazeviz.model.grid import packed

Points = NDArray[np.complexfloating[Any, Any]]
NEAR = 1e-6


@dataclass(frozen=True)
class Strokes:
    """A point is the complex number x + yj, with y downward, so positive angles are clockwise.

    A stroke is straight if its turn is 0. Otherwise it sweeps that angle about `middle`.
    """

    begins: Points
    ends: Points
    turns: Floats
    middle: complex = 0j

    @classmethod
    def straight(cls, begins: Points, ends: Points) -> "Strokes":
        return cls(begins.ravel(), ends.ravel(), np.zeros(begins.size))

    @classmethod
    def between(cls, begins: Points, ends: Points, curved: Bools, middle: complex) -> "Strokes":
        """Those that are curved go the short way round."""
        turns = np.angle((ends - middle) * np.conj(begins - middle))
        return cls(begins, ends, np.where(curved, turns, 0.0), middle)

    def __len__(self) -> int:
        return len(self.turns)

    def __getitem__(self, which: Ints | Bools) -> "Strokes":
        return Strokes(self.begins[which], self.ends[which], self.turns[which], self.middle)

    @property
    def lifts(self) -> Bools:
        """Which strokes do not begin where the one before ended."""
        return np.append(True, np.abs(self.begins[1:] - self.ends[:-1]) > NEAR)

    @property
    def headings(self) -> Ints:
        """The direction of a straight stroke in degrees, from 0 to 359; 360 for an arc."""
        degrees = np.angle(self.ends - self.begins, deg=True).round().astype(int) % 360
        return np.where(self.turns == 0, degrees, 360)

    def merged(self) -> "Strokes":
        """Each unbroken run along one line or circle as one stroke. Opposite turns cancel."""
        if not len(self):
            return self
        firsts = np.flatnonzero(self.lifts | (np.diff(self.headings, prepend=-1) != 0))
        lasts = np.append(firsts[1:], len(self)) - 1
        turns = np.add.reduceat(self.turns, firsts)
        turns[np.abs(turns) < NEAR] = 0
        return Strokes(self.begins[firsts], self.ends[lasts], turns, self.middle)

    def as_outlines(self) -> "Strokes":
        """The sides of a region, in any order, as closed loops that can be filled."""
        return self[_end_to_end(_corner_keys(self.begins), _corner_keys(self.ends))].merged()

    def as_lines(self) -> "Strokes":
        """Pieces of wall, in any order and direction, as the fewest strokes."""
        backward = np.where(self.turns == 0, self.headings >= 180, self.turns < 0)
        begins, ends = np.where(backward, [self.ends, self.begins], [self.begins, self.ends])
        forward = Strokes(begins, ends, np.abs(self.turns), self.middle)
        lanes = forward.headings
        return forward[_end_to_end(_corner_keys(begins, lanes), _corner_keys(ends, lanes))].merged()

    def cut(self, widest: float) -> "Strokes":
        """The same figure with no arc wider than an angle."""
        counts = np.ceil(np.abs(self.turns) / widest).astype(int).clip(1)
        whole = self[np.repeat(np.arange(len(self)), counts)]
        places = np.arange(len(whole)) - np.repeat(counts.cumsum() - counts, counts)
        turns = whole.turns / np.repeat(counts, counts)
        spokes = (whole.begins - self.middle) * np.exp(1j * turns * places)
        ends = np.where(turns == 0, whole.ends, self.middle + spokes * np.exp(1j * turns))
        return Strokes(self.middle + spokes, ends, turns, self.middle)

    def spelt(self, move: str, line: str, arc: str, bends: list[Floats]) -> str:
        """Path commands, from templates with a `{}` for each number.

        `move` and `line` take x and y. `arc` takes its stroke's entry in each of `bends` first.
        """
        lifts = self.lifts
        curved = self.turns != 0
        columns = [self.begins.real, self.begins.imag, *bends, self.ends.real, self.ends.imag]
        used = np.ones((len(self), len(columns)), bool)
        used[:, :2], used[:, 2:-2] = lifts[:, None], curved[:, None]
        forms = [form.replace("{}", "%.10g") for form in (line, arc, move + line, move + arc)]
        template = "".join([forms[kind] for kind in (2 * lifts + curved).tolist()])
        return template % tuple((np.column_stack(columns)[used].round(3) + 0.0).tolist())


def _corner_keys(points: Points, lanes: Ints | int = 0) -> Points:
    """Values that are equal only for the same corner in the same lane, despite rounding errors."""
    keys: Points = (points * 100).round() * 512 + lanes
    return keys


def _end_to_end(begins: Points, ends: Points) -> Ints:
    """An order in which each stroke is followed by one that begins at its end, if any is left."""
    by_begin, by_end = np.argsort(begins, kind="stable"), np.argsort(ends, kind="stable")
    offered = np.append(begins[by_begin], np.inf)
    wanted = ends[by_end]
    # Where several strokes meet, the nth to arrive takes the nth to leave.
    places = offered.searchsorted(wanted) + np.arange(len(ends)) - wanted.searchsorted(wanted)
    found = offered.take(places, mode="clip") == wanted
    following = np.arange(len(ends))
    led = np.zeros(len(ends), bool)
    following[by_end[found]] = by_begin[places[found]]
    led[by_begin[places[found]]] = True
    followers = packed(following)
    taken = bytearray(len(ends))
    order = []
    # Open chains are entered at their heads; what remains after them is closed loops.
    for stroke in np.argsort(led, kind="stable").tolist():
        while not taken[stroke]:
            taken[stroke] = 1
            order.append(stroke)
            stroke = followers[stroke]
    return np.array(order, int)
