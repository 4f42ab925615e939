"""What the real window shows. The tests of the display reach the product's insides only here."""

from contextlib import contextmanager
from pkgutil import resolve_name
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pygame

from mazeviz import cli
from mazeviz.app.window import Window
from mazeviz.render.charts.bias import GLOW
from mazeviz.render.paint import Painter
from mazeviz.render.theme import load_theme
from tests.app.driver import Driver

THEME = load_theme("dark")
# The function that draws each part of the display.
DRAWERS = {
    "frontier": "mazeviz.render.panels.frontier:draw_frontier",
    "mouse": "mazeviz.render.maze.step_animation:StepAnimation._mouse",
    "arrays": "mazeviz.render.panels.arrays:draw_arrays",
    "counters": "mazeviz.render.panels.captions:draw_counters",
    "large_counters": "mazeviz.render.panels.captions:draw_large_counters",
    "narration": "mazeviz.render.panels.captions:draw_sentence",
    "table": "mazeviz.render.panels.table:draw_table",
    "legend": "mazeviz.render.panels.legend:Legend.draw",
    "tree": "mazeviz.render.maze.tree:TreePicture.draw",
    "bias": "mazeviz.render.charts.page:draw_bias",
}


class Text(NamedTuple):
    words: str
    rect: pygame.Rect


class Frame(NamedTuple):
    """The texts drawn straight on the window, and its pixels by x, y and channel."""

    texts: list[Text]
    pixels: np.ndarray

    @property
    def words(self):
        return [text.words for text in self.texts]

    def find(self, words):
        """Where these words were drawn last."""
        assert words in self.words
        return [text.rect for text in self.texts if text.words == words][-1]

    def row(self, rect):
        """The texts level with a rectangle, from left to right."""
        level = [text for text in self.texts if rect.top <= text.rect.centery < rect.bottom]
        return sorted(level, key=lambda text: text.rect.left)

    def matching(self, colour):
        return _near(self.pixels, colour)

    def share(self, colour, rect):
        """How much of a rectangle has this colour, from 0 to 1."""
        part = self.pixels[rect.left : rect.right, rect.top : rect.bottom]
        return _near(part, colour).mean()

    def bias_maps(self):
        """The maps' rectangles from left to right, found by their dark ground."""
        ground = self.matching(GLOW[0])
        ground[:, ground.sum(axis=0) < 100] = False  # the colour scale begins as dark
        maps = []
        for xs in runs(ground.any(axis=1)):
            ys = np.flatnonzero(ground[xs].any(axis=0))
            maps.append(pygame.Rect(xs[0], ys[0], len(xs), ys[-1] + 1 - ys[0]))
        return maps


def _near(pixels, colour):
    """Smoothing shifts even a flat colour by a few levels."""
    return (abs(pixels.astype(np.int16) - colour) <= 4).all(axis=2)


def runs(flags):
    """The indices of each unbroken run of true values."""
    indices = np.flatnonzero(flags)
    return np.split(indices, np.flatnonzero(np.diff(indices) > 1) + 1) if len(indices) else []


@contextmanager
def _watching(owner, name):
    """Yields a list that gains the arguments and the result of each call of a method."""
    real, calls = getattr(owner, name), []

    def noted(*args, **options):
        calls.append((args, real(*args, **options)))
        return calls[-1][1]

    with patch.object(owner, name, noted):
        yield calls


class Display(Driver):
    """The window that these command-line words open, paused."""

    def __init__(self, words, window="1280x720"):
        with patch("mazeviz.app.window.Window") as opened:
            opened.return_value.run.return_value = 0
            assert cli.main([*words.split(), "--paused", "--theme=dark", f"--window={window}"]) == 0
        self.window = Window(*opened.call_args.args)
        self.session, self.ui = self.window.session, self.window.ui
        pygame.event.clear()
        self.frames(2)
        self.settle()

    def settle(self):
        def still():
            self.frames(seconds=0.25)
            return not self.screen.busy

        self.until(still)

    def press(self, *chords):
        for chord in chords:
            self.keys(chord)
            self.settle()

    def choose(self, label):
        self.drag(self.look().find(label).center)
        self.settle()

    def look(self, pointer=(0, 0)):
        """Draw a frame. The pointer moves first, so that no panel is copied from an older one."""
        self.post(pygame.MOUSEMOTION, pos=tuple(map(int, pointer)), rel=(0, 0), buttons=(0, 0, 0))
        with _watching(Painter, "text") as calls:
            self.frames()
        surface = self.window.window.get_surface()
        texts = [Text(args[1], rect) for args, rect in calls if args[0].surface is surface]
        return Frame(texts, pygame.surfarray.array3d(surface))

    def middle_of(self, cell, share=0.25):
        """A square round a cell's centre on screen, as wide as this share of a square cell."""
        side = share * (self.point_of(1)[0] - self.point_of(0)[0])
        rect = pygame.Rect(0, 0, side, side)
        rect.center = self.point_of(cell)
        return rect

    def tree_area(self):
        """The room given to the tree: the root is on its top edge, the deepest on its bottom."""
        owner, name = DRAWERS["tree"].rsplit(".", 1)
        with _watching(resolve_name(owner), name) as calls:
            self.frames()
        _, _, slot, area, *_ = calls[0][0]
        return area.move(slot.topleft)

    def close(self):
        self.window.close()
