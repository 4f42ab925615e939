"""A still of a view at its step, with its marks and panels."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pygame import Rect

from mazeviz.export.pictures.drawing import Bounds
from mazeviz.export.pictures.framing import natural_pitch
from mazeviz.export.pictures.page import PageSize, write_drawing
from mazeviz.export.replay import Replay
from mazeviz.playback.plan import Plan
from mazeviz.playback.view import WALLS, View
from mazeviz.render.paint import HUGE, Painter
from mazeviz.render.theme import PRINT, Theme, mix
from mazeviz.running.jobs import Result

SLIDE = 1280, 720  # points
MAZE_ROOM = 1000, 480  # roughly what the panels leave of it
SCALES = 1.5, 6  # pixels to a point
LONGEST_BARE = 8000  # pixels


def for_print(theme: Theme) -> Theme:
    """What is still to be carved would be a sheet of black, with no walls."""
    return replace(theme, solid=mix(theme.solid, theme.floor, 0.45))


def write_still(
    path: Path,
    plan: Plan,
    view: View,
    theme: Theme,
    title: str,
    resolution: tuple[int, int] | None,
    paper: str | None,
) -> Iterator[float | Result]:
    theme = for_print(theme) if theme.name == PRINT else theme
    replay = Replay(plan, view)
    yield from (0.0 for _ in replay.go_to(view.step))
    if view.show == "tree":
        replay.unfold(1)
    yield 0.5

    def draw(p: Painter, rect: Rect) -> None:
        rect = p.inset(rect, 14, 8)
        if title:
            from mazeviz.export.pictures.title import draw_title

            draw_title(p, p.cut(rect, "top", 48), title, HUGE)
        replay.draw(p, rect)

    page = _page_for(plan, view)._replace(resolution=resolution, paper=paper)
    maze = replay.player.scenes()[0].maze if len(plan.recipes) < 2 else None
    write_drawing(path, [draw], theme, page, title, maze)
    yield from replay.results


def _page_for(plan: Plan, view: View) -> PageSize:
    """A slide, with more pixels if the walls need them. Bare mazes set their own shape."""
    grid = plan.grid
    rows = 1 if plan.panes < 4 else 2
    width, height = grid.width * math.ceil(plan.panes / rows), grid.height * rows
    if view.bare and view.show == "maze":
        pitch = natural_pitch(grid, Bounds(0, 0, width, height), WALLS[view.walls] > 0)
        pitch = min(pitch, LONGEST_BARE / max(width, height))
        scale = max(SCALES[0], max(width, height) * pitch / SLIDE[0])
        around = 50 * scale + 0.4 * pitch
        return PageSize((round(width * pitch + around), round(height * pitch + around)), scale)
    needed = (3 if grid.rectilinear else 5) * max(width / MAZE_ROOM[0], height / MAZE_ROOM[1])
    scale = min(max(SCALES[0], math.ceil(2 * needed) / 2), SCALES[1])
    return PageSize((round(SLIDE[0] * scale), round(SLIDE[1] * scale)), scale)
