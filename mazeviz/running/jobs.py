"""The two jobs, carving and solving, each as parts of events with a result at the end."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from mazeviz.algorithms.fixed_choices import FixedOrder, OrderedGrid
from mazeviz.algorithms.frontier import Frontier
from mazeviz.algorithms.generators.braid import braid
from mazeviz.algorithms.generators.loops import eat_loops
from mazeviz.algorithms.search import Stuck
from mazeviz.algorithms.walk import without_loops
from mazeviz.common.arrays import Bytes
from mazeviz.common.errors import BadInput
from mazeviz.model import events as ev
from mazeviz.model.batch import IS_STEP, PIECE, Batch, Gatherer, among
from mazeviz.model.ends import move_ends, place_ends
from mazeviz.model.grid import Grid, packed
from mazeviz.model.layers import SHAPING, Layers, first_planes, planes_of, shaping_writes
from mazeviz.model.maze import History, Maze, costs_of, counted
from mazeviz.model.recipe import Recipe
from mazeviz.model.rng import Rng
from mazeviz.running.catalogue import Spec, parse_spec
from mazeviz.running.endless import endless_events, ring_for
from mazeviz.students.chance import restore_chance
from mazeviz.students.runs import StudentRun

PRINTED_LIMIT = 4000  # characters of one step
Coroutine = Generator[ev.Event, None, Any]


class JobPart(NamedTuple):
    events: ev.Events
    coroutine: Any = None  # the one whose source explains the events, or a student's run


class Job:
    """Whoever drives a job calls `absorb` for all of a part's events before taking the next."""

    def __init__(self, spec: Spec, grid: Grid, order: str) -> None:
        self.spec, self.grid = spec, grid
        self.order = order if spec.algorithm.takes_order else ""  # of neighbours, if it is fixed
        self.student: StudentRun | None = None
        self.first = -1  # the first cell to be carved
        # Each argument of the algorithm passes through this.
        self.prepare: Callable[[Any], Any] = lambda argument: argument
        self.with_variables = False  # whether the sites of a student's run keep them

    @cached_property
    def layers(self) -> Layers:
        """The field as its events have left it."""
        return Layers(self.grid, first_planes(self.grid, self.spec.algorithm.starts_from))

    def parts(self) -> Iterator[JobPart]:
        raise NotImplementedError

    def absorb(self, kinds: Bytes, shaping: Batch, written: bool = False) -> None:
        """Take note of some events: the kinds of all, and at least those that shape the maze.

        They are `written` if the caller puts them into `layers` itself.
        """
        if self.student:
            self.spec = self.spec.with_traits(self.student.traits)

    def _begin(
        self, field: Grid | Maze, seed: int, stream: str, first: int | None = None
    ) -> tuple[Coroutine, Any]:
        """The algorithm's events, and the coroutine that they come from."""
        algorithm = self.spec.algorithm
        rng = (FixedOrder if self.order else Rng)(seed, stream, first)
        extra = []
        if self.spec.order not in ("", "priority"):
            self.frontier = Frontier(self.spec.order, rng)
            if self.order:
                self.frontier.keep_neighbour_order()
            extra = [self.frontier]
        elif self.spec.option:
            extra = [algorithm.options[self.spec.option]]
        arguments = list(map(self.prepare, (field, rng, *extra)))
        if algorithm.path:
            self.student = StudentRun(algorithm, arguments, seed, stream, self.with_variables)
            return self.student.events(), self.student
        coroutine = algorithm.run(*arguments)
        return coroutine, coroutine

    def _end(self) -> None:
        if self.student and (error := self.student.error):
            error.printed = self.student.log.output.take(sys.maxsize)[-PRINTED_LIMIT:]
            raise error


