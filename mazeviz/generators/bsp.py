from mazeviz.model.algorithm import Algorithm
from mazeviz.model.box import Box, corridor
from mazeviz.model.events import Cut, Events, Room
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Field
from mazeviz.model.rng import Rng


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
            rooms[box] = box.random_room(rng, most=9)
            yield Room(*rooms[box].corners(grid))
    for box in reversed(halves):
        a, b = (rooms[half] for half in halves[box])
        yield from corridor(grid, rng, a, b)
        rooms[box] = rng.choice([a, b])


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
    bias="Rooms of varied size that fill the field well.",
    cost="Time and memory about in proportion to the cells.",
    watch="The cuts, and then the corridors in the opposite order: the first cut is crossed last.",
)
