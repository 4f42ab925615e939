"""What is drawn, read back from the pixels."""

import math
import random

import numpy as np
import pygame
import pytest

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.scene import Scene
from mazeviz.recording.playhead import Playhead
from mazeviz.render.maze.camera import Camera
from mazeviz.render.maze.cells.cell_colours import ColourScale
from mazeviz.render.maze.pane import Pane
from mazeviz.render.maze.tree import lay_out
from mazeviz.render.paint import Painter
from mazeviz.render.panels.legend import keys_of
from mazeviz.render.theme import load_theme
from tests.support import ROOT, as_networkx, run_of

DARK = load_theme("dark")
PLAYHEADS = {}  # kept from one picture to the next, as a player keeps them
RECT = pygame.Rect(13, 7, 620, 470)


def recorded(solver=None, **recipe):
    run = run_of(Recipe(**{"size": (9, 6), "seed": 5} | recipe), solver)
    run.fill(math.inf)
    return run


def drawn(run, step, pane=None, camera=None, look=None):
    p, pane, scene = (
        Painter(pygame.Surface((640, 480)), DARK, 1),
        pane or Pane(),
        Scene(run, (step, 0), PLAYHEADS.setdefault(run, Playhead())),
    )
    pane.place(RECT, scene, camera or Camera())
    pane.draw(p, scene, look or ColourScale(DARK))
    return pane, p


def colour_at(p, x, y):
    return tuple(p.surface.get_at((int(x) + RECT.left, int(y) + RECT.top)))[:3]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_wall_is_drawn_exactly_where_there_is_no_passage(shape):
    run = recorded(shape=shape, loops=0.1)
    pane, p = drawn(run, run.steps)
    grid, graph, checked_walls = run.grid, as_networkx(run.maze), 0
    for cell in grid.cells:
        for other in grid.neighbours(cell):
            side = grid.side_to(cell, other)
            x, y = np.mean(pane.view.side(cell, side), axis=0)
            if radius := abs(grid.side_radii(np.array([cell]), np.array([side]))[0]):
                middle = np.array(pane.view.centre(0))
                x, y = middle + ((x, y) - middle) * radius * pane.view.pitch / math.dist(
                    (x, y), middle
                )
            assert colour_at(p, x, y) == (DARK.floor if graph.has_edge(cell, other) else DARK.wall)
            checked_walls += 1
    assert checked_walls > 100


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("zoom", [1, 1.7, 4])
def test_a_click_lands_in_the_cell_that_is_drawn_there(shape, zoom):
    run, rng = recorded(shape=shape, algorithm="kruskal"), random.Random(zoom)
    run.carving.order = np.arange(run.grid.size)
    look, camera = ColourScale(DARK, "order", run.grid.size), Camera(zoom, 0.45, 0.55)
    pane, p = drawn(run, run.steps - 1, camera=camera, look=look)
    whole, reference = drawn(run, run.steps - 1, look=look)
    colours = {colour_at(reference, *whole.view.centre(cell)): cell for cell in run.grid.cells}
    assert len(colours) > 0.9 * run.grid.size
    points = [(rng.randrange(RECT.width), rng.randrange(RECT.height)) for _ in range(600)]
    hits = [(x, y) for x, y in points if colour_at(p, x, y) in colours]
    assert len(hits) > 100
    for x, y in hits:
        cell = pane.cell_at((x + RECT.left, y + RECT.top))
        near = [cell, *run.grid.neighbours(cell)]
        # A passage between squares takes the colour of one of its two cells.
        in_a_passage = (
            shape == "square" and min(run.grid.clearances(None, *pane.view.point((x, y)))) < 0.07
        )
        assert colour_at(p, x, y) in [
            colour_at(reference, *whole.view.centre(c)) for c in near[: None if in_a_passage else 1]
        ]


