"""What the generators of rooms share."""

import numpy as np

from mazeviz.model.events import Carve, Events
from mazeviz.model.grid import Grid
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.box import Box


def corridor(grid: Grid, rng: Rng, room: Box, other: Box) -> Events:
    """Carve from the middle of one room to the middle of another, with one bend."""
    (x, y), (other_x, other_y) = room.centre(), other.centre()
    cell = grid.cell_at(x, y)
    for distance, stride in rng.shuffled([(other_x - x, 1), (other_y - y, grid.columns)]):
        for _ in range(abs(distance)):
            ahead = cell + (stride if distance > 0 else -stride)
            yield Carve(cell, ahead)
            cell = ahead


class Floorplan:
    """The rooms placed so far."""

    def __init__(self, grid: Grid) -> None:
        self._taken = np.zeros((grid.rows + 2, grid.columns + 2), bool)
        self._rooms: list[Box] = []

    def touches(self, room: Box) -> bool:
        left, top, width, height = room
        return bool(self._taken[top : top + height + 2, left : left + width + 2].any())

    def add(self, room: Box) -> None:
        left, top, width, height = room
        self._taken[top + 1 : top + height + 1, left + 1 : left + width + 1] = True
        self._rooms.append(room)

    def tour(self) -> list[Box]:
        """The rooms in bands, to and fro, so that each is near the one before."""

        def position(room: Box) -> tuple[int, int]:
            x, y = room.centre()
            return y // 10, -x if y // 10 % 2 else x

        return sorted(self._rooms, key=position)
