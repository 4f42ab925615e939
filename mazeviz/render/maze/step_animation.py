"""The current step, acted out: the mouse, the wall that it eats, its jumps, and highlights."""

import math
from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect, Vector2

from mazeviz.model import events as ev
from mazeviz.model.layers import CARVING
from mazeviz.playback.scene import Scene
from mazeviz.render.maze.camera import Viewport
from mazeviz.render.maze.marks import outline_cell
from mazeviz.render.paint import Painter
from mazeviz.render.sprites import PINK, mouse
from mazeviz.render.theme import Colour, Theme

MOUSE_FROM = 9  # pixels to a cell; on smaller cells the mouse is a marker
JUMP_LINGERS = 5  # steps


def shows_jumps(scene: Scene) -> bool:
    """In a search, the arc would read as a path."""
    return scene.algorithm.mouse or not scene.solving


def _ease(phase: float, begin: float, end: float) -> float:
    share = min(max((phase - begin) / (end - begin), 0), 1)
    return share * share * (3 - 2 * share)


def _arc(start: Vector2, end: Vector2, share: float) -> Vector2:
    bulge = (end - start).rotate(-90 if end.x >= start.x else 90) * share * (1 - share)
    return start.lerp(end, share) + bulge * 0.8


@dataclass
class StepAnimation:
    p: Painter
    view: Viewport
    scene: Scene
    theme: Theme
    line: int  # the width of a highlight in pixels

    def draw(self, phase: float) -> None:
        scene, event = self.scene, self.scene.event
        if event is None or isinstance(event, ev.Ends):
            return
        if scene.result and scene.result.outcome != "trapped":
            return
        self._highlight(event)
        jump = scene.last_jump(JUMP_LINGERS if scene.algorithm.mouse else 1)
        if jump and shows_jumps(scene):
            self._jump(self._at(jump[1]), self._at(jump[2]))
        if scene.actor() < 0:
            return
        walks = scene.algorithm.mouse or isinstance(event, ev.Eat)
        if walks and self.view.cell < MOUSE_FROM:
            self._marker(self._at(scene.actor()))
        elif walks:
            self._mouse(event, 1 if scene.mid_step else phase)
        elif isinstance(event, (*CARVING, ev.Visit, ev.Plug, ev.Drop, ev.Move)):
            self._outline(scene.actor())

    def _at(self, cell: int) -> Vector2:
        return Vector2(self.view.centre(cell))

    def _stroke(self, colour: Colour, start: Vector2, end: Vector2, width: float) -> None:
        self.p.line([start, end], colour, width)

    def _outline(self, cell: int) -> None:
        outline_cell(self.p, self.view, cell, self.theme.accent, self.theme.ink, self.line)

    def _frame(self, first: int, last: int) -> Rect:
        (left, top), (right, bottom) = self.view.outline(first)[0], self.view.outline(last)[2]
        return Rect(left, top, right - left, bottom - top).inflate(self.line, self.line)

    def _highlight(self, event: ev.Event) -> None:
        theme, view, span = self.theme, self.view, self.scene.span
        if span and view.grid.rectilinear:
            frame = self._frame(span[0], span[-1])
            self.p.canvas.box(frame, theme.trail, 0, self.line + 1)
        elif span:
            points = [self._at(cell) for cell in span[:: 1 + len(span) // 200]]
            for start, end in pairwise([points[0], *points]):
                self._stroke(theme.trail, start, end, max(self.line, view.cell / 4))
        if isinstance(event, ev.Room | ev.Reject | ev.Cut):
            frame = self._frame(event.cell, event.other)
            rejected = isinstance(event, ev.Reject)
            colour = theme.touched if rejected else theme.accent
            self.p.canvas.box(frame, colour, 0, self.line)
            if rejected:
                self.p.line([frame.topleft, frame.bottomright], colour, self.line)
                self.p.line([frame.topright, frame.bottomleft], colour, self.line)
        elif isinstance(event, ev.Build | ev.Keep):
            colour = theme.touched if isinstance(event, ev.Keep) else theme.accent
            self.p.line(
                [*view.wall_between(event.cell, event.other)], colour, view.wall + self.line
            )
        elif isinstance(event, ev.Push | ev.Pop):
            self._outline(event.other)

    def _jump(self, start: Vector2, end: Vector2) -> None:
        dashes = min(max(3, int(start.distance_to(end) / (7 * self.line))), 80)
        for colour, width in (self.theme.ink, self.line + 2), (self.theme.accent, self.line):
            for dash in range(dashes):
                a, b = (_arc(start, end, (dash + part) / dashes) for part in (0, 0.6))
                self._stroke(colour, a, b, width)
            self.p.circle(start, width + 1, colour)

    def _marker(self, place: Vector2) -> None:
        theme = self.theme
        rings = (4.5, theme.ink), (3.8, theme.accent), (2.2, theme.floor), (1, theme.ink)
        for radius, colour in rings:
            self.p.circle(place, radius * self.line, colour)

    def _heading(self, back: int) -> float:
        """The way that the mouse faced after a recent step, in degrees."""
        here = self.scene.actor(back)
        for earlier in range(back + 1, back + 4):
            if (there := self.scene.actor(earlier)) not in (here, -1) and here >= 0:
                return (self._at(here) - self._at(there)).as_polar()[1]
        return 0.0

    def _mouse(self, event: ev.Event, phase: float) -> None:
        scene, view = self.scene, self.view
        end = self._at(scene.actor())
        before = self._at(scene.actor(1)) if scene.actor(1) >= 0 else end
        moves = event.step and event.other == scene.actor()
        start = self._at(event.cell) if moves else before
        flight = 1.0
        if start != before or (isinstance(event, ev.Drop) and before != end):
            flight = _ease(phase, 0, 0.4)
            phase = max(0.0, (phase - 0.4) / 0.6)
        heading = (end - start).as_polar()[1] if end != start else self._heading(0)
        turn = (heading - self._heading(1) + 180) % 360 - 180
        heading -= turn * (1 - _ease(phase, 0, 0.25))
        progress = _ease(phase, 0.1, 1)
        if isinstance(event, CARVING) and phase < 1:
            progress = 0.04 * _ease(phase, 0, 0.25) + 0.96 * _ease(phase, 0.6, 1)
            heading += 10 * math.sin(phase * 60) * (0.25 < phase < 0.65)
            self._gnaw(event, phase)
        elif isinstance(event, ev.DeadEnd):
            heading += 40 * math.sin(phase * math.tau)
        place = start.lerp(end, progress)
        if flight < 1:
            place = _arc(before, end if isinstance(event, ev.Drop) else start, flight)
        elif isinstance(event, ev.Drop):
            place = end
        if scene.algorithm.hand and (touch := scene.latest(ev.Touch)):
            self._hand(place, touch.cell, touch.value)
        size = round(
            max(min(2.6 * view.cell, 1.7 * view.cell + 40), 48) * (1 + 0.4 * (0.1 < flight < 0.9))
        )
        image = mouse(size, round(heading / 10) % 36 * 10, scene.tally.steps % 2 * 2)
        # It is longer than a cell, so it hangs back, and its nose stays clear of the wall ahead.
        place = place - Vector2(max(0, size / 4 - view.cell * 0.42), 0).rotate(heading)
        self.p.stamp(image, place)

    def _gnaw(self, event: ev.Event, phase: float) -> None:
        """The layers already have the wall open, so draw what is left of it, and crumbs."""
        view = self.view
        a, b = map(Vector2, view.wall_between(event.cell, event.other))
        left = 1 - _ease(phase, 0.25, 0.7)
        middle = a.lerp(b, 0.5)
        if isinstance(event, ev.Carve) and phase < 0.85 and not view.grid.has_rings:
            # The cell beyond is hollowed out from the hole in its wall.
            far = self._at(event.other) * 2 - middle
            solid = [far.lerp(c, 1 - _ease(phase, 0.55, 0.85)) for c in view.outline(event.other)]
            inset = [self._at(event.other).lerp(c, 1 - (view.wall + 1) / view.cell) for c in solid]
            self.p.polygon(inset, self.theme.solid)
        for end in (a, b) if left else ():
            self._stroke(self.theme.wall, end, end.lerp(middle, left), view.wall)
        if 0.25 < phase < 0.9:
            for crumb in range(6):
                flown = view.cell * (phase - 0.1) * (0.5 + crumb % 3 / 8)
                place = middle + Vector2(flown, 0).rotate(crumb * 60 + event.cell * 37)
                self.p.circle(place, max(1, view.cell / 24), self.theme.rim)

    def _hand(self, place: Vector2, cell: int, side: int) -> None:
        a, b = map(Vector2, self.view.side(cell, side))
        # Round a corner the hand stays on the end of the wall that it last touched.
        hand = a.lerp(b, 0.5) if cell == self.scene.actor() else min(a, b, key=place.distance_to)
        if hand.distance_to(place) < 2 * self.view.pitch:
            self._stroke(self.theme.ink, place, hand, self.view.cell / 12)
            for radius, colour in (0.15, self.theme.ink), (0.11, PINK):
                self.p.circle(hand, self.view.cell * radius, colour)
