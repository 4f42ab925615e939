"""A study's histograms as a picture."""

from pathlib import Path

import pygame

from mazeviz.analysis.measures import MEASURES
from mazeviz.analysis.study import Results
from mazeviz.export.pictures.png import save_png
from mazeviz.render.paint import SMALL, Painter
from mazeviz.render.panels.charts import chart_slots, draw_histogram, draw_series_key
from mazeviz.render.theme import load_theme


def write_chart(results: Results, titles: list[str], path: Path) -> None:
    p = Painter(pygame.Surface((1920, 1080)), load_theme("light"), 1.5)
    p.surface.fill(p.theme.background)
    rect = p.inset(p.surface.get_rect(), 14, 8)
    recipe = results.recipes[0]
    draw_series_key(p, p.cut(rect, "top", 34), titles)
    note = "{:,} mazes each, {} × {}, from seed {}. Under each chart: the mean ± its 95 % interval."
    words = note.format(results.count, *recipe.size, recipe.seed)
    p.text(words, p.cut(rect, "bottom", 28).midleft, SMALL, p.theme.muted)
    for slot, key in zip(chart_slots(p, rect, len(MEASURES)), MEASURES):
        draw_histogram(p, slot, results, key)
    save_png(p.surface, path)
