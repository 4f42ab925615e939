import heapq, random
import glfw
from OpenGL import GL as gl

ROWS, COLS = 8, 12
walls = {(r, c): {"N", "S", "E", "W"} for r in range(ROWS) for c in range(COLS)}
STEP = {"N": (-1, 0, "S"), "S": (1, 0, "N"), "E": (0, 1, "W"), "W": (0, -1, "E")}
heap, done, last = [], set(), 0

def reach(r, c):
    done.add((r, c))
    for side, (a, b, _) in STEP.items():
        if (r + a, c + b) in walls:
            heapq.heappush(heap, (random.random(), (r, c), side))

if not glfw.init():
    raise SystemExit("no glfw")
window = glfw.create_window(640, 480, "maze", None, None)
glfw.make_context_current(window)
reach(0, 0)
while not glfw.window_should_close(window):
    if heap and glfw.get_time() - last > 0.05:
        last = glfw.get_time()
        _, (r, c), side = heapq.heappop(heap)
        a, b, back = STEP[side]
        if (r + a, c + b) not in done:
            walls[r, c].remove(side)
            walls[r + a, c + b].discard(back)
            reach(r + a, c + b)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    for (r, c), sides in walls.items():
        x, y, w, h = -.9 + c * 1.8 / COLS, .9 - r * 1.8 / ROWS, 1.8 / COLS, 1.8 / ROWS
        for side in sides:
            x0, y0, x1, y1 = {"N": (x, y, x + w, y), "S": (x, y - h, x + w, y - h), "W": (x, y, x, y - h), "E": (x + w, y, x + w, y - h)}[side]
            gl.glBegin(gl.GL_LINES); gl.glVertex2f(x0, y0); gl.glVertex2f(x1, y1); gl.glEnd()
    glfw.swap_buffers(window)
    glfw.poll_events()
glfw.terminate()
