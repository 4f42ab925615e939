"""Carving live against `generate`, frames of large mazes against small, and seeking."""

import math
import random
import subprocess
import sys
import time

import numpy as np

import mazeviz
from mazeviz.model.recipe import Recipe
from tests.benchmarks.peers import limited, peers_of
from tests.benchmarks.stopwatch import Timed, during
from tests.benchmarks.timing import apart, child_processes, megabytes, row, seconds
from tests.support import ROOT


def _carve(side, seed):
    found = {"children": 0}

    def script(window):
        player, began = window.screen.player, time.perf_counter()
        while not player.scenes()[0].maze:
            children = child_processes() if len(window.costs) % 10 == 0 else []
            found["children"] = max(
                found["children"], sum(megabytes(process=pid) for pid in children)
            )
            yield
        found.update(time=time.perf_counter() - began, frames=window.summary(), peak=megabytes())
        player.pause()
        yield from during(1)
        window.reset()
        for _ in range(200):
            player.seek(random.randrange(player.landmark("carved")))
            yield
        found["seek"] = np.percentile(window.costs, [50, 99]) * 1000
        player.seek(player.landmark("carved") // 2)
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
    small = apart(_carve, 30, seed)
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
    _against_mazelib()


def _command(side):
    words = f"--size {side} --speed max --window 1920x1080 --exit-when-done".split()
    return seconds(subprocess.run, [sys.executable, ROOT / "main.py", *words], check=True)


def _against_mazelib():
    """Medians, since mazelib's time varies much with the depth of its maze."""
    mazelib = peers_of("backtracker")["mazelib"]
    turns = [(_command(2), _command(300), limited(mazelib, 300)) for _ in range(9)]
    empty, whole, theirs = np.median(turns, axis=0)
    for label, ours in ("less start-up", whole - empty), ("the whole command", whole):
        row(
            f"300x300 live at max, {label}",
            f"{ours:.2f} s",
            f"{theirs / ours:.1f}x mazelib's backtracker",
        )
