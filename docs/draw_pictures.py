"""Redraws the manual's pictures with the product: python -m docs.draw_pictures"""

import math
from pathlib import Path

import pygame

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.cli import main
from mazeviz.export.pictures.png import save_png
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import SolvePlan, single
from mazeviz.playback.player import Player
from mazeviz.render.paint import Painter, tiled
from mazeviz.render.panels.pane_group import PaneGroup, Surroundings
from mazeviz.render.theme import load_theme
from mazeviz.running.catalogue import checked

DOCS = Path(__file__).parent
COLUMNS, TILE = 4, (400, 290)
SHOWN_AT = {"wilson": 0.7, "aldous-broder": 0.15, "kruskal": 0.45, "naive": 0.9, "automaton": 0.9}


def exhibits():
    """Each plan, and the share of it to show."""
    for name, record in GENERATORS.items():
        if record.family != "mistake":
            size = (36, 22) if record.family == "rooms" else (18, 11)
            yield single(checked(Recipe(name, size, seed=4)), None), SHOWN_AT.get(name, 0.6)
    for name in SOLVERS:
        recipe = Recipe(size=(18, 11), seed=2, loops=0.1, ends="corners")
        yield SolvePlan(recipe, (name,)), 0.8
    for shape, size in ("hex", (16, 11)), ("triangle", (21, 8)), ("circle", 8):
        yield single(Recipe(size=size, seed=1, shape=shape), "backtrack"), 1
    yield single(Recipe(size=(40, 24), seed=1, text="HI"), "backtrack"), 1


def draw_gallery():
    shown = list(exhibits())
    rows = math.ceil(len(shown) / COLUMNS)
    p = Painter(pygame.Surface((COLUMNS * TILE[0], rows * TILE[1])), load_theme("dark"), 1)
    p.surface.fill(p.theme.background)
    for slot, (plan, share) in zip(tiled(p.surface.get_rect(), COLUMNS, rows), shown):
        player = Player(plan)
        player.record(math.inf)
        player.seek(round(player.last * share))
        parts = Surroundings(narration=False, frontier=False, working=False, legend=False)
        PaneGroup(live=False).draw(p, p.inset(slot, 10, 6), player.scenes(), 1, parts)
    save_png(p.surface, DOCS / "gallery.png")


if __name__ == "__main__":
    draw_gallery()
    film = "--size 14x15 --seed 15 --resolution 1000x560 --duration 14 --hold 4 --force"
    main(["compare", *film.split(), "-o", str(DOCS / "two-mice.gif")])
