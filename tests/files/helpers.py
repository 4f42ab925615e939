"""What the tests of files share."""

from pathlib import Path

import numpy as np
from hypothesis import strategies as st

import mazeviz

FIXTURES = Path(__file__).parent / "fixtures"


def facts(maze):
    """Everything about a maze but its recipe and history, in a form that compares with ==."""
    grid = maze.grid
    return {
        "grid": (grid.shape, grid.columns, grid.rows, grid.inside.tolist()),
        "cells": maze.cells,
        "passages": maze.passages().tolist(),
        "mud": [] if maze.mud is None else np.flatnonzero(maze.mud).tolist(),
        "ends": (maze.start, sorted(maze.goals)),
        "gaps": sorted(maze.gaps),
    }


def summary(maze):
    """Size, open cells, start, goals and the fewest moves."""
    grid = maze.grid
    ends = [grid.name(cell) for cell in (maze.start, *maze.goals)]
    return (grid.columns, grid.rows, len(maze.cells), *ends, mazeviz.solve(maze, "bfs").moves)


@st.composite
def mazes(draw, shapes=("square",)):
    """Mazes with rock, masks, mud, loops and any ends, such as a start that is also a goal."""
    shape = draw(st.sampled_from(shapes))
    kind = draw(st.sampled_from(["plain", "plain", "masked"] + ["rock"] * (shape == "square")))
    least = {"plain": 1 + (shape == "triangle"), "masked": 9, "rock": 10}[kind]
    maze = mazeviz.generate(
        "bsp" if kind == "rock" else "mouse",
        shape=shape,
        size=draw(st.tuples(*[st.integers(least, least + 6)] * 2)),
        seed=draw(st.integers(0, 999)),
        text="O" if kind == "masked" else "",
        loops=draw(st.sampled_from([0, 0.3])),
        mud=draw(st.sampled_from([0, 0.3, 1])),
        ends=draw(st.sampled_from(["edges", "one-edge", "corners", "farthest"])),
    )
    if draw(st.booleans()):
        cells = st.sampled_from([maze.start, *maze.cells[:4]])
        maze = maze.with_ends(goals=tuple(draw(st.lists(cells, min_size=1, unique=True))))
    return maze
