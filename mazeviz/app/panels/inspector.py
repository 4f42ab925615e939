"""The right-hand panel: the code or a description, the counters and the legend."""

from functools import partial

from pygame import Rect

from mazeviz.analysis.measures import listed
from mazeviz.app.background import Background
from mazeviz.app.panels.code_panel import CodePanel
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.maze.cell_colours import ColourScale
from mazeviz.render.paint import BODY, SMALL, Painter, cut, tiled
from mazeviz.render.panels import arrays
from mazeviz.render.panels.legend import Legend
from mazeviz.words.narration import counters


class Inspector:
    def __init__(self, ui: Ui, code: CodePanel) -> None:
        self._ui, self._code = ui, code
        self.tab = "code"
        self.measures = Background(listed)

    def update(self, maze: Maze | None) -> None:
        """`maze` is the finished one, if the panel is in view."""
        if maze and self.tab == "measures":
            self.measures.update(maze, heavy=maze.grid.size > SMALL_MAZE)
        else:
            self.measures.clear()

    def draw(self, rect: Rect, scene: Scene, scale: ColourScale) -> None:
        p, grid = self._ui.p, scene.grid
        p.fill(rect, p.theme.panel)
        tabs = {"code": "Code", "about": "About", "measures": "Measures"}
        if grid.rectilinear and max(grid.columns, grid.rows) <= arrays.LARGEST:
            tabs["arrays"] = "Arrays"
        tab = self.tab if self.tab in tabs and not scene.error else "code"
        head = p.inset(p.cut(rect, "top", 44), 16, 7)
        self._ui.segments("inspector", head, tabs, tab, partial(setattr, self, "tab"))
        body = p.inset(rect, 16, 0)
        p.cut(body, "bottom", 8)
        legend = Legend(p, [scene], scale, body.width)
        legend.draw(p, cut(body, "bottom", max(legend.height, p.px(44))))
        p.rule(p.cut(body, "bottom", 12))
        tall = rect.height > p.px(720)
        _draw_counters(p, p.cut(body, "bottom", 96 if tall else 42), scene, tall)
        p.rule(p.cut(body, "bottom", 12))
        if tab == "code":
            self._code.draw(Rect(rect.topleft, (rect.width, body.height)), scene)
        elif tab == "measures":
            waiting = "Measuring…" if scene.maze else "The maze is not finished yet."
            _draw_measures(p, body, self.measures.value or [(waiting, "")])
        elif tab == "arrays":
            arrays.draw_arrays(p, body, scene)
        else:
            _draw_about(p, body, scene)


def _draw_counters(p: Painter, rect: Rect, scene: Scene, tall: bool) -> None:
    boxes = tiled(rect, 1, 4) if tall else tiled(rect, 2, 2)
    for box, (label, value) in zip(boxes, counters(scene)):
        if box.right < rect.right - 2:
            box.width -= p.px(12)
        figure = p.text(value, box.midright, BODY - 1, anchor="midright", face="medium")
        size = BODY - 1 if tall else SMALL
        p.text(label, box.midleft, size, p.theme.muted, within=figure.left - box.left)


def _draw_measures(p: Painter, rect: Rect, rows: list[tuple[str, str]]) -> None:
    for title, value in rows[: rect.height // p.px(28)]:
        row = p.cut(rect, "top", 28)
        p.text(title, row.midleft, colour=p.theme.muted)
        p.text(value, row.midright, anchor="midright", face="medium")


def _draw_about(p: Painter, rect: Rect, scene: Scene) -> None:
    record = scene.algorithm
    sections = {
        "How it works": record.how,
        "What it finds" if record.solves else "Bias": record.bias,
        "Time and memory": record.cost,
        "Watch for": record.watch,
    }
    size = p.fitting("\n\n\n".join(["", *sections.values()]), rect, BODY + 1)
    for heading, text in sections.items():
        p.cut(rect, "top", size * 0.7)
        p.paragraph(heading, rect, size, p.theme.accent, "medium")
        p.paragraph(text, rect, size)
