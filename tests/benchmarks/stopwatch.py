"""The real window and loop, with a script that runs before each frame."""

import time

import numpy as np

from mazeviz.app.window import Window
from tests.app.driver import launch_of
from tests.benchmarks.timing import child_processes, megabytes


class Timed(Window):
    """The script is a generator function of the window; each yield lets one frame run."""

    def __init__(self, script, **launch):
        super().__init__(launch_of(**{"window": (1920, 1080), **launch}))
        self._script, self.shown_at, self.costs = script(self), [], []
        self.peak_megabytes = 0  # with the workers; read now and then

    busy = True

    @property
    def screen(self):
        return self.tabs.screen

    def act(self, name):
        self.actions()[name].run()

    def frame(self, events, seconds):
        self._began = time.perf_counter()
        if next(self._script, "over") == "over":
            self.running = False
        super().frame(events, seconds)

    def _show(self):
        """A frame's cost leaves out the wait for its turn, and the display's own work."""
        self.costs.append(time.perf_counter() - self._began)
        super()._show()
        self.shown_at.append(time.perf_counter())
        if len(self.costs) % 20 == 0:
            sizes = [megabytes("VmRSS", process) for process in ["self", *child_processes()]]
            self.peak_megabytes = max(self.peak_megabytes, sum(sizes))

    def reset(self):
        self.shown_at, self.costs = [], []

    def summary(self):
        gaps = np.diff(self.shown_at)
        return (
            f"{len(gaps) / gaps.sum():3.0f} fps",
            f"{np.mean(gaps <= 2 / 60):6.1%} in two periods",
            f"median work {np.median(self.costs) * 1000:4.1f} ms",
            f"worst gap {gaps.max() * 1000:3.0f} ms",
        )


def during(seconds):
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        yield
