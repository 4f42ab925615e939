from mazeviz import Carve, Drop


def generate(grid, rng):
    """Grow a maze; each yield is a step on screen."""
    first = rng.choice(grid.cells)  # cells are numbers
    visited = {first}
    active = [first]
    yield Drop(first)
    while active:
        pick = -1  # the newest cell; try 0, the oldest
        cell = active[pick]
        near = grid.neighbours(cell)
        fresh = [c for c in near if c not in visited]
        if fresh:
            ahead = rng.choice(fresh)
            yield Carve(cell, ahead)  # opens the wall
            visited.add(ahead)
            active.append(ahead)
        else:
            active.pop(pick)  # a dead end
