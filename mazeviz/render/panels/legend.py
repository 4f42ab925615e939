"""The legend: everything that the current job draws, from the events that it has yielded."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from mazeviz.model import events as ev
from mazeviz.model.layers import Field, Mark
from mazeviz.model.maze import counted
from mazeviz.playback.scene import PREDICTABLE, Scene
from mazeviz.playback.survey import Survey
from mazeviz.render.maze.cells.cell_colours import (
    LEVELS,
    SHADES,
    ColourScale,
    contour_colour,
    mark_colours,
    ramp_colour,
    ramp_values,
    shows_sets,
)
from mazeviz.render.maze.marks import mark_sprite, shows_numbers
from mazeviz.render.maze.mud import mud_sprite, shows_costs
from mazeviz.render.maze.search_marks import arrow_colour, shows_tiles
from mazeviz.render.maze.step_animation import shows_jumps
from mazeviz.render.paint import SMALL, Painter, cut
from mazeviz.render.sprites import arrow, sprite, start_sign
from mazeviz.render.theme import Colour
from mazeviz.words import search as search_words

ROW_HEIGHT, NARROW = 22, 240
RAMP_BANDS = 32
RAMPS = {
    "order": "Order of carving",
    "depth": "Moves from the first cell",
    "distance": "Moves away",
}


class Key(NamedTuple):
    label: str
    ground: Colour | None
    symbol: Surface | None = None
    figure: str = ""  # written on the symbol


Named = Iterator[tuple[str, Key]]


def keys_of(
    p: Painter, scene: Scene, look: ColourScale, working: bool = True, omitted: tuple[str, ...] = ()
) -> list[Key]:
    """An algorithm may rename a key, by the name that it has here."""
    job = _solving_keys if scene.solving else _carving_keys
    keys = [*_ground_keys(p, scene, look)]
    if working:
        keys += [*_shared_keys(p, scene, look), *job(p, scene), *_search_keys(p, scene, look)]
    return [
        key._replace(label=scene.algorithm.legend.get(name, key.label))
        for name, key in keys
        if name not in omitted
    ]


def _mark(p: Painter, scene: Scene, mark: Mark) -> Surface:
    return mark_sprite(p.theme, mark, p.px(24), scene.solving)


def _sign(p: Painter, shape: str, colour: Colour) -> Surface:
    return sprite(shape, p.px(13), colour)


def _ground_keys(p: Painter, scene: Scene, look: ColourScale) -> Named:
    theme, field = p.theme, scene.algorithm.starts_from
    if scene.run.has_rock if scene.solving else field is Field.ROCK:
        yield "solid", Key("Rock", theme.solid)
    elif field is Field.WALLS and not scene.solving:
        yield "solid", Key("Solid", theme.solid)
    if ramp_values(scene, look) is None:
        carved = field is Field.WALLS and not scene.solving
        yield "floor", Key("Carved" if carved else "Floor", theme.floor)
    elif look.colouring == "depth" and (verdict := scene.run.verdict) and verdict.regions > 1:
        yield "unreached", Key("No way there", theme.floor)
    if survey := look.survey_of(scene):
        yield from _survey_keys(p, survey)
    if scene.maze:
        if scene.maze.mud_costs:
            label = f"Mud: costs {scene.maze.mud_costs[0]}"
            label = "Mud, with its cost" if shows_costs(scene.maze) else label
            yield "mud", Key(label, theme.mud, mud_sprite(theme, p.px(18)))
        yield "start", Key("Start", None, start_sign(p.px(17), theme.start))
        yield "goal", Key("Goal", None, sprite("star", p.px(19), theme.goal, theme.ink))
    is_ringed = not survey and look.origin_of(scene) is not None
    if is_ringed or (not scene.maze and scene.shows(ev.Drop)):
        yield "first", Key("First cell", theme.floor, sprite("ring", p.px(10), theme.ink))


def _survey_keys(p: Painter, survey: Survey) -> Named:
    theme = p.theme
    if survey.origin is None:
        repeats = ", so colours repeat" if survey.most >= LEVELS else ""
        second = _sign(p, "play", theme.sets[1]) if survey.most else None
        yield "region", Key(counted(survey.most + 1, "region") + repeats, theme.sets[0], second)
    elif survey.origin != survey.maze.start:
        label = f"Measured from {survey.maze.grid.name(survey.origin)}"
        yield "origin", Key(label, theme.ramp[0], _sign(p, "ring", theme.ink))
    if survey.unreached:
        yield "unreached", Key("No way there", theme.floor)


def _shared_keys(p: Painter, scene: Scene, look: ColourScale) -> Named:
    theme = p.theme
    if scene.shows(ev.Push):
        ground = theme.floor if scene.solving else theme.solid
        if look.numbered and shows_tiles(scene):
            yield "waiting", Key("Waiting", ground, _sign(p, "tile", theme.waiting))
        else:
            yield "waiting", Key("Waiting (older: fainter)", ground, _mark(p, scene, Mark.WAITING))
        if scene.order in PREDICTABLE:
            yield "next", Key("Out next", None, sprite("dot", p.px(17), theme.waiting), "1")
        if not scene.algorithm.waits_once:
            yield "stale", Key("Stale entry", theme.control, _sign(p, "line", theme.muted))
        if shows_jumps(scene):
            yield "jump", Key("Jump", None, _sign(p, "dashes", theme.accent))
    if shows_numbers(scene):
        yield "number", Key("Number", theme.floor, figure="7")
    if not scene.algorithm.mouse:
        yield "now", Key("This step", theme.accent, _sign(p, "square", theme.floor))


def _carving_keys(p: Painter, scene: Scene) -> Named:
    theme, shows = p.theme, scene.shows
    if scene.algorithm.trail or shows(ev.Wander):
        yield "trail", Key("On the path", theme.floor, _mark(p, scene, Mark.TRAIL))
    if shows(ev.Erase):
        yield "erased", Key("Erased loop", theme.solid, _mark(p, scene, Mark.ERASED))
    if shows_sets(scene):
        yield "set", Key("A colour for each set", theme.sets[1], _sign(p, "play", theme.sets[2]))
    if shows(ev.Extend, ev.Scan):
        label = "Scan" if shows(ev.Scan) else "Run"
        yield "span", Key(label, theme.trail, _sign(p, "square", theme.floor))
    if shows(ev.Keep):
        yield "kept", Key("Wall kept", theme.floor, _sign(p, "line", theme.touched))
    if shows(ev.Reject):
        yield "rejected", Key("Rejected room", theme.solid, _sign(p, "cross", theme.touched))
    if shows(ev.Cut):
        yield "cut", Key("Cut", theme.solid, _sign(p, "line", theme.trail))


def _solving_keys(p: Painter, scene: Scene) -> Named:
    theme, shows, floor = p.theme, scene.shows, p.theme.floor
    if scene.algorithm.trail:
        yield "path", Key("On the path", floor, _mark(p, scene, Mark.PATH))
    if shows(ev.Visit) or not scene.algorithm.trail:
        yield "explored", Key("Explored", theme.explored)
    if scene.algorithm.two_waves:
        yield "from goal", Key("From the goal", theme.from_goal, _mark(p, scene, Mark.FROM_GOAL))
    if shows(ev.Plug):
        yield "filled", Key("Filled", mark_colours(theme)[Mark.FILLED])
    if scene.algorithm.trail or shows(ev.DeadEnd):
        yield "dead", Key("Dead end", floor, _mark(p, scene, Mark.DEAD))
    if shows(ev.Seal):
        yield "sealed", Key("Its own wall", floor, _sign(p, "line", theme.dead))
    if shows(ev.Touch):
        yield "touched", Key("Wall touched", floor, _sign(p, "line", theme.touched))
    if shows(ev.Chalk):
        yield "once", Key("Walked once", floor, sprite("dot", p.px(5), theme.trail))
        yield "twice", Key("Walked twice", floor, _sign(p, "dots", theme.trail))


def _search_keys(p: Painter, scene: Scene, look: ColourScale) -> Named:
    theme, search = p.theme, scene.search
    if search and look.numbered:
        label = search_words.LABELS[search.labels]
        label = search_words.FROM_EITHER_END if scene.algorithm.two_waves else label
        yield "label", Key(label, theme.floor, figure="7")
        yield "parent", Key("Reached from", theme.floor, arrow(p.px(14), 180, arrow_colour(theme)))
    elif search:
        label = search_words.BANDS[search.contoured].format(search.band)
        darkest = contour_colour(theme, SHADES - 1)
        yield "band", Key(label, theme.explored, sprite("half", p.px(16), darkest))
    if scene.solving:
        shape = "frame" if search and look.numbered else "line"
        yield "route", Key("Path found", theme.floor, _sign(p, shape, theme.path))


def tree_key(p: Painter) -> Key:
    """For a search's tree, whose colours are not those of its maze."""
    return Key("Tree, by depth", p.theme.ramp[0], _sign(p, "play", p.theme.ramp[-1]))


