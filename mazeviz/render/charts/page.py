"""A study as a whole: its answer, its key, its charts and a note. A chart is named by its
measure, and a bias map by its series."""

import math

from pygame import Rect

from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.render.charts.axes import Target, draw_card, series_symbol
from mazeviz.render.charts.bias import draw_bias
from mazeviz.render.charts.histogram import draw_histogram, draw_solved
from mazeviz.render.charts.sweep import draw_sweep
from mazeviz.render.paint import LARGE, SMALL, Painter, cut, tiled
from mazeviz.words.answers import Answer, answer, how_to_read, setting

LARGEST_TYPE = 1.6  # as a factor, in a chart that has room to spare


def chart_names(plan: StudyPlan, enlarged: str = "") -> tuple[str, ...]:
    names = plan.series if plan.bias else plan.charted_keys
    return (enlarged,) if enlarged in names else names


def chart_slots(p: Painter, rect: Rect, count: int) -> list[Rect]:
    """The arrangement that gives the most room to a chart that is a little wider than tall."""
    choices = [tiled(rect, n, math.ceil(count / n), p.px(8)) for n in range(1, count + 1)]
    return max(choices, key=lambda slots: min(slots[0].width / 1.5, slots[0].height))[:count]


def draw_chart(
    p: Painter, rect: Rect, plan: StudyPlan, results: Results, name: str, tag: str
) -> list[Target]:
    room = min(rect.width / p.px(460), rect.height / p.px(280))
    p = p.scaled(min(max(room, 1), LARGEST_TYPE))
    if plan.bias:
        series = plan.series.index(name)
        draw_bias(p, draw_card(p, rect, plan.titles[series]), results, series)
        return []
    body = draw_card(p, rect, results.title(name), tag)
    if plan.sweep:
        return draw_sweep(p, body, plan, results, name)
    return (draw_solved if name == "solved" else draw_histogram)(p, body, results, name)


def draw_series_key(p: Painter, rect: Rect, titles: list[str]) -> list[Rect]:
    """At the top of a rect, which shrinks. Returns where each entry is."""
    row = Rect()
    boxes = []
    for index, title in enumerate(titles):
        width = p.width(title) + p.px(50)
        if row.width < width:
            row = p.cut(rect, "top", 24)
        box = cut(row, "left", width)
        x = p.stamp(series_symbol(p, index), box.midleft, "midleft").right + p.px(6)
        p.text(title, (x, box.centery), within=box.right - x)
        boxes.append(box)
    return boxes


def words_for(found: Answer, names: tuple[str, ...]) -> str:
    return found.sentences.get(names[0], found.summary) if len(names) == 1 else found.summary


def draw_answer(p: Painter, rect: Rect, words: str) -> None:
    """At the top of a rect, which shrinks by the same amount whatever the words."""
    words = words.replace(" %", "\N{NO-BREAK SPACE}%")
    box = p.inset(p.cut(rect, "top", 68), 2, 3)
    size = p.fitting(words, box, LARGE)
    cut(box, "top", (box.height - p.height(words, box.width, size)) // 2)
    p.paragraph(words, box, size)


def draw_note(p: Painter, rect: Rect, plan: StudyPlan, count: int, hint: str = "") -> None:
    """At the bottom of a rect, which shrinks. The hint is left out if there is no room."""
    foot = p.cut(rect, "bottom", 24)
    said = p.text(setting(plan, count), foot.midright, SMALL, anchor="midright", within=foot.width)
    room = said.left - foot.left - p.px(14)
    notes = [f"{how_to_read(plan)} {hint}".strip(), how_to_read(plan), hint]
    note = next((note for note in notes if p.width(note, SMALL) <= room), "")
    p.text(note, foot.midleft, SMALL, p.theme.muted)


def draw_page(p: Painter, rect: Rect, plan: StudyPlan, results: Results, enlarged: str) -> None:
    """All at once, for a file."""
    found, names = answer(plan, results), chart_names(plan, enlarged)
    rect = p.inset(rect, 14, 8)
    if not plan.bias:
        draw_series_key(p, rect, plan.titles)
    draw_answer(p, rect, words_for(found, names))
    draw_note(p, rect, plan, results.count)
    for name, slot in zip(names, chart_slots(p, rect, len(names))):
        draw_chart(p, slot, plan, results, name, found.tags.get(name, ""))
