"""The timeline of one pane: a carving, a solving, or one after the other."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.common.errors import AlgorithmError
from mazeviz.model.maze import Maze, Verdict
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import CarvePlan, Plan, SideBySidePlan
from mazeviz.recording.chunks import Chunk
from mazeviz.recording.tape import CarvingTape, SolvingTape, Tape
from mazeviz.running.catalogue import Spec, parse_spec

# A whole number of steps, and then a number of events into the next step.
Moment = tuple[int, int]
# Chooses some of a chunk's events, by their indexes.
Picks = Callable[[Chunk], Ints]


def flagged(flag: int) -> Picks:
    def picks(chunk: Chunk) -> Ints:
        return chunk.steps[chunk.flags & flag > 0]

    return picks


def runs_of(plan: Plan, carvings: Carvings) -> list["Run"]:
    """A run for each pane."""
    if isinstance(plan, SideBySidePlan):
        # Each needs its first steps, which a tape that has run ahead may have dropped.
        return [Run(CarvePlan(recipe), carvings, shared=False) for recipe in plan.recipes]
    return [Run(replace(plan, solvers=(solver,)), carvings) for solver in plan.solvers] or [
        Run(plan, carvings)
    ]


class Run:
    """Runs a plan of one pane. `tapes` are those on the timeline, each with its first step."""

    def __init__(self, plan: Plan, carvings: Carvings, shared: bool = True) -> None:
        self.plan, self._carvings = plan, carvings
        self.seed = plan.recipe.seed
        self.solver = parse_spec(plan.solver, solves=True) if plan.solver else None
        self.carving = None if plan.maze else carvings.take(plan.recipe, shared)
        self.solving: SolvingTape | None = None
        self.tapes: list[tuple[Tape, int]] = []
        self.grid = self.carving.grid if self.carving else plan.grid
        self._closed = False
        if self.carving and plan.recipes:
            self.tapes.append((self.carving, 0))
        self._begin_solving()

    @property
    def spec(self) -> Spec:
        """The algorithm that the run is about. A student's is known better as it runs."""
        if self.carving and self.plan.recipes:
            return self.carving.spec
        assert self.solver
        return self.solving.spec if self.solving else self.solver

    @property
    def stalled(self) -> str:
        """The name of a student's file that has long given no step; empty if there is none."""
        tape = self.solving or self.carving
        return tape.spec.algorithm.name if tape and tape.stalled else ""

    @property
    def maze(self) -> Maze | None:
        """The finished maze, once the recording has got that far."""
        return self.carving.maze if self.carving else self.plan.maze

    @property
    def verdict(self) -> Verdict | None:
        tape = self.carving or self.solving
        return tape.verdict if tape else None

    @cached_property
    def has_rock(self) -> bool:
        assert self.maze
        return int(np.count_nonzero(self.maze.floor)) < len(self.grid.cells)

    @cached_property
    def is_open_field(self) -> bool:
        """Whether it is on a given maze with so few walls that they do not show its cells."""
        maze = self.plan.maze
        return maze is not None and maze.verdict_with(regions=1).loops > 0.25 * maze.floor.sum()

    @property
    def shown_carving(self) -> CarvingTape | None:
        return self.carving if isinstance(self.plan, CarvePlan) else None

    @property
    def carving_steps(self) -> int:
        return self.shown_carving.steps if self.shown_carving else 0

    @property
    def steps(self) -> int:
        """The steps recorded so far."""
        return sum(tape.steps for tape, _ in self.tapes)

    @property
    def first_step(self) -> int:
        """Steps before this one have been dropped to save memory."""
        kept = [(tape.recording.first_step, start) for tape, start in self.tapes]
        return max((first + start for first, start in kept if first), default=0)

    @property
    def complete(self) -> bool:
        if self.solving:
            return self.solving.complete
        solver_is_next = self.solver and self.maze and not self._closed
        return bool(self.carving and self.carving.complete and not solver_is_next)

    @property
    def error(self) -> AlgorithmError | None:
        tape = self.solving or self.carving
        return tape.error if tape else None

    @property
    def expected_steps(self) -> int:
        """The length of the timeline: exact when complete, until then a guess."""
        carving = self.shown_carving
        if not carving or carving.complete or carving.recipe.endless:
            return self.steps
        share = max(carving.born, 1) / len(self.grid.cells)
        return max(len(self.grid.cells), round(self.steps / share) if share > 0.02 else self.steps)

    def fill(self, step: float, deadline: float = math.inf, wait: bool = False) -> None:
        """Record up to a step, as far as time allows."""
        if self.carving:
            self.carving.fill(step if self.shown_carving else math.inf, deadline, wait)
        self._begin_solving()
        if self.solving:
            self.solving.fill(step - self.carving_steps, deadline, wait)
        if self.carving and self.solving:
            # The two share one cap. The carving keeps a little, for the next solver's timeline.
            carving = self.carving.recording
            carving.trim(max(carving.cap - self.solving.recording.nbytes, carving.cap // 8))

    def _begin_solving(self) -> None:
        carved = self.carving is None or self.carving.complete
        if self.solver and self.maze and carved and not (self.solving or self._closed):
            self.solving = SolvingTape(
                self.maze, str(self.solver), self.seed, self._carvings.live, judge=not self.carving
            )
            self.tapes.append((self.solving, self.carving_steps))

    def close(self) -> None:
        if self.carving and not self._closed:
            self._carvings.release(self.carving)
        if self.solving:
            self.solving.discard()
        self._closed = True

    def locate(self, moment: Moment) -> tuple[Tape, int]:
        """The tape that holds a moment, and the position in it."""
        if not self.tapes:  # until its maze is ready, a solver's pane shows how far that has got
            assert self.carving
            return self.carving, self.carving.recording.total.position
        step, extra = moment
        tape, start = self.tapes[-1] if moment > (self.tapes[-1][1], 0) else self.tapes[0]
        recording = tape.recording
        return tape, min(recording.position(step - start) + extra, recording.total.position)

    def moment_of(self, tape: Tape, position: int) -> Moment:
        steps = tape.recording.tally(position).steps
        start = self.carving_steps if tape is not self.carving else 0
        return start + steps, position - tape.recording.position(steps)

    def moved(self, moment: Moment, events: int) -> Moment:
        """The moment that is so many single events from another."""
        tape, position = self.locate(moment)
        if events > 0 and position == tape.recording.total.position and tape is self.carving:
            tape, position = (self.solving, 0) if self.solving else (tape, position)
        recording = tape.recording
        earliest = recording.position(recording.first_step)
        return self.moment_of(tape, max(earliest, min(position + events, recording.total.position)))

    def find(self, picks: Picks, moment: Moment, until: int) -> Moment | None:
        """The picked event that is nearest to a moment, on the way to a step."""
        forward = (until, 0) >= moment
        for tape, start in self.tapes if forward else self.tapes[::-1]:
            position = tape.recording.position
            first = position(moment[0] - start) + moment[1] if moment[0] >= start else 0
            if moment[0] - start > tape.steps and not forward:
                first += 1  # from a later tape, this one's very last event counts too
            last = position(until - start)
            if (last >= first) == forward and (found := tape.recording.find(picks, first, last)):
                return self.moment_of(tape, found)
        return None

    def order_at(self, step: int) -> str:
        """The order of the carving frontier that holds after a step."""
        assert self.carving
        earlier = [order for at, order in self.carving.recipe.switches if at <= step]
        return earlier[-1] if earlier else self.carving.spec.order
