import time
import tkinter
from board import Board

root = tkinter.Tk()
canvas = tkinter.Canvas(root, bg="white", width=800, height=600)

def redraw(cell):
    x, y = 50 + cell.col * 700 / 13, 50 + cell.row * 500 / 9
    u, v = x + 700 / 13, y + 500 / 9
    for wall, ends in (cell.top, (x, y, u, y)), (cell.bottom, (x, v, u, v)), (cell.left, (x, y, x, v)), (cell.right, (u, y, u, v)):
        canvas.create_line(*ends, fill="black" if wall else "white", width=2)
    root.update_idletasks(); root.update(); time.sleep(0.02)

board = Board(9, 13)
board.carve(board.cells[0][0], redraw)
running = True
while running:
    root.update()
