"""The sets that Eller's algorithm keeps. Changes come back as events to yield."""

from collections.abc import Iterable

from mazeviz.model.events import Events, Group


class RowSets:
    """The sets of one row, under the smallest numbers that are free."""

    def __init__(self) -> None:
        self._name: dict[int, int] = {}
        self._members: dict[int, list[int]] = {}
        self._below: dict[int, int] = {}

    def enter(self, row: range) -> Events:
        """Forget the last row. Cells that nothing came down to get sets of their own."""
        for cell in self._name:
            yield Group(cell, 0)
        self._name = self._below
        self._members = {}
        self._below = {}
        free = iter(sorted(set(range(1, len(row) + 1)).difference(self._name.values())))
        for cell in row:
            if cell not in self._name:
                self._name[cell] = next(free)
                yield Group(cell, self._name[cell])
            self._members.setdefault(self._name[cell], []).append(cell)

    def same(self, cell: int, other: int) -> bool:
        return self._name[cell] == self._name[other]

    def merge(self, cell: int, other: int) -> Events:
        large, small = self._name[cell], self._name[other]
        if len(self._members[large]) < len(self._members[small]):
            large, small = small, large
        for member in self._members.pop(small):
            self._name[member] = large
            self._members[large].append(member)
            yield Group(member, large)

    def each(self) -> Iterable[list[int]]:
        return self._members.values()

    def pass_down(self, cell: int, below: int) -> Group:
        self._below[below] = self._name[cell]
        return Group(below, self._name[cell])

    def leave(self) -> Events:
        return self.enter(range(0))
