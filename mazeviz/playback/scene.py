"""Everything that can be seen of a run at one moment."""

from functools import cached_property

import numpy as np

from mazeviz.common.arrays import Ints
from mazeviz.model import events as ev
from mazeviz.model.layers import Mark
from mazeviz.model.maze import Maze
from mazeviz.model.orders import is_mix, shares
from mazeviz.playback.run import Moment, Run
from mazeviz.playback.search import SearchState
from mazeviz.recording.chunks import JUMP
from mazeviz.recording.depths import Depths
from mazeviz.recording.frontier_log import Entry
from mazeviz.recording.playhead import Playhead
from mazeviz.recording.recording import Tally
from mazeviz.recording.source_lines import Source
from mazeviz.recording.tape import SolvingTape
from mazeviz.running.endless import rotated
from mazeviz.running.jobs import Result

LOOK_BACK = 4096
PREDICTABLE = ("stack", "queue", "priority")  # the orders that leave nothing to chance
NEXT_FEW, LOOK_PAST = 3, 40  # the cells to name, and the entries to look among for them


class Scene:
    """`layers` belongs to a playhead, and holds until a later scene moves that.

    Cells are as drawn: in an endless maze, 0 is the top left cell in view.
    """

    indexed = False  # cells are named as the wall arrays index them

    def __init__(self, run: Run, moment: Moment, playhead: Playhead | None = None) -> None:
        """It moves the playhead, or makes its own."""
        self.run, self.moment = run, moment
        self.tape, self.position = run.locate(moment)
        self.spec, self.algorithm = self.tape.spec, self.tape.spec.algorithm
        self._recording = self.tape.recording
        self.tally = self._recording.tally(self.position)
        self.solving = isinstance(self.tape, SolvingTape)
        self.at_end = self.tape.complete and self.position == self._recording.total.position
        self.error = self.tape.error if self.at_end else None
        # The finished maze, from the moment that its ends appear.
        self.maze: Maze | None = run.maze if self.solving or self.tally.count(ev.Ends) else None
        self.scrolled = self.tally.count(ev.Scroll)
        self.endless = bool(run.carving and run.carving.recipe.endless)
        self.grid = run.carving.recipe.grid() if run.carving and self.endless else run.grid
        self.playhead = playhead or Playhead()
        self.playhead.seek(self.tape, self.position)
        layers = self.playhead.layers
        self.layers = layers.rolled(self._shift) if self.endless else layers

    @property
    def _shift(self) -> int:
        return self.scrolled * self.grid.columns % self.grid.size

    def _drawn(self, cell: int) -> int:
        return (cell - self._shift) % self.grid.size if cell >= 0 else cell

    def name(self, cell: int) -> str:
        column, row = self.grid.place(cell)
        if self.indexed:
            return f"[{self.grid.rows - row}][{column + 1}]"
        return f"{column},{row + self.scrolled}"

    @property
    def result(self) -> Result | None:
        finished = self.tally.count(ev.Finish)
        return self.tape.result if finished and isinstance(self.tape, SolvingTape) else None

    def shows(self, *kinds: type[ev.Event]) -> bool:
        """Whether the algorithm has yielded such events anywhere in the recording."""
        return self._recording.total.count(*kinds) > 0

    @property
    def shown_kinds(self) -> bytes:
        """For each kind of event, whether `shows` is true of it."""
        return (self._recording.total.kinds > 0).tobytes()

    # The current step

    @property
    def mid_step(self) -> bool:
        return self.position > self._recording.position(self.tally.steps)

    def _events(self, first: int) -> list[ev.Event]:
        spans = self._recording.spans(max(first, self.position - LOOK_BACK), self.position)
        events = [chunk.batch.event(i) for chunk, start, stop in spans for i in range(start, stop)]
        return [rotated(event, -self._shift, self.grid.size) for event in events]

    @cached_property
    def event(self) -> ev.Event | None:
        """The latest event."""
        return next(iter(self._events(self.position - 1)), None)

    @cached_property
    def in_step(self) -> Ints:
        """How many events of each kind the current step has had."""
        return self.tally.kinds - self.before_step.kinds

    @cached_property
    def before_step(self) -> Tally:
        begun = self._recording.position(self.tally.steps - (not self.mid_step))
        return self._recording.tally(begun)

    def _of_step(self, back: int) -> tuple[int, int, int]:
        """The kind, the flags and the actor's cell of a recent step."""
        if found := self._recording.step_at(self.tally.steps - back):
            chunk, index, _ = found
            kind = int(chunk.batch.kind[chunk.steps[index]])
            return kind, int(chunk.flags[index]), self._drawn(int(chunk.actors[index]))
        return -1, 0, -1

    def actor(self, back: int = 0) -> int:
        """The cell where the algorithm is, or was so many steps ago; -1 if nowhere."""
        return self._of_step(back)[2]

    @property
    def jumped(self) -> bool:
        return bool(self._of_step(0)[1] & JUMP) and not self.mid_step

    def last_jump(self, within: int) -> tuple[int, int, int] | None:
        """The latest jump of the last few steps: how many steps ago, from where, and to where."""
        for back in range(within):
            if self._of_step(back)[1] & JUMP and (
                found := self._recording.step_at(self.tally.steps - back)
            ):
                chunk, index, _ = found
                return back, self.actor(back + 1), int(chunk.batch.cell[chunk.steps[index]])
        return None

    @property
    def after_dead_end(self) -> bool:
        return self._of_step(1)[0] == ev.DeadEnd.kind

    @cached_property
    def span(self) -> range:
        """The cells of the current run or scan."""
        if isinstance(self.event, ev.Scan):
            return range(self.event.cell, self.event.other + 1)
        if not self.shows(ev.Extend) or not isinstance(self.event, ev.Extend | ev.Carve):
            return range(0)
        # The step that closes a run still shows it.
        stop = self.position - isinstance(self.event, ev.Carve)
        spans = list(self._recording.spans(stop - LOOK_BACK, stop))
        kinds = b"".join(chunk.batch.kind[a:b].tobytes() for chunk, a, b in spans)
        kinds = kinds.replace(bytes([ev.Scroll.kind]), b"")
        length = len(kinds) - len(kinds.rstrip(bytes([ev.Extend.kind])))
        row = self.grid.row(self.grid.place(self.event.cell)[1])
        if isinstance(self.event, ev.Extend):
            return range(max(row.start, self.event.other - length), self.event.other + 1)
        last = self.actor(1) if length and self.actor(1) in row else self.event.cell
        return range(max(row.start, last - length), last + 1)

    def latest(self, kind: type[ev.Event]) -> ev.Event | None:
        """The last event of a kind, if it is recent."""
        found = self._latest(kind)
        return found[0] if found else None

    def _latest(self, kind: type[ev.Event]) -> tuple[ev.Event, int] | None:
        """That event, and the position just before it."""
        first, end = max(0, self.position - LOOK_BACK), self.position
        for chunk, start, stop in reversed(list(self._recording.spans(first, self.position))):
            if (index := chunk.batch.kind[:stop].tobytes().rfind(kind.kind, start)) >= 0:
                return chunk.batch.event(index), end - (stop - index)
            end -= stop - start
        return None

    @cached_property
    def source(self) -> Source | None:
        """The function that yielded the latest event, and the index of the line in it."""
        for chunk, _, stop in self._recording.spans(self.position - 1, self.position):
            if source := chunk.sources.of(stop - 1):
                return source
        first = self._recording.chunks[-1].sources.first if self._recording.chunks else None
        return (first, -1) if first else None

    def printed(self, most: int) -> list[str]:
        """The last lines that a student's code had printed by now."""
        text = self.error.printed if self.error else ""
        first = max(0, self.position - 16 * LOOK_BACK)
        for chunk, _, stop in reversed(list(self._recording.spans(first, self.position))):
            for index, piece in reversed(chunk.printed):
                text = piece + text if index < stop else text
                if text.count("\n") > most:
                    return text.splitlines()[-most:]
        return text.splitlines()[-most:]

    @property
    def waiting_for(self) -> str:
        """The student's file that the playhead has caught up with, if it has stalled."""
        return self.run.stalled if self.moment[0] >= self.run.steps or not self.run.tapes else ""

    # The frontier

    @property
    def order(self) -> str:
        """How the frontier hands entries back now; "path" for a trail; empty if there is none."""
        if self.spec.order:
            return self.spec.order if self.solving else self.run.order_at(self.tally.steps)
        return "path" if self.algorithm.trail else ""

    @property
    def order_of_step(self) -> str:
        """The order that the current step's pops followed."""
        switches = self.algorithm.switchable and not self.solving and not self.mid_step
        return self.run.order_at(self.tally.steps - 1) if switches else self.order

    @cached_property
    def order_of_pop(self) -> str:
        """The plain order that the latest pop followed. In a mix, the entry's place tells."""
        order = self.order_of_step
        if not is_mix(order) or not (found := self._latest(ev.Pop)):
            return order
        pop, before = found
        pushes = self._recording.tally(before).pushes
        waiting = self._recording.entries.ends(pushes, before, 1, False)
        for name, entry in [("stack", waiting[-1]), ("queue", waiting[0])]:
            if name in shares(order) and (entry.noted_from, entry.cell) == (pop.cell, pop.other):
                return name
        return "random"

    def entries(self, most: int) -> list[Entry]:
        """Up to `most` entries from each end of the frontier, in order."""
        ranked = self.order == "priority"
        return self._recording.entries.ends(self.tally.pushes, self.position, most, ranked)

    @cached_property
    def next_out(self) -> tuple[int, ...]:
        """The first few waiting cells, in the order that they would leave; none if by chance."""
        if self.order not in PREDICTABLE:
            return ()
        entries = self.entries(LOOK_PAST)
        leaving = entries[::-1] if self.order == "stack" else entries
        fresh = (entry.cell for entry in leaving[:LOOK_PAST] if not self.is_stale(entry))
        return tuple(dict.fromkeys(fresh))[:NEXT_FEW]

    def waits(self, cells: Ints) -> Ints:
        """For waiting cells, the pushes that there have been since each one's first."""
        since: Ints = self.tally.pushes - self._recording.entries.first_pushes[cells]
        return since

    def is_stale(self, entry: Entry) -> bool:
        """Whether its cell has been visited since, or has been offered a cheaper way."""
        if self.order == "path":
            return False
        if int(self.layers.marks[entry.cell]) != Mark.WAITING:
            return True
        if self.search and self.search.labels == "f":
            return int(self.search.noted_from(np.array([entry.cell]))[0]) != entry.noted_from
        return False

    # A search

    @cached_property
    def search(self) -> SearchState | None:
        """None unless a solver visits cells, and leaves the marking of them to us."""
        marks_them = self.algorithm.mouse or self.shows(ev.Number, ev.DeadEnd, ev.Retreat)
        visits = self.algorithm.labels or (self.shows(ev.Visit) and not marks_them)
        if not (visits and isinstance(self.tape, SolvingTape)):
            return None
        return SearchState(self.tape, self.layers, self.tally)

    @property
    def route_so_far(self) -> list[int]:
        """The path, as far as its events have come."""
        moves = self.tally.count(ev.Route)
        result = self.tape.result if isinstance(self.tape, SolvingTape) else None
        return result.path[: moves + 1] if moves and result else []

    # Counters

    @cached_property
    def reached(self) -> int:
        """The cells carved, or explored, so far."""
        layers = self.layers
        return int(
            np.count_nonzero(layers.marks > int(Mark.WAITING) if self.solving else layers.floor)
        )

    @cached_property
    def depths(self) -> Depths | None:
        """By the walls of this moment; None if they are not known."""
        carving = self.run.carving
        if not carving or self.endless:
            return None
        return carving.depths if self.maze else carving.depths_at(self.tally, self.layers)
