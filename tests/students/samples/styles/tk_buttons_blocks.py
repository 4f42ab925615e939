from tkinter import *
from tkinter import messagebox
import random

class Window(Tk):
    def __init__(self):
        super().__init__()
        self.title("Maze")
        self.size_box = Entry(self)
        self.size_box.insert(0, "8")
        self.size_box.pack(side=TOP)
        Button(self, text="Quit", command=self.destroy).pack()
        Button(self, text="Generate", command=self.generate).pack()
        self.canvas = Canvas(self, width=510, height=510, bg="white")
        self.canvas.pack(fill=BOTH)

    def generate(self):
        n = self.n = int(self.size_box.get()) * 2 + 1
        self.map = [[0] * n for _ in range(n)]
        self.boxes = {(r, c): self.canvas.create_rectangle(c * 30, r * 30, c * 30 + 30, r * 30 + 30, fill="black")
                      for r in range(n) for c in range(n)}
        self.open(1, 1)
        todo = [(1, 1)]
        while todo:
            r, c = todo[-1]
            ways = [(a, b) for a, b in [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
                    if 0 < a < n and 0 < b < n and not self.map[a][b]]
            if not ways:
                todo.pop()
                continue
            a, b = random.choice(ways)
            self.open((a + r) // 2, (b + c) // 2)
            self.open(a, b)
            todo += [(a, b)]
            self.update()
        messagebox.showinfo("Done", "Finished")

    def open(self, r, c):
        self.map[r][c] = 1
        self.canvas.itemconfig(self.boxes[r, c], fill="white")

Window().mainloop()
