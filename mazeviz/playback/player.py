"""The owner of a plan's runs: it records them, and moves them through time in lockstep."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from mazeviz.common.arrays import Ints
from mazeviz.common.errors import AlgorithmError
from mazeviz.model.maze import Maze, Verdict
from mazeviz.model.recipe import Recipe
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.landmarks import first_difference, landmark
from mazeviz.playback.plan import Plan
from mazeviz.playback.run import Moment, Picks, Run, flagged, runs_of
from mazeviz.playback.scene import Scene
from mazeviz.playback.view import View
from mazeviz.recording.chunks import DEAD_END
from mazeviz.recording.playhead import Playhead
from mazeviz.running.catalogue import Spec

READABLE = 4.0  # steps a second at which a sentence about each can still be read
GLIDE = 2.5  # steps a second at which a single step is acted out
BLUR = 90.0  # steps a second above which steps are not acted out
RECORDING_BUDGET = 0.005  # seconds of each frame
LOOK_AHEAD = 100_000  # so that the timeline of an ordinary maze is known at once

# Given where play is and the step it is about to reach, says where it must pause on the way.
Gate = Callable[[Moment, int], Moment | None]


class Player:
    """`time` runs from step - 1 to step while a step is acted out."""

    def __init__(self, plan: Plan, carvings: Carvings | None = None) -> None:
        """With no `carvings` everything runs in this process."""
        self.speed = View.speed
        self.gate: Gate | None = None
        self.indexed = False  # as for a scene
        self._carvings = carvings or Carvings(live=False)
        self._time, self._extra, self._direction = 0.0, 0, 0
        self._runs: list[Run] = []
        self._leaving: list[Run] = []  # still in view, until the new runs have caught up
        self._playheads: list[Playhead] = []  # one for each pane
        self._scenes: tuple[object, list[Scene]] = (None, [])
        self.load(plan)

    # What can be asked

    @property
    def time(self) -> float:
        return self._time

    @property
    def step(self) -> int:
        return math.ceil(self._time)

    @property
    def moment(self) -> Moment:
        return self.step, self._extra

    @property
    def direction(self) -> int:
        """1 while playing, -1 in reverse, and 0 when paused."""
        return self._direction

    @property
    def quick(self) -> bool:
        """Whether steps go by too quickly to be read about."""
        return bool(self._direction) and self.speed > READABLE

    @property
    def blurred(self) -> bool:
        """Whether steps go by too quickly to be followed."""
        return bool(self._direction) and self.speed > BLUR

    @property
    def phase(self) -> float:
        """How far the current step has been acted out, from 0 to 1."""
        return 1.0 if self.blurred else 1 - (self.step - self._time)

    @property
    def first(self) -> int:
        return max(run.first_step for run in self._runs)

    @property
    def last(self) -> int:
        """The last step that all the runs can show."""
        unfinished = [run.steps for run in self._runs if not run.complete]
        return min(unfinished, default=max(run.steps for run in self._runs))

    @property
    def length(self) -> int:
        return max(1, self.step, *(run.expected_steps for run in self._runs))

    @property
    def complete(self) -> bool:
        return all(run.complete for run in self._runs)

    @property
    def finished(self) -> bool:
        return self.complete and self._time >= self.last and not self._leaving

    @property
    def catching_up(self) -> bool:
        return self._target is not None or self._hunt is not None

    @property
    def busy(self) -> bool:
        """Whether `advance` has anything to do."""
        recording = not self.complete and self.last < self.step + self._look_ahead
        return bool(self._direction) or self._time != self.step or self.catching_up or recording

    @property
    def maze(self) -> Maze | None:
        """The first pane's finished maze, once the recording has got that far."""
        return self._runs[0].maze

    @property
    def verdict(self) -> Verdict | None:
        return self._runs[0].verdict

    @property
    def error(self) -> AlgorithmError | None:
        return next((run.error for run in self._runs if run.error), None)

    @property
    def stop(self) -> int | None:
        """The step at which the view says to pause, once it is known."""
        return self._stop if isinstance(self._stop, int) else None

    @property
    def _look_ahead(self) -> int:
        return 100 if self.plan.recipe.endless else LOOK_AHEAD

    def landmark(self, name: str) -> int | None:
        """The step that a name stands for; None if the recording has not got that far."""
        return landmark(name, self._runs)

    def first_difference(self) -> int | None:
        return first_difference(self._runs)

    def order_at(self, step: int) -> str:
        """How the first pane's frontier hands back the entries of the step after this one."""
        run = self._runs[0]
        if run.solver and (not run.shown_carving or (run.solving and step >= run.carving_steps)):
            return run.solver.order
        return run.order_at(step)

    @property
    def carving_order(self) -> str:
        """The order of the first pane's carving frontier, as it stands at the playhead."""
        return self._runs[0].order_at(self.step)

    def switched(self, order: str) -> Recipe:
        """The recipe with that order changed from the playhead on. At step 0 all of it changes."""
        recipe, run = self.plan.recipe, self._runs[0]
        if self.step == 0:
            return replace(recipe, algorithm=str(Spec(run.spec.algorithm, order)), switches=())
        switches = tuple(switch for switch in recipe.switches if switch[0] < self.step)
        if order != run.order_at(self.step - 1):
            switches += ((self.step, order),)
        return replace(recipe, switches=switches)

    def frontier_sizes(self) -> list[tuple[int, int, int, Ints]]:
        """For each tape: its pane, its first step, a stride, and the size at every stride."""
        return [
            (pane, start, tape.recording.stride, tape.recording.sizes)
            for pane, run in enumerate(self._runs)
            for tape, start in run.tapes
        ]

    def find(self, picks: Picks, until: int, since: Moment | None = None) -> Moment | None:
        """The nearest picked event in any run, on the way to a step."""
        since = since or self.moment
        found = [hit for run in self._runs if (hit := run.find(picks, since, until))]
        return (min if until > since[0] else max)(found, default=None)

    def scenes(self) -> list[Scene]:
        """What each pane shows now. A scene's layers hold until the player next moves."""
        runs = self._leaving or self._runs
        places = [run.locate(self.moment) for run in runs]
        growth = [(tape.spec, tape.complete, at and tape.steps > 0) for tape, at in places]
        if (key := (runs, self.moment, places, growth)) != self._scenes[0]:
            self._playheads = self._playheads[: len(runs)]
            self._playheads += [Playhead() for _ in runs[len(self._playheads) :]]
            pairs = zip(runs, self._playheads)
            self._scenes = key, [Scene(run, self.moment, playhead) for run, playhead in pairs]
        for scene in self._scenes[1]:
            scene.indexed = self.indexed
        return self._scenes[1]

    # Commands

    def load(self, plan: Plan, step: int = 0) -> None:
        """Take another plan, at a step. If that is the present one, the picture does not jump."""
        self.plan = plan
        self.take_runs(runs_of(plan, self._carvings), step)

    def take_runs(self, runs: list[Run], step: int = 0) -> None:
        shown = self._leaving or self._runs
        self.close()
        self._leaving = shown if step == self.step > 0 and len(shown) == len(runs) else []
        self._runs = runs
        self._time, self._extra = float(step if self._leaving else 0), 0
        # A step that was asked for and is not recorded yet, and a search that is waiting likewise.
        self._target: float | str | None = step or None
        self._hunt: Picks | None = None
        self._stop: int | str | None = None

    def begin(self, view: View) -> None:
        """Go to where a view begins, and play on unless it says otherwise."""
        self.speed, self._stop = view.speed, view.stop
        self._direction = 0 if view.paused else 1
        self._find_stop()
        self.seek(view.step)

    def close(self) -> None:
        for run in self._runs:
            run.close()

    def play(self, direction: int = 1) -> None:
        if direction > 0 and self.finished and not self.catching_up:
            self.seek(0)
        self._direction, self._hunt = direction, None

    def pause(self) -> None:
        self._direction, self._hunt = 0, None
        if not self._leaving:
            self._target = None

    def seek(self, step: float | str) -> None:
        """Go to a step or a landmark, as soon as it is recorded. Play goes on from there."""
        self._hunt, self._target, self._extra = None, step, 0
        self._settle()

    def go(self, moment: Moment) -> None:
        self.pause()
        self.seek(moment[0])
        self._extra = moment[1]

    def go_to_end(self) -> None:
        self.pause()
        self.seek(self.last if self.plan.recipe.endless else math.inf)

    def glide_to(self, step: int) -> None:
        """Pause at a step, after acting it out."""
        before = self.step
        self.go((step, 0))
        if self.step > before:
            self._time = self.step - 1 + 1e-6

    def step_by(self, steps: int) -> None:
        if steps == 1:
            self.glide_to(self.step + 1)
        else:  # from the middle of a step, one step back is that step's beginning
            self.go((self.step + steps + (steps < 0 < self._extra), 0))

    def event_by(self, events: int) -> None:
        """Move by single events; several panes stay in step, so they move by steps."""
        if len(self._runs) > 1:
            self.step_by(events)
        elif not self._leaving:
            self.go(self._runs[0].moved(self.moment, events))

    def to_dead_end(self, direction: int) -> None:
        self.pause()
        picks = flagged(DEAD_END)
        if found := self.find(picks, self.last if direction > 0 else self.first):
            self.go(found)
        elif direction > 0 and not self.complete:
            self._hunt = picks

    # Time

    def record(self, step: float, budget: float = math.inf) -> None:
        """Record up to a step. The runs share the budget, which is in seconds."""
        deadline = time.perf_counter() + budget
        for done, run in enumerate(sorted(self._runs, key=lambda run: run.steps)):
            now = time.perf_counter()
            run.fill(step, now + (deadline - now) / (len(self._runs) - done))

    def advance(self, seconds: float, budget: float) -> None:
        """Let time pass, and spend no more than the budget on recording."""
        deadline, wanted = time.perf_counter() + budget, self._time
        if self._direction and seconds:
            wanted += self.speed * seconds * self._direction
        searching = self._hunt or isinstance(self._target, str)
        needed = math.inf if searching else max(wanted, float(self._target or 0))
        for horizon in needed + 1, needed + self._look_ahead:
            self.record(horizon, deadline - time.perf_counter())
        self._find_stop()
        if self._hunt:
            found = self.find(self._hunt, self.last)
            if found or self.complete:
                self.go(found or self.moment)
        elif self._target is not None:
            self._settle()
        elif self._direction:
            self._play_to(max(self.first, min(wanted, self.last)))
        else:
            self._time = min(self.step, self._time + max(GLIDE, self.speed / 4) * seconds)
        if self.step < self.first and not self._leaving:
            self._time, self._extra = float(self.first), 0

    def _find_stop(self) -> None:
        if isinstance(self._stop, str) and (stop := self.landmark(self._stop)) is not None:
            self._stop = stop

    def _settle(self) -> None:
        """Go to the target, or as near as the recording allows."""
        target = self.landmark(self._target) if isinstance(self._target, str) else self._target
        reached = target is not None and (target <= self.last or self.complete)
        if reached or not self._leaving:
            nearest = self.last if target is None else min(target, self.last)
            self._time, self._leaving = float(max(self.first, nearest)), []
        if reached:
            self._target = None
            if self.stop is not None and self.step >= self.stop:
                self._direction = 0

    def _play_to(self, time: float) -> None:
        step = math.ceil(time)
        if self._direction > 0 and step > self.step:
            stops = self.stop is not None and self.step < self.stop <= step
            until = self.stop if self.stop is not None and stops else step
            gated = self.gate(self.moment, until) if self.gate else None
            if gated or stops:
                return self.go(gated or (until, 0))
        self._time, self._extra = float(time), 0
        if self.finished if self._direction > 0 else self._time <= self.first:
            self._direction = 0
