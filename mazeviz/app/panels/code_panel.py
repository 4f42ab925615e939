"""The running function's source, with its breakpoints and its variables."""

import linecache
import time
from functools import partial
from pathlib import Path

import numpy as np
from pygame import Rect

from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.arrays import Ints
from mazeviz.common.errors import AlgorithmError
from mazeviz.playback.scene import Scene
from mazeviz.playback.variables import variables_at
from mazeviz.recording.chunks import Chunk
from mazeviz.recording.source_lines import Listing
from mazeviz.render.paint import cut
from mazeviz.render.panels.code import Section, draw_code, draw_notes
from mazeviz.render.panels.variables import draw_variables, variables_height
from mazeviz.words.own_code import fault_lines, recognised

BUDGET = 0.004  # seconds of a frame, for catching up with the playhead
PRINTED_LINES = 4


class CodePanel:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.breakpoints: dict[Listing, set[int]] = {}
        self._failed: tuple[AlgorithmError | None, Listing] = (None, Listing("", 1, ()))
        self.pending = False  # the variables were not ready when it was last drawn
        self.tries = 0  # it grows while they are pending, so that the panel is drawn again
        self._room: tuple[object, int] = None, 0

    def update(self) -> None:
        self.tries += self.pending
        self.pending = False

    def at_breakpoints(self, chunk: Chunk) -> Ints:
        """The events that were yielded at a breakpoint."""
        lines = chunk.sources.lines
        stops = [bool(line and line[1] in self.breakpoints.get(line[0], ())) for line in lines]
        return np.flatnonzero(np.take(stops, chunk.sources.indexes))

    def draw(self, rect: Rect, scene: Scene) -> None:
        source = self._fault(scene.error) if scene.error else scene.source
        if source is None:
            return
        listing, lit = source
        rect = rect.copy()
        if not scene.error:
            self._draw_variables(rect, scene)
        chosen = self.breakpoints.get(listing, set())
        if scene.algorithm.path:
            draw_notes(self._ui.large, rect, self._notes(scene, listing, lit))
        for row, line in draw_code(self._ui.large, rect, listing, lit, chosen, bool(scene.error)):
            flip = partial(self._flip, listing, line)
            self._ui.area(Area(row, f"line/{line}", "Pause whenever this line yields", flip))

    def _draw_variables(self, rect: Rect, scene: Scene) -> None:
        """At the bottom of a rect, which shrinks."""
        p, variables = self._ui.large, variables_at(scene, time.perf_counter() + BUDGET)
        self.pending = variables.absence == "pending"
        # The room only ever grows during a job, so that the code holds still.
        key = scene.tape, rect.size, p.scale
        needed = variables_height(p, rect.width - p.px(28), variables)
        self._room = key, max(needed, self._room[1] if key == self._room[0] else 0)
        box = p.inset(cut(rect, "bottom", min(self._room[1], rect.height // 2)), 14, 0)
        p.rule(p.inset(p.cut(rect, "bottom", 6), 14, 0))
        for place, cell in draw_variables(p, box, variables, scene.name):
            self._ui.area(Area(place, f"cell/{cell}", "This cell is lit in the maze", cell=cell))

    def _flip(self, listing: Listing, line: int) -> None:
        self.breakpoints[listing] = self.breakpoints.get(listing, set()) ^ {line}

    def _notes(self, scene: Scene, listing: Listing, lit: int) -> list[Section]:
        """Of a student's code: its fault or what was recognised in it, and what it has printed."""
        theme, traits = self._ui.large.theme, scene.tape.traits
        printed = Section("Printed", scene.printed(PRINTED_LINES), "mono", theme.text)
        if scene.error:
            line = [text.strip() for text in listing.lines[lit : lit + 1]]
            whole = Section(f"Line {scene.error.line}", line, "mono", theme.warning)
            return [whole, Section("", fault_lines(scene.error), "mono", theme.text), printed]
        found = recognised(traits, scene.grid) if traits else ""
        return [Section("", [found] if found else [], "regular", theme.muted), printed]

    def _fault(self, error: AlgorithmError) -> tuple[Listing, int]:
        """The whole file, since the fault need not be in a function that has run."""
        if self._failed[0] is not error:
            linecache.checkcache(error.path)
            lines = tuple(line.rstrip() for line in linecache.getlines(error.path))
            self._failed = error, Listing(Path(error.path).name, 1, lines)
        return self._failed[1], error.line - 1
