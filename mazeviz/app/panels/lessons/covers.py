"""The pictures on lessons' cards."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from mazeviz.export.replay import Replay
from mazeviz.lessons.reading import Lesson
from mazeviz.playback.plan import Plan, SideBySidePlan, single
from mazeviz.playback.view import View
from mazeviz.render.paint import Painter
from mazeviz.render.theme import Theme
from mazeviz.workers.task import Background

LIGHT = 1100  # cells; a larger maze is drawn in another process
KEPT = 60  # pictures


def _subject(lesson: Lesson) -> tuple[Plan, View]:
    """The last pane of the chosen page, or of the last with a maze, where its play stops."""
    page = max(reversed(lesson.pages), key=lambda page: (page.cover, not page.study))
    plan = replace(page.plan, solvers=page.plan.solvers[-1:])
    if isinstance(plan, SideBySidePlan):
        plan = single(plan.recipes[-1], None)
    stop = "end" if page.view.stop == "difference" else page.view.stop
    return plan, replace(page.view, stop=stop, bare=True, show="maze")


def _pixels(plan: Plan, view: View, size: tuple[int, int], theme: Theme, scale: float) -> bytes:
    replay, p = Replay(plan, view), Painter(Surface(size), theme, scale)
    for _ in replay.go_to_stop():
        pass
    p.surface.fill(theme.background)
    replay.draw(p, p.surface.get_rect())
    return pygame.image.tobytes(p.surface, "RGB")


class Covers:
    """One is drawn at a time, so that no frame pays for them all."""

    def __init__(self) -> None:
        self._pictures: dict[object, Surface] = {}
        self._drawing = Background(_pixels)
        self.busy = True

    def begin_frame(self) -> None:
        self.busy = False

    def draw(self, p: Painter, rect: Rect, lesson: Lesson) -> None:
        p.fill(rect, p.theme.background)
        if not lesson.pages or min(rect.size) < 32:
            return
        plan, view = _subject(lesson)
        look = plan, view, rect.size, p.theme, p.scale
        if look not in self._pictures and not self.busy:
            self.busy = True
            self._drawing.update(*look, heavy=plan.grid.size > LIGHT)
            if pixels := self._drawing.value:
                self._pictures = dict([*self._pictures.items()][-KEPT:])
                self._pictures[look] = pygame.image.frombytes(pixels, rect.size, "RGB")
                self._drawing.clear()
        if look in self._pictures:
            p.surface.blit(self._pictures[look], rect)
