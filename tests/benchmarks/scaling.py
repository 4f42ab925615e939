"""Time and memory at ten times the cells, shapes against squares, and measuring against making."""

import tracemalloc

import mazeviz
from mazeviz.generators import GENERATORS
from mazeviz.solvers import SOLVERS
from tests.benchmarks.timing import best, row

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
    time = sum(best(job, times=2) for job in large) / sum(map(best, small))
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
    square = best(mazeviz.generate, size=316) / 316**2
    for shape, size in ("hex", 316), ("triangle", 316), ("circle", 180):
        cells = len(mazeviz.generate(shape=shape, size=size).cells)
        ratio = square / (best(mazeviz.generate, shape=shape, size=size) / cells)
        row(f"{shape}, {cells:,} cells", f"{ratio:.2f}x the speed of squares per cell")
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
