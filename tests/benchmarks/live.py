"""Carving live against `generate`, frames of large mazes against small, and seeking."""

import math
import multiprocessing
import random
import time

import numpy as np

import mazeviz
from mazeviz.model.recipe import Recipe
from tests.benchmarks.peers import mazelib_seconds
from tests.benchmarks.stopwatch import Timed, during
from tests.benchmarks.timing import apart, megabytes, row, seconds


def _carve(side, seed):
    found = {"children": 0}

    def script(window):
        player, began = window.screen.player, time.perf_counter()
        while not player.scenes()[0].maze:
            children = multiprocessing.active_children() if len(window.costs) % 10 == 0 else []
            found["children"] = max(
                found["children"], sum(megabytes(process=c.pid) for c in children)
            )
            yield
        found.update(time=time.perf_counter() - began, frames=window.summary(), peak=megabytes())
        player.pause()
        yield from during(1)
        window.reset()
        for _ in range(200):
            player.seek(random.randrange(player.runs[0].carving_steps))
            yield
        found["seek"] = np.percentile(window.costs, [50, 99]) * 1000
        player.seek(player.runs[0].carving_steps // 2)
        player.speed = 15
        player.play()
        yield
        window.reset()
        yield from during(3)
        found["frame"] = np.mean(window.costs)

    Timed(script, recipe=Recipe(size=side, seed=seed), speed=math.inf).run()
    return found


def run():
    seed = random.randrange(10**6)
    small, middle = (apart(_carve, side, seed) for side in (30, 300))
    turns = [
        (apart(_carve, 1000, seed), seconds(mazeviz.generate, size=1000, seed=seed))
        for _ in range(3)
    ]
    large, alone = (
        min((live for live, _ in turns), key=lambda live: live["time"]),
        min(t for _, t in turns),
    )
    row("1000x1000 live at max", f"{large['time']:.1f} s", f"{large['time'] / alone:.2f}x generate")
    row("  its frames", *large["frames"])
    row("  peak memory, with the child process", f"{large['peak'] + large['children']:.0f} MB")
    row(
        "  a frame with a seek to anywhere",
        "median {:.0f} ms, 99 % within {:.0f} ms".format(*large["seek"]),
    )
    row(
        "a frame at 1000x1000",
        f"{large['frame'] * 1000:.1f} ms",
        f"{large['frame'] / small['frame']:.2f}x one at 30x30",
    )
    row(
        "300x300 live at max",
        f"{mazelib_seconds('backtracker', 300) / middle['time']:.1f}x mazelib's backtracker",
    )
