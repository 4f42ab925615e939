"""The Lab's charts: histograms of a study's measures, and its bias maps."""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect

from mazeviz.analysis.measures import MEASURES, title_of
from mazeviz.analysis.study import Results
from mazeviz.analysis.summary import Summary, histogram, summarise
from mazeviz.model.arrays import Ints
from mazeviz.model.grid import Grid
from mazeviz.render.maze.camera import Camera
from mazeviz.render.paint import BODY, SMALL, Painter, cut, tiled
from mazeviz.render.sprites import sprite

SERIES_SIGNS = (
    "dot",
    "diamond",
    "square",
    "play",
    "ring",
    "cross",
)  # so that no series needs its hue
GLOW = np.array([(14, 12, 28), (84, 44, 124), (54, 140, 140), (84, 170, 130), (255, 250, 170)])
MAP_PIXELS = 460

# Where a bar was drawn, its series, and the values that it spans.
Bar = tuple[Rect, int, float, float]


def series_symbol(p: Painter, index: int) -> pygame.Surface:
    return sprite(SERIES_SIGNS[index], p.px(11), p.theme.series[index])


def draw_series_key(p: Painter, rect: Rect, titles: list[str]) -> None:
    x = rect.left
    for index, title in enumerate(titles):
        x = p.stamp(series_symbol(p, index), (x, rect.centery), "midleft").right + p.px(6)
        room = rect.width // len(titles) - p.px(30)
        x = p.text(title, (x, rect.centery), within=room).right + p.px(18)


def chart_slots(p: Painter, rect: Rect, count: int) -> list[Rect]:
    columns = 1 if count == 1 else min(count, 4 if rect.width > rect.height else 2)
    return tiled(rect, columns, math.ceil(count / columns), p.px(12))


def _interval(key: str, summary: Summary) -> str:
    factor, unit = (100, " %") if MEASURES[key].share else (1, "")
    places = 1 if summary.mean * factor < 1000 else 0
    margin = f" ± {(summary.high - summary.mean) * factor:,.{places}f}" if summary.count > 1 else ""
    return f"{summary.mean * factor:,.{places}f}{margin}{unit}" if summary.count else "–"


