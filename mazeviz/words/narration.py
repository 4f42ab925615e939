"""One plain sentence for the current step, worked out from its events."""

from typing import NamedTuple

from mazeviz.model import events as ev
from mazeviz.model.maze import counted
from mazeviz.model.shapes.box import Box
from mazeviz.playback.scene import Scene

HANDS_BACK = {
    "stack": "The stack hands back its newest",
    "queue": "The queue hands back its oldest",
    "random": "The frontier hands back a random",
    "priority": "The frontier hands back its lowest",
}
# {a} and {b} are the event's cells, {n} its value, and {who} whoever acts.
SENTENCES: dict[type[ev.Event], str] = {
    ev.Drop: "{who} begins at {a}.",
    ev.Carve: "A passage opens from {a} to {b}.",
    ev.Extend: "The run grows east to {b}.",
    ev.Eat: "The mouse eats an extra wall, between {a} and {b}.",
    ev.Build: "A wall goes up between {a} and {b}.",
    ev.Keep: "{a} and {b} are already connected, so the wall between them stays.",
    ev.Move: "{who} moves from {a} to {b}.",
    ev.Retreat: "No new way on from {a}: a step back.",
    ev.DeadEnd: "Dead end: {a} has no unvisited neighbour.",
    ev.Wander: "The random walk goes on to {b}.",
    ev.Erase: "The walk meets itself at {b}, so the loop is erased.",
    ev.Scan: "The hunt scans from {a} to {b} for a fresh cell beside the maze.",
    ev.Push: "{b} joins the frontier, noted from {a}.",
    ev.Pop: "{b} leaves the frontier.",
    ev.Group: "{a} now belongs to set {n}.",
    ev.Number: "{a} gets the number {n}.",
    ev.Room: "A room of {box} is hollowed out at {a}.",
    ev.Reject: "A room of {box} at {a} would touch another, so it is rejected.",
    ev.Cut: "A part of {box} is marked out at {a}.",
    ev.Dig: "{a} becomes floor.",
    ev.Fill: "{a} becomes rock.",
    ev.Visit: "The search explores {b}.",
    ev.Plug: "{a} is a dead end, so it is filled.",
    ev.Touch: "The mouse finds a wall of {a}.",
    ev.Chalk: "The passage from {a} to {b} gets mark number {n}.",
    ev.Seal: "The mouse walls off {a} behind it.",
    ev.Route: "The path runs from {a} to {b}.",
    ev.Scroll: "The top row is forgotten.",
}


def narrate(scene: Scene) -> str:
    event = scene.event
    if scene.error:
        return f"Line {scene.error.line}: {scene.error.cause}"
    if scene.result:
        return str(scene.result)
    if scene.maze and (event is None or isinstance(event, ev.Ends)):
        goals = scene.maze.goals
        goal = f"goal at {scene.name(goals[0])}" if len(goals) == 1 else f"{len(goals)} goals"
        return f"Start at {scene.name(scene.maze.start)}, {goal}."
    if event is None:
        return {"walls": "Every wall stands.", "open": "One open field.", "rock": "Solid rock."}[
            scene.algorithm.starts_from.value
        ]
    return _in_context(scene, event) or _plain(scene, event)


def why_there(scene: Scene) -> str:
    """For a step that came off the frontier, which entry it was."""
    stale = int(scene.in_step[ev.Pop.kind]) - 1
    entry = scene.name(scene.actor())
    if not stale:
        return f"{HANDS_BACK[scene.order_of_step]} entry, {entry}."
    skipped = f"{stale:,} stale {'one' if stale == 1 else 'ones'}"
    return f"{HANDS_BACK[scene.order_of_step]} fresh entry, {entry}, after {skipped}."


