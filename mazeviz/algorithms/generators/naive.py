from itertools import pairwise

from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.rooms import Floorplan, corridor
from mazeviz.model.events import Events, Reject, Room
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.box import Box


def naive(grid: Grid, rng: Rng) -> Events:
    """Throw rooms; keep those that touch no other."""
    field = Box.around(grid)
    plan = Floorplan(grid)
    for _ in range(1 + grid.size // 25):
        room = field.random_room(rng)
        if plan.touches(room):
            yield Reject(*room.corners(grid))
        else:
            plan.add(room)
            yield Room(*room.corners(grid))
    for room, other in pairwise(plan.tour()):
        yield from corridor(grid, rng, room, other)


NAIVE = Algorithm(
    "naive",
    "Rooms: naive",
    naive,
    rank=20,
    family="rooms",
    starts_from=Field.ROCK,
    needs_rows=True,
    how="It throws rooms of random size and place, rejects those that overlap or touch another, "
    "and joins the rest by corridors.",
    gist="Rooms are thrown at random, and those that fit are joined by corridors.",
    bias="Uneven gaps; late rooms tend to be small, since only those still fit.",
    cost="Time and memory in proportion to the cells.",
    watch="Rejections growing commoner as the field fills.",
)
