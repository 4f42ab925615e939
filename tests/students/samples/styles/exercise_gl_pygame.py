import random, sys
import pygame
from pygame.locals import *
from OpenGL.GL import *
from OpenGL.GLU import *

R, C = 20, 20
northWall = [[1 for j in range(C)] for i in range(R + 1)]
eastWall = [[1 for j in range(C + 1)] for i in range(R)]
red, blue = [], []

def dot(r, c, colour):
    glColor3f(*colour)
    glPointSize(8)
    glBegin(GL_POINTS)
    glVertex2f(c + .5, r + .5)
    glEnd()

def render():
    for e in pygame.event.get():
        if e.type == QUIT:
            pygame.quit(); sys.exit()
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT)
    glColor3f(1, 1, 1)
    glBegin(GL_LINES)
    for r in range(R + 1):
        for c in range(C):
            if northWall[r][c]:
                glVertex2f(c, r); glVertex2f(c + 1, r)
    for r in range(R):
        for c in range(C + 1):
            if eastWall[r][c]:
                glVertex2f(c, r); glVertex2f(c, r + 1)
    glEnd()
    for r, c in red: dot(r, c, (1, 0, 0))
    for r, c in blue: dot(r, c, (0, 0, 1))
    pygame.display.flip()
    pygame.time.wait(10)

def generate():
    visited = [[False] * C for _ in range(R)]
    stack = [(random.randrange(R), random.randrange(C))]
    visited[stack[0][0]][stack[0][1]] = True
    while stack:
        r, c = stack.pop()
        n = [(d, r + a, c + b) for d, a, b in [('N', 1, 0), ('S', -1, 0), ('E', 0, 1), ('W', 0, -1)]
             if 0 <= r + a < R and 0 <= c + b < C and not visited[r + a][c + b]]
        if n:
            stack.append((r, c))
            d, nr, nc = random.choice(n)
            if d == 'N': northWall[r + 1][c] = 0
            elif d == 'S': northWall[r][c] = 0
            elif d == 'E': eastWall[r][c + 1] = 0
            else: eastWall[r][c] = 0
            visited[nr][nc] = True
            stack.append((nr, nc))
            render()

def solve(start, end):
    seen = {start}
    red.append(start)
    while red[-1] != end:
        r, c = red[-1]
        moves = [p for p, w in [((r + 1, c), northWall[r + 1][c]), ((r - 1, c), northWall[r][c]),
                                ((r, c + 1), eastWall[r][c + 1]), ((r, c - 1), eastWall[r][c])]
                 if not w and p not in seen and 0 <= p[1] < C]
        if moves:
            p = random.choice(moves)
            seen.add(p); red.append(p)
        else:
            blue.append(red.pop())
        render()

def main():
    pygame.init()
    pygame.display.set_mode((700, 700), DOUBLEBUF | OPENGL)
    glMatrixMode(GL_PROJECTION)
    gluOrtho2D(-1, C + 1, -1, R + 1)
    generate()
    a, b = random.randrange(R), random.randrange(R)
    eastWall[a][0] = eastWall[b][C] = 0
    solve((a, 0), (b, C - 1))
    while True:
        render()

if __name__ == "__main__":
    main()
