import random
WALL, PATH, DOT = "⬛", "⬜", "🔴"
W, H = 20, 14
maze = {(x, y): WALL for x in range(W) for y in range(H)}

def show():
    for y in range(H):
        print("".join(maze[x, y] for x in range(W)))
    print()

def visit(x, y):
    maze[x, y] = PATH
    while True:
        ways = [(a, b) for a, b in [(x, y - 2), (x, y + 2), (x - 2, y), (x + 2, y)] if 0 < a < W - 1 and 0 < b < H - 1 and maze[a, b] == WALL]
        if not ways:
            return
        a, b = random.choice(ways)
        maze[(a + x) // 2, (b + y) // 2] = PATH
        visit(a, b)

def escape(x, y):
    if maze[x, y] != PATH:
        return False
    maze[x, y] = DOT
    if (x, y) == (17, 11) or escape(x + 1, y) or escape(x, y + 1) or escape(x - 1, y) or escape(x, y - 1):
        return True
    maze[x, y] = PATH
    return False

visit(1, 1)
show()
escape(1, 1)
show()