def _in_context(scene: Scene, event: ev.Event) -> str:
    """The sentence for a step whose bookkeeping is the news."""
    cell, other, had = scene.name(event.cell), scene.name(event.other), scene.in_step
    if isinstance(event, ev.Generation):
        if not event.value:
            return "A random fill: each cell is rock or floor by chance."
        changed = counted(int(had[ev.Dig.kind] + had[ev.Fill.kind]), "cell")
        return f"Generation {event.value}: the rule changes {changed}."
    if event.step and had[ev.Pop.kind] and scene.order in HANDS_BACK:
        return ("Dead end. " if scene.after_dead_end else "") + why_there(scene)
    if isinstance(event, ev.Carve):
        if scene.algorithm.mouse:
            return f"The mouse gnaws from {cell} into {other}."
        if scene.span:
            return f"The run closes, with one passage north from {cell}."
        if scene.shows(ev.Group):
            return f"A passage opens from {cell} to {other}; they are now in one set."
    if isinstance(event, ev.Move):
        if had[ev.Number.kind]:
            cells = counted(int(had[ev.Number.kind]), "cell")
            return f"No way downhill, so a new flood renumbers {cells}. On to {other}."
        if had[ev.Chalk.kind]:
            return f"The mouse marks the passage from {cell} to {other} and takes it."
    if isinstance(event, ev.Retreat) and scene.solving:
        return f"No new way on from {cell}: its dot turns blue, and the mouse steps back."
    return ""


def _plain(scene: Scene, event: ev.Event) -> str:
    box = Box.between(scene.grid, event.cell, event.other)
    return SENTENCES.get(type(event), "").format(
        a=scene.name(event.cell),
        b=scene.name(event.other),
        n=event.value,
        box=f"{box.width} × {box.height}",
        who="The mouse" if scene.algorithm.mouse else "The search" if scene.solving else "It",
    )


class Figure(NamedTuple):
    label: str
    value: int | str | None  # None where it is not known, or does not apply
    brief: str = ""  # a label for narrow places

    @property
    def short_label(self) -> str:
        return self.brief or self.label

    @property
    def text(self) -> str:
        return f"{self.value:,}" if isinstance(self.value, int) else self.value or "–"


def counters(scene: Scene) -> list[tuple[str, str]]:
    return [(figure.label, figure.text) for figure in figures(scene)]


def moves_made(scene: Scene) -> int:
    """The last retreat of all empties the path, and goes nowhere."""
    emptied = scene.order == "path" and scene.tally.pushes > 0 and not scene.tally.waiting
    return scene.tally.count(ev.Move, ev.Retreat) - emptied


def figures(scene: Scene) -> list[Figure]:
    """The live figures, most telling first."""
    tally = scene.tally
    if scene.endless:
        return [Figure("Rows forgotten", scene.scrolled), Figure("Steps", tally.steps)]
    found = []
    if scene.solving:
        moves = moves_made(scene) if scene.algorithm.mouse else None
        found.append(Figure("Cells explored", scene.reached, "Explored"))
        found.append(Figure("Moves made", moves, "Moves"))
        found.append(Figure("Path length", scene.result.moves if scene.result else None, "Path"))
        if scene.maze and scene.maze.mud is not None:
            found.append(Figure("Path cost", scene.result.cost if scene.result else None, "Cost"))
        return found
    if scene.shows(ev.Drop) or scene.maze:
        found.append(Figure("Deepest cell", scene.deepest, "Depth"))
    if scene.shows(ev.DeadEnd, ev.Retreat):
        found.append(Figure("Dead ends met", tally.dead_ends))
    if scene.order == "path":
        found.append(Figure("Largest stack", tally.largest))
    elif scene.order:
        found.append(Figure("Largest frontier", tally.largest, "Most waiting"))
    if scene.shows(ev.Build):
        found.append(Figure("Walls built", tally.count(ev.Build)))
    else:
        found.append(
            Figure("Cells carved", f"{scene.reached:,} / {len(scene.grid.cells):,}", "Carved")
        )
    if len(found) < 4:
        found.append(Figure("Steps", tally.steps - tally.count(ev.Eat, ev.Ends)))
    return found