@pytest.mark.parametrize(
    ("recipe", "solver"),
    [
        *(({"algorithm": name, "size": (30, 22)}, None) for name in GENERATORS),
        *(({"size": (24, 18), "loops": 0.1, "mud": 0.1}, name) for name in SOLVERS),
        *(({"shape": shape, "size": 14}, "tremaux") for shape in SHAPES),
        ({"size": 400}, None),
    ],
)
def test_a_picture_built_step_by_step_equals_a_fresh_one(recipe, solver):
    run, pane = recorded(solver, **recipe), Pane()
    middle = (run.carving_steps + run.steps) // 2 if solver else run.steps // 2
    for step in [*range(middle - 12, middle + 12), middle + 3, middle]:
        _, built = drawn(run, min(max(step, 0), run.steps), pane)
    _, fresh = drawn(run, middle)
    assert np.array_equal(*(pygame.surfarray.array3d(p.surface) for p in (built, fresh)))


def test_an_open_field_is_not_coloured_ahead_of_the_playhead():
    run = recorded(algorithm="division")
    plain, ordered = (
        drawn(run, 1, look=ColourScale(DARK, how, 54))[1] for how in ("plain", "order")
    )
    assert np.array_equal(*(pygame.surfarray.array3d(p.surface) for p in (plain, ordered)))


def test_a_new_scale_sweeps_over_a_large_maze_and_ends_as_a_fresh_picture():
    run, pane = recorded(size=300), Pane(budget=1)
    drawn(run, run.steps, pane, look=ColourScale(DARK, "depth", 500))
    look = ColourScale(DARK, "depth", 30_000)
    frames = [drawn(run, run.steps, pane, look=look)[1]]
    while pane.unfinished:
        frames.append(drawn(run, run.steps, pane, look=look)[1])
    first, last, fresh = (
        pygame.surfarray.array3d(p.surface)
        for p in (frames[0], frames[-1], drawn(run, run.steps, look=look)[1])
    )
    assert np.array_equal(last, fresh) and not np.array_equal(first, fresh)


@pytest.mark.parametrize("name", [*GENERATORS, *SOLVERS])
def test_every_colour_in_the_maze_is_in_the_legend(name):
    run = recorded(name, loops=0.1, mud=0.1) if name in SOLVERS else recorded(algorithm=name)
    roles = ["solid", "floor", "mud", "waiting", "trail", "erased", "explored", "from_goal"]
    roles += ["touched", "path", "dead", "start", "goal"]
    for step in np.linspace(run.carving_steps + 1 if run.solver else 1, run.steps - 1, 5).astype(
        int
    ):
        _, p = drawn(run, int(step))
        shown = set(
            map(tuple, pygame.surfarray.array3d(p.surface)[::3, ::3].reshape(-1, 3).tolist())
        )
        explained = set()
        for key in keys_of(p, Scene(run, (int(step), 0)), ColourScale(DARK)):
            pixels = (
                pygame.surfarray.array3d(key.symbol).reshape(-1, 3).tolist() if key.symbol else []
            )
            explained |= {key.ground, *map(tuple, pixels)} - {None}
        for role in roles:
            if (colour := getattr(DARK, role)) in shown:
                assert any(math.dist(colour, other) < 8 for other in explained), role


def test_a_huge_maze_has_no_moire():
    """A beat between walls and pixels would be a spike in the spectrum of the rows or columns."""
    run = recorded(algorithm="binary-tree", size=1000)
    pane, p = drawn(run, run.steps - 1)
    inner = pane.view.bounds.move(RECT.topleft).inflate(-20, -20)
    grey = pygame.surfarray.array3d(p.surface.subsurface(inner)).mean(axis=2)
    assert grey.std() > 10
    for axis in 0, 1:
        spectrum = np.abs(np.fft.rfft(grey.mean(axis) - grey.mean()))
        assert spectrum.max() < 5 * spectrum.mean()


def test_the_tree_is_the_mazes_own_and_its_leaves_do_not_overlap():
    maze = recorded(size=(15, 12)).maze
    tree, graph = lay_out(maze), as_networkx(maze)
    assert sorted(tree.cells.tolist()) == maze.cells
    assert all(graph.has_edge(a, b) for a, b in zip(tree.cells[1:], tree.cells[tree.parents][1:]))
    assert np.array_equal(tree.depths[1:], tree.depths[tree.parents][1:] + 1)
    leaves = np.setdiff1d(np.arange(len(tree.cells)), tree.parents)
    assert len(set(tree.across[leaves].tolist())) == len(leaves)


def test_the_renderer_names_no_algorithm():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "mazeviz/render").glob("*.py"))
    assert not [name for name in [*GENERATORS, *SOLVERS] if f'"{name}"' in source]
