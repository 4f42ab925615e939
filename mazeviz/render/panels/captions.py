"""The words round a maze: its title and verdict, its counters, and a sentence."""

from pygame import Rect

from mazeviz.playback.scene import Scene
from mazeviz.render.paint import BODY, HUGE, LARGE, SMALL, Painter, cut, tiled
from mazeviz.render.sprites import sprite
from mazeviz.running.catalogue import Spec
from mazeviz.words.narration import Figure, figures


def caption(scene: Scene) -> str:
    grid = scene.grid
    seed = f"  ·  seed {scene.run.seed}" if scene.run.carving else ""
    size = f"{grid.rows} rings" if grid.has_rings else f"{grid.columns} × {grid.rows}"
    return size + seed


def draw_header(
    p: Painter, header: Rect, scene: Scene, index: int | None, title: str, named: bool
) -> Rect:
    """A lone pane has no index. Returns the title's place, which is left empty unless `named`."""
    theme = p.theme
    verdict = scene.run.verdict if scene.maze else None
    spec = scene.spec if index is None else scene.run.spec
    if index is not None:
        dot = sprite("dot", p.px(12), theme.series[index])
        p.stamp(dot, p.cut(header, "left", 22).midleft, "midleft")
    elif not scene.solving and spec.algorithm.switchable:
        spec = Spec(spec.algorithm, scene.order)
    title = title or spec.title
    box = cut(header, "left", p.width(title, BODY + 1, "medium") + p.px(14) if named else p.px(250))
    if named:
        sizes = (s for s in (BODY + 1, BODY) if p.width(title, s, "medium") <= box.width)
        p.text(title, box.midleft, next(sizes, SMALL), face="medium", within=box.width)
    if index is None:
        note = p.text(caption(scene), header.midleft, SMALL, theme.muted, within=header.width)
        cut(header, "left", note.width + p.px(12))
    if verdict:
        wordings = str(verdict), verdict.brief
        fitting = (words for words in wordings if p.width(words, SMALL, "medium") <= header.width)
        colour = theme.accent if verdict.perfect else theme.text
        p.text(next(fitting, ""), header.midright, SMALL, colour, "midright", "medium")
    return box


def draw_sentence(p: Painter, rect: Rect, text: str, warning: bool) -> None:
    size = p.fitting(text, rect, LARGE)
    cut(rect, "top", (rect.height - p.height(text, rect.width, size)) // 2)
    p.paragraph(text, rect, size, p.theme.warning if warning else None)


def draw_counters(p: Painter, rect: Rect, scene: Scene, large: bool) -> None:
    shown = figures(scene)[: 4 if scene.solving else 3]
    if scene.result and scene.result.moves is None:
        shown[2:] = [Figure("Outcome", scene.result.outcome)]
    if large:
        for box, figure in zip(tiled(rect, max(3, len(shown))), shown):
            size = HUGE if p.width(figure.text, HUGE, "medium") < box.width - p.px(8) else BODY
            p.text(figure.text, (box.left, box.top + p.px(20)), size, face="medium")
            label = figure.label if p.width(figure.label, SMALL) < box.width else figure.short_label
            p.text(label, (box.left, box.top + p.px(44)), SMALL, p.theme.muted)
        return
    known = [figure for figure in shown if figure.value is not None]
    full = [f"{figure.label}: {figure.text}" for figure in known]
    brief = [f"{figure.short_label}: {figure.text}" for figure in known]
    for line in map("    ".join, (full, brief, brief[:2], brief[:1])):
        if p.width(line, SMALL) <= rect.width:
            p.text(line, rect.midleft, SMALL)
            break
