"""Sets of cells that are already connected. Changes come back as events to yield."""

from array import array

from mazeviz.model.events import Events, Group


class DisjointSets:
    """Every cell begins alone."""

    def __init__(self, size: int) -> None:
        # Unsigned arrays take a number in half the time.
        self._name = array("I", range(size))
        self._next = array("I", self._name)  # the members of a set form a ring
        self._size = array("I", [1]) * size

    def same(self, cell: int, other: int) -> bool:
        return self._name[cell] == self._name[other]

    def merge(self, cell: int, other: int) -> Events:
        names, following, sizes = self._name, self._next, self._size
        large, small = names[cell], names[other]
        # Renaming the smaller set renames no cell more than log2(size) times.
        if sizes[large] < sizes[small]:
            large, small = small, large
        number = large + 1
        if sizes[large] == 1:
            yield Group(large, number)
        sizes[large] += sizes[small]
        while names[small] != large:
            names[small] = large
            yield Group(small, number)
            small = following[small]
        following[large], following[small] = following[small], following[large]
