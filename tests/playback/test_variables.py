"""The variables at the playhead are those of a plain run that is stopped there."""

import math
import random

import pytest

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.model.recipe import Recipe
from mazeviz.model.variables import Cell
from mazeviz.playback.scene import Scene
from mazeviz.playback.variables import variables_at
from mazeviz.running.jobs import Carving, Solving
from mazeviz.running.replay import is_on_show
from tests.support import run_of

RECURSIVE = """
from mazeviz import Carve, Drop

def generate(grid, rng):
    seen = {grid.cells[0]}
    yield Drop(grid.cells[0])
    yield from dig(grid, grid.cells[0], seen, 1)

def dig(grid, cell, seen, depth):
    for other in grid.neighbours(cell):
        if other not in seen:
            seen.add(other)
            yield Carve(cell, other)
            yield from dig(grid, other, seen, depth + 1)
"""


def finished(recipe, solver=None):
    run = run_of(recipe, solver)
    run.fill(math.inf)
    return run


def plain_locals(job):
    """After each step: the innermost algorithm's whole numbers, and the sizes of its containers."""
    part = next(job.parts())
    for event in part.events:
        inner = part.coroutine
        while (
            event.step and inner.gi_yieldfrom and is_on_show(inner.gi_yieldfrom.gi_code.co_filename)
        ):
            inner = inner.gi_yieldfrom
        if event.step:
            found = [item for item in inner.gi_frame.f_locals.items() if item[0] != "_"]
            numbers = {name: str(value) for name, value in found if type(value) is int}
            sized = (list, dict, set)
            yield numbers, {name: len(value) for name, value in found if isinstance(value, sized)}


def shown(run, step):
    variables = variables_at(Scene(run, (step, 0)))
    return {variable.name: variable for variable in variables.stack.calls[-1].variables}


@pytest.mark.parametrize("order", ["", "SWEN"])
@pytest.mark.parametrize("name", [*GENERATORS, *SOLVERS])
def test_they_equal_a_plain_run_in_any_order_of_asking(name, order):
    generator = "kruskal" if name in SOLVERS else name
    recipe = Recipe(generator, (12, 9), seed=2, loops=0.2, mud=0.2, order=order)
    run = finished(recipe, name if name in SOLVERS else None)
    job = Solving(run.maze, name, 2) if name in SOLVERS else Carving(run.plan.recipe)
    first = run.carving_steps if name in SOLVERS else 0
    expected = list(enumerate(plain_locals(job), first + 1))
    for step, (numbers, sizes) in random.Random(1).sample(expected, min(25, len(expected))):
        variables = shown(run, step)
        assert {name: str(variables[name].values[0][0]) for name in numbers} == numbers
        assert {name: variables[name].size for name in sizes} == sizes


def test_cells_are_told_from_other_numbers_and_changes_are_picked_out():
    run = finished(Recipe("kruskal", (6, 5), seed=1, loops=1, ends="corners"), "a-star")
    step = run.carving_steps + 2
    variables = shown(run, step)
    cells = {name for name, v in variables.items() if isinstance(v.values[0][0], Cell)}
    assert cells == {"start", "cell", "parent", "other", "g", "came_from", "frontier"}
    assert variables["g"].values[1] == (1, ": ", "1")
    assert [value[0] for value in variables["frontier"].values] == [6, 2, 7]
    changed = variables_at(Scene(run, (step, 0))).changed
    assert {"cell", "frontier", "g"} <= changed and not {"start", "parent", "f"} & changed


def test_a_students_recursion_shows_its_calls(tmp_path):
    (tmp_path / "mine.py").write_text(RECURSIVE)
    run = finished(Recipe(str(tmp_path / "mine.py"), (9, 1), seed=1))
    stack = variables_at(Scene(run, (9, 0))).stack
    assert stack.depth == 9 and {call.function for call in stack.calls} == {"dig"}
    cell, _, depth, _ = stack.calls[-2].variables
    assert (cell.values, depth.values) == (((6,),), (("7",),))
    stack = variables_at(Scene(run, (2, 0))).stack
    assert [(call.function, call.line) for call in stack.calls] == [("generate", 7), ("dig", 13)]
    run.close()


def test_a_second_run_that_goes_another_way_shows_nothing(tmp_path):
    (tmp_path / "mine.py").write_text(RECURSIVE)
    run = finished(Recipe(str(tmp_path / "mine.py"), (9, 1), seed=1))
    (tmp_path / "mine.py").write_text(RECURSIVE.replace("cells[0]", "cells[-1]"))
    assert variables_at(Scene(run, (3, 0))).absence == "differs"
    run.close()


def test_nothing_runs_again_on_a_large_maze():
    run = run_of(Recipe(size=60, seed=1))
    run.fill(10)
    run.carving.call_log = None
    assert variables_at(Scene(run, (5, 0))).absence == "large"
