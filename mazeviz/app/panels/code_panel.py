"""The running function's source, with its breakpoints."""

import linecache
from functools import partial
from pathlib import Path

import numpy as np
from pygame import Rect

from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.arrays import Ints
from mazeviz.model.errors import AlgorithmError
from mazeviz.playback.scene import Scene
from mazeviz.recording.chunks import Chunk
from mazeviz.recording.source_lines import Listing, place_of
from mazeviz.render.panels.code import draw_code


class CodePanel:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.breakpoints: dict[Listing, set[int]] = {}
        self._failed: tuple[AlgorithmError | None, Listing] = (None, Listing("", 1, ()))

    def at_breakpoints(self, chunk: Chunk) -> Ints:
        """The events that were yielded at a breakpoint."""
        places = [
            place_of(index, line)
            for index, listing in enumerate(chunk.listings)
            for line in self.breakpoints.get(listing, ())
        ]
        return np.isin(chunk.places, places).nonzero()[0]

    def draw(self, rect: Rect, scene: Scene) -> None:
        source = self._fault(scene.error) if scene.error else scene.source
        if source is None:
            return
        listing, lit = source
        chosen = self.breakpoints.get(listing, set())
        for row, line in draw_code(self._ui.large, rect, listing, lit, chosen, bool(scene.error)):
            self._ui.area(
                Area(
                    row,
                    f"line/{line}",
                    "Pause whenever this line yields",
                    click=partial(self._flip, listing, line),
                )
            )

    def _flip(self, listing: Listing, line: int) -> None:
        self.breakpoints[listing] = self.breakpoints.get(listing, set()) ^ {line}

    def _fault(self, error: AlgorithmError) -> tuple[Listing, int]:
        """The whole file, since the fault need not be in a function that has run."""
        if self._failed[0] is not error:
            linecache.checkcache(error.path)
            lines = tuple(line.rstrip() for line in linecache.getlines(error.path))
            self._failed = error, Listing(Path(error.path).name, 1, lines)
        return self._failed[1], error.line - 1