class Carving(Job):
    """Makes `maze` from a checked recipe."""

    maze: Maze

    def __init__(self, recipe: Recipe) -> None:
        grid = ring_for(recipe) if recipe.endless else recipe.grid()
        super().__init__(parse_spec(recipe.algorithm, solves=False), grid, recipe.order)
        self.recipe = recipe
        self._steps = self._waiting = self._largest = 0

    def algorithm_events(self, grid: Grid) -> tuple[Coroutine, Any]:
        recipe = self.recipe
        place = recipe.first or (recipe.start if self.order else None)
        first = grid.cell_at(*place) if place else None
        field = OrderedGrid(grid, self.order) if self.order else grid
        return self._begin(field, recipe.seed, "carve", first)

    def parts(self) -> Iterator[JobPart]:
        recipe = self.recipe
        if recipe.endless:
            events, coroutine = self.algorithm_events(type(self.grid)(recipe.size[0], 10**15))
            yield JobPart(endless_events(events, self.grid), coroutine)
        events, coroutine = self.algorithm_events(self.grid)
        yield JobPart(self._switching(events) if recipe.switches else events, coroutine)
        self._end()
        floor = None if self.spec.algorithm.family == "rooms" else self.grid.inside
        maze = self.layers.maze(floor)
        steps = self._steps
        if recipe.loops:
            eating = eat_loops(self.prepare(maze), Rng(recipe.seed, "loops"), recipe.loops)
            yield JobPart(eating, eating)
            maze = self.layers.maze(floor)
        if recipe.braid:
            braiding = braid(self.prepare(maze), Rng(recipe.seed, "braid"), recipe.braid)
            yield JobPart(braiding, braiding)
            maze = self.layers.maze(floor)
        maze = place_ends(maze, recipe.ends, Rng(recipe.seed, "ends"))
        if self.student and (ends := self.student.ends):
            maze = maze.with_ends(ends[0], ends[1:])
        if recipe.start or recipe.goal:
            maze = move_ends(maze, recipe.start, recipe.goal, recipe.ends)
        first = self.first if self.first >= 0 and maze.floor[self.first] else maze.start
        history = History(first, steps, self._largest_known())
        maze = replace(maze, recipe=recipe, history=history, order=recipe.order)
        self.maze = with_mud(maze, recipe.mud, recipe.seed)
        yield JobPart(iter([ev.Ends(maze.start, maze.goals[0])]))

    def _largest_known(self) -> int | None:
        """A student's code may keep a frontier of its own, which we do not see."""
        seen = self._largest and (self.spec.order or self.spec.algorithm.trail)
        return self._largest if seen or not self.student else None

    def _switching(self, events: ev.Events) -> ev.Events:
        steps = 0
        for step, order in self.recipe.switches:
            while steps < step and (event := next(events, None)):
                steps += event.step
                yield event
            self.frontier.switch(order)
        yield from events

    def absorb(self, kinds: Bytes, shaping: Batch, written: bool = False) -> None:
        super().absorb(kinds, shaping)
        if not written:
            # The walls come first; outside rooms and caves, every cell ends as floor anyway.
            groups = None if self.spec.algorithm.family == "rooms" else 1
            for _, addresses, values in islice(shaping_writes(self.grid, shaping), groups):
                self.layers.memory[addresses] = values
        if self.first < 0 and len(at := shaping.where(*SHAPING)):
            self.first = int(shaping.cell[at[0]])
        self._steps += int(np.count_nonzero(IS_STEP.take(kinds)))
        if self.spec.order or self.spec.algorithm.trail:
            sizes = self._waiting + frontier_changes(kinds, self.spec).cumsum()
            self._waiting = int(sizes[-1])
            self._largest = max(self._largest, int(sizes.max()))


def frontier_changes(kinds: Bytes, spec: Spec) -> np.typing.NDArray[np.int8]:
    """+1 for each event that adds an entry to the frontier or the trail, -1 for each that takes."""
    trail = spec.algorithm.trail and not spec.order
    adds = among(ev.Drop, ev.Carve, ev.Move) if trail else among(ev.Push)
    takes = among(ev.Retreat if trail else ev.Pop)
    changes: np.typing.NDArray[np.int8] = (adds.astype(np.int8) - takes).take(kinds)
    return changes


