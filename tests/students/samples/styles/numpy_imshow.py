import numpy as np
import matplotlib.pyplot as plt

def create(h, w):
    maze = np.ones((2 * h + 1, 2 * w + 1))
    rng = np.random.default_rng()
    maze[1, 1] = 0
    stack = [(0, 0)]
    while stack:
        y, x = stack[-1]
        for dy, dx in rng.permutation([(0, 1), (1, 0), (0, -1), (-1, 0)]):
            ny, nx = y + dy, x + dx
            if 0 <= ny < h and 0 <= nx < w and maze[2 * ny + 1, 2 * nx + 1] == 1:
                maze[2 * ny + 1, 2 * nx + 1] = 0
                maze[2 * y + 1 + dy, 2 * x + 1 + dx] = 0
                stack.append((ny, nx))
                break
        else:
            stack.pop()
    maze[1, 0] = maze[-2, -1] = 0
    return maze

fig, ax = plt.subplots(figsize=(8, 6))
ax.imshow(create(7, 10), cmap=plt.cm.binary)
ax.set_xticks([])
plt.savefig("maze.png")
plt.show()