def draw_histogram(p: Painter, rect: Rect, results: Results, key: str) -> list[Bar]:
    theme = p.theme
    count = len(results.recipes)
    p.box(rect, theme.panel, 8)
    rect = p.inset(rect, 10, 6)
    loops = any(rows and rows[0].measures["loops"] for rows in results.rows)
    p.text(title_of(key, loops), p.cut(rect, "top", 24).midleft, face="medium", within=rect.width)
    samples = [results.values(index, key) for index in range(count)]
    summaries = [summarise(sample) for sample in samples]
    columns = 2 if rect.width > p.px(200) else 1
    rows = math.ceil(count / columns)
    notes = tiled(p.cut(rect, "bottom", 17 * rows), columns, rows)
    for index, (note, summary) in enumerate(zip(notes, summaries)):
        x = p.stamp(series_symbol(p, index), note.midleft, "midleft").right + p.px(5)
        p.text(_interval(key, summary), (x, note.centery), SMALL, within=note.right - x)
    axis, whiskers = p.cut(rect, "bottom", 18), p.cut(rect, "bottom", 4 + 5 * count)
    if not any(map(len, samples)) or rect.height < 4:
        return []
    edges, counts = histogram(samples, most=max(8, min(40, rect.width // p.px(9))))
    values = np.concatenate(samples)
    tallest = max(int(bins.max()) for bins in counts)
    for value, anchor in (values.min(), "midleft"), (values.max(), "midright"):
        label = MEASURES[key].format(float(value) if MEASURES[key].share else int(value))
        p.text(label, getattr(axis, anchor), SMALL - 1, theme.muted, anchor)

    def x_of(value: float) -> int:
        share = (value - edges[0]) / (edges[-1] - edges[0])
        return round(rect.left + min(max(share, 0), 1) * rect.width)

    bars = []
    for index, bins in enumerate(counts):
        veil = pygame.Surface(rect.size)
        skyline = []
        veil.fill(theme.series[index])
        veil.set_alpha(95)
        for found, (low, high) in zip(bins.tolist(), pairwise(edges.tolist())):
            height = max(p.px(3), round(rect.height * found / tallest)) if found else 0
            bar = Rect(x_of(low), rect.bottom - height, x_of(high) - x_of(low), height)
            skyline += [bar.topleft, bar.topright]
            if found:
                p.surface.blit(veil, bar, Rect((0, 0), bar.size))
                bars.append((bar, index, low, high))
        outline = [rect.bottomleft, *skyline, rect.bottomright]
        pygame.draw.lines(p.surface, theme.series[index], False, outline, p.px(1.6))
    # The shorter bar is the one that a click finds, so that each can be reached.
    bars.sort(key=lambda bar: -bar[0].height)
    p.fill(Rect(rect.bottomleft, (rect.width, 1)), theme.muted)
    for index, summary in enumerate(summaries):
        if summary.count > 1:
            y = whiskers.top + p.px(6 + 5 * index)
            left = x_of(summary.low)
            p.fill(Rect(left, y - 1, x_of(summary.high) - left + 1, p.px(2)), theme.series[index])
            p.stamp(series_symbol(p.scaled(0.75), index), (x_of(summary.mean), y))
    return bars


@lru_cache(maxsize=2)
def _nearest_walls(grid: Grid, size: tuple[int, int]) -> Ints:
    """For each pixel, the nearest side of its cell as cell * sides + side; -1 if not inner."""
    view = Camera().view(grid, size, 0)
    x, y = (axis.ravel() + 0.5 for axis in np.indices(size))
    x, y = (x - view.left) / view.pitch, (y - view.top) / view.pitch
    cells = grid.locate(x, y)
    at = (cells >= 0).nonzero()[0]
    walls = np.full(len(cells), -1)
    clearances = np.array(grid.clearances(cells[at], x[at], y[at]))
    if view.cell < 6:  # too small to draw the walls apart: each cell shows one of its own
        nearest = (grid.table[cells[at]] >= 0).argmax(axis=1)
    else:
        nearest = clearances.argmin(axis=0)
    on_a_wall = (clearances.min(axis=0) < 0.2) | (view.cell < 6)
    inner = on_a_wall & (grid.table[cells[at], nearest] >= 0)
    walls[at] = np.where(inner, cells[at] * grid.sides + nearest, -1)
    return walls.reshape(size)


def _glow(shares: np.typing.ArrayLike) -> np.typing.NDArray[np.uint8]:
    stops = np.linspace(0, 1, len(GLOW))
    channels = [np.interp(np.asarray(shares, float), stops, channel) for channel in GLOW.T]
    return np.stack(channels, axis=-1).astype(np.uint8)


def draw_bias(p: Painter, rect: Rect, results: Results, index: int, title: str) -> None:
    p.box(rect, p.theme.panel, 8)
    rect = p.inset(rect, 10, 6)
    head, scale = p.cut(rect, "top", 26), p.cut(rect, "bottom", 24)
    x = p.stamp(series_symbol(p, index), head.midleft, "midleft").right + p.px(6)
    p.text(title, (x, head.centery), BODY, face="medium", within=head.right - x)
    for words, side in ("never open ", "left"), (" always", "right"):
        p.text(words, cut(scale, side, p.width(words, SMALL)).midleft, SMALL, p.theme.muted)
    for band, (red, green, blue) in enumerate(_glow(np.linspace(0, 1, 24)).tolist()):
        left = scale.left + scale.width * band // 24
        stripe = Rect(left, scale.centery - p.px(4), scale.width // 24 + 1, p.px(8))
        p.fill(stripe, (red, green, blue))
    if min(rect.size) < 8:
        return
    grid = results.recipes[index].grid()
    box = Rect(0, 0, grid.width * 1000, grid.height * 1000).fit(rect)
    shrink = min(1, p.px(MAP_PIXELS) / max(*box.size, 1))
    size = max(1, round(box.width * shrink)), max(1, round(box.height * shrink))
    walls = _nearest_walls(grid, size)
    levels = (results.bias(index).ravel()[walls] * 255).astype(np.uint8)
    pixels = _glow(np.linspace(0, 1, 256))[levels]
    pixels[walls < 0] = GLOW[0]  # dark in every theme, or nothing could glow
    picture = pygame.surfarray.make_surface(pixels)
    p.surface.blit(pygame.transform.smoothscale(picture, box.size), box)


def bias_slots(p: Painter, rect: Rect, count: int) -> list[Rect]:
    choices = [tiled(rect, n, math.ceil(count / n), p.px(12)) for n in range(1, count + 1)]
    return max(choices, key=lambda slots: min(slots[0].width, slots[0].height))
