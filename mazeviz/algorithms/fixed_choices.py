"""What an algorithm is handed in place of chance, so that its run can be worked on paper."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from mazeviz.model.grid import CellSet, Grid
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.square import SquareGrid, sides_in

T = TypeVar("T")


class FixedOrder(Rng):
    """Takes neighbours as they are listed. Only a random frontier is still left to chance."""

    __slots__ = ()

    def choice(self, items: Sequence[T]) -> T:
        return items[0]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return list(items)


class OrderedGrid(SquareGrid):
    """Lists a cell's fresh neighbours in an order such as NESW."""

    def __init__(self, grid: Grid, order: str) -> None:
        super().__init__(grid.columns, grid.rows, grid.mask)
        self._grid, self._order = grid, order
        self._sides = sides_in(order)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._grid, self._order)

    def neighbours_outside(self, cell: int, cells: CellSet) -> list[int]:
        neighbours = (self.across(cell, side) for side in self._sides)
        return [other for other in neighbours if other not in cells]
