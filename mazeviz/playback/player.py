"""The transport: moves one or more runs through time, in lockstep."""

import math
import time
from collections.abc import Callable

from mazeviz.model.arrays import Ints
from mazeviz.playback.run import Moment, Picks, Run
from mazeviz.playback.scene import Scene
from mazeviz.recording.chunks import DEAD_END, Chunk
from mazeviz.recording.tape import Tape

SLOWEST, DEFAULT_SPEED, FASTEST = 0.5, 15.0, 500_000.0  # steps a second; beyond is `math.inf`
GLIDE = 5.0  # steps a second at which a single step is acted out
LOOK_AHEAD = 100_000  # so that the timeline of an ordinary maze is known at once

# Given where play is and the step it is about to reach, says where it must pause on the way.
Gate = Callable[[Moment, int], Moment | None]


def flagged(flag: int) -> Picks:
    def picks(chunk: Chunk) -> Ints:
        return chunk.steps[chunk.flags & flag > 0]

    return picks


class Player:
    """`time` runs from step - 1 to step while a step is acted out."""

    def __init__(self, runs: list[Run], speed: float = DEFAULT_SPEED) -> None:
        self.runs, self.speed = runs, speed
        self.time, self.extra = 0.0, 0
        self.direction = 0
        self.gate: Gate | None = None
        # A step that was asked for and is not recorded yet, and a search that is waiting likewise.
        self.target: float | None = None
        self._hunt: Picks | None = None
        self._leaving: list[Run] = []
        self._scenes: tuple[object, list[Scene]] = (None, [])

    @property
    def step(self) -> int:
        return math.ceil(self.time)

    @property
    def moment(self) -> Moment:
        return self.step, self.extra

    @property
    def phase(self) -> float:
        """How far the current step has been acted out, from 0 to 1."""
        return 1.0 if self.direction and self.speed > 90 else 1 - (self.step - self.time)

    @property
    def first(self) -> int:
        return max(run.first_step for run in self.runs)

    @property
    def last(self) -> int:
        """The last step that all the runs can show."""
        unfinished = [run.steps for run in self.runs if not run.complete]
        return min(unfinished, default=max(run.steps for run in self.runs))

    @property
    def length(self) -> int:
        return max(1, self.step, *(run.expected_steps for run in self.runs))

    @property
    def complete(self) -> bool:
        return all(run.complete for run in self.runs)

    @property
    def finished(self) -> bool:
        return self.complete and self.time >= self.last and not self._leaving

    @property
    def catching_up(self) -> bool:
        return self.target is not None or self._hunt is not None

    @property
    def busy(self) -> bool:
        """Whether `advance` has anything to do."""
        recording = not self.complete and self.last < self.step + self._look_ahead
        return bool(self.direction) or self.time != self.step or self.catching_up or recording

    @property
    def _look_ahead(self) -> int:
        carving = self.runs[0].carving
        return 100 if carving and carving.recipe.endless else LOOK_AHEAD

    def scenes(self) -> list[Scene]:
        runs = self._leaving or self.runs
        spots = [run.locate(self.moment) for run in runs]
        key = (
            runs,
            self.moment,
            [(t, at, t.spec, t.complete, at and t.steps > 0) for t, at in spots],
        )
        if key != self._scenes[0]:
            self._scenes = key, [Scene(run, self.moment) for run in runs]
        return self._scenes[1]

    # Commands

    def replace(self, runs: list[Run], step: float = 0, keeping: Tape | None = None) -> None:
        """Play other runs from a step. The old ones stay in view until the new have caught up."""
        shown = self._leaving or self.runs
        for run in self.runs:
            run.close(keeping, runs[0].carving)
        self._leaving = shown if step == self.step > 0 and len(shown) == len(runs) else []
        self.runs, self.target, self._hunt = runs, step or None, None
        self.time, self.extra = float(step if self._leaving else 0), 0

    def close(self) -> None:
        for run in self.runs:
            run.close()

    def play(self, direction: int = 1) -> None:
        if direction > 0 and self.finished:
            self.seek(0)
        self.direction, self._hunt = direction, None

    def pause(self) -> None:
        self.direction, self._hunt = 0, None
        if not self._leaving:
            self.target = None

    def seek(self, step: float) -> None:
        self._hunt, self.target, self.extra = None, step, 0
        self._settle()

    def go(self, moment: Moment) -> None:
        self.pause()
        self.seek(moment[0])
        self.extra = moment[1]

    def step_by(self, steps: int) -> None:
        self.pause()
        start = self.step
        self.seek(start + steps + (steps < 0 < self.extra))
        if self.step == start + 1:
            self.time = start + 1e-6

    def event_by(self, events: int) -> None:
        """Move by single events of the first run."""
        run = self.runs[0]
        if self._leaving:
            return
        tape, position = run.locate(self.moment)
        if (
            events > 0
            and position == tape.recording.total.position
            and tape is not run.tapes()[-1][0]
        ):
            tape, position = run.tapes()[-1][0], 0
        earliest = tape.recording.position(tape.recording.first_step)
        position = max(earliest, min(position + events, tape.recording.total.position))
        if len(self.runs) > 1:
            self.step_by(events)
        else:
            self.go(run.moment_of(tape, position))

    def to_dead_end(self, direction: int) -> None:
        self.pause()
        picks = flagged(DEAD_END)
        if found := self.find(picks, self.last if direction > 0 else self.first):
            self.go(found)
        elif direction > 0 and not self.complete:
            self._hunt = picks

    def find(self, picks: Picks, until: int) -> Moment | None:
        """The nearest picked event in any run, on the way to a step."""
        found = [hit for run in self.runs if (hit := run.find(picks, self.moment, until))]
        return (min if until > self.step else max)(found, default=None)

    # Time

    def advance(self, seconds: float, budget: float) -> None:
        """Let time pass, and spend no more than the budget on recording."""
        deadline = time.monotonic() + budget
        wanted = (
            self.time + self.speed * seconds * self.direction
            if self.direction and seconds
            else self.time
        )
        needed = math.inf if self._hunt else max(wanted, self.target or 0)
        for horizon in needed + 1, needed + self._look_ahead:
            for share, run in enumerate(sorted(self.runs, key=lambda run: run.steps)):
                now = time.monotonic()
                run.fill(horizon, now + (deadline - now) / (len(self.runs) - share))
        if self._hunt:
            found = self.find(self._hunt, self.last)
            if found or self.complete:
                self.go(found or self.moment)
        elif self.target is not None:
            self._settle()
        elif self.direction:
            self._play_to(max(self.first, min(wanted, self.last)))
        else:
            self.time = min(self.step, self.time + max(GLIDE, self.speed / 4) * seconds)
        if self.step < self.first and not self._leaving:
            self.time, self.extra = float(self.first), 0

    def _settle(self) -> None:
        assert self.target is not None
        reached = self.target <= self.last or self.complete
        if reached or not self._leaving:
            self.time, self._leaving = float(max(self.first, min(self.target, self.last))), []
        if reached:
            self.target = None

    def _play_to(self, moment: float) -> None:
        onward = self.direction > 0 and math.ceil(moment) > self.step
        if onward and self.gate and (stop := self.gate(self.moment, math.ceil(moment))):
            self.go(stop)
            return
        self.time, self.extra = float(moment), 0
        if self.finished if self.direction > 0 else self.time <= self.first:
            self.direction = 0
