def solve(north_wall, east_wall, start, goal):
    """Cell (i, j) is in row i from the bottom and
    column j, both from 1. A wall is 1."""
    path = [start]
    seen = {start}
    while path:
        i, j = path[-1]
        if (i, j) == goal:
            return path
        walls = {
            (i + 1, j): north_wall[i][j],
            (i, j + 1): east_wall[i][j],
            (i - 1, j): north_wall[i - 1][j],
            (i, j - 1): east_wall[i][j - 1],
        }
        ways = [c for c in walls if not walls[c]]
        ways = [c for c in ways if c not in seen]
        if ways:
            seen.add(ways[0])
            path.append(ways[0])
        else:
            path.pop()  # a dead end
    return None  # there is no path
