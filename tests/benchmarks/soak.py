"""Ten minutes of back-to-back mazes, and of endless Eller: memory must stay flat."""

import math
import time
from concurrent.futures import ThreadPoolExecutor

from mazeviz.model.recipe import Recipe
from tests.benchmarks.stopwatch import Timed
from tests.benchmarks.timing import apart, megabytes, row

MINUTES = 10


def _soak(endless):
    sizes = []

    def script(window):
        for _ in range(MINUTES):
            deadline = time.monotonic() + 60
            while time.monotonic() < deadline:
                if window.screen.player.finished:
                    window.act("new")
                yield
            sizes.append(f"{megabytes('VmRSS'):.0f}")

    recipe = Recipe("eller", endless=True) if endless else Recipe(size=60)
    assert Timed(script, recipe=recipe, speed=math.inf).run() == 0
    return sizes


def run():
    with ThreadPoolExecutor() as pool:
        results = pool.map(apart, [_soak, _soak], [False, True])
        for label, sizes in zip(["back-to-back mazes", "endless Eller"], results):
            row(f"{label}, MB after each minute", *sizes)
