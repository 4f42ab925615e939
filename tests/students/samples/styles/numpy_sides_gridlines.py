import random
import numpy as np
import pygame

def build(rows, cols):
    walls = np.ones((rows, cols, 2), dtype=bool)
    seen = np.zeros(rows * cols, dtype=bool)
    stack = [(0, None)]
    while stack:
        k, came = stack.pop()
        if seen[k]:
            continue
        seen[k] = True
        if came is not None:
            r, c = divmod(min(k, came), cols)
            walls[r][c][int(abs(k - came) > 1)] = False
        r, c = divmod(k, cols)
        ways = [a * cols + b for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if 0 <= a < rows and 0 <= b < cols]
        random.shuffle(ways)
        stack.extend((w, k) for w in ways)
    return walls

walls = build(9, 14)
pygame.init()
screen = pygame.display.set_mode((600, 400))
layer = pygame.Surface((600, 400))
layer.fill("white")
for r in range(9):
    for c in range(14):
        box = pygame.Rect(20 + c * 40, 20 + r * 40, 40, 40)
        pygame.draw.rect(layer, "gray90", box, 1)
for r in range(9):
    for c in range(14):
        box = pygame.Rect(20 + c * 40, 20 + r * 40, 40, 40)
        if walls[r, c, 0]: pygame.draw.line(layer, "black", box.topright, box.bottomright, 3)
        if walls[r, c, 1]: pygame.draw.line(layer, "black", box.bottomleft, box.bottomright, 3)
pygame.draw.rect(layer, "black", (20, 20, 560, 360), 3)
screen.blit(layer, (0, 0))
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
