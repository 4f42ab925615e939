"""The table that a teacher draws on the board: a row for each step of a recording."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mazeviz.common.errors import BadInput
from mazeviz.model import events as ev
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import Plan
from mazeviz.playback.run import Run
from mazeviz.recording.frontier_log import Entry
from mazeviz.recording.tape import SolvingTape, Tape

CELL_LIMIT = 2500
STEP_LIMIT = 10_000
# These steps come after the algorithm has done its work.
AFTERWARDS = (ev.Eat, ev.Ends, ev.Finish)
ARRIVING = (ev.Drop, ev.Carve, ev.Extend, ev.Move, ev.Visit)


class Distances(NamedTuple):
    moves: int
    g: int
    h: int

    @property
    def f(self) -> int:
        return self.g + self.h


class TraceRow(NamedTuple):
    step: int
    event: ev.Event
    cell: int  # where the algorithm is after the step
    source: int  # the cell that it was reached from in this step, or -1
    skipped: list[int]  # the stale entries that left the frontier first
    joined: list[Entry]  # their arrivals are not known
    frontier: list[Entry]  # once those have joined; the next one out first, if that is known
    waiting: int  # how many entries the whole frontier has
    distances: Distances | None


def order_after(run: Run, tape: Tape, step: int) -> str:
    """How the frontier hands entries back after a step; "path" for a trail; empty for none."""
    if tape.spec.order:
        return run.order_at(step) if tape is run.carving else tape.spec.order
    return "path" if tape.spec.algorithm.trail else ""


def row_at(run: Run, tape: Tape, step: int, until: float = math.inf, most: int = 10**6) -> TraceRow:
    """A step's row as far as it is known at a position, with the first entries of its frontier."""
    recording = tape.recording
    found = recording.step_at(step)
    assert found
    chunk, index, _ = found
    event = chunk.batch.event(int(chunk.steps[index]))
    cell = int(chunk.actors[index])
    if cell < 0:
        cell = event.cell
    end = recording.position(step)
    events = recording.events(recording.position(step - 1), end, ev.Push, ev.Pop)
    # The neighbours of a cell may join just after it is reached, and so ride with the next step.
    for later in recording.events(end, int(min(until, end + tape.grid.sides))):
        if not (isinstance(later, ev.Push) and later.cell == cell):
            break
        events.append(later)
        end += 1
    pushes = [e for e in events if isinstance(e, ev.Push) and e.cell == cell != e.other]
    pops = [e.other for e in events if isinstance(e, ev.Pop)]
    arrives = isinstance(event, ARRIVING)
    order = order_after(run, tape, step)
    joined = [Entry(push.other, push.cell, push.value, -1) for push in pushes]
    tally = recording.tally(end)
    frontier = recording.entries.ends(tally.pushes, end, most, order == "priority")
    return TraceRow(
        step=step,
        event=event,
        cell=cell,
        source=event.cell if arrives and event.cell != cell else -1,
        skipped=pops[:-1] if arrives and pops[-1:] == [cell] else pops,
        joined=[Entry(cell, event.cell, 0, -1)] if order == "path" and arrives else joined,
        frontier=(frontier[::-1] if order in ("stack", "path") else frontier)[:most],
        waiting=tally.waiting,
        distances=_distances(tape, cell) if isinstance(event, ev.Visit) else None,
    )


def _distances(tape: Tape, cell: int) -> Distances | None:
    if not isinstance(tape, SolvingTape):
        return None
    log = tape.search
    return Distances(int(log.moves[cell]), int(log.cost[cell]), tape.maze.estimate(cell))


def recorded(plan: Plan) -> tuple[Run, Tape]:
    """The run of a plan, and the tape of its solver or else of its generator."""
    if plan.recipe.endless:
        raise BadInput("an endless maze has no last row; drop --endless")
    if (cells := plan.grid.size) > CELL_LIMIT:
        raise BadInput(
            f"a trace is limited to {CELL_LIMIT:,} cells, such as 50x50, and this maze has "
            f"{cells:,}; use a smaller one"
        )
    run = Run(plan, Carvings(live=False))
    run.fill(STEP_LIMIT + 2)
    if run.error:
        raise run.error
    tape = run.tapes[-1][0]
    if tape.steps > STEP_LIMIT + 1:
        raise BadInput(
            f"a trace is limited to {STEP_LIMIT:,} steps, and {tape.spec} takes more here; "
            "use a smaller maze"
        )
    return run, tape


def rows_of(run: Run, tape: Tape) -> Iterator[TraceRow]:
    for step in range(1, tape.steps + 1):
        row = row_at(run, tape, step)
        if isinstance(row.event, AFTERWARDS):
            return
        yield row
