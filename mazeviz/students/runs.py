"""One run of a student's algorithm, in any of its three forms, as events that know their lines."""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from inspect import isgenerator, signature
from itertools import chain
from types import FrameType
from typing import Any, ClassVar

from mazeviz.algorithms.record import Algorithm, Form
from mazeviz.common.errors import AlgorithmError, SourceLine
from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze, counted
from mazeviz.students.chance import Chance, restore_chance
from mazeviz.students.faults import TOO_SLOW, explained
from mazeviz.students.plain import Arrays
from mazeviz.students.traits import Traits
from mazeviz.students.validator import Validator
from mazeviz.students.watching import replay
from mazeviz.students.watching.frontiers import list_beside_steps, list_of_search
from mazeviz.students.watching.log import Hooks, Illegal, Log, Note, Site, Step
from mazeviz.workers.time_limit import TIME_LIMIT

# A function that yields runs this far ahead at first, to show which list is its frontier.
AHEAD_STEPS, AHEAD_SECONDS = 1500, 1.5
MOST_CHANGES = 1_000_000  # of a plain function, and 20 more for each cell
WANTED = {
    False: "generate(grid, rng), or with no yields generate(north_wall, east_wall)",
    True: "solve(maze, rng), or with no yields solve(grid, start, goal) or "
    "solve(north_wall, east_wall, start, goal)",
}


