import pygame, random
from enum import Enum
from dataclasses import dataclass

class State(Enum):
    WAIT = 0; DIG = 1; PAUSE = 2; SOLVE = 3; DONE = 4

@dataclass(frozen=True)
class Pos:
    row: int
    col: int

class App:
    def __init__(self, rows=12, cols=16):
        pygame.init()
        self.screen = pygame.display.set_mode((900, 700))
        self.font = pygame.font.SysFont("arial", 20, bold=True)
        self.rows, self.cols, self.size = rows, cols, 800 / cols * 0.93
        self.north = [[1] * (cols + 2) for _ in range(rows + 2)]
        self.east = [[1] * (cols + 2) for _ in range(rows + 2)]
        self.state, self.frame, self.stack, self.seen = State.WAIT, 0, [], set()

    def wall(self, a, b):
        return (self.east, a.row, min(a.col, b.col)) if a.row == b.row else (self.north, max(a.row, b.row), a.col)

    def around(self, p):
        for q in Pos(p.row + 1, p.col), Pos(p.row - 1, p.col), Pos(p.row, p.col + 1), Pos(p.row, p.col - 1):
            if 1 <= q.row <= self.rows and 1 <= q.col <= self.cols and q not in self.seen:
                yield q

    def begin(self, state):
        self.state = state
        self.stack.clear()
        self.stack.append(Pos(1, 1))
        self.seen = {Pos(1, 1)}

    def step(self):
        if self.state == State.PAUSE and pygame.time.get_ticks() > self.until:
            self.begin(State.SOLVE)
        if self.state not in (State.DIG, State.SOLVE):
            return
        p = self.stack[-1]
        ways = list(self.around(p))
        if self.state == State.SOLVE:
            if p == Pos(self.rows, self.cols):
                self.state = State.DONE
                return
            ways = [q for q in ways for a, r, c in [self.wall(p, q)] if not a[r][c]]
        if ways:
            q = random.choice(ways)
            a, r, c = self.wall(p, q)
            a[r][c] = 0
            self.seen.add(q); self.stack.append(q)
        else:
            self.stack.pop()
            if self.state == State.SOLVE:
                a, r, c = self.wall(p, self.stack[-1])
                a[r][c] = 1
            elif not self.stack:
                self.state, self.until = State.PAUSE, pygame.time.get_ticks() + 2000

    def draw(self):
        s = self.size
        self.screen.fill((30, 30, 30))
        pygame.draw.rect(self.screen, (250, 250, 250), pygame.Rect(10, 650, 140, 36), 2, border_radius=5)
        self.screen.blit(self.font.render(f"{self.state.name}", True, (255, 255, 255)), (20, 655))
        for r in range(1, self.rows + 2):
            for c in range(self.cols + 1):
                x, y = int(20 + c * s), int(20 + (r - 1) * s)
                if c and self.north[r][c]:
                    pygame.draw.rect(self.screen, (250, 250, 250), (x - s - 2, y - 2, s + 4, 4))
                if r <= self.rows and self.east[r][c]:
                    pygame.draw.rect(self.screen, (250, 250, 250), (x - 2, y - 2, 4, s + 4))
        pygame.display.update()

    def run(self):
        clock = pygame.time.Clock()
        while True:
            for e in pygame.event.get():
                if e.type == pygame.KEYDOWN and e.key == pygame.K_SPACE and self.state == State.WAIT:
                    self.begin(State.DIG)
            self.frame += 1
            if self.frame % 2 == 0:
                self.step()
            self.draw()
            clock.tick(60)

App().run()