def with_mud(maze: Maze, share: float, seed: int) -> Maze:
    """Scatter mud on a share of the open cells."""
    if not share:
        return maze
    cells = packed(np.flatnonzero(maze.floor))
    mud = np.zeros(maze.grid.size, bool)
    mud[list(islice(Rng(seed, "mud").deal(cells), round(share * len(cells))))] = True
    return replace(maze, costs=costs_of(mud))


@dataclass(frozen=True)
class Result:
    outcome: str  # "solved", "unreachable", "trapped" or "gave-up"
    path: list[int]
    cost: int | None = None
    reason: str = ""

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    def __str__(self) -> str:
        if self.moves is None:
            heads = {"unreachable": "Unreachable.", "trapped": "Trapped.", "gave-up": "Gave up."}
            return f"{heads[self.outcome]} {self.reason}"
        muddy = f" at a cost of {self.cost:,}" if self.cost != self.moves else ""
        return f"Solved: a path of {counted(self.moves, 'move')}{muddy}."


NO_PATH = Result("unreachable", [], reason="No path joins the start to a goal.")


class Solving(Job):
    """Makes `result` for a maze."""

    result: Result

    def __init__(self, maze: Maze, solver: str, seed: int) -> None:
        super().__init__(parse_spec(solver, solves=True), maze.grid, maze.order)
        self.maze, self.seed = maze, seed

    @cached_property
    def layers(self) -> Layers:
        return Layers(self.grid, planes_of(self.maze))

    def parts(self) -> Iterator[JobPart]:
        events, coroutine = self._begin(self.maze, self.seed, "solve")
        yield JobPart(self._concluding(events), coroutine)
        self._end()
        yield JobPart(ev.Route(cell, other) for cell, other in pairwise(self.result.path))
        yield JobPart(iter([ev.Finish()]))

    def _concluding(self, events: Coroutine) -> ev.Events:
        try:
            walk = yield from events
        except Stuck as stuck:
            self.result = Result(stuck.outcome, [], reason=str(stuck))
            # An island is to blame only if there is a path; giving up is true either way.
            if stuck.outcome == "trapped" and not self.maze.solvable:
                self.result = NO_PATH
            return
        if walk is not None:
            path = without_loops(walk)
            self.result = Result("solved", path, sum(map(self.maze.cost, path[1:])))
        elif self.student and self.maze.solvable:
            self.result = Result("gave-up", [], reason="It returned no path, though there is one.")
        else:
            self.result = NO_PATH


def drive(job: Job) -> Iterator[list[ev.Event]]:
    """Run a job with no recording, and hand on its events in lists."""
    for part in job.parts():
        pieces = _pieces(part.events)
        yield from _absorbing(job, pieces) if isinstance(job, Carving) else pieces


def _pieces(events: ev.Events) -> Iterator[list[ev.Event]]:
    while piece := list(islice(events, PIECE)):
        restore_chance()
        yield piece


def _absorbing(job: Job, pieces: Iterator[list[ev.Event]]) -> Iterator[list[ev.Event]]:
    while True:
        gatherer = Gatherer(only=SHAPING)
        for events in islice(pieces, 32):
            gatherer.add(events)
            yield events
        if not gatherer.kinds:
            return
        job.absorb(np.frombuffer(gatherer.kinds, np.uint8), gatherer.batch())


def carve(recipe: Recipe) -> Maze:
    """The maze for a checked recipe."""
    if recipe.endless:
        raise BadInput("an endless maze is never finished; drop --endless, or watch it live")
    job = Carving(recipe)
    deque(drive(job), maxlen=0)
    return job.maze


def solve(maze: Maze, solver: str, seed: int) -> Result:
    job = Solving(maze, solver, seed)
    for part in job.parts():
        deque(part.events, maxlen=0)
    return job.result
