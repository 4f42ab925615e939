"""One timeline: a maze is carved, then solved."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from mazeviz.model.arrays import Ints
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.maze import Maze, Verdict
from mazeviz.model.recipe import Recipe
from mazeviz.recording.chunks import Chunk
from mazeviz.recording.tape import CarvingTape, SolvingTape, Tape
from mazeviz.running.catalogue import Spec, parse_spec

# A whole number of steps, and then a number of events into the next step.
Moment = tuple[int, int]
Picks = Callable[[Chunk], Ints]


class Run:
    """A run begins from a checked recipe, from another run's carving, or from a finished maze.

    A finished maze needs a solver. With `skip_carving` the timeline begins when carving is over.
    """

    def __init__(
        self,
        origin: Recipe | CarvingTape | Maze,
        solver: str | None,
        seed: int = 0,
        live: bool = True,
        skip_carving: bool = False,
    ) -> None:
        self.live, self.skip_carving = live, skip_carving
        self.carving: CarvingTape | None = None
        self._solving: SolvingTape | None = None
        self._closed = False
        self._fixed = origin if isinstance(origin, Maze) else None
        if not isinstance(origin, Maze):
            self.carving = CarvingTape(origin, live) if isinstance(origin, Recipe) else origin
        self.seed = self.carving.recipe.seed if self.carving else seed
        self.solver = parse_spec(solver, solves=True) if solver else None
        self.grid = self.tapes()[0][0].grid

    @property
    def maze(self) -> Maze | None:
        """The finished maze, once the recording has got that far."""
        return self.carving.maze if self.carving else self._fixed

    @property
    def verdict(self) -> Verdict | None:
        tape = self.carving or self.solving
        return tape.verdict if tape else None

    @cached_property
    def has_rock(self) -> bool:
        assert self.maze
        return bool((self.maze.floor != self.grid.inside).any())

    @property
    def spec(self) -> Spec:
        """The algorithm that the run is about."""
        if self.carving and not self.skip_carving:
            return self.carving.spec
        assert self.solver
        return self.solver

    @property
    def solving(self) -> SolvingTape | None:
        ready = not self._closed and (self.carving is None or self.carving.complete)
        if self._solving is None and self.solver and self.maze and ready:
            self._solving = SolvingTape(
                self.maze, str(self.solver), self.seed, self.live, judge=self.carving is None
            )
        return self._solving

    def tapes(self) -> list[tuple[Tape, int]]:
        """The tapes so far, each with the step at which it begins."""
        solving, tapes = self.solving, list[tuple[Tape, int]]()
        if self.carving and not (self.skip_carving and solving):
            tapes.append((self.carving, 0))
        if solving:
            tapes.append((solving, self.carving_steps))
        return tapes

    @property
    def carving_steps(self) -> int:
        return self.carving.steps if self.carving and not self.skip_carving else 0

    @property
    def steps(self) -> int:
        """The steps recorded so far."""
        return self.carving_steps + (self._solving.steps if self._solving else 0)

    @property
    def first_step(self) -> int:
        """Steps before this one have been dropped to save memory."""
        kept = [(tape.recording.first_step, start) for tape, start in self.tapes()]
        if self.skip_carving and not self._solving:
            return 0
        return max((first + start for first, start in kept if first), default=0)

    @property
    def complete(self) -> bool:
        return all(tape.complete for tape, _ in self.tapes())

    @property
    def error(self) -> AlgorithmError | None:
        return next((tape.error for tape, _ in self.tapes() if tape.error), None)

    @property
    def expected_steps(self) -> int:
        """The length of the timeline: exact when complete, until then a guess."""
        if self.complete or not self.carving or self.carving.complete or self.skip_carving:
            return self.steps
        if self.carving.recipe.endless:
            return self.steps
        share = max(self.carving.born, 1) / len(self.grid.cells)
        return max(len(self.grid.cells), round(self.steps / share) if share > 0.02 else self.steps)

    def fill(self, step: float, deadline: float = math.inf, wait: bool = False) -> None:
        if self.carving:
            self.carving.fill(math.inf if self.skip_carving else step, deadline, wait)
        if solving := self.solving:
            solving.fill(step - self.carving_steps, deadline, wait)

    def close(self, *keeping: Tape | None) -> None:
        for tape in self.carving, self._solving:
            if tape and tape not in keeping:
                tape.close()
        self._closed = True

    def locate(self, moment: Moment) -> tuple[Tape, int]:
        """The tape that holds a moment, and the position in it."""
        step, extra = moment
        tapes = self.tapes()
        tape, start = tapes[-1] if (step, extra) > (tapes[-1][1], 0) else tapes[0]
        recording = tape.recording
        if self.skip_carving and tape is self.carving:
            return tape, recording.total.position
        return tape, min(recording.position(step - start) + extra, recording.total.position)

    def moment_of(self, tape: Tape, position: int) -> Moment:
        steps = tape.recording.tally(position).steps
        start = self.carving_steps if tape is not self.carving else 0
        return start + steps, position - tape.recording.position(steps)

    def find(self, picks: Picks, moment: Moment, until: int) -> Moment | None:
        """The picked event that is nearest to a moment, on the way to a step."""
        forward, tapes = (until, 0) >= moment, self.tapes()
        for tape, start in tapes if forward else tapes[::-1]:
            position = tape.recording.position
            first = position(moment[0] - start) + moment[1] if moment[0] >= start else 0
            first += moment[0] - start > tape.steps and not forward
            last = position(until - start)
            if (last >= first) == forward and (found := tape.recording.find(picks, first, last)):
                return self.moment_of(tape, found)
        return None

    def order_at(self, step: int) -> str:
        """The order of the carving frontier that holds after a step."""
        assert self.carving
        earlier = [order for at, order in self.carving.recipe.switches if at <= step]
        return earlier[-1] if earlier else self.carving.spec.order

    def switched(self, step: int, order: str) -> Recipe:
        """The recipe with the frontier changed from a step on. Step 0 changes the whole run."""
        assert self.carving
        recipe = self.carving.recipe
        if step == 0:
            spec = Spec(self.carving.spec.algorithm, order)
            return replace(recipe, algorithm=str(spec), switches=())
        switches = tuple(switch for switch in recipe.switches if switch[0] < step)
        if order != self.order_at(step - 1):
            switches += ((step, order),)
        return replace(recipe, switches=switches)
