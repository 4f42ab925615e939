"""Lets several runs of one recipe share its carving."""

import os
from collections import Counter

from mazeviz.model.recipe import Recipe
from mazeviz.recording.tape import CarvingTape
from mazeviz.running.catalogue import parse_spec


def _saved_at(recipe: Recipe) -> int:
    path = parse_spec(recipe.algorithm, solves=False).algorithm.path
    return os.stat(path).st_mtime_ns if os.path.isfile(path) else 0


class Carvings:
    """Each `take` is followed by a `release`, and the last release stops the tape."""

    def __init__(self, live: bool) -> None:
        self.live = live
        self._shared: dict[tuple[Recipe, int], CarvingTape] = {}
        self._holders: Counter[CarvingTape] = Counter()

    def take(self, recipe: Recipe, shared: bool) -> CarvingTape:
        key = recipe, _saved_at(recipe)
        tape = (shared and self._shared.get(key)) or CarvingTape(recipe, self.live)
        if shared:
            self._shared[key] = tape
        self._holders[tape] += 1
        return tape

    def release(self, tape: CarvingTape) -> None:
        self._holders[tape] -= 1
        if not self._holders[tape]:
            del self._holders[tape]
            self._shared = {key: kept for key, kept in self._shared.items() if kept is not tape}
            tape.discard()
