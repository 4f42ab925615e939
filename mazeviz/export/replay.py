"""A plan played away from the window, and drawn as the window draws it."""

import math
from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect

from mazeviz.common.errors import BadInput
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import LOOK_AHEAD, Player
from mazeviz.playback.run import flagged
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import View, past_the_end
from mazeviz.recording.chunks import JUMP
from mazeviz.render.maze.tree import TreePicture, lay_out, tree_source
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.panels.pane_group import MAZE_ALONE, PaneGroup, Surroundings
from mazeviz.render.panels.table import draw_table_below
from mazeviz.running.jobs import Result
from mazeviz.words.findings import Outcome, of_mazes, of_race
from mazeviz.words.gist import so_far

TURN = 0.2  # seconds of recording between two chances to cancel


class Replay:
    def __init__(self, plan: Plan, view: View) -> None:
        self.player = Player(plan)
        self.player.indexed = view.show == "arrays"
        self.view = replace(view, colour=plan.colouring(view))
        self._panes = PaneGroup(live=False)
        self._panes.view = self.view

    @property
    def results(self) -> list[Result]:
        """What the solvers have found by now."""
        return [scene.result for scene in self.player.scenes() if scene.result]

    def record(self, step: float) -> Iterator[None]:
        """Up to a step. Yields now and then, so that it can be cancelled."""
        while not self.player.complete and self.player.last < step:
            self.player.record(step, TURN)
            yield

    def go_to(self, wanted: int | str) -> Iterator[None]:
        """Go to a step or a landmark, or refuse one that never comes."""
        player = self.player
        endless = player.plan.recipe.endless
        if endless and isinstance(wanted, str):
            raise BadInput(f"an endless maze needs a number for its step, not {wanted!r}")
        while (step := player.landmark(wanted) if isinstance(wanted, str) else wanted) is None:
            yield from self.record(player.last + LOOK_AHEAD)
        # The window reads ahead too, and takes its legend and colour scale from what is to come.
        yield from self.record(step + (1 if endless else LOOK_AHEAD))
        if player.error and step >= player.last:
            raise player.error
        if step > player.last:
            raise BadInput(past_the_end(step, player.last))
        player.seek(step)

    def go_to_stop(self) -> Iterator[None]:
        """Go to where the view's play ends, which is never before it starts nor past the end."""
        steps = []
        for moment in self.view.step, "end" if self.view.stop is None else self.view.stop:
            if isinstance(moment, int):
                yield from self.record(moment)
                moment = min(moment, self.player.last)
            yield from self.go_to(moment)
            steps.append(self.player.step)
        self.player.seek(max(steps))

    def go_to_question(self) -> None:
        """From where play stops, go back to just before its first jump, or else to its start."""
        player, stop = self.player, self.player.step
        player.seek(self.view.step)
        if jump := player.find(flagged(JUMP), stop):
            player.seek(jump[0] - 1)

    def unfold(self, share: float) -> None:
        """From the mazes, 0, to their trees, 1."""
        if any(scene.search for scene in self.player.scenes()):
            self.player.record(math.inf)  # the whole search gives each node its place
        sources = [tree_source(scene) for scene in self.player.scenes()]
        if not all(sources):
            step = self.player.step
            raise BadInput(f"only a finished maze has a tree, and step {step:,} is still carving")
        self._panes.trees = self._panes.trees or [TreePicture(lay_out(s)) for s in sources if s]
        self._panes.unfolded = share

    def draw(
        self, p: Painter, rect: Rect, phase: float = 1, still: bool = True, quick: bool = False
    ) -> None:
        """A film's frame is not `still`: it keeps one layout, and may be too `quick` to read."""
        scenes, rect = self.player.scenes(), rect.copy()
        compares = len(scenes) > 1 and not self.view.bare
        parts = Surroundings(next_out=not self.view.predict, quick=quick)
        if still and not self.view.bare:
            corner = p.cut(rect, "bottom", 16).midright
            p.text(f"Step {self.player.step:,}", corner, SMALL, p.theme.muted, "midright")
        outcome = self._outcome(scenes) if compares and self.player.finished else None
        say = outcome.sentence if outcome else so_far(scenes) if compares else ""
        if outcome and still and not self._panes.unfolded:
            draw_table_below(p, rect, outcome.heads, outcome.rows)
            parts = replace(parts, frontier=False, counters=False)
        self._panes.draw(p, rect, scenes, phase, parts, say)

    def draw_maze_alone(self, p: Painter, rect: Rect) -> None:
        self._panes.title = "The maze"
        self._panes.draw(p, rect, self.player.scenes(), 1, MAZE_ALONE)

    def _outcome(self, scenes: list[Scene]) -> Outcome:
        if not self.player.plan.recipes:
            return of_race(scenes)
        mazes = [scene.maze for scene in scenes if scene.maze]
        return of_mazes([scene.spec.title for scene in scenes], mazes)
