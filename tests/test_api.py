"""The Python interface, as a user meets it."""

import doctest
import os
import subprocess
import sys
from itertools import islice, zip_longest

import numpy as np
import pytest

import mazeviz
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from tests.model.samples import lines_run, specs
from tests.support import ROOT

EVERY_RUN = f"""
import mazeviz
generators = {specs(GENERATORS.values())}
runs = [list(mazeviz.events(spec, size=13, seed=7, loops=0.1)) for spec in generators]
maze = mazeviz.generate(size=8, seed=7, loops=0.3, mud=0.3, shape="hex")
runs += [mazeviz.solve(maze, spec) for spec in {specs(SOLVERS.values())}]
"""


def python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        text=True,
        check=True,
        cwd=ROOT,
        env=os.environ | environment,
    )


def test_importing_and_using_it_loads_no_heavy_library_and_prints_nothing():
    code = (
        "import sys, mazeviz; mazeviz.solve(mazeviz.generate());"
        "assert not {'pygame', 'PIL', 'reportlab', 'tqdm'} & set(sys.modules)"
    )
    done = python(code, PYGAME_HIDE_SUPPORT_PROMPT="")
    assert done.stdout + done.stderr == ""


def test_a_seed_gives_the_same_runs_in_another_process():
    here = {}
    exec(EVERY_RUN, here)
    assert python(EVERY_RUN + "print(runs)", PYTHONHASHSEED="5").stdout == f"{here['runs']}\n"


@pytest.mark.parametrize("name", GENERATORS)
def test_interleaved_runs_do_not_disturb_each_other(name):
    def run(seed):
        return mazeviz.events(name, size=14 if name == "aldous-broder" else 40, seed=seed)

    apart = list(zip_longest(list(run(1)), list(run(2))))
    assert list(zip_longest(run(1), run(2))) == apart
    assert any(one != other for one, other in apart)


def test_the_defaults_and_a_fresh_seed_that_can_be_used_again():
    maze = mazeviz.generate()
    again = mazeviz.generate("mouse:stack", size=(30, 20), seed=maze.seed, ends="edges")
    assert (maze.doors.tolist(), maze.start, maze.goals) == (
        again.doors.tolist(),
        again.start,
        again.goals,
    )
    assert len({mazeviz.generate(size=1).seed for _ in range(4)}) > 1


def test_a_seed_gives_the_maze_that_it_always_has():
    maze = mazeviz.generate("mouse:queue", size=(30, 20), seed=7)
    assert maze.gaps == ((0, 3), (569, 1))
    assert maze.doors[:12].tolist() == [2, 10, 12, 6, 14, 10, 10, 12, 6, 10, 10, 10]


def test_a_solver_takes_the_seed_of_the_maze_unless_given_one():
    maze = mazeviz.generate(seed=7, loops=0.5)
    assert mazeviz.solve(maze) == mazeviz.solve(maze, "backtrack", seed=7)
    assert mazeviz.solve(maze) != mazeviz.solve(maze, seed=0)


def test_the_events_are_those_of_the_maze():
    *events, ends = mazeviz.events("kruskal", size=6, seed=7)
    maze = mazeviz.generate("kruskal", size=6, seed=7)
    carved = [[event.cell, event.other] for event in events if isinstance(event, mazeviz.Carve)]
    assert sorted(map(sorted, carved)) == sorted(maze.passages().tolist())
    assert (ends.cell, ends.other) == (maze.start, *maze.goals)


def test_events_are_lazy():
    assert lines_run(lambda: list(islice(mazeviz.events(size=500, seed=1), 10))) < 30_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"algorithm": "kruskall"}, "unknown generator 'kruskall'; did you mean 'kruskal'"),
        ({"algorithm": "mouse:que"}, "did you mean 'queue'"),
        ({"algorithm": "prim:queue"}, "prim takes no option"),
        ({"algorithm": "bfs"}, "bfs is a solver"),
        ({"algorithm": 3}, "algorithm must be text"),
        ({"algorithm": "mouse:stack", "frontier": "queue"}, "contradicts mouse:stack"),
        ({"algorithm": "eller", "frontier": "queue"}, "eller has no frontier"),
        ({"algorithm": "prim", "switches": "5:queue"}, "no frontier to switch"),
        ({"switches": [(-1, "queue")]}, "step of 0 or more"),
        ({"size": 0}, "0x0 has no cells"),
        ({"size": (5, -1)}, "has no cells"),
        ({"size": "axb"}, "not a size"),
        ({"size": (2.5, 3)}, "size must be a whole number"),
        ({"size": np.array([2, 3])}, "size must be a whole number"),
        ({"size": (1, 2, 3)}, r"size must be \(columns, rows\)"),
        ({"size": (5_000_001, 1)}, "over the limit of 5,000,000"),
        ({"size": 10**12, "shape": "circle"}, "over the limit"),
        ({"size": (1, 3), "shape": "triangle"}, "single column"),
        ({"seed": "7"}, "seed must be a whole number"),
        ({"shape": "hexagon"}, "did you mean 'hex'"),
        ({"loops": 1.5}, "loops must be a number from 0 to 1"),
        ({"mud": float("nan")}, "mud must be a number from 0 to 1"),
        ({"ends": "zzz"}, "choose from edges, one-edge"),
        ({"endless": "no"}, "endless must be true or false"),
        ({"endless": True}, "mouse cannot be endless"),
        ({"text": "A", "mask": "a.png"}, "not both"),
        ({"sise": 3}, "unknown option 'sise'; did you mean 'size'"),
    ],
)
@pytest.mark.parametrize("function", [mazeviz.generate, mazeviz.events])
def test_a_bad_argument_raises_a_value_error_with_the_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(**arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"maze": "maze.txt"}, "solve needs a maze"),
        ({"solver": "astar"}, "did you mean 'a-star'"),
        ({"solver": "prim"}, "prim is a generator"),
        ({"seed": 1.5}, "seed must be a whole number"),
    ],
)
def test_a_bad_argument_to_solve(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        mazeviz.solve(**{"maze": mazeviz.generate(size=2)} | arguments)


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = str(ROOT / "docs" / "python.md")
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert attempted and not failed
