"""The colour of every cell, kept up to date by recolouring only the cells that changed."""

import colorsys
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mazeviz.common.arrays import Bools, Bytes, Ints
from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.layers import Field, Mark
from mazeviz.playback.scene import Scene
from mazeviz.playback.survey import Survey
from mazeviz.render.theme import Colour, Theme, mix

Pixels = NDArray[np.uint32]

# A cell's tone is its place in the palette. The last five each begin a range of tones.
SOLID_TONE, FLOOR_TONE, MUD_TONE, UNSEEN_TONE, OUTSIDE_TONE = range(5)
MARKS, MUDDY_MARKS, SETS, CONTOURS, RAMP = 8, 24, 40, 56, 64
SHADES = RAMP - CONTOURS  # from one contour of a search to the next
LEVELS = 256 - RAMP
TINTS = (Mark.EXPLORED, Mark.FROM_GOAL, Mark.FILLED)  # these colour the cell at any size
SWEEP = 8_000  # in each frame, at least so many cells take a new scale
POST = 0x80  # beside the bits of the closed sides: the cell has posts at its corners


@dataclass(frozen=True)
class ColourScale:
    """How panes are coloured. `scale` is the value at the far end of the ramp."""

    theme: Theme
    colouring: str = "plain"
    scale: int = 1
    walls: float = 1.0  # times the usual thickness
    surveys: tuple[Survey, ...] = ()  # those that are done
    flooded: float = 1.0  # the share of the ramp that has been painted
    numbered: bool = False  # a search's cells are large enough for numbers, and need no contours

    def survey_of(self, scene: Scene) -> Survey | None:
        return next((survey for survey in self.surveys if survey.maze is scene.maze), None)

    def origin_of(self, scene: Scene) -> int | None:
        """The cell that a finished maze's colours are measured from, unless that is the start."""
        maze, survey = scene.maze, self.survey_of(scene)
        origin = survey.origin if survey else None
        if maze and maze.history and self.colouring == "depth" and not scene.solving:
            origin = maze.history.first
        return None if maze is None or origin == maze.start else origin


def mark_colours(theme: Theme) -> dict[Mark, Colour]:
    return {
        Mark.WAITING: theme.waiting,
        Mark.TRAIL: theme.trail,
        Mark.ERASED: theme.erased,
        Mark.EXPLORED: theme.explored,
        Mark.FROM_GOAL: theme.from_goal,
        Mark.PATH: theme.path,
        Mark.DEAD: theme.dead,
        Mark.ROUTE: theme.path,
        Mark.FILLED: mix(theme.dead, theme.floor, 0.45),
    }


def contour_colour(theme: Theme, shade: int) -> Colour:
    return mix(theme.explored, theme.contour, shade / (SHADES - 1))


def fog(theme: Theme) -> Colour:
    return mix(theme.solid, theme.erased, 0.25)


def pixel_of(colour: Colour) -> int:
    return colour[0] << 16 | colour[1] << 8 | colour[2]


def ramp_colour(theme: Theme, share: float) -> Colour:
    along = min(max(share, 0), 0.9999) * (len(theme.ramp) - 1)
    return mix(theme.ramp[int(along)], theme.ramp[int(along) + 1], along % 1)


def region_colour(theme: Theme, number: int) -> Colour:
    """After the theme's own, hues a golden angle apart, so that close numbers differ most."""
    if number < len(theme.sets):
        return theme.sets[number]
    shares = colorsys.hls_to_rgb(number * 0.382 % 1, 0.6 + number % 3 * 0.1, 0.7)
    red, green, blue = (round(255 * share) for share in shares)
    return red, green, blue


