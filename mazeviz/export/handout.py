"""A lesson on paper: each page's title, text and picture."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from mazeviz.analysis.studies.study import Study
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.export.pictures.page import Drawing, PageSize, write_drawing
from mazeviz.export.pictures.still import for_print
from mazeviz.export.replay import Replay
from mazeviz.files.safe import replacing
from mazeviz.lessons.reading import Lesson, Page
from mazeviz.render.charts.page import draw_page
from mazeviz.render.fonts import wrapped
from mazeviz.render.paint import SMALL, Painter, cut
from mazeviz.render.panels.arrays import draw_arrays
from mazeviz.render.panels.code import draw_code
from mazeviz.render.theme import PRINT, load_theme

# In points of the painter. A sheet of A4 or Letter has at least this room.
SHEET = 1000, 1340
MARGIN, FOOT, PICTURE, GAP = 30, 24, 460, 22
SCALE = 2


class Block(NamedTuple):
    """A strip across the sheet."""

    height: float
    draw: Drawing
    grows: bool = False  # into the room that its sheet has left


def write_handout(
    lesson: Lesson, path: Path, force: bool = True, paper: str = "a4"
) -> Iterator[float]:
    """Yields the share that is done."""
    with replacing(path, force) as temporary:
        parts = [_lines(lesson.title, 36, "medium") + _lines(lesson.summary, 20) + [_gap()]]
        for number, page in enumerate(lesson.pages):
            done = 0.9 * number / len(lesson.pages)
            picture = yield from (_charts(page.study, done) if page.study else _mazes(page, done))
            words = _lines(f"{number + 1}   {page.title}", 26, "medium") + _lines(page.text, 20)
            parts.append([*words, _gap(8), Block(PICTURE, picture, grows=True), _gap()])
        filled = _on_sheets(parts)
        drawings = [
            partial(_draw_sheet, blocks, f"{lesson.title}  ·  {number} / {len(filled)}")
            for number, blocks in enumerate(filled, 1)
        ]
        size = PageSize((SHEET[0] * SCALE, SHEET[1] * SCALE), SCALE, paper=paper)
        theme = for_print(load_theme(PRINT))
        write_drawing(temporary, drawings, theme, size, lesson.title)


def _gap(height: float = GAP) -> Block:
    return Block(height, lambda p, rect: None)


def _lines(text: str, size: int, face: str = "regular") -> list[Block]:
    def draw(line: str, p: Painter, rect: Rect) -> None:
        p.text(line, rect.midleft, size, face=face)

    lines = wrapped(text, face, size * SCALE, (SHEET[0] - 2 * MARGIN) * SCALE) if text else ()
    return [Block(size * 1.35, partial(draw, line)) for line in lines]


def _on_sheets(parts: list[list[Block]]) -> list[list[Block]]:
    """A part is divided between sheets only if it is longer than one."""
    filled: list[list[Block]] = [[]]
    room = free = float(SHEET[1] - FOOT)
    for part in parts:
        height = sum(block.height for block in part)
        for together in [part] if height <= room else [[block] for block in part]:
            needed = sum(block.height for block in together)
            if needed > free:
                filled.append([])
                free = room
            filled[-1] += together
            free -= needed
    return filled


def _draw_sheet(blocks: list[Block], foot: str, p: Painter, rect: Rect) -> None:
    rect = p.inset(rect, MARGIN, 0)
    box = p.cut(rect, "bottom", FOOT)
    p.text(foot, box.midright, SMALL, p.theme.muted, "midright", within=box.width)
    spare = rect.height / p.scale - sum(block.height for block in blocks)
    growth = min(spare / max(1, sum(block.grows for block in blocks)), PICTURE / 2)
    for block in blocks:
        block.draw(p, p.cut(rect, "top", block.height + growth * block.grows))


def _charts(plan: StudyPlan, done: float) -> Generator[float, None, Drawing]:
    study = Study(plan)
    try:
        while not study.done:
            study.poll(0.2)
            yield done
    finally:
        study.cancel()
        study.join()
    if study.error:
        raise study.error
    return lambda p, rect: draw_page(p.scaled(0.85), rect, plan, study.results, "")


def _mazes(page: Page, done: float) -> Generator[float, None, Drawing]:
    """The picture where play stops, or the question of a page that asks the class.

    A page that waits shows the picture that it waits on, unless that is an empty carving.
    """
    view = page.view
    shows_start = view.paused and (view.step or not page.plan.recipes)
    if shows_start and not view.predict:
        view = replace(view, stop=view.step)
    replay = Replay(page.plan, view)
    yield from (done for _ in replay.go_to_stop())
    if view.predict:
        replay.go_to_question()
    if view.show == "tree":
        replay.unfold(1)

    def draw(p: Painter, rect: Rect) -> None:
        p, scene = p.scaled(0.85), replay.player.scenes()[0]
        if page.unsolved:
            return replay.draw_maze_alone(p, rect)
        if view.show == "arrays":
            draw_arrays(p, p.inset(cut(rect, "right", rect.width // 2), 10, 20), scene)
        elif view.show == "code" and scene.source:
            draw_code(p, cut(rect, "right", round(rect.width * 0.45)), *scene.source, set())
        replay.draw(p, rect)

    return draw
