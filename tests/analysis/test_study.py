import numpy as np
import pytest

import mazeviz
from mazeviz.analysis.studies.study import Study
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.model.recipe import Recipe
from tests.support import is_running, wait_for


def finished(study):
    while not study.done:
        study.poll(1)
    return study


@pytest.mark.parametrize("workers", [1, 3])
def test_any_number_of_workers_gives_the_mazes_of_generate(workers):
    names, options = ["binary-tree:ne", "no-gnaw:stack"], {"size": (3, 3), "ends": "corners"}
    study = finished(
        Study(StudyPlan(Recipe(seed=5, **options), names, 100, measures="depth"), workers)
    )
    assert (study.error, study.progress) == (None, 1)
    for index, name in enumerate(names):
        mazes = [mazeviz.generate(name, seed=seed, **options) for seed in range(5, 105)]
        assert study.results.rows[index] == [(maze.seed, mazeviz.measure(maze)) for maze in mazes]
        assert np.allclose(
            study.results.bias(index), np.mean([maze.opened for maze in mazes], axis=0)
        )
        lengths = [mazeviz.solve(maze, "bfs").moves for maze in mazes if maze.solvable]
        assert study.results.values(index, "solution_length").tolist() == lengths


def test_every_recipe_has_the_same_seeds_at_every_moment():
    names = ["binary-tree:ne", "aldous-broder"]  # one is many times quicker
    study = Study(StudyPlan(Recipe(size=12, seed=3), names, 300), 2)
    seen = []
    while not study.done:
        study.poll(1)
        seen.append(study.results)
    assert len({results.count for results in seen}) > 2
    for results in seen:
        for index in range(2):
            assert [row.seed for row in results.rows[index]] == list(range(3, 3 + results.count))
            assert len(results.values(index, "steps")) == results.count
            # Each of a tree's 143 passages is a side of two cells.
            assert results.bias(index).sum() == pytest.approx(286 if results.count else 0)


def test_cancel_kills_workers_in_the_middle_of_a_maze(tmp_path):
    slow = tmp_path / "slow.py"
    slow.write_text(
        "import os, time\nopen(f'{__file__}.{os.getpid()}', 'w').close()\ntime.sleep(1000)\n"
        "import mazeviz\ndef generate(grid, rng): yield\n"
    )
    study = Study(StudyPlan(series=[str(slow)], runs=5), workers=2)
    wait_for(lambda: len(list(tmp_path.glob("slow.py.*"))) == 2)
    workers = [int(path.suffix[1:]) for path in tmp_path.glob("slow.py.*")]
    assert all(map(is_running, workers))
    study.cancel()
    study.join()
    assert not any(map(is_running, workers))
    assert (study.done, study.error, study.results.rows) == (True, None, [[]])
    assert not study.results.bias(0).any()


def test_a_dead_worker_is_an_error(tmp_path):
    (tmp_path / "gone.py").write_text(
        "import os\nos._exit(3)\nimport mazeviz\ndef generate(grid, rng): yield\n"
    )
    study = finished(Study(StudyPlan(series=[str(tmp_path / "gone.py")], runs=5), workers=1))
    assert "stopped without a word" in str(study.error)
