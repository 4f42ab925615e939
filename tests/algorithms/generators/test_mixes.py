"""Frontiers that mix their orders."""

import inspect
import re
from collections import Counter

import numpy as np
import pytest

import mazeviz
from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.generators.growing_tree import growing_tree
from mazeviz.model import events as ev
from mazeviz.model.orders import dial, shares
from mazeviz.model.rng import Rng
from mazeviz.playback.scene import Scene
from mazeviz.running.catalogue import parse_spec
from mazeviz.words.narration import narrate
from tests.model.samples import lines_run
from tests.recording.test_seeking import recorded


def test_each_pop_draws_its_order_by_weight():
    frontier, waiting, ends = Frontier("stack5+queue3+random2", Rng(1, "test")), [], Counter()
    for cell in range(6000):
        frontier.push(cell, cell)
        waiting.append(cell)
    for _ in range(4000):
        place = waiting.index(frontier.pop().cell)
        ends[{0: "queue", len(waiting) - 1: "stack"}.get(place, "random")] += 1 / 4000
        del waiting[place]
    assert ends == pytest.approx({"stack": 0.5, "queue": 0.3, "random": 0.2}, abs=0.025)


# Means of 400 mazes of 30x30 from a separate implementation: depth, and percent of dead ends.
@pytest.mark.parametrize(
    ("name", "percent", "depth", "dead_ends"),
    [
        ("mouse", 25, 332, 10.2),
        ("mouse", 75, 217, 10.1),
        ("growing-tree", 10, 286, 10.8),
        ("growing-tree", 50, 104, 17.4),
        ("growing-tree", 75, 52, 25.0),
        ("growing-tree", 100, 44, 8.0),
    ],
)
def test_the_figures_along_the_dial(name, percent, depth, dead_ends):
    mazes = [mazeviz.generate(name, frontier=dial(percent), size=30, seed=s) for s in range(60)]
    found = np.array([(m.depth, m.dead_ends / 9) for m in map(mazeviz.measure, mazes)])
    margins = 3.5 * found.std(axis=0) / 60**0.5
    assert (abs(found.mean(axis=0) - (depth, dead_ends)) < margins).all()


@pytest.mark.parametrize("order", ["stack", "queue", "random"])
def test_a_mix_of_one_order_is_that_order(order):
    plain, mixed = (mazeviz.generate(f"mouse:{order}{weight}", seed=3) for weight in ("", "40"))
    assert mixed.recipe == plain.recipe and np.array_equal(mixed.doors, plain.doors)


def test_a_mix_is_titled_and_saved(tmp_path):
    assert parse_spec("mouse:queue3+stack7").title == "Mouse with 70 % stack, 30 % queue"
    maze = mazeviz.generate("mouse:stack7+queue3", switches="50:stack1+random1", seed=2)
    mazeviz.save(maze, tmp_path / "a.json")
    recipe = mazeviz.load(tmp_path / "a.json").recipe
    assert recipe.algorithm == "mouse:stack70+queue30"
    assert recipe.switches == ((50, "stack50+random50"),)


def test_taking_from_the_middle_costs_no_more_in_a_large_frontier():
    spec = "mouse:stack10+random90"
    small, large = (lines_run(mazeviz.generate, spec, size=size, seed=1) for size in (16, 50))
    assert large < 13 * small


@pytest.mark.parametrize("order", ["stack50+queue50", "queue60+random40", "stack1+queue1+random1"])
@pytest.mark.parametrize("name", ["mouse", "growing-tree"])
def test_the_narration_says_which_end_a_pop_used(name, order):
    run = recorded(algorithm=f"{name}:{order}", size=(9, 8))
    waiting, steps, true, heard = [], 0, set(), set()
    for event in mazeviz.events(f"{name}:{order}", size=(9, 8), seed=5):
        if isinstance(event, ev.Push):
            waiting.append((event.cell, event.other))
        if isinstance(event, ev.Pop):
            entry = event.cell, event.other
            ends = {"newest": waiting[-1], "oldest": waiting[0]}
            true = {word for word in ends if ends[word] == entry} | {"random"}
            waiting.remove(entry)
        steps += event.step
        if isinstance(event, ev.Carve) and true:
            word = re.search("newest|oldest|random", narrate(Scene(run, (steps, 0))))[0]
            assert word in true
            heard.add({"newest": "stack", "oldest": "queue"}.get(word, word))
            true = set()
    assert heard == set(shares(order))


def test_a_students_file_gets_the_mix(tmp_path):
    path = tmp_path / "mine.py"
    source = inspect.getsource(growing_tree).partition("\n")[2]
    imports = "from mazeviz.model.events import Carve, DeadEnd, Drop"
    path.write_text(f"{imports}\ndef generate(grid, rng, frontier):\n{source}")
    own, built_in = (
        mazeviz.generate(f"{name}:stack1+queue3", seed=1) for name in (path, "growing-tree")
    )
    assert np.array_equal(own.doors, built_in.doors)
