from mazeviz import Drop, Move, Retreat


def solve(maze, rng):
    """Find a goal; each yield is a step on screen."""
    path = [maze.start]  # cells are numbers
    seen = {maze.start}
    yield Drop(maze.start)
    while path:
        cell = path[-1]
        if cell in maze.goals:
            return path  # from the start to a goal
        exits = maze.exits(cell)  # no wall in between
        ways = [c for c in exits if c not in seen]
        if ways:
            ahead = rng.choice(ways)  # try ways[0]
            yield Move(cell, ahead)
            seen.add(ahead)
            path.append(ahead)
        else:
            yield Retreat(path.pop())  # a dead end
    return None  # there is no path
