import random

class Cell:
    __slots__ = ("row", "col", "top", "bottom", "left", "right", "visited", "neighbours")
    def __init__(self, row, col):
        self.row, self.col = row, col
        self.top = self.bottom = self.left = self.right = True
        self.visited = False

class Board:
    def __init__(self, rows, cols):
        self.cells = [[Cell(r, c) for r in range(rows)] for c in range(cols)]
        for column in self.cells:
            for cell in column:
                cell.neighbours = [self.cells[c][r] for r, c in [(cell.row - 1, cell.col), (cell.row + 1, cell.col), (cell.row, cell.col - 1), (cell.row, cell.col + 1)] if 0 <= r < rows and 0 <= c < cols]

    def carve(self, cell, redraw):
        cell.visited = True
        for other in random.sample(cell.neighbours, len(cell.neighbours)):
            if not other.visited:
                if other.row < cell.row: cell.top = other.bottom = False
                if other.row > cell.row: cell.bottom = other.top = False
                if other.col < cell.col: cell.left = other.right = False
                if other.col > cell.col: cell.right = other.left = False
                redraw(cell); redraw(other)
                self.carve(other, redraw)
