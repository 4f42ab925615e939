from mazeviz.algorithms.record import Algorithm
from mazeviz.algorithms.search import Stuck
from mazeviz.algorithms.walk import Walk
from mazeviz.model.events import Drop, Move, Search
from mazeviz.model.maze import Maze
from mazeviz.model.rng import Rng


def random_mouse(maze: Maze, rng: Rng) -> Search:
    """Take any way, again and again."""
    patience = min(200 * len(maze.cells), 2_000_000)
    cell = maze.start
    walk = Walk(maze.start)
    moves = 0
    yield Drop(cell)
    while cell not in maze.goals:
        ways = maze.exits(cell)
        if not ways:
            return None
        if moves == patience:
            reason = f"Its limit is {patience:,} moves."
            raise Stuck("gave-up", reason)
        ahead = rng.choice(ways)
        yield Move(cell, ahead)
        cell = ahead
        moves += 1
        walk.step_to(cell)
    return walk.cells


RANDOM_MOUSE = Algorithm(
    "random-mouse",
    "Random mouse",
    random_mouse,
    rank=12,
    family="solver",
    mouse=True,
    chooses=True,
    how="It takes a random passage at every cell and remembers nothing. It gives up after 200 "
    "moves for each cell, or 2,000,000 moves if that is fewer.",
    gist="The mouse takes a random passage each time, and remembers nothing.",
    bias="None, so it is slow to get far from the start.",
    cost="It would need up to about n² moves for n cells. It chooses with no memory.",
    watch="How often it walks the same corridor.",
)
