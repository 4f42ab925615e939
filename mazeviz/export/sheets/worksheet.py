"""Worksheets: a different maze for each pupil, then the answer key."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from mazeviz.export.pictures.drawing import (
    Bounds,
    extent,
    gap_arrows,
    goal_marks,
    layers,
    mud_sample,
    start_mark,
)
from mazeviz.export.pictures.framing import Placing, centred
from mazeviz.export.pictures.lettering import CAPITAL, fitted, tidy_title
from mazeviz.export.pictures.pdf import RIGHT, PdfDocument
from mazeviz.export.sheets.class_set import CHOOSING, check_count, class_set
from mazeviz.export.sheets.layout import (
    GUTTER,
    LEGEND,
    MARGIN,
    SheetLayout,
    key_layout,
    pupils_layout,
)
from mazeviz.model.maze import Maze, counted
from mazeviz.model.recipe import Recipe
from mazeviz.render.theme import PRINT, load_theme, mix
from mazeviz.running.catalogue import checked
from mazeviz.running.jobs import solve

DEFAULT_TITLE = "Maze"
MUD_NOTE = "Mud: you may cross it, and it takes no extra moves."


def write_worksheets(
    recipe: Recipe,
    path: Path,
    count: int,
    title: str = "",
    paper: str = "a4",
    per_page: int = 1,
) -> Iterator[float]:
    """Yields progress from 0 to 1. The limits are checked first, and the file is written last."""
    check_count(count)
    title, recipe = tidy_title(title) or DEFAULT_TITLE, checked(recipe)
    inked = extent(recipe.grid())
    pupils = pupils_layout(inked, paper, per_page)
    mazes = yield from class_set(recipe, count)
    key = key_layout(inked, pupils, count)
    if has_mud := recipe.mud > 0:  # the maze gives up a little room, even at the limit of fineness
        pupils = replace(pupils, below=pupils.below + LEGEND * pupils.text)
        key = replace(key, heading=key.heading + LEGEND * key.text)
    booklet = Booklet(path, title, inked, pupils, key, has_mud)
    for done, _ in enumerate(booklet.fill(mazes)):
        yield CHOOSING + (1 - CHOOSING) * done / (2 * count)
    booklet.document.save()
    yield 1.0


class Booklet:
    def __init__(
        self,
        path: Path,
        title: str,
        inked: Bounds,
        pupils: SheetLayout,
        key: SheetLayout,
        has_mud: bool,
    ) -> None:
        self.document = PdfDocument(path, pupils.width, pupils.height, title)
        self.title, self.inked, self.pupils, self.key = title, inked, pupils, key
        self.has_mud = has_mud
        theme = load_theme(PRINT)
        # A class set of caves in black rock would empty a toner cartridge.
        self.theme = replace(theme, solid=mix(theme.solid, theme.floor, 0.55))
        # In the key, faint walls let the solution stand out without colour.
        self.key_theme = replace(self.theme, wall=self.theme.solid, path=theme.ink)
        text = pupils.text
        self._heading = fitted(title, pupils.cards[0].width - 6 * text, 2.8 * text, 1.9 * text)

    def fill(self, mazes: list[Maze]) -> Iterator[None]:
        """Draw every page, pausing after each maze."""
        for layout, draw_page, draw_card in [
            (self.pupils, self._cutting_lines, self._worksheet),
            (self.key, self._key_heading, self._answer),
        ]:
            for first in range(0, len(mazes), layout.per_page):
                draw_page()
                for number, card in zip(range(first, len(mazes)), layout.cards):
                    draw_card(card, f"No. {number + 1}", mazes[number])
                    yield
                self.document.end_page()

    def _worksheet(self, card: Bounds, number: str, maze: Maze) -> None:
        write, text, ink = self.document.write, self.pupils.text, self.theme.text
        right, bottom = card.left + card.width, card.top + card.height
        for line, size, drop in self._heading:
            write(line, card.left, card.top + drop, size, ink, "medium")
        write(number, right, card.top + self._heading[0].drop, 1.2 * text, ink, "medium", RIGHT)
        y = card.top + 4.7 * text
        x = card.left + write("Name", card.left, y, text, ink) + text / 2
        self.document.lines([(complex(x, y + 1), complex(min(right, x + 30 * text), y + 1))], ink)
        placing = centred(self.inked, self.pupils.space(card), self.pupils.scale(self.inked))
        self.document.draw(layers(maze, self.theme, []), placing)
        self.document.draw(gap_arrows(maze, 0.8 * text / placing.scale, self.theme), placing)
        if self.has_mud:
            self._explain_mud(card.left, bottom, text)
            bottom -= LEGEND * text
        x = self._task(maze, card.left, bottom)
        self._note(f"Seed {maze.seed}", x + text, right, bottom, text)

    def _task(self, maze: Maze, x: float, y: float) -> float:
        """Say what to do, with the marks themselves for words. Returns where the line ends."""
        text, theme = self.pupils.text, self.theme
        verb = "Find the shortest way from" if maze.verdict.loops else "Find the way from"
        start, goal = start_mark(0j, 1, theme), [goal_marks(np.zeros(1, complex), 1, theme)]
        for words, mark in [(verb, start), ("to", goal)]:
            x += self.document.write(words, x, y, text, theme.text) + 0.9 * text
            self.document.draw(mark, Placing(x, y - CAPITAL * text / 2, 0.8 * text))
            x += 0.9 * text
        return x

    def _explain_mud(self, x: float, y: float, text: float) -> None:
        side = 1.2 * text
        self.document.draw(
            mud_sample(self.theme), Placing(x + side / 2, y - CAPITAL * text / 2, side)
        )
        self.document.write(MUD_NOTE, x + side + text / 2, y, text, self.theme.text)

    def _answer(self, card: Bounds, number: str, maze: Maze) -> None:
        text, scale, path = self.key.text, self.key.scale(self.inked), solve(maze, "bfs", 0).path
        # The caption spans the maze and sits right on it, so that it is clear whose it is.
        space = self.key.space(card)._replace(height=self.inked.height * scale)
        inset = max(card.width - max(self.inked.width * scale, 18 * text), 0) / 2
        left, right, y = card.left + inset, card.left + card.width - inset, card.top + text
        x = left + self.document.write(number, left, y, text, self.theme.text, "medium")
        self._note(f"Seed {maze.seed} · {counted(len(path) - 1, 'move')}", x + text, right, y, text)
        self.document.draw(layers(maze, self.key_theme, path), centred(self.inked, space, scale))

    def _key_heading(self) -> None:
        write, ink, right = self.document.write, self.theme.text, self.key.width - MARGIN
        x = MARGIN + write("Answer key", MARGIN, MARGIN + 18, 18, ink, "medium") + 24
        for line, size, drop in fitted(self.title, right - x, 26, 12):
            write(line, right, MARGIN + drop, size, ink, "medium", RIGHT)
        self.document.lines([(complex(MARGIN, MARGIN + 29), complex(right, MARGIN + 29))], ink)
        if self.has_mud:
            self._explain_mud(MARGIN, MARGIN + 44, self.key.text)

    def _cutting_lines(self) -> None:
        page = self.pupils
        lefts = sorted({card.left - GUTTER / 2 for card in page.cards})[1:]
        tops = sorted({card.top - GUTTER / 2 for card in page.cards})[1:]
        down = [(complex(x, MARGIN), complex(x, page.height - MARGIN)) for x in lefts]
        across = [(complex(MARGIN, y), complex(page.width - MARGIN, y)) for y in tops]
        self.document.lines(down + across, self.theme.hover)

    def _note(self, words: str, left: float, right: float, y: float, size: float) -> None:
        """Small print on the right, which shrinks if a seed is very long."""
        self.document.write(
            words, right, y, size, self.theme.muted, align=RIGHT, within=right - left
        )
