"""Gives each run of a student's code its own state of `random` and of numpy's global generator.

Swapping the states takes much longer than an event, so a run's stay in place between its steps:
mazeviz itself never draws on them. Whoever hands control to the calling program in the middle of
a run calls `restore_chance` first.
"""

import random
import threading
from collections.abc import Callable
from typing import Any

import numpy as np


class Chance:
    def __init__(self, seed: str | None) -> None:
        """With no seed, it stands for the states of the calling program."""
        self._states: Any = None
        if seed is not None:
            python = random.Random(seed)
            numpy = np.random.RandomState(int(python.random() * 2**32))
            self._states = python.getstate(), numpy.get_state(legacy=False)

    def call(self, step: Callable[[], Any]) -> Any:
        """Run a step of the student's code."""
        with _lock:
            if _in_place is not self:
                self.put_in_place()
            _callers.append(self)
            try:
                return step()
            finally:
                _callers.pop()

    def put_in_place(self) -> None:
        global _in_place
        _in_place._states = random.getstate(), np.random.get_state(legacy=False)
        random.setstate(self._states[0])
        np.random.set_state(self._states[1])
        _in_place = self


_lock = threading.RLock()
_in_place = Chance(None)
_callers = [_in_place]  # a student's code may itself run another file


def restore_chance() -> None:
    """Put back the states of whoever called mazeviz."""
    with _lock:
        if _in_place is not _callers[-1]:
            _callers[-1].put_in_place()
