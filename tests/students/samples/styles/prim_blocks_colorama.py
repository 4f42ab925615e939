import random
from colorama import init, Fore

init()
height, width = 15, 25
maze = []
for i in range(height):
    line = []
    for j in range(width):
        line.append('w')
    maze.append(line)
maze[1][1] = 'c'
walls = [[1, 2], [2, 1]]
while walls:
    wall = walls[int(random.random() * len(walls))]
    r, c = wall
    sides = [(r, c - 1), (r, c + 1)] if r % 2 else [(r - 1, c), (r + 1, c)]
    fresh = [(a, b) for a, b in sides if maze[a][b] == 'w']
    if fresh:
        a, b = fresh[0]
        maze[r][c] = maze[a][b] = 'c'
        for p in [a - 1, b], [a + 1, b], [a, b - 1], [a, b + 1]:
            if 0 < p[0] < height - 1 and 0 < p[1] < width - 1 and maze[p[0]][p[1]] == 'w' and p not in walls:
                walls.append(p)
    walls.remove(wall)
maze[0][1] = 'c'
for row in maze:
    for ch in row:
        print((Fore.GREEN if ch == 'c' else Fore.RED) + ch, end=" ")
    print('\n')
