import random


def generate(north_wall, east_wall):
    """Cell (i, j) is in row i from the bottom and
    column j, both from 1. Write 0 to open a wall."""
    rows = len(north_wall) - 1
    columns = len(north_wall[0]) - 1
    i = random.randint(1, rows)
    j = random.randint(1, columns)
    visited = {(i, j)}
    waiting = []
    while True:
        ways = [(i+1, j), (i-1, j), (i, j+1), (i, j-1)]
        random.shuffle(ways)
        for a, b in ways:
            inside = 1 <= a <= rows and 1 <= b <= columns
            if inside and (a, b) not in visited:
                waiting.append((i, j, a, b))
        a, b = i, j
        while (a, b) in visited:
            if not waiting:
                return
            i, j, a, b = waiting.pop()  # try pop(0)
        if a == i:
            east_wall[i][min(j, b)] = 0
        else:
            north_wall[min(i, a)][j] = 0
        visited.add((a, b))
        i, j = a, b
