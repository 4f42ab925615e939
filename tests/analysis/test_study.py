import multiprocessing

import numpy as np
import pytest

import mazeviz
from mazeviz.analysis.study import Study
from mazeviz.model.recipe import Recipe


def finished(study):
    while not study.done:
        study.poll(1)
    return study


@pytest.mark.parametrize("workers", [1, 3])
def test_any_number_of_workers_gives_the_mazes_of_generate(workers):
    names, options = ["binary-tree:ne", "no-gnaw:stack"], {"size": (3, 3), "ends": "corners"}
    study = finished(Study([Recipe(name, seed=5, **options) for name in names], 100, workers))
    assert (study.error, study.progress) == (None, 1)
    for index, name in enumerate(names):
        mazes = [mazeviz.generate(name, seed=seed, **options) for seed in range(5, 105)]
        assert study.rows[index] == [(maze.seed, mazeviz.measure(maze)) for maze in mazes]
        assert np.allclose(study.bias(index), np.mean([maze.opened for maze in mazes], axis=0))
        lengths = [mazeviz.solve(maze, "bfs").moves for maze in mazes if maze.solvable]
        assert study.values(index, "solution_length").tolist() == lengths


def test_cancel_kills_workers_in_the_middle_of_a_maze(tmp_path):
    slow = tmp_path / "slow.py"
    slow.write_text(
        "import time, mazeviz\n"
        "def generate(grid, rng):\n"
        "    for cell in grid.cells:\n"
        "        time.sleep(1)\n"
        "        yield mazeviz.Drop(cell)\n"
    )
    others = set(multiprocessing.active_children())
    study = Study([Recipe(name, seed=1) for name in ("prim", str(slow))], 5, workers=2)
    assert not study.bias(0).any()
    while not study.poll(1):
        pass
    assert len(set(multiprocessing.active_children()) - others) == 2
    study.cancel()
    study.join()
    assert set(multiprocessing.active_children()) <= others
    assert (study.done, study.error, study.rows[1]) == (True, None, [])


def test_a_dead_worker_is_an_error(tmp_path):
    (tmp_path / "gone.py").write_text("import os\nos._exit(3)\n")
    study = finished(Study([Recipe(str(tmp_path / "gone.py"), seed=1)], 5, workers=1))
    assert "stopped without a word" in str(study.error)
