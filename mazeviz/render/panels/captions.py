"""The words round a maze: its title and verdict, its counters, and a sentence."""

from pygame import Rect

from mazeviz.model.maze import Verdict
from mazeviz.playback.scene import Scene
from mazeviz.render.fonts import wrapped
from mazeviz.render.paint import BODY, HUGE, LARGE, SMALL, Painter, cut
from mazeviz.render.sprites import sprite
from mazeviz.render.theme import Colour
from mazeviz.running.catalogue import Spec
from mazeviz.words.narration import Figure, figures

SENTENCE = 17  # its size, where it fits


def caption(scene: Scene) -> str:
    grid = scene.grid
    seed = f"  ·  seed {scene.run.seed}" if scene.run.carving else ""
    size = f"{grid.rows} rings" if grid.has_rings else f"{grid.columns} × {grid.rows}"
    return size + seed


def _title(scene: Scene) -> str:
    """What is running now."""
    switches = not scene.solving and scene.algorithm.switchable
    return (Spec(scene.algorithm, scene.order) if switches else scene.spec).title


def _figures(scene: Scene) -> list[Figure]:
    shown = [figure for figure in figures(scene) if figure.value is not None]
    if scene.result and scene.result.moves is None:
        shown.insert(0, Figure("Outcome", scene.result.outcome))
    return shown


def _verdict(scene: Scene, title: str) -> Verdict | None:
    """The loops of an open field say nothing of a search, but matter on a screen with a title."""
    beside_the_point = scene.solving and not title and scene.run.is_open_field
    return scene.run.verdict if scene.maze and not beside_the_point else None


def _verdict_colour(p: Painter, verdict: Verdict) -> Colour:
    return p.theme.accent if verdict.perfect else p.theme.text


def draw_header(
    p: Painter,
    header: Rect,
    scene: Scene,
    index: int | None,
    title: str,
    named: bool,
    counters: bool,
) -> Rect:
    """One line over a maze. A lone pane has no index.

    Returns the title's place, which is left empty unless `named`.
    """
    header = header.copy()
    p.cut(header, "bottom", 3)
    if index is not None:
        dot = sprite("dot", p.px(12), p.theme.series[index])
        p.stamp(dot, p.cut(header, "left", 18).midleft, "midleft")
    verdict = _verdict(scene, title)
    title = title or (_title(scene) if index is None else scene.run.spec.title)
    width = p.width(title, BODY, "medium") + p.px(4 if named else 40)
    box = cut(header, "left", min(width, header.width * 2 // 3))
    if named:
        p.text(title, box.midleft, face="medium", within=box.width)
    p.cut(header, "left", 10)
    # A race is about its solvers, and all its panes have the same walls.
    if verdict and (index is None or not scene.solving):
        colour = _verdict_colour(p, verdict)
        choices = verdict.brief, "" if verdict.perfect else "Not perfect", ""
        words = next(w for w in choices if p.width(w, SMALL, "medium") <= header.width)
        drawn = p.text(words, header.midleft, SMALL, colour, face="medium")
        cut(header, "left", drawn.width + p.px(10))
    if counters:
        draw_counters(p, header, _figures(scene))
    return box


def draw_counters(p: Painter, rect: Rect, shown: list[Figure]) -> None:
    """As many as fit in a line, against its right end. Each keeps its room as its digits grow."""
    room, fitting = rect.width, []
    for figure in shown:
        digits = p.width("0" * max(3, len(figure.text)), LARGE, "medium")
        digits = p.width(figure.text, LARGE, "medium") if isinstance(figure.value, str) else digits
        width = p.width(figure.short_label, SMALL) + p.px(18) + digits
        if width > room:
            break
        fitting.append((figure, width))
        room -= width
    rect = Rect(rect.left + room, rect.top, rect.width - room, rect.height)
    for figure, width in fitting:
        box = cut(rect, "left", width)
        label = p.text(figure.short_label, (box.left + p.px(12), box.centery), SMALL, p.theme.muted)
        p.text(figure.text, (label.right + p.px(6), box.centery), LARGE, face="medium")


def draw_side(p: Painter, rect: Rect, scene: Scene, title: str, counters: bool) -> None:
    """A lone pane's title, verdict and counters, down a column for as far as it has room."""
    theme, rect = p.theme, rect.copy()
    p.paragraph(title or _title(scene), rect, BODY + 1, face="medium")
    p.paragraph(caption(scene), rect, SMALL, theme.muted)
    if verdict := _verdict(scene, title):
        p.paragraph(str(verdict), rect, SMALL, _verdict_colour(p, verdict), "medium")
    if counters:
        draw_large_counters(p, rect, _figures(scene))


def draw_large_counters(p: Painter, rect: Rect, shown: list[Figure]) -> None:
    for figure in shown[: rect.height // p.px(56)]:
        p.cut(rect, "top", 10)
        fitting = (s for s in (HUGE, LARGE) if p.width(figure.text, s, "medium") <= rect.width)
        p.text(figure.text, p.cut(rect, "top", 29).midleft, next(fitting, BODY), face="medium")
        p.text(figure.label, p.cut(rect, "top", 17).midleft, SMALL, p.theme.muted)


def sentence_height(p: Painter, text: str, width: int) -> int:
    """One line where ordinary sentences fit, so that the maze holds still as they change."""
    one_line = width >= p.px(760) and p.width(text, BODY - 1) <= width
    return p.px(25 if one_line else 44)


def draw_sentence(p: Painter, rect: Rect, text: str, hint: str, warning: bool) -> None:
    """In the middle of a rect. The hint follows it where there is room."""
    size, colour = p.fitting(text, rect, SENTENCE), p.theme.warning if warning else None
    lines = wrapped(text, "regular", p.px(size), rect.width)
    extra = p.width(hint, size - 2) + p.px(12) if hint else 0
    if p.width(lines[-1], size) + extra > rect.width:
        extra = 0
    y = rect.centery - (len(lines) - 1) * p.px(size * 1.3) / 2
    for line in lines:
        x = rect.centerx - (extra / 2 if line is lines[-1] else 0)
        drawn = p.text(line, (x, y), size, colour, "center", within=rect.width)
        y += p.px(size * 1.3)
    if extra:
        p.text(hint, (drawn.right + p.px(12), drawn.centery), size - 2, p.theme.accent)
