"""Statistics of the generators, and how their work grows."""

from collections import Counter

import numpy as np
import pytest

from mazeviz import Carve, generate
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.model.rng import Rng
from mazeviz.model.shapes import new_grid
from tests.model.samples import lines_run, only

# Percent of cells that are dead ends, and that are on the path from corner to corner: means of 60
# mazes of 100x100 from Walter Pullen's Daedalus 3.5. Then the mazes to make here, and the margin
# for their mean solution, which is about three standard errors.
PUBLISHED = {
    "backtracker": (10.0, 18.3, 12, 5.5),
    "eller": (29.0, 4.2, 12, 0.5),
    "sidewinder": (27.7, 2.6, 8, 0.12),
    "binary-tree": (25.0, 2.0, 8, 0.02),
    "wilson": (29.4, 4.5, 6, 1.4),
    "aldous-broder": (29.4, 4.5, 2, 2.4),
    "kruskal": (30.5, 4.1, 6, 0.8),
    "prim": (35.4, 2.3, 6, 0.2),
    "hunt-and-kill": (10.2, 9.1, 20, 1.7),
}


def dead_end_percent(maze):
    return 100 * np.mean(np.bincount(maze.passages().ravel()) == 1)


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_published_dead_ends_and_solutions(name):
    dead_ends, solution, count, margin = PUBLISHED[name]
    mazes = [generate(name, size=100, seed=seed) for seed in range(count)]
    shares = [dead_end_percent(maze) for maze in mazes]  # their standard deviation is 0.3 at most
    assert np.mean(shares) == pytest.approx(dead_ends, abs=0.2 + 3 * 0.3 / count**0.5)
    cells = [maze.distances(0)[-1] + 1 for maze in mazes]
    assert np.mean(cells) / 100 == pytest.approx(solution, abs=margin)


@pytest.mark.parametrize(
    ("name", "uniform"),
    [("wilson", True), ("aldous-broder", True), ("backtracker", False), ("kruskal", False)],
)
def test_which_generators_are_uniform_on_3x3(name, uniform):
    grid, rng, expected = new_grid("square", 3, 3), Rng(1, "test"), 40
    counts = Counter(
        frozenset(1 << e.cell | 1 << e.other for e in only(GENERATORS[name].run(grid, rng), Carve))
        for _ in range(192 * expected)
    )
    observed = np.array([*counts.values(), *[0] * (192 - len(counts))])
    chi_square = ((observed - expected) ** 2 / expected).sum()
    assert (chi_square < 257) == uniform  # p = 0.001 with 191 degrees of freedom


@pytest.mark.parametrize("name", sorted(GENERATORS.keys() - {"wilson", "aldous-broder"}))
def test_ten_times_the_cells_take_about_ten_times_the_work(name):
    for sizes in [(16, 50), ((1, 150), (1, 1500)), ((80, 2), (800, 2)), ((2, 80), (2, 800))]:
        small, large = (lines_run(generate, name, size=size, seed=1) for size in sizes)
        assert large < 13 * small