@lru_cache(maxsize=8)
def palette(theme: Theme, regions: bool = False) -> Bytes:
    """Shape (256, 3). The regions' colours take the place of the ramp."""
    colours = np.zeros((256, 3), np.uint8)
    colours[:5] = theme.solid, theme.floor, theme.mud, fog(theme), theme.background
    for mark, colour in mark_colours(theme).items():
        # Blue is paled where it fills whole cells, so that the red path stands out by brightness.
        colours[MARKS + mark] = mix(colour, theme.floor, 0.45) if mark is Mark.DEAD else colour
        colours[MUDDY_MARKS + mark] = mix(colour, theme.mud, 0.6 if mark in TINTS else 0)
    colours[SETS : SETS + len(theme.sets)] = theme.sets
    colours[CONTOURS:RAMP] = [contour_colour(theme, shade) for shade in range(SHADES)]
    colours[RAMP:] = [ramp_colour(theme, level / (LEVELS - 1)) for level in range(LEVELS)]
    if regions:
        colours[RAMP:] = [region_colour(theme, number) for number in range(LEVELS)]
    return colours


@lru_cache(maxsize=8)
def _table(theme: Theme, regions: bool, sides: int, shaded: bool) -> Pixels:
    """By open sides times 256 plus tone: the colour, with the closed sides in its top byte."""
    doors = np.arange(1 << sides)
    closed = ~doors & (1 << sides) - 1
    colours = np.tile(palette(theme, regions).astype(float), (len(doors), 1, 1))
    if shaded:
        # Too small for walls, a cell darkens by those on one half of it. Drawing them would beat
        # against the pixels; shading keeps corridors and long walls as a grain.
        half = np.bitwise_count(closed & (0b1001 if sides == 4 else (1 << (sides + 1) // 2) - 1))
        share = np.tile((half / ((sides + 1) // 2) * 0.5)[:, None], (1, 256))
        share[:, RAMP:] *= 0.45
        share[:, [SOLID_TONE, OUTSIDE_TONE]] = share[:, MARKS:SETS] = 0
        share[:, CONTOURS:RAMP] = 0
        colours += (np.array(theme.wall) - colours) * share[..., None]
    red, green, blue = np.moveaxis(colours.astype(np.uint32), 2, 0)
    top_byte = ((closed | POST) << 24).astype(np.uint32)[:, None]
    table: Pixels = top_byte | red << 16 | green << 8 | blue
    table[:, UNSEEN_TONE] = pixel_of(fog(theme))  # walls and posts would give it away
    return table.ravel()


def shows_sets(scene: Scene) -> bool:
    return scene.shows(ev.Group) and not scene.maze and not scene.tally.count(ev.Eat)


def ramp_values(scene: Scene, look: ColourScale) -> Ints | None:
    """What each cell is coloured by; -1 where it is plain."""
    carving, colouring = scene.run.carving, look.colouring
    if survey := look.survey_of(scene):
        return survey.values
    if colouring not in ("order", "depth") or not carving or scene.endless:
        return None
    if colouring == "depth":
        return scene.depths.moves if scene.depths else None
    if carving.spec.algorithm.starts_from is Field.OPEN and not scene.maze:
        return None  # every cell is floor already, so the colours would run ahead of the playhead
    return carving.order


class CellColours:
    """`colours` has one more entry than the grid has cells, for NOWHERE.

    If `gradual`, a new scale sweeps over a large maze in a few frames, and none of them is late.
    """

    def __init__(self, gradual: bool = False) -> None:
        self._gradual, self._scale = gradual, 0
        self._unswept: list[slice] = []
        self.colours: Pixels = np.zeros(0, np.uint32)
        self._key: tuple[object, ...] = ()
        self._version = -1
        self._values: Ints | None = None

    @property
    def unfinished(self) -> bool:
        return len(self._unswept) > 0

    def update(
        self, scene: Scene, look: ColourScale, tiny: bool, shaded: bool, seen: Bools | None
    ) -> Ints | None:
        """Returns the cells that changed, or None if any may have.

        On `tiny` cells marks become colours, and `shaded` cells stand in for their walls.
        """
        layers, playhead = scene.layers, scene.playhead
        values = ramp_values(scene, look)
        muddy = scene.maze is not None and scene.maze.mud is not None
        style = (look.theme, look.colouring, look.flooded, tiny, shaded, _band(scene, look))
        key = (playhead, style, shows_sets(scene), muddy, seen is None)
        alike = key == self._key and values is self._values
        behind = playhead.version - self._version if alike else -1
        self._values = values
        self._key, self._version = key, playhead.version
        changed = playhead.changed if behind == 1 and not scene.endless and seen is None else None
        changed = np.zeros(0, int) if behind == 0 else changed
        changed = self._sweeping(scene.grid, changed, look.scale, values)
        if changed is not None and not len(changed):
            return changed
        if len(self.colours) != scene.grid.size + 1:
            self.colours = np.empty(scene.grid.size + 1, np.uint32)
        self.colours[-1] = pixel_of(look.theme.background)
        table = _table(look.theme, look.colouring == "region", scene.grid.sides, shaded)
        for cells in scene.grid.slices() if changed is None else [changed]:
            doors = layers.sides[0][cells] & 1
            for side in range(1, scene.grid.sides):
                doors += (layers.sides[side][cells] & 1) * np.uint8(1 << side)
            tones = _tones(scene, cells, look, values, tiny, seen)
            self.colours[cells] = table.take(doors.astype(np.uint16) << 8 | tones, mode="clip")
        return changed

    def _sweeping(
        self, grid: Grid, changed: Ints | None, scale: int, values: Ints | None
    ) -> Ints | None:
        """Add some of the cells that are still coloured to an older scale."""
        rescaled = scale != self._scale
        self._scale = scale
        if changed is None or (rescaled and not self._gradual) or values is None:
            self._unswept = []
            return None if rescaled else changed
        if rescaled:
            self._unswept = grid.slices()
        enough = len(changed) + SWEEP
        while self._unswept and len(changed) < enough:
            part = self._unswept.pop(0)
            changed = np.append(changed, np.flatnonzero(values[part] >= 0) + part.start)
        return changed


def _band(scene: Scene, look: ColourScale) -> int:
    """The rise between a search's contours; 0 if there are none."""
    return scene.search.band if scene.search and not look.numbered else 0


def _over(tones: Bytes, where: Bools, others: Bytes | int) -> None:
    """Overwrite some tones. Arithmetic is many times quicker here than a mask."""
    tones += (np.uint8(others) - tones) * where.view(np.uint8)


def _tones(
    scene: Scene,
    cells: Ints | slice,
    look: ColourScale,
    values: Ints | None,
    tiny: bool,
    seen: Bools | None,
) -> Bytes:
    layers = scene.layers
    tones: Bytes = layers.floor[cells].copy()
    if values is not None:
        value = values[cells]
        if look.colouring == "region":
            levels = value % LEVELS
        else:
            levels = np.minimum(value.astype(np.float32) * ((LEVELS - 1) / look.scale), LEVELS - 1)
        coloured = (tones > 0) & (value >= 0)
        if look.flooded < 1:
            coloured &= value < look.flooded * look.scale
        _over(tones, coloured, levels.astype(np.int16).astype(np.uint8) + RAMP)
    elif shows_sets(scene):
        numbers = layers.numbers(cells)
        _over(tones, numbers > 0, (numbers % len(look.theme.sets)).astype(np.uint8) + SETS)
    marks = layers.marks[cells]
    tinted = marks > 0 if tiny else np.any([marks == int(tint) for tint in TINTS], axis=0)
    _over(tones, tinted, marks + MARKS)
    if scene.search and (band := _band(scene, look)):
        shades = (scene.search.heights[cells] & band - 1) * SHADES // band
        _over(tones, marks == int(Mark.EXPLORED), shades.astype(np.uint8) + CONTOURS)
    if scene.maze and scene.maze.mud is not None:
        mud = scene.maze.mud[cells]
        _over(tones, mud, MUD_TONE)
        _over(tones, mud & tinted, marks + MUDDY_MARKS)
    if seen is not None:
        _over(tones, ~seen[cells], UNSEEN_TONE)
    if scene.grid.mask is not None:
        _over(tones, ~scene.grid.mask[cells], OUTSIDE_TONE)
    return tones
