"""A walk that never crosses itself."""

from collections.abc import Iterable, Iterator


class Walk:
    def __init__(self, first: int) -> None:
        self.cells = [first]
        self._members = {first}

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[int]:
        return iter(self.cells)

    def step_to(self, cell: int) -> bool:
        """Go on to a cell. If the walk was there before, erase the loop and return True."""
        if cell not in self._members:
            self._members.add(cell)
            self.cells.append(cell)
            return False
        while self.cells[-1] != cell:
            self._members.remove(self.cells.pop())
        return True


def without_loops(cells: Iterable[int]) -> list[int]:
    rest = iter(cells)
    walk = Walk(next(rest))
    for cell in rest:
        walk.step_to(cell)
    return walk.cells
