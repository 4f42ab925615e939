"""The right-hand panel: the code or a description, the counters and the legend."""

import linecache
from functools import partial
from pathlib import Path

import numpy as np
from pygame import Rect

from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.pointer import Area
from mazeviz.model.arrays import Ints
from mazeviz.model.errors import AlgorithmError
from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.recording.chunks import Chunk
from mazeviz.recording.source_lines import Listing
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.maze.cell_colours import ColourScale
from mazeviz.render.paint import BODY, SMALL, Painter, Point, cut, tiled
from mazeviz.render.panels import arrays
from mazeviz.render.panels.code import draw_code
from mazeviz.render.panels.legend import Legend
from mazeviz.words.narration import counters
from mazeviz.workers.task import Task


class Inspector:
    def __init__(self) -> None:
        self.tab, self.busy = "code", False
        self._measured: tuple[Maze, Task[list[tuple[str, str]]]] | None = None
        self.breakpoints: dict[Listing, set[int]] = {}
        self._failed: tuple[AlgorithmError | None, Listing] = (None, Listing("", 1, ()))

    def picks(self, chunk: Chunk) -> Ints:
        """The events that were yielded at a breakpoint."""
        places = [
            (index << 16) + line
            for index, listing in enumerate(chunk.listings)
            for line in self.breakpoints.get(listing, ())
        ]
        return np.isin(chunk.places, places).nonzero()[0]

    def draw(self, ui: Ui, rect: Rect, scene: Scene, look: ColourScale) -> None:
        p, grid = ui.p, scene.grid
        p.fill(rect, p.theme.panel)
        tabs = {"code": "Code", "about": "About", "measures": "Measures"}
        if grid.shape == "square" and max(grid.columns, grid.rows) <= arrays.LARGEST:
            tabs["arrays"] = "Arrays"
        tab = self.tab if self.tab in tabs and not scene.error else "code"
        ui.segments(
            "inspector",
            p.inset(p.cut(rect, "top", 44), 16, 7),
            tabs,
            tab,
            partial(setattr, self, "tab"),
        )
        foot = p.inset(rect, 16, 0)
        p.cut(foot, "bottom", 8)
        legend = Legend(p, [scene], look, foot.width)
        legend.draw(p, cut(foot, "bottom", max(legend.height, p.px(44))))
        p.rule(p.cut(foot, "bottom", 12))
        tall = rect.height > p.px(720)
        for box, (label, value) in zip(
            tiled(p.cut(foot, "bottom", 96 if tall else 42), 2 - tall, 4 if tall else 2, 0),
            counters(scene),
        ):
            box.width -= p.px(12) * (box.right < foot.right - 2)
            figure = p.text(value, box.midright, BODY - 1, anchor="midright", face="medium")
            p.text(
                label,
                box.midleft,
                BODY - 1 if tall else SMALL,
                p.theme.muted,
                within=figure.left - box.left,
            )
        p.rule(p.cut(foot, "bottom", 12))
        if tab == "code":
            self.draw_code(ui, Rect(rect.topleft, (rect.width, foot.height)), scene)
        elif tab == "measures":
            self._draw_measures(p, foot, scene.maze)
        elif tab == "arrays":
            arrays.draw_arrays(p, foot, scene)
        else:
            _draw_about(p, foot, scene)

    def draw_code(self, ui: Ui, rect: Rect, scene: Scene) -> None:
        source = self._fault(scene.error) if scene.error else scene.source
        if source is None:
            return
        listing, lit = source
        chosen = self.breakpoints.get(listing, set())

        def flip(line: int, _point: Point, _button: int) -> None:
            self.breakpoints[listing] = chosen ^ {line}

        for row, line in draw_code(ui.p, rect, listing, lit, chosen, bool(scene.error)):
            ui.area(Area(row, press=partial(flip, line)))

    def _draw_measures(self, p: Painter, rect: Rect, maze: Maze | None) -> None:
        from mazeviz.analysis.measures import listed

        if maze and (self._measured is None or self._measured[0] is not maze):
            self._measured = maze, Task(listed, maze, heavy=maze.grid.size > SMALL_MAZE)
        rows = self._measured[1].result() if maze and self._measured else None
        self.busy = maze is not None and rows is None
        for title, value in rows or [
            ("Measuring…" if maze else "The maze is not finished yet.", "")
        ]:
            row = p.cut(rect, "top", 28)
            if row.height == p.px(28):
                p.text(title, row.midleft, colour=p.theme.muted)
                p.text(value, row.midright, anchor="midright", face="medium")

    def _fault(self, error: AlgorithmError) -> tuple[Listing, int]:
        """The whole file, since the fault need not be in a function that has run."""
        if self._failed[0] is not error:
            linecache.checkcache(error.path)
            lines = tuple(line.rstrip() for line in linecache.getlines(error.path))
            self._failed = error, Listing(Path(error.path).name, 1, lines)
        return self._failed[1], error.line - 1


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
