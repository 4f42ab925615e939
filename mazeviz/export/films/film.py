"""The frames of an animation, drawn as the window draws them."""

import math
import time
from collections.abc import Iterator

import pygame

from mazeviz.model.errors import BadInput
from mazeviz.playback.plan import Lineup
from mazeviz.playback.run import Run
from mazeviz.playback.scene import Scene
from mazeviz.render.paint import Painter
from mazeviz.render.panels.captions import caption
from mazeviz.render.panels.pane_group import PaneGroup, Surroundings
from mazeviz.render.theme import Theme
from mazeviz.words.findings import of_mazes, of_race

ENDLESS_SPEED = 60  # steps a second


class Film:
    def __init__(self, lineup: Lineup, theme: Theme, size: tuple[int, int], colouring: str) -> None:
        self._lineup, self._runs = lineup, lineup.runs(live=False)
        self._painter = Painter(
            pygame.Surface(size, depth=32), theme, min(size[0] / 1100, size[1] / 620)
        )
        self._stage = PaneGroup(live=False)
        self._stage.colouring = colouring
        self._steps: int | None = None

    def prepare(self) -> Iterator[None]:
        """Find the length of the timeline. Yields now and then, so that it can be cancelled."""
        if (carving := self._runs[0].carving) and carving.recipe.endless:
            return
        for run in self._runs:
            while not run.complete:
                run.fill(math.inf, time.monotonic() + 0.2)
                yield
            if run.error:
                raise run.error
        self._steps = max(run.steps for run in self._runs)
        if any(
            run.first_step for run in self._runs
        ):  # too long to keep: record it again as it plays
            self._runs = self._lineup.runs(live=False)

    def frames(self, count: int, rate: int) -> Iterator[pygame.Surface]:
        """The same surface each time."""
        steps = ENDLESS_SPEED * count // rate if self._steps is None else self._steps
        for frame in range(count):
            moment = steps * frame / (count - 1) if count > 1 else steps
            step = math.ceil(moment)
            for run in self._runs:
                run.fill(step + (frame == count - 1))
            phase = 1 - (step - moment) if steps < 2 * count else 1
            yield self._draw(
                [Scene(run, (step, 0)) for run in self._runs], phase, frame == count - 1
            )

    def _draw(self, scenes: list[Scene], phase: float, last: bool) -> pygame.Surface:
        p, several = self._painter, len(scenes) > 1
        p.surface.fill(p.theme.background)
        say = (_conclusion(self._runs, scenes) if last else caption(scenes[0])) if several else ""
        parts = Surroundings(counters=several)
        self._stage.draw(p, p.inset(p.surface.get_rect(), 14, 8), scenes, phase, parts, say)
        return p.surface


def _conclusion(runs: list[Run], scenes: list[Scene]) -> str:
    if runs[0].skip_carving:
        return of_race(scenes).sentence
    return of_mazes(
        [run.spec.title for run in runs], [run.maze for run in runs if run.maze]
    ).sentence


def check_length(duration: float, hold: float) -> None:
    if not 0 < duration <= 600:
        raise BadInput(f"the duration must be over 0 and at most 600 seconds, not {duration:g}")
    if not 0 <= hold <= 60:
        raise BadInput(f"the hold must be from 0 to 60 seconds, not {hold:g}")
