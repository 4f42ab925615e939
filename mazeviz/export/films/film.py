"""The frames of an animation, drawn as the window draws them."""

import math
from collections.abc import Iterator
from dataclasses import replace

import pygame

from mazeviz.model.errors import BadInput
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import READABLE, Player
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import View
from mazeviz.render.paint import Painter
from mazeviz.render.panels.pane_group import PaneGroup, Surroundings
from mazeviz.render.theme import Theme
from mazeviz.running.jobs import Result
from mazeviz.words.findings import of_mazes, of_race
from mazeviz.words.gist import so_far

ENDLESS_SPEED = 60  # steps a second


class Film:
    def __init__(self, plan: Plan, view: View, theme: Theme, size: tuple[int, int]) -> None:
        self._player = Player(plan)
        scale = min(size[0] / 1100, size[1] / 620)
        self._painter = Painter(pygame.Surface(size, depth=32), theme, scale)
        self._panes = PaneGroup(live=False)
        self._panes.view = replace(view, colour=plan.colouring(view))
        self._steps: int | None = None

    @property
    def results(self) -> list[Result]:
        """What the solvers had found by the last frame."""
        return [scene.result for scene in self._player.scenes() if scene.result]

    def prepare(self) -> Iterator[None]:
        """Find the length of the timeline. Yields now and then, so that it can be cancelled."""
        player = self._player
        if player.plan.recipe.endless:
            return
        while not player.complete:
            player.record(math.inf, 0.2)
            yield
        if player.error:
            raise player.error
        self._steps = player.last
        if player.first:  # too long to keep, so it is recorded again as it plays
            self._player = Player(player.plan)

    def frames(self, count: int, rate: int) -> Iterator[pygame.Surface]:
        """The same surface each time."""
        steps = ENDLESS_SPEED * count // rate if self._steps is None else self._steps
        for frame in range(count):
            moment = steps * frame / (count - 1) if count > 1 else steps
            step, last = math.ceil(moment), frame == count - 1
            self._player.record(step + last)
            self._player.seek(step)
            yield self._draw(
                1 - (step - moment) if steps < 2 * count else 1,
                last,
                quick=steps > READABLE * count / rate,
            )

    def _draw(self, phase: float, last: bool, quick: bool) -> pygame.Surface:
        p, scenes = self._painter, self._player.scenes()
        several = len(scenes) > 1
        p.surface.fill(p.theme.background)
        say = (self._conclusion(scenes) if last else so_far(scenes)) if several else ""
        rect = p.inset(p.surface.get_rect(), 14, 8)
        self._panes.draw(p, rect, scenes, phase, Surroundings(quick=quick), say)
        return p.surface

    def _conclusion(self, scenes: list[Scene]) -> str:
        if not self._player.plan.recipes:
            return of_race(scenes).sentence
        mazes = [scene.maze for scene in scenes if scene.maze]
        return of_mazes([scene.spec.title for scene in scenes], mazes).sentence


def check_length(duration: float, hold: float) -> None:
    if not 0 < duration <= 600:
        raise BadInput(f"the duration must be over 0 and at most 600 seconds, not {duration:g}")
    if not 0 <= hold <= 60:
        raise BadInput(f"the hold must be from 0 to 60 seconds, not {hold:g}")
