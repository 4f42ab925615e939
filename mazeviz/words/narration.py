"""One plain sentence for the current step, worked out from its events."""

from typing import NamedTuple

from mazeviz.model import events as ev
from mazeviz.model.layers import Field
from mazeviz.model.maze import counted
from mazeviz.model.orders import is_mix
from mazeviz.model.shapes.box import Box
from mazeviz.playback.scene import Scene
from mazeviz.words.search import had_the_lowest

OPENINGS = {
    Field.WALLS: "Every wall stands.",
    Field.OPEN: "One open field.",
    Field.ROCK: "Solid rock.",
}
# {entry} is "entry", or "fresh entry" where stale ones came first.
HANDS_BACK = {
    "stack": "The stack hands back its newest {entry}, {cell}{after}.",
    "queue": "The queue hands back its oldest {entry}, {cell}{after}.",
    "random": "The frontier hands back a random {entry}, {cell}{after}.",
}
MIX_HANDS_BACK = {
    "stack": "This time the mix hands back its newest {entry}, {cell}, like a stack{after}.",
    "queue": "This time the mix hands back its oldest {entry}, {cell}, like a queue{after}.",
    "random": "This time the mix hands back a random {entry}, {cell}{after}.",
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
    if scene.maze and isinstance(event, ev.Ends) and not scene.run.solver:
        return "The maze is finished."
    if scene.maze and (event is None or isinstance(event, ev.Ends)):
        goals = scene.maze.goals
        goal = f"goal at {scene.name(goals[0])}" if len(goals) == 1 else f"{len(goals)} goals"
        return f"Start at {scene.name(scene.maze.start)}, {goal}."
    if event is None:
        return OPENINGS[scene.algorithm.starts_from]
    if _came_off_the_frontier(scene, event):
        return ("Dead end. " if scene.after_dead_end else "") + why_there(scene)
    return _filled(_in_context(scene, event) or SENTENCES.get(type(event), ""), scene, event)


def why_there(scene: Scene) -> str:
    """For a step that came off the frontier, which entry it was."""
    stale = int(scene.in_step[ev.Pop.kind]) - 1
    if scene.search and scene.algorithm.labels and scene.order == "priority":
        return had_the_lowest(scene, stale)
    sentences = MIX_HANDS_BACK if is_mix(scene.order_of_step) else HANDS_BACK
    return sentences[scene.order_of_pop].format(
        entry="fresh entry" if stale else "entry",
        cell=scene.name(scene.actor()),
        after=f", after {counted(stale, 'stale one')}" if stale else "",
    )


def _came_off_the_frontier(scene: Scene, event: ev.Event) -> bool:
    """Pops also ride with steps that do not come from them, as when the frontier runs dry."""
    if not scene.in_step[ev.Pop.kind] or scene.order in ("", "path"):
        return False
    pop = scene.latest(ev.Pop)
    arrives = isinstance(event, ev.Carve | ev.Drop | ev.Move | ev.Visit)
    return arrives and pop is not None and pop.other == scene.actor()


def _path_is_empty(scene: Scene) -> bool:
    return scene.order == "path" and scene.tally.pushes > 0 and not scene.tally.waiting


def _in_context(scene: Scene, event: ev.Event) -> str:
    """The template for an event that means more, or something else, in its setting."""
    had = scene.in_step
    match event:
        case ev.Generation(0):
            return "A random fill: each cell is rock or floor by chance."
        case ev.Generation():
            return "Generation {n}: the rule changes {changed}."
        case ev.Carve() if scene.algorithm.starts_from is Field.ROCK:
            return "A corridor leads from {a} to {b}."  # perhaps over floor that is open already
        case ev.Carve() if scene.algorithm.mouse:
            return "The mouse gnaws from {a} into {b}."
        case ev.Carve() if scene.span:
            return "The run closes, with one passage north from {a}."
        case ev.Carve() if scene.shows(ev.Group):
            return "A passage opens from {a} to {b}; they are now in one set."
        case ev.Move() if had[ev.Number.kind]:
            return "No way downhill, so a new flood renumbers {numbered}. On to {b}."
        case ev.Move() if had[ev.Chalk.kind]:
            return "The mouse marks the passage from {a} to {b} and takes it."
        case ev.Retreat() if _path_is_empty(scene):
            return "No new way on from {a}, and no way back: the path is empty."
        case ev.Retreat() if scene.solving:
            return "No new way on from {a}: its dot turns blue, and the mouse steps back."
        case ev.Push() if event.cell == event.other:
            return "{a} joins the frontier."
        case ev.Group(value=0):
            return "{a} leaves its set."
        case ev.Number(value=-1):
            return "{a} loses its number."
    return ""


def _filled(template: str, scene: Scene, event: ev.Event) -> str:
    box = Box.between(scene.grid, event.cell, event.other)
    return template.format(
        a=scene.name(event.cell),
        b=scene.name(event.other),
        n=event.value,
        changed=counted(int(scene.in_step[[ev.Dig.kind, ev.Fill.kind]].sum()), "cell"),
        numbered=counted(int(scene.in_step[ev.Number.kind]), "cell"),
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
    return scene.tally.count(ev.Move, ev.Retreat) - _path_is_empty(scene)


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
        deepest = scene.depths.deepest if scene.depths else None
        found.append(Figure("Deepest cell", deepest, "Depth"))
    if scene.shows(ev.DeadEnd, ev.Retreat):
        found.append(Figure("Dead ends met", tally.dead_ends))
    if scene.order == "path":
        found.append(Figure("Largest stack", tally.largest))
    elif scene.order:
        found.append(Figure("Largest frontier", tally.largest, "Most waiting"))
    if scene.shows(ev.Build):
        found.append(Figure("Walls built", tally.count(ev.Build)))
    else:
        carved = f"{scene.reached:,} / {len(scene.grid.cells):,}"
        found.append(Figure("Cells carved", carved, "Carved"))
    if len(found) < 4:
        found.append(Figure("Steps", tally.steps - tally.count(ev.Eat, ev.Ends)))
    return found
