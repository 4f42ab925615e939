"""Distances, regions, palettes and wall thickness, read back from the pixels."""

import math
from dataclasses import replace

import networkx
import numpy as np
import pygame
import pytest

import mazeviz
from mazeviz.model.maze import Maze
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.plan import SolvePlan
from mazeviz.playback.player import Player
from mazeviz.playback.survey import Survey
from mazeviz.playback.view import PALETTES, WALLS, View
from mazeviz.render.maze.cells.cell_colours import ramp_colour
from mazeviz.render.paint import Painter
from mazeviz.render.panels.pane_group import PaneGroup, Surroundings
from mazeviz.render.theme import load_theme, ramps, with_palette
from tests.render.test_themes import contrast, lab
from tests.support import as_networkx

DARK = load_theme("dark")


def islands(shape="square", size=(9, 6)):
    """A maze cut into pieces by rock."""
    maze = mazeviz.generate("prim", size=size, seed=4, shape=shape)
    floor = maze.floor & (np.arange(maze.grid.size) % 11 != 5)
    return Maze.of(maze.grid, floor, maze.opened)


def drawn(maze, view, live=False):
    player = Player(SolvePlan.of(maze, ("bfs",)))
    player.record(math.inf)
    p, group = Painter(pygame.Surface((640, 480)), DARK, 1), PaneGroup(live)
    group.view = replace(view, bare=True)
    group.draw(p, p.surface.get_rect(), player.scenes(), 1, Surroundings())
    return p, group


def colours_of(maze, view):
    p, group = drawn(maze, view)
    pane, ends = group.panes[0], {maze.start, *maze.goals}
    places = {cell: np.add(pane.view.centre(cell), pane.rect.topleft) for cell in maze.cells}
    return {c: p.surface.get_at(at.astype(int))[:3] for c, at in places.items() if c not in ends}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("origin", [None, (1, 2)])
def test_cells_have_the_colour_of_their_distance(shape, origin):
    maze = islands(shape)
    view = View(colour="distance", origin=origin, palette="ocean")
    moves = networkx.shortest_path_length(as_networkx(maze), view.origin_in(maze))
    theme, most = with_palette(DARK, "ocean"), max(1, *moves.values())
    for cell, colour in colours_of(maze, view).items():
        wanted = ramp_colour(theme, moves[cell] / most) if cell in moves else DARK.floor
        assert np.abs(np.subtract(colour, wanted)).max() <= 3


@pytest.mark.parametrize("shape", SHAPES)
def test_each_region_has_a_colour_of_its_own(shape):
    maze = islands(shape)
    colours = colours_of(maze, View(colour="region"))
    regions = networkx.connected_components(as_networkx(maze))
    found = [shades for cells in regions if (shades := {colours[c] for c in cells & set(colours)})]
    assert len(found) > 2
    assert all(len(shades) == 1 for shades in found)
    assert len(set.union(*found)) == len(found)


@pytest.mark.parametrize("origin", [None, 0])
def test_a_survey_can_be_put_down_and_taken_up(origin):
    maze = islands(size=(300, 240))
    survey, turns = Survey(maze, origin), 0
    while survey.values is None:
        survey.advance(deadline=0)
        turns += 1
    assert turns > 2
    if origin is None:
        names = np.unique(maze.regions[maze.floor], return_inverse=True)[1]
        assert np.array_equal(survey.values[maze.floor], names)
    else:
        moves = networkx.shortest_path_length(as_networkx(maze), origin)
        assert survey.values.tolist() == [moves.get(cell, -1) for cell in range(maze.grid.size)]


@pytest.mark.parametrize("shape", SHAPES)
def test_walls_thin_down_to_none(shape):
    maze = mazeviz.generate(size=(9, 6), seed=1, shape=shape)
    floors = []
    for walls in WALLS:
        pixels = pygame.surfarray.array3d(drawn(maze, View(walls=walls))[0].surface)
        floors.append(np.count_nonzero((pixels == DARK.floor).all(axis=2)))
        assert (pixels == DARK.rim).all(axis=2).any() == (walls != "none")
    assert floors == sorted(set(floors), reverse=True)


@pytest.mark.parametrize("name", PALETTES)
def test_a_palette_darkens_evenly_and_keeps_the_walls_in_sight(name):
    assert tuple(ramps()) == PALETTES
    colours = np.array([lab(colour, "typical") for colour in ramps()[name]])
    steps = np.linalg.norm(np.diff(colours, axis=0), axis=1)
    assert (np.diff(colours[:, 0]) < 0).all()
    assert steps.max() < 2 * steps.min()
    for theme in map(load_theme, ("dark", "light", "print")):
        assert min(contrast(theme.wall, colour) for colour in ramps()[name]) > 3
