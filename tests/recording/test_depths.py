"""Depths, as counted and as coloured, are those of the walls at the playhead."""

import math

import networkx
import pygame
import pytest

import mazeviz
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.model.recipe import Recipe
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import View
from mazeviz.recording import tape
from mazeviz.render.maze.cells.cell_colours import CellColours, pixel_of, ramp_colour
from mazeviz.render.paint import Painter
from mazeviz.render.panels.pane_group import PaneGroup
from mazeviz.render.theme import load_theme
from mazeviz.words.narration import counters
from tests.recording.test_seeking import recorded
from tests.replay import Walls, shapes_for
from tests.support import run_of

DARK = load_theme("dark")
CASES = [(name, shape) for name, record in GENERATORS.items() for shape in shapes_for(record)]


def scale_of(*scenes):
    group = PaneGroup(live=False)
    group.view = View(colour="depth")
    return group.look(Painter(pygame.Surface((1, 1)), DARK, 1), list(scenes))


def true_depths(name, run, **recipe):
    """For many steps before the last, the scene and what networkx finds."""
    walls, step = Walls(run.grid, GENERATORS[name].starts_from), 0
    for event in mazeviz.events(name, **recipe):
        walls.apply(event)
        step += event.step
        if event.step and step < run.steps and step % (1 + run.steps // 80) == 0:
            rooted = walls.first in walls.floor
            moves = networkx.shortest_path_length(walls.graph, walls.first) if rooted else {}
            yield Scene(run, (step, 0)), walls.floor, moves


@pytest.mark.parametrize("limit", [tape.SEARCH_LIMIT, 0])
@pytest.mark.parametrize(("name", "shape"), CASES)
def test_depths_are_true_of_each_step_or_not_given(name, shape, limit, monkeypatch):
    monkeypatch.setattr(tape, "SEARCH_LIMIT", limit)
    recipe = {"size": (13, 5), "seed": len(name), "shape": shape, "loops": 0.15}
    run = recorded(algorithm=name, **recipe)
    for scene, floor, moves in true_depths(name, run, **recipe):
        assert scene.depths or not (limit and moves)
        if scene.depths:
            assert scene.depths.deepest == max(moves.values(), default=0)
            assert all(scene.depths.moves[cell] == moves.get(cell, -1) for cell in floor)
    last = dict(counters(Scene(run, (run.steps, 0))))
    assert last["Deepest cell"] == str(mazeviz.measure(run.maze).depth)


@pytest.mark.parametrize("name", ["mouse", "no-check", "no-gnaw", "kruskal", "division"])
def test_each_cell_has_the_colour_of_its_depth_at_that_step(name):
    recipe = {"size": (9, 6), "seed": 3, "loops": 0.3}
    run, painted = recorded(algorithm=name, **recipe), CellColours()
    for scene, _, moves in true_depths(name, run, **recipe):
        look = scale_of(scene)
        assert look.scale >= max(moves.values())
        painted.update(scene, look, tiny=False, shaded=False, seen=None)
        for cell, depth in moves.items():
            drawn = int(painted.colours[cell]).to_bytes(4)[1:]
            wanted = pixel_of(ramp_colour(DARK, depth / look.scale)).to_bytes(3)
            assert list(drawn) == pytest.approx(list(wanted), abs=4)


def test_the_same_walls_have_the_same_depths_whatever_comes_later():
    runs = [recorded(algorithm=name, size=(12, 8), seed=2) for name in ("no-check", "mouse")]
    scenes = [Scene(run, (20, 0)) for run in runs]
    assert [dict(counters(scene))["Deepest cell"] for scene in scenes] == ["19", "19"]
    panes = [CellColours(), CellColours()]
    for pane, scene in zip(panes, scenes):
        pane.update(scene, scale_of(*scenes), tiny=False, shaded=False, seen=None)
    assert panes[0].colours.tolist() == panes[1].colours.tolist()


def test_a_large_maze_has_depths_until_its_first_loop_and_again_at_the_end():
    run = recorded(size=(80, 80), loops=0.01)
    carved, tree = run.maze.history.steps, mazeviz.generate(size=(80, 80), seed=5)
    said = [
        dict(counters(Scene(run, (s, 0))))["Deepest cell"] for s in (carved, carved + 1, run.steps)
    ]
    assert said == [f"{mazeviz.measure(tree).depth:,}", "–", f"{mazeviz.measure(run.maze).depth:,}"]


@pytest.mark.parametrize("algorithm", ["no-gnaw", "bsp", "division", "mouse", "kruskal"])
def test_a_finished_tape_numbers_each_carved_cell_once_and_no_other(algorithm):
    run = run_of(Recipe(algorithm, size=(14, 9), seed=3))
    run.fill(math.inf)
    order, born = run.carving.order, run.carving.born
    assert sorted(order.tolist()) == [-1] * (len(order) - born) + list(range(born))
    assert (run.carving.depths.moves[run.maze.distances(run.maze.history.first) < 0] == -1).all()
