"""Time and memory at ten times the cells, shapes against squares, and measuring against making."""

import tracemalloc
from functools import partial

import mazeviz
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from tests.benchmarks.timing import best, by_turns, row

SIDES = 100, 316
SUPERLINEAR = {"aldous-broder", "random-mouse"}


def _peak(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _growth(label, small, large):
    """Each is a list of jobs, on different seeds."""
    smalls, larges = zip(*(by_turns(*jobs, times=3) for jobs in zip(small, large)))
    time = sum(larges) / sum(smalls)
    row(
        f"{label}, 10x the cells",
        f"time {time:4.1f}x",
        f"memory {_peak(large[0]) / _peak(small[0]):4.1f}x",
    )


def run():
    for name in [name for name in GENERATORS if name not in SUPERLINEAR]:
        seeds = range(4 if name == "wilson" else 1)
        _growth(
            name,
            *(
                [lambda n=name, s=side, k=k: mazeviz.generate(n, size=s, seed=k) for k in seeds]
                for side in SIDES
            ),
        )
    mazes = [
        [mazeviz.generate(size=side, seed=k, ends="farthest") for k in range(2)] for side in SIDES
    ]
    for name in [name for name in SOLVERS if name not in SUPERLINEAR]:
        _growth(
            name, *([lambda n=name, m=maze: mazeviz.solve(m, n) for maze in some] for some in mazes)
        )
    for shape, size in ("hex", 316), ("triangle", 316), ("circle", 180):
        cells = len(mazeviz.generate(shape=shape, size=size).cells)
        square, other = by_turns(
            partial(mazeviz.generate, size=316), partial(mazeviz.generate, shape=shape, size=size)
        )
        row(
            f"{shape}, {cells:,} cells",
            f"{square / 316**2 / (other / cells):.2f}x the speed of squares per cell",
        )
    for name in "mouse", "binary-tree":
        for side in 30, 300:
            for loops in 0, 0.05:
                made = [mazeviz.generate(name, size=side, loops=loops) for _ in range(3)]
                measuring = min(best(mazeviz.measure, maze, times=1) for maze in made)
                making = best(mazeviz.generate, name, size=side, loops=loops)
                row(
                    f"measure {name} {side}x{side}, loops {loops}",
                    f"{measuring / making:.2f}x generate",
                )
