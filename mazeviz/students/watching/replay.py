"""Turns what a program did to its walls and its list into the steps that the window acts out."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from math import inf
from operator import eq

from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.students.traits import Traits
from mazeviz.students.watching.entries import EntryCells
from mazeviz.students.watching.frontiers import EntryChange, OwnList, with_marks
from mazeviz.students.watching.log import Note, Site, Step

ARRIVALS = (ev.Drop, ev.Carve, ev.Move, ev.Visit)
NEARLY_ALL = 0.9
Item = Step | EntryChange


def target_of(event: ev.Event) -> int:
    return event.cell if event.other < 0 else event.other


def list_traits(items: Sequence[Item], own: OwnList) -> Traits:
    """A list holds reached cells if each has been reached by the step after its push."""
    reached: set[int] = set()
    pending: list[EntryCells] = []
    held = pushes = 0
    for item in items:
        if isinstance(item, EntryChange):
            pending += [item.cells] if item.joins and item.cells else []
        elif isinstance(item.event, ARRIVALS):
            reached |= {item.event.cell, target_of(item.event)}
            held += sum(map(reached.issuperset, pending))
            pushes += len(pending)
            pending.clear()
    holds_reached = held >= NEARLY_ALL * pushes
    return Traits(own.order, holds_reached=holds_reached, name=own.name, recursive=own.recursive)


def with_entries(items: Iterable[Item], grid: Grid) -> Iterator[Step]:
    """The steps, with a Push or a Pop for each entry that stands for a cell."""
    reached: dict[int, int] = {}  # in which order
    shown: dict[int, ev.Pop] = {}
    pushes, here = 0, -1
    for item in items:
        if isinstance(item, Step):
            if isinstance(item.event, ARRIVALS):
                here = target_of(item.event)
                reached.setdefault(item.event.cell, len(reached))
                reached.setdefault(here, len(reached))
            yield item
        elif item.joins and item.cells:
            ends = sorted(item.cells, key=lambda cell: reached.get(cell, inf))
            source, cell = ends[0], ends[-1]
            if source == cell and cell not in reached and here in grid.neighbours(cell):
                source = here
            shown[item.number] = ev.Pop(source, cell, pushes)
            pushes += 1
            yield Step(ev.Push(source, cell, item.priority), item.site)
        elif item.number in shown:
            yield Step(shown.pop(item.number), item.site)


def carving_steps(
    notes: Sequence[Note], own: OwnList | None, grid: Grid
) -> tuple[list[Step], Traits]:
    """For a program that only stores: its steps say which walls changed, in either direction."""
    items = list(own.follow(notes)) if own else [n for n in notes if isinstance(n, Step)]
    items = _directed(items)
    if own is None:
        return [item for item in items if isinstance(item, Step)], Traits()
    traits = list_traits(items, own)
    may_be_path = own.recursive or (own.order == "stack" and traits.holds_reached)
    if may_be_path and (steps := _along_a_path(items)):
        return steps, Traits(trail=True, name=own.name, recursive=own.recursive)
    if own.order == "priority":
        items = _directed(list(own.follow(notes)))  # only now do the entries get priorities
    if not traits.holds_reached:
        items = list(_with_dead_ends(items, grid))
    return list(with_entries(items, grid)), traits


def _directed(items: Sequence[Item]) -> list[Item]:
    """Each Carve leads away from the cells reached, and a Drop comes before the first."""
    carves = [i for i in items if isinstance(i, Step) and isinstance(i.event, ev.Carve)]
    if not carves:
        return list(items)
    ends = [carves[0].event.cell, carves[0].event.other]
    entries = (item for item in items if isinstance(item, EntryChange))
    listed = next((entry.cells[0] for entry in entries if entry.cells), -1)
    onward = {carves[1].event.cell, carves[1].event.other} if len(carves) > 1 else set()
    first = min(ends, key=lambda cell: (cell != listed, cell in onward))
    reached = {first}
    directed: list[Item] = [Step(ev.Drop(first), items[0].site)]
    for item in items:
        if isinstance(item, Step) and isinstance(event := item.event, ev.Carve):
            if event.other in reached and event.cell not in reached:
                item = Step(ev.Carve(event.other, event.cell), item.site)
            reached |= {event.cell, event.other}
        directed.append(item)
    return directed


def _along_a_path(items: Sequence[Item]) -> list[Step] | None:
    """The steps with a Retreat for each cell that the path gives up; None if it is no path.

    Some programs pop a cell and push it again, so only the next Carve shows which pops count.
    """
    steps: list[Step] = []
    path: list[int] = []
    pops: deque[Site] = deque()
    reached: set[int] = set()

    def retreat(site: Site) -> None:
        steps.append(Step(ev.Retreat(path.pop()), pops.popleft() if pops else site))

    for item in items:
        if isinstance(item, EntryChange):
            pops += [] if item.joins else [item.site]
            continue
        event = item.event
        if isinstance(event, ev.Carve) and event.other in reached:
            item = Step(ev.Eat(event.cell, event.other), item.site)  # it leads nowhere new
            while len(pops) >= len(path) > 0:
                retreat(item.site)
        elif isinstance(event, ev.Carve | ev.Drop):
            while path and path[-1] != event.cell:
                retreat(item.site)
            if not path and isinstance(event, ev.Carve):
                return None
            path.append(target_of(event))
            reached.add(path[-1])
            pops.clear()
        steps.append(item)
    while path and pops:
        retreat(pops[0])
    return steps


def _with_dead_ends(items: Iterable[Item], grid: Grid) -> Iterator[Item]:
    reached: set[int] = set()
    here = -1
    for item in items:
        if isinstance(item, Step) and isinstance(item.event, ARRIVALS):
            here = target_of(item.event)
            reached |= {item.event.cell, here}
        elif isinstance(item, EntryChange) and not item.joins and here >= 0:
            if reached.issuperset(grid.neighbours(here)):
                yield Step(ev.DeadEnd(here), item.site)
            here = -1
        yield item


def solving_steps(
    notes: Sequence[Note], own: OwnList, maze: Maze, rows: Mapping[int, int]
) -> tuple[list[Step], Traits]:
    """For a solver that takes no steps of its own. Those among the notes are its Seals."""
    items = list(own.follow(notes))
    if own.recursive or (own.order in ("stack", "") and _is_a_path(items, maze)):
        items = list(own.follow(with_marks(notes, own, rows)))
        walk = _as_walk(_with_unpushed(items, maze), maze)
        return list(walk), Traits(trail=True, name=own.name, recursive=own.recursive)
    steps = with_entries(_as_search(list(own.follow(notes)), maze), maze.grid)
    return list(steps), Traits(own.order, name=own.name)


def _is_a_path(items: Sequence[Item], maze: Maze) -> bool:
    """Whether each entry lies beside the one below it on the stack."""
    stack: list[EntryCells] = []
    fits = pushes = 0
    for item in items:
        if isinstance(item, EntryChange) and item.joins:
            below = {*stack[-1], *maze.exits(stack[-1][0])} if stack and stack[-1] else set()
            fits += not below.isdisjoint(item.cells) or item.cells == (maze.start,) or not pushes
            pushes += 1
            stack.append(item.cells)
        elif isinstance(item, EntryChange):
            stack.pop()
    return fits >= NEARLY_ALL * pushes


def _with_unpushed(items: Sequence[Item], maze: Maze) -> Iterator[Item]:
    """A solver that pushes the cell that it leaves never pushes a dead end, or the goal.

    It does mark them, so such a mark becomes an entry, which stays until the next pop.
    """
    entries = [item for item in items if isinstance(item, EntryChange)]
    seen = {entry.cells[0] for entry in entries if len(entry.cells) == 1}
    top: EntryChange | None = None
    extra: EntryChange | None = None
    for item in items:
        if isinstance(item, EntryChange):
            if extra:
                yield extra._replace(joins=False, site=item.site)
            top, extra = item if item.joins else None, None
            yield item
        elif not isinstance(item.event, ev.Visit):
            yield item
        elif top and top.cells and (cell := item.event.cell) not in seen:
            if cell not in maze.exits(top.cells[0]):
                continue
            seen.add(cell)
            top, extra = None, EntryChange(True, -1, (cell,), 0, item.site)
            yield extra


def _as_walk(items: Iterable[Item], maze: Maze) -> Iterator[Step]:
    """The pops that follow the last move are left out: a search that succeeds unwinds too."""
    path: list[int] = []
    numbers: list[int] = []
    leaving: list[Step] = []
    for item in items:
        if isinstance(item, Step):
            leaving.append(item)
        elif not item.joins:
            if numbers[-1:] == [item.number]:
                numbers.pop()
                leaving.append(Step(ev.Retreat(path.pop()), item.site))
        elif len(item.cells) == 1:
            (cell,) = item.cells
            if leaving and leaving[-1].event == ev.Retreat(cell):
                leaving.pop()  # it was popped only to be looked at
            elif path and (cell not in maze.exits(path[-1]) or path[-2:-1] == [cell]):
                continue  # a call that is turned away at once
            else:
                yield from leaving
                leaving.clear()
                yield Step(ev.Move(path[-1], cell) if path else ev.Drop(cell), item.site)
            path.append(cell)
            numbers.append(item.number)


def _as_search(items: Sequence[Item], maze: Maze) -> Iterator[Item]:
    """A cell is visited when it leaves the list. Among blocks, the gap before it stands for it."""
    by_gaps = any(isinstance(item, EntryChange) and len(item.cells) == 2 for item in items)
    visited: set[int] = set()
    sources: dict[int, int] = {}
    here = -1
    for item in items:
        if isinstance(item, Step):
            yield item
        elif not item.cells or (by_gaps and len(item.cells) == 1 and visited):
            continue
        elif item.joins:
            sources[item.number] = here
            yield item
        else:
            yield item
            if fresh := [cell for cell in item.cells if cell not in visited]:
                here = fresh[0]
                near = [cell for cell in maze.exits(here) if cell in visited]
                noted = [c for c in (*item.cells, sources.get(item.number), *near) if c in near]
                yield Step(ev.Visit(noted[0], here) if noted else ev.Drop(here), item.site)
                visited.add(here)


def standing_path(steps: Iterable[Step]) -> list[int]:
    """The way from a solver's first cell to the last one that it arrived in."""
    came_from: dict[int, int] = {}
    cell = -1
    for event, _ in steps:
        if isinstance(event, ARRIVALS):
            cell = target_of(event)
            came_from.setdefault(cell, -1 if isinstance(event, ev.Drop) else event.cell)
    path = []
    while cell >= 0:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]


def steps_to_path(steps: Sequence[Step], path: list[int], site: Site) -> Iterator[Step]:
    """The steps from where a walk stands to the path that was returned, which may be empty."""
    walk: list[int] = []
    for event, _ in steps:
        if isinstance(event, ev.Retreat):
            walk.pop()
        elif isinstance(event, ARRIVALS):
            walk.append(target_of(event))
    shared = sum(takewhile(bool, map(eq, walk, path)))  # how many cells they begin with alike
    yield from (Step(ev.Retreat(cell), site) for cell in reversed(walk[shared:]))
    if path and not shared:
        yield Step(ev.Drop(path[0]), site)
    for cell, other in pairwise(path[max(0, shared - 1) :]):
        yield Step(ev.Move(cell, other), site)
