"""The frames of an animation, drawn as the window draws them."""

import math
from collections.abc import Iterator

import pygame

from mazeviz.common.errors import BadInput
from mazeviz.export.replay import Replay
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import READABLE
from mazeviz.playback.view import View
from mazeviz.render.paint import Painter
from mazeviz.render.theme import Theme

ENDLESS_SPEED = 60  # steps a second
UNFOLDING = 0.2  # the share of a film that its trees take, at the end


class Film:
    """It runs from the view's step to the end."""

    def __init__(self, plan: Plan, view: View, theme: Theme, size: tuple[int, int]) -> None:
        self.replay = Replay(plan, view)
        scale = min(size[0] / 1100, size[1] / 620)
        self._painter = Painter(pygame.Surface(size, depth=32), theme, scale)
        self._first = 0
        self._last: int | None = None

    def prepare(self) -> Iterator[None]:
        """Find the length of the timeline. Yields now and then, so that it can be cancelled."""
        player, view = self.replay.player, self.replay.view
        yield from self.replay.go_to(view.step)
        self._first = player.step
        if player.plan.recipe.endless:
            return
        yield from self.replay.record(math.inf)
        if player.error:
            raise player.error
        self._last = player.last
        if player.first:  # too long to keep, so it is recorded again as it plays
            self.replay = Replay(player.plan, view)

    def frames(self, count: int, rate: int) -> Iterator[pygame.Surface]:
        """The same surface each time."""
        p, player = self._painter, self.replay.player
        steps = ENDLESS_SPEED * count // rate if self._last is None else self._last - self._first
        playing = count - (int(count * UNFOLDING) if self.replay.view.show == "tree" else 0)
        quick = steps > READABLE * playing / rate
        for frame in range(count):
            played = steps * frame / (playing - 1) if frame < playing - 1 else steps
            step = self._first + math.ceil(played)
            player.record(step + (played == steps))
            player.seek(step)
            if frame >= playing:
                self.replay.unfold((frame + 1 - playing) / (count - playing))
            phase = 1 - (math.ceil(played) - played) if steps < 2 * count else 1
            p.fill(p.canvas.rect, p.theme.background)
            self.replay.draw(p, p.inset(p.canvas.rect, 14, 8), phase, still=False, quick=quick)
            yield p.surface


def check_length(duration: float, hold: float) -> None:
    if not all(isinstance(seconds, int | float) for seconds in (duration, hold)):
        raise BadInput("the duration and the hold must be numbers of seconds")
    if not 0 < duration <= 600:
        raise BadInput(f"the duration must be over 0 and at most 600 seconds, not {duration:g}")
    if not 0 <= hold <= 60:
        raise BadInput(f"the hold must be from 0 to 60 seconds, not {hold:g}")