class StudentRun:
    """`events` ends quietly at a fault, so that the steps so far are kept; `error` tells of it.

    `site` is that of the latest event, or at the end where the algorithm returned.
    """

    _running: ClassVar["StudentRun | None"] = None

    def __init__(
        self,
        algorithm: Algorithm,
        arguments: list[Any],
        seed: int,
        stream: str,
        with_variables: bool,
    ) -> None:
        """The arguments are those of a function that yields, and begin with the grid or maze."""
        field: Grid | Maze = arguments[0]
        self._algorithm, self._arguments, self._seed = algorithm, arguments, seed
        self._maze = field if isinstance(field, Maze) else None
        self._grid = field.grid if isinstance(field, Maze) else field
        self._chance = Chance(f"{seed}/{stream}/global")
        self._validator = Validator(self._grid, self._maze, algorithm.trail)
        self._coroutine: Any = None
        self._returned: Any = None
        self._returned_at: Site | None = None
        self._events = 0
        # Stdout is for results, so what a student prints goes to stderr.
        self.log = Log(sys.stderr, with_variables)
        self.log.at_turn = _give_up_if_late
        self.site = Site((SourceLine(algorithm.path, 1, "<module>", 1),))
        self.traits = Traits(trail=algorithm.trail)
        self.ends: tuple[int, int] | None = None  # those that a script's solver chose
        # The pieces of text that belong to this run. A script's solver may print the rest.
        self.printed_by_end = sys.maxsize
        self.error: AlgorithmError | None = None

    @classmethod
    def activity(cls) -> str:
        """How far the student's code that runs now has got; empty if there is none."""
        running = cls._running
        return f"{running._algorithm.path}: {counted(running._events, 'event')}" if running else ""

    def events(self) -> Generator[ev.Event, None, list[int] | None]:
        StudentRun._running = self
        with ExitStack() as self._undo:
            try:
                for event, site in self._steps():
                    self.site = site if site.lines else self.site
                    self._events += 1
                    yield event
                self.site = self._returned_at or self.site
                if not self.error and self._maze:
                    return self._validator.path(self._returned)
            except (GeneratorExit, KeyboardInterrupt):
                raise
            except BaseException as error:
                self._fail(error)
            finally:
                StudentRun._running = None
                restore_chance()
        return None

    def _fail(self, error: BaseException, site: Site | None = None) -> None:
        path, frames = self._algorithm.path, self._frames()
        self.error = explained(error, self.log.files, path, site or self.site, frames)
        # Its `finally` and `except` blocks run now, and may go wrong too.
        with suppress(Exception, SystemExit):
            self._call(self._coroutine.close)

    def _call(self, call: Callable[[], Any]) -> Any:
        return self._chance.call(partial(self.log.call, call))

    def _steps(self) -> Iterator[Step]:
        if self._algorithm.form is Form.SCRIPT:
            return self._of_script()
        function = self._call(partial(self._algorithm.run, self.log, self._undo))
        if code := getattr(function, "__code__", None):
            self.site = Site((SourceLine.of(code, None),))
        if self._algorithm.form is Form.PLAIN:
            return self._of_plain(function)
        self._coroutine = self._begin(function, self._arguments)
        if not isgenerator(self._coroutine):
            name = "solve" if self._maze else "generate"
            raise Illegal(f"{name} never yields; it must be {WANTED[bool(self._maze)]}")
        return self._of_yields()

    def _begin(self, function: Any, arguments: list[Any]) -> Any:
        try:
            signature(function).bind(*arguments)
        except TypeError:
            raise Illegal(f"the function must be {WANTED[bool(self._maze)]}") from None
        return self._call(partial(function, *arguments))

    # A function that yields

    def _of_yields(self) -> Iterator[Step]:
        self.log.must_yield = True
        notes = self._yielded()
        ahead: list[Note] = []
        if self._algorithm.keeps_list and not self._algorithm.options:
            ahead = self._look_ahead(notes)
        own = list_beside_steps(ahead, self._grid, self.log)
        rest = chain(ahead, filter(None, notes))
        if own and not self._validator.keeps_trail:
            self.log.only = own.holder
            self.traits = replay.list_traits(list(own.follow(ahead)), own)
            for step in replay.with_entries(own.follow(rest), self._grid):
                if own.order != self.traits.order:
                    self.traits = self.traits._replace(order=own.order)
                yield step
            return
        self.log.only = self  # which is to say, no list
        name, recursive = (own.name, own.recursive) if own else ("", False)
        self.traits = Traits(trail=self._validator.keeps_trail, name=name, recursive=recursive)
        for note in rest:
            if self.traits.trail and not self._validator.keeps_trail:
                self.traits = Traits()
            if isinstance(note, Step):
                yield note

    def _look_ahead(self, notes: Iterator[Note | None]) -> list[Note]:
        self.log.pause_at = deadline = time.perf_counter() + AHEAD_SECONDS
        ahead, steps = [], 0
        for note in notes:
            if note:
                ahead.append(note)
            steps += isinstance(note, Step)
            if steps == AHEAD_STEPS or time.perf_counter() > deadline:
                break
        self.log.pause_at = None
        return ahead

    def _yielded(self) -> Iterator[Note | None]:
        """None comes when a loop has gone on for long with no event."""
        log, advance, site = self.log, self._coroutine.__next__, self.site
        frame = self._coroutine.gi_frame
        while True:
            try:
                event = self._call(advance)
                if event is Hooks:
                    yield None
                    continue
                site = log.site_of(self._frames())
                self._validator.judge(event)
                _give_up_if_late()
            except StopIteration as stop:
                self._returned, self._returned_at = stop.value, log.site_of([frame])
                yield from log.changes
                return
            except (GeneratorExit, KeyboardInterrupt):
                raise
            except BaseException as error:
                return self._fail(error, site)
            changes, log.changes = log.changes, []
            yield from changes
            yield Step(event, site)

    def _frames(self) -> list[FrameType]:
        """Those of the suspended function and of the ones that it yields from, innermost first."""
        frames, inner = [], self._coroutine
        while frame := getattr(inner, "gi_frame", None):
            frames.append(frame)
            inner = inner.gi_yieldfrom
        return frames[::-1]

    # A plain function

    def _of_plain(self, function: Any) -> Iterator[Step]:
        """It runs to its end, or its fault, before the first step."""
        log, maze = self.log, self._maze
        log.limit = MOST_CHANGES + 20 * self._grid.size
        parameters = signature(function).parameters.values()
        needed = sum(parameter.default is parameter.empty for parameter in parameters)
        arrays, path = Arrays(self._grid, maze, needed < 4, log), None
        try:
            returned = self._begin(function, arrays.arguments())
            self._returned_at = log.returned_at
            if maze:
                self._returned = arrays.path(returned)
                path = self._validator.path(self._returned) or []
            else:
                arrays.demand_same_rows(returned)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self._fail(error, self._returned_at)
            if len(log.changes) >= log.limit:  # a tenth is enough to show an endless loop
                del log.changes[log.limit // 10 :]
        notes = arrays.notes()
        if maze is None:
            own = list_beside_steps(notes, self._grid, log)
            steps, self.traits = replay.carving_steps(notes, own, self._grid)
            return iter(steps)
        steps, self.traits = [], Traits(trail=True)
        if own := list_of_search(notes, maze, arrays.axes, log):
            steps, self.traits = replay.solving_steps(notes, own, maze, {})
        if self.traits.trail and path is not None:
            steps += replay.steps_to_path(steps, path, self._returned_at or self.site)
        return iter(steps)

    # A script

    def _of_script(self) -> Iterator[Step]:
        """It has run in a worker, and only its steps are here."""
        from mazeviz.students.scripts.reading import reading_of

        path, maze = self._algorithm.path, self._maze
        if maze and not (maze.recipe and maze.recipe.algorithm == path):
            raise Illegal(f"a script solves only its own maze; for others, write {WANTED[True]}")
        reading = reading_of(path, maze.seed if maze else self._seed, self.log.with_variables)
        self.log.output.pieces = list(reading.printed)
        self.log.output.forgotten = reading.unprinted
        self.ends = (reading.path[0], reading.path[-1]) if reading.path else None
        if reading.carving and reading.size != (self._grid.columns, self._grid.rows):
            raise Illegal("with this seed it makes a maze of {}x{}".format(*reading.size))
        if maze:
            if self.ends != (maze.start, maze.goals[0]):
                raise Illegal("no solver from this start to this goal was found in the script")
            self.log.output.take(reading.carving[-1].site.printed)
            self.traits, self._returned = reading.solver, reading.path
            return iter(reading.solving)
        self.traits, self.error = reading.carver, reading.error
        if reading.solving:
            self.printed_by_end = reading.carving[-1].site.printed
        return iter(reading.carving)


def _give_up_if_late() -> None:
    if TIME_LIMIT.exceeded:
        raise Illegal(TOO_SLOW)
