"""A plain replay of events with sets and networkx, which shares nothing with the recording."""

import networkx

from mazeviz.model import events as ev
from mazeviz.model.layers import Field
from mazeviz.model.shapes import SHAPES


def shapes_for(algorithm):
    return ["square"] if algorithm.needs_rows else list(SHAPES)


def box_of(grid, event):
    (left, top), (right, bottom) = grid.place(event.cell), grid.place(event.other)
    return [[grid.cell_at(x, y) for x in range(left, right + 1)] for y in range(top, bottom + 1)]


class Walls:
    def __init__(self, grid, field):
        self.grid, self.first = grid, None
        self.floor = set(grid.cells) if field is Field.OPEN else set()
        self.unwalled = networkx.empty_graph(grid.cells)
        if field is not Field.WALLS:
            self.unwalled.add_edges_from((a, b) for a in grid.cells for b in grid.neighbours(a))

    @property
    def graph(self):
        return self.unwalled.subgraph(self.floor)

    def apply(self, event):
        match event:
            case ev.Carve() | ev.Extend() | ev.Eat():
                self.unwalled.add_edge(event.cell, event.other)
                self.floor |= {event.cell, event.other}
            case ev.Build():
                self.unwalled.remove_edge(event.cell, event.other)
            case ev.Drop() | ev.Dig():
                self.floor.add(event.cell)
            case ev.Fill():
                self.floor.discard(event.cell)
            case ev.Room():
                self.floor.update(*box_of(self.grid, event))
            case _:
                return
        self.first = event.cell if self.first is None else self.first
