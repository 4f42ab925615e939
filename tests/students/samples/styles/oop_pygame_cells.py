import pygame
from random import choice

RES = WIDTH, HEIGHT = 802, 802
TILE = 40
cols, rows = WIDTH // TILE, HEIGHT // TILE
pygame.init()
sc = pygame.display.set_mode(RES)
clock = pygame.time.Clock()

class Cell:
    def __init__(self, x, y):
        self.x, self.y = x, y
        self.walls = [True, True, True, True]
        self.visited = False

    def draw(self):
        x, y = self.x * TILE, self.y * TILE
        if self.visited:
            pygame.draw.rect(sc, pygame.Color('black'), (x, y, TILE, TILE))
        corners = [(x, y), (x + TILE, y), (x + TILE, y + TILE), (x, y + TILE), (x, y)]
        for k in range(4):
            if self.walls[k]:
                pygame.draw.line(sc, pygame.Color('darkorange'), corners[k], corners[k + 1], 2)

    def pick(self):
        found = []
        for x, y in (self.x, self.y - 1), (self.x + 1, self.y), (self.x, self.y + 1), (self.x - 1, self.y):
            if 0 <= x < cols and 0 <= y < rows and not grid[x + y * cols].visited:
                found.append(grid[x + y * cols])
        return choice(found) if found else False

def remove_walls(a, b):
    k = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}[b.x - a.x, b.y - a.y]
    a.walls[k] = False
    b.walls[(k + 2) % 4] = False

grid = [Cell(c, r) for r in range(rows) for c in range(cols)]
current, stack = grid[0], []
while True:
    sc.fill(pygame.Color('darkslategray'))
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            exit()
    [cell.draw() for cell in grid]
    current.visited = True
    pygame.draw.rect(sc, pygame.Color('brown'), (current.x * TILE + 2, current.y * TILE + 2, TILE - 2, TILE - 2))
    ahead = current.pick()
    if ahead:
        stack.append(current)
        remove_walls(current, ahead)
        current = ahead
    elif stack:
        current = stack.pop()
    pygame.display.flip()
    clock.tick(30)
