import random, sys
width = int(sys.argv[1]) if len(sys.argv) > 1 else 12
height = 7
N, S, E, W = 1, 2, 4, 8
grid = [[0] * width for _ in range(height)]
for y in range(height):
    start = 0
    for x in range(width):
        if y > 0 and (x + 1 == width or random.random() < .5):
            c = random.randint(start, x)
            grid[y][c] |= N; grid[y - 1][c] |= S
            start = x + 1
        elif x + 1 < width:
            grid[y][x] |= E; grid[y][x + 1] |= W
print(" " + "_" * (width * 2 - 1))
for row in grid:
    sys.stdout.write("|")
    for x, cell in enumerate(row):
        sys.stdout.write(" " if cell & S else "_")
        if cell & E:
            sys.stdout.write(" " if (cell | row[x + 1]) & S else "_")
        else:
            sys.stdout.write("|")
    sys.stdout.write("\n")
