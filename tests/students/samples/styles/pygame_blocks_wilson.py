import pygame as pg, random
COLS, ROWS, B = 9, 7, 20
grid = [[1] * (2 * COLS - 1) for _ in range(2 * ROWS - 1)]
cells = [(r, c) for r in range(0, 2 * ROWS, 2) for c in range(0, 2 * COLS, 2)]
grid[0][0] = 0
for cell in cells:
    exits, at = {}, cell
    while grid[at[0]][at[1]]:
        to = random.choice([p for p in [(at[0] + 2, at[1]), (at[0] - 2, at[1]), (at[0], at[1] + 2), (at[0], at[1] - 2)] if p in cells])
        exits[at] = to
        at = to
    while grid[cell[0]][cell[1]]:
        to = exits[cell]
        grid[cell[0]][cell[1]] = grid[(cell[0] + to[0]) // 2][(cell[1] + to[1]) // 2] = 0
        cell = to
pg.init()
win = pg.display.set_mode((len(grid[0]) * B, len(grid) * B))
player, run = pg.Rect(0, 0, B, B), True
while run:
    pg.time.delay(50)
    run = all(e.type != pg.QUIT for e in pg.event.get())
    keys = pg.key.get_pressed()
    player.x += B * (keys[pg.K_d] - keys[pg.K_a])
    win.fill((255, 255, 255))
    for r, row in enumerate(grid):
        for c, wall in enumerate(row):
            if wall:
                pg.draw.rect(win, (0, 0, 0), pg.Rect(c * B, r * B, B, B))
    pg.draw.rect(win, (255, 0, 0), player)
    pg.display.update()
pg.quit()
