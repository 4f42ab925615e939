"""Sets of cells that are already connected. Changes come back as events to yield."""

from array import array

from mazeviz.model.events import Events, Group


class DisjointSets:
    """Every cell begins alone."""

    def __init__(self, size: int) -> None:
        self._name = array("i", range(size))
        self._next = array("i", self._name)  # the members of a set form a ring
        self._size = array("i", [1]) * size

    def same(self, cell: int, other: int) -> bool:
        return self._name[cell] == self._name[other]

    def merge(self, cell: int, other: int) -> Events:
        names, following, sizes = self._name, self._next, self._size
        large, small = names[cell], names[other]
        # Renaming the smaller set renames no cell more than log2(size) times.
        if sizes[large] < sizes[small]:
            large, small = small, large
        if sizes[large] == 1:
            yield Group(large, large + 1)
        for _ in range(sizes[small]):
            names[small] = large
            yield Group(small, large + 1)
            small = following[small]
        sizes[large] += sizes[small]
        following[large], following[small] = following[small], following[large]
