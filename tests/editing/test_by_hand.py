"""Editing and walking."""

import random

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz.editing.editor import Editor
from mazeviz.editing.walker import Walker
from mazeviz.model.layers import Mark
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.plan import SolvePlan
from mazeviz.playback.player import Player
from tests.support import as_networkx


def state(maze):
    mud = None if maze.mud is None else maze.mud.tobytes()
    return maze.doors.tobytes(), maze.floor.tobytes(), mud, maze.start, maze.goals, maze.gaps


def test_clearing_painted_rock_brings_back_the_walls():
    maze, rng = mazeviz.generate(size=8, seed=2), random.Random(1)
    editor, cells = Editor(maze), rng.sample(range(64), 30)
    for rock in True, False:
        for cell in rng.sample(cells, len(cells)):
            editor.set_rock(cell, rock)
    assert state(editor.maze) == state(maze)


def test_scattering_keeps_painted_mud():
    editor = Editor(mazeviz.generate(size=10, seed=2))
    editor.set_cost(55, 5)
    editor.scatter_mud(0.11, seed=1)
    assert editor.maze.cost(55) == 5 and editor.maze.mud.sum() == 11
    editor.scatter_mud(0.01, seed=1)
    assert np.flatnonzero(editor.maze.mud).tolist() == [55]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(3))
def test_random_edits_keep_a_sound_maze_and_undo_restores_it(shape, seed):
    rng, maze = random.Random(seed), mazeviz.generate(size=(6, 5), shape=shape, seed=seed)
    editor, grid = Editor(maze), maze.grid
    for _ in range(150):
        editor.begin()
        cell, on = rng.randrange(grid.size), rng.random() < 0.5
        tool, *arguments = rng.choice(
            [
                *[(editor.set_wall, cell, rng.randrange(grid.sides), on)] * 3,
                (editor.set_rock, cell, on),
                (editor.set_cost, cell, 5 if on else 1),
                (editor.move_start, cell),
                (editor.move_goal, 0, cell),
            ]
        )
        tool(*arguments)
        now, graph = editor.maze, as_networkx(editor.maze)
        assert sorted(graph) == now.cells
        assert all(sorted(now.exits(cell)) == sorted(graph[cell]) for cell in graph)
        regions = networkx.number_connected_components(graph)
        assert now.verdict == (len(networkx.cycle_basis(graph)), regions)
        assert {now.start, *now.goals} <= set(graph)
    edited = state(editor.maze)
    assert edited != state(maze)
    for _ in range(150):
        editor.undo()
    assert state(editor.maze) == state(maze)
    for _ in range(150):
        editor.redo()
    assert state(editor.maze) == edited


@pytest.mark.parametrize("shape", SHAPES)
def test_a_walker_leaves_red_on_its_path_and_blue_behind(shape):
    maze, rng = mazeviz.generate(size=(6, 5), shape=shape, seed=2, loops=0.1), random.Random(1)
    player = Player(SolvePlan.of(maze, ("bfs",)))
    walker, been, moves = Walker(maze, player), {maze.start}, 0
    while not walker.arrived:
        marks = player.scenes()[0].layers.marks
        assert set(np.flatnonzero(marks == Mark.PATH).tolist()) == set(walker.path)
        assert set(np.flatnonzero(marks == Mark.DEAD).tolist()) == been - set(walker.path)
        ahead = rng.choice(maze.grid.neighbours(walker.cell))
        moves += ahead in maze.exits(walker.cell)
        walker.go(ahead)
        been.add(walker.cell)
    assert walker.moves == moves
    assert networkx.is_simple_path(as_networkx(maze), walker.path)
    assert walker.seen[list(been)].all()


def test_inside_ends_are_refused_in_a_maze_with_no_inside():
    editor = Editor(mazeviz.generate(size=(5, 2), seed=1))
    with pytest.raises(mazeviz.BadInput, match="off the border"):
        editor.place_ends("inside", 1)