class Legend:
    """Keys flow in rows, after the ramp if there is one. In a narrow column each has a row."""

    def __init__(
        self,
        p: Painter,
        scenes: list[Scene],
        look: ColourScale,
        extra: tuple[Key, ...] = (),
        working: bool = True,
        omitted: tuple[str, ...] = (),
    ) -> None:
        self._p, self._look = p, look
        own = (keys_of(p, scene, look, working, omitted) for scene in scenes)
        self._keys = list({key.label: key for key in chain(*own, extra)}.values())
        ramps = (ramp_values(scene, look) is not None for scene in scenes)
        self._ramp = look.colouring in RAMPS and any(ramps)

    def _places(self, width: int) -> list[Rect]:
        """The ramp's, if there is one, and then each key's."""
        p, row, narrow = self._p, self._p.px(ROW_HEIGHT), width < self._p.px(NARROW)
        sizes = [(p.px(24) + p.width(key.label, SMALL), row) for key in self._keys]
        if self._ramp:
            title = p.width(RAMPS[self._look.colouring], SMALL)
            sizes.insert(0, (width, 2 * row) if narrow else (title + p.px(190), row))
        places: list[Rect] = []
        for size in sizes:
            last = places[-1] if places else Rect(-p.px(14), 0, 0, 0)
            beside = Rect((last.right + p.px(14), last.top), size)
            below = Rect((0, last.bottom), size)
            places.append(below if narrow or beside.right > width else beside)
        return places

    def height(self, width: int) -> int:
        return max((place.bottom for place in self._places(width)), default=0)

    def draw(self, p: Painter, rect: Rect) -> None:
        places = self._places(rect.width)
        spare = rect.width - max((place.right for place in places), default=0)
        left = rect.left + (spare // 2 if rect.width >= p.px(NARROW) else 0)
        places = [place.move(left, rect.top) for place in places]
        if self._ramp:
            self._draw_ramp(p, places.pop(0))
        for key, place in zip(self._keys, places):
            swatch = Rect(place.left, place.top + p.px(2), p.px(17), p.px(17))
            if key.ground:
                p.box(swatch.inflate(2, 2), p.theme.line, 4)
                p.box(swatch, key.ground, 3)
            if key.symbol:
                p.stamp(key.symbol, swatch.center)
            if key.figure:
                p.text(key.figure, swatch.center, SMALL - 1, p.theme.on_waiting, "center", "medium")
            at = swatch.right + p.px(7), swatch.centery
            p.text(key.label, at, SMALL, within=rect.right + p.px(8) - at[0])

    def _draw_ramp(self, p: Painter, box: Rect) -> None:
        title = RAMPS[self._look.colouring]
        if box.height > p.px(ROW_HEIGHT):
            p.text(title, p.cut(box, "top", ROW_HEIGHT - 3).midleft, SMALL)
        else:
            p.text(title, cut(box, "left", p.width(title, SMALL) + p.px(10)).midleft, SMALL)
        left = p.text("0", box.midleft, SMALL, p.theme.muted).right + p.px(6)
        most = p.text(f"{self._look.scale:,}", box.midright, SMALL, p.theme.muted, "midright")
        bar = Rect(left, box.centery - p.px(6), max(1, most.left - p.px(6) - left), p.px(12))
        for band in range(RAMP_BANDS, 0, -1):  # each lies on the next, so that no seam shows
            part = Rect(bar.topleft, (round(bar.width * band / RAMP_BANDS), bar.height))
            p.fill(part, ramp_colour(p.theme, (band - 0.5) / RAMP_BANDS))
