from itertools import pairwise

from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.rooms import corridor
from mazeviz.model.events import Cut, Events, Room
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng
from mazeviz.model.shapes.box import Box


def table(grid: Grid, rng: Rng) -> Events:
    """Put a room in each block; join neighbours."""
    rows = Box.around(grid).blocks(side=8)
    rooms = {}
    for row in rows:
        for block in row:
            yield Cut(*block.corners(grid))
            rooms[block] = block.random_room(rng)
            yield Room(*rooms[block].corners(grid))
    columns = list(zip(*rows))
    for line in rows + columns:
        for a, b in pairwise(line):
            yield from corridor(grid, rng, rooms[a], rooms[b])


TABLE = Algorithm(
    "table",
    "Rooms: table",
    table,
    rank=21,
    family="rooms",
    starts_from=Field.ROCK,
    needs_rows=True,
    legend={"cut": "Block edge"},
    how="It cuts the field into a table of blocks, puts one random room in each, and joins each "
    "room to its neighbours.",
    gist="Each block gets one room, and neighbours are joined by corridors.",
    bias="Evenly spread rooms in visible rows and columns.",
    cost="Time and memory in proportion to the cells.",
    watch="No room is ever rejected: blocks cannot overlap.",
)
