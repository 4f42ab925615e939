"""The frontier as what it is: a stack is a box open at the top, and a queue is a pipe."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Vector2

from mazeviz.model import events as ev
from mazeviz.model.orders import is_mix, shares
from mazeviz.playback.scene import Scene
from mazeviz.recording.frontier_log import Entry
from mazeviz.render.paint import BODY, SMALL, Painter, Point, cut
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import mix

ROW, FEW = 27, 3  # the points to an entry, and the entries shown at the end that is not leaving


class Container(NamedTuple):
    title: str
    out_at_top: bool
    out_at_bottom: bool
    newest_on_top: bool = True


FORMS = {
    "stack": Container("Stack", True, False),
    "queue": Container("Queue", False, True),
    "random": Container("Any one", True, False),
    "priority": Container("Lowest {} first", True, False, newest_on_top=False),
    "path": Container("Path stack", True, False),
}
MIX = Container("Mix", True, True)


def frontier_width(p: Painter, scenes: list[Scene]) -> int:
    """The room for the widest entry of any run; 0 if none has a frontier."""
    specs = [spec for scene in scenes for spec in (scene.run.spec, scene.run.solver) if spec]
    specs += [scene.spec for scene in scenes]  # a student's frontier is known only as it runs
    if not any(spec.order or spec.algorithm.trail for spec in specs):
        return 0
    grid = scenes[0].grid
    widest = p.width(scenes[0].name(grid.size - 1), BODY - 1, "medium")
    ranked = any(spec.order == "priority" for spec in specs)
    if ranked:
        widest += p.width(f" {grid.size}", SMALL - 1)
    return max(p.px(116 if ranked else 104), widest + p.px(60))


def draw_frontier(
    p: Painter,
    rect: Rect,
    scene: Scene,
    in_order: bool,
    phase: float,
    place_of: Callable[[int], Point],
) -> list[tuple[Rect, Entry]]:
    """Returns where each entry was drawn. Below a `phase` of 1, this step's are on their way
    between the box and the `place_of` their cell. Unless `in_order`, the next out are not marked.
    """
    order = scene.order
    if not order or rect.height < p.px(130):
        return []
    form, rect = MIX if is_mix(order) else FORMS[order], rect.copy()
    form = form._replace(title=form.title.format(scene.algorithm.labels).replace("  ", " "))
    if scene.tape.traits and scene.tape.traits.recursive:
        form = form._replace(title="Call stack")
    p.cut(rect, "left", 12)
    box = _draw_container(p, rect, form, order, scene.tally.waiting)
    chips = _place_entries(p, box, scene, form)
    places = {cell: place for place, cell in enumerate(scene.next_out if in_order else (), 1)}
    bright = not places
    # A cell can wait more than once. Its number goes to the entry that leaves first.
    for chip, entry in chips if form.out_at_top else reversed(chips):
        flight = min(1, phase / 0.8) if entry.arrival >= scene.before_step.pushes else 1
        travelling = _between(place_of(entry.cell), chip, flight) if flight < 1 else chip
        _draw_entry(p, travelling, scene, entry, places.pop(entry.cell, None), bright)
    if phase < 0.6 and scene.in_step[ev.Pop.kind] and (pop := scene.latest(ev.Pop)):
        gate = Rect(box.topleft, (box.width, p.px(ROW - 4)))
        if scene.order_of_pop == "queue":
            gate.bottom = box.bottom
        elif chips:
            gate.bottom = max(gate.bottom, min(chip.top for chip, _ in chips) - p.px(4))
        chip = _between(place_of(pop.other), gate, 1 - phase / 0.6)
        p.box(chip, p.theme.waiting)
        _draw_name(p, chip, scene.name(pop.other), p.theme.on_waiting)
    return chips


def _between(cell: Point, chip: Rect, share: float) -> Rect:
    """A chip that is a share of the way from its cell to its place, and grows as it goes."""
    share = share * share * (3 - 2 * share)
    moving = chip.scale_by(0.6 + 0.4 * share, 0.75 + 0.25 * share)
    at = Vector2(cell).lerp(chip.center, share)
    moving.center = round(at.x), round(at.y)
    return moving


def _draw_container(p: Painter, rect: Rect, form: Container, order: str, waiting: int) -> Rect:
    """Draw the title, the ways in and out, the walls and the count. Returns the inside."""
    theme = p.theme
    p.text(form.title, p.cut(rect, "top", 20).center, BODY, None, "center", "medium", rect.width)
    count = f"{waiting:,} {'deep' if order == 'path' else 'waiting'}"
    p.text(count, p.cut(rect, "bottom", 20).center, SMALL, theme.muted, "center", within=rect.width)
    parts = shares(order) if is_mix(order) else {}

    def out(end: str) -> str:
        return f"{100 * parts.get(end, 0):.0f} %" if parts else "out"

    ways = p.cut(rect, "top", 24)
    if form.newest_on_top:
        _draw_way(p, cut(ways, "left", ways.width * 2 // 5), "in", "arrow down")
    if form.out_at_top:
        _draw_way(p, ways, out("stack"), "arrow up")
    if form.out_at_bottom:
        _draw_way(p, p.cut(rect, "bottom", 24), out("queue"), "arrow down")
    if form.newest_on_top:  # a sorted list takes entries anywhere, so it has no walls
        sides = ("left", "right") if form.out_at_bottom else ("left", "right", "bottom")
        for side in sides:
            p.fill(p.cut(rect, side, 3), theme.rim)
    return p.inset(rect, 4, 2)


def _draw_way(p: Painter, rect: Rect, words: str, arrow: str) -> None:
    left = rect.centerx - (p.width(words, SMALL) + p.px(16)) // 2
    p.stamp(sprite(arrow, p.px(16), p.theme.muted), (left, rect.centery), "midleft")
    p.text(words, (left + p.px(16), rect.centery), SMALL, p.theme.muted)


def _place_entries(
    p: Painter, box: Rect, scene: Scene, form: Container
) -> list[tuple[Rect, Entry]]:
    """Both ends of the frontier, and between them a count of the entries that do not fit."""
    room, waiting = max(3, box.height // p.px(ROW)), scene.tally.waiting
    entries: list[Entry | None] = list(scene.entries(room))
    if form.newest_on_top:
        entries.reverse()
    if waiting > room:
        half = (room - 1) // 2
        far = half if form.out_at_top and form.out_at_bottom else min(FEW, half)
        above = room - 1 - far if form.out_at_top else far
        entries = [*entries[:above], None, *entries[len(entries) - (room - 1 - above) :]]
    pitch = box.height / room
    first = room - len(entries) if form.newest_on_top else 0  # entries rest on the bottom
    chips = []
    for row, entry in enumerate(entries, first):
        chip = Rect(box.left, box.top + row * pitch + p.px(1), box.width, pitch - p.px(3))
        if entry:
            chips.append((chip, entry))
        else:
            more = f"{waiting - room + 1:,} more"
            p.text(more, chip.center, SMALL - 1, p.theme.muted, "center", within=chip.width)
    return chips


def _draw_entry(
    p: Painter, chip: Rect, scene: Scene, entry: Entry, place: int | None, bright: bool
) -> None:
    theme, stale = p.theme, scene.is_stale(entry)
    fill, ink = theme.waiting, theme.on_waiting
    if scene.order == "path":
        fill, ink = theme.path if scene.solving else theme.trail, (255, 255, 255)
    elif stale:
        fill, ink = theme.control, theme.muted
    elif not (place or bright):
        fill = mix(fill, theme.background, 0.22)
    p.box(chip, fill)
    inside = p.inset(chip, 5, 0)
    if scene.order == "priority":
        figure = p.text(str(entry.priority), inside.midright, SMALL - 1, ink, "midright")
        cut(inside, "right", figure.width)
    if place and not stale:
        p.text(str(place), inside.midleft, SMALL - 2, ink, face="medium")
    name = _draw_name(p, inside, scene.name(entry.cell), ink)
    if stale:
        p.fill(Rect(name.left - p.px(2), name.centery, name.width + p.px(4), max(1, p.px(1))), ink)


def _draw_name(p: Painter, chip: Rect, name: str, ink: tuple[int, int, int]) -> Rect:
    return p.text(name, (chip.centerx + p.px(2), chip.centery), BODY - 1, ink, "center", "medium")
