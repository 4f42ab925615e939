from math import dist

from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.rooms import corridor
from mazeviz.model.events import Cut, Events, Room
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.box import Box


def bsp(grid: Grid, rng: Rng) -> Events:
    """Split; put a room in each leaf; join siblings."""
    boxes = [Box.around(grid)]
    halves, rooms = {}, {}
    for box in boxes:
        if max(box.width, box.height) > 11:
            halves[box] = box.split(rng, least=5)
            boxes += halves[box]
            yield Cut(*halves[box][0].corners(grid))
    for box in reversed(boxes):
        if box not in halves:
            room = box.random_room(rng, most=9)
            yield Room(*room.corners(grid))
            rooms[box] = [room]
    for box in reversed(halves):
        one, other = map(rooms.pop, halves[box])
        a, b = close_pair(one, other)
        yield from corridor(grid, rng, a, b)
        rooms[box] = one + other


def close_pair(rooms: list[Box], others: list[Box]) -> tuple[Box, Box]:
    """A room from each side of a cut, near enough that their corridor crosses little else."""

    def nearest(among: list[Box], to: Box) -> Box:
        return min(among, key=lambda room: dist(room.centre(), to.centre()))

    other = nearest(others, to=nearest(rooms, to=others[0]))
    return nearest(rooms, to=other), other


BSP = Algorithm(
    "bsp",
    "Rooms: BSP",
    bsp,
    rank=22,
    family="rooms",
    starts_from=Field.ROCK,
    needs_rows=True,
    how="It splits the field in two, and the halves again, puts a room in each leaf, and joins "
    "siblings up the tree.",
    gist="The field is split again and again; each part gets a room, and they are joined.",
    bias="Rooms of varied size that fill the field well.",
    cost="Time and memory about in proportion to the cells.",
    watch="The cuts, and then the corridors in the opposite order: the first cut is crossed last.",
)
