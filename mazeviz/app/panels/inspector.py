"""The right-hand panel: the code, a description, the measures, the arrays or the trace."""

from functools import partial

from pygame import Rect

from mazeviz.analysis.measures import listed
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.code_panel import CodePanel
from mazeviz.app.panels.trace_panel import TracePanel
from mazeviz.app.preferences import Preferences, keep_preferences
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.grid import Grid
from mazeviz.playback.scene import Scene
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.paint import BODY, Painter
from mazeviz.render.panels import arrays
from mazeviz.words.narration import counters
from mazeviz.workers.task import Background

PANELS = {
    "code": ("K", "the code"),
    "about": ("I", "what this algorithm does"),
    "measures": ("J", "the maze's measures"),
    "arrays": ("Y", "the wall arrays"),
    "trace": ("Shift+K", "the trace table"),
}


def has_arrays(grid: Grid) -> bool:
    return grid.rectilinear and max(grid.columns, grid.rows) <= arrays.LARGEST


class Inspector:
    """`panel` is the one that is open, or empty. It is remembered for the next start."""

    def __init__(self, ui: Ui, code: CodePanel, trace: TracePanel) -> None:
        self._ui, self._code, self._trace = ui, code, trace
        self.panel = Preferences.load().panel
        self.measures = Background(listed)

    def actions(self) -> Actions:
        actions = {
            name: Action(key, f"Show {what}", partial(self._switch, name))
            for name, (key, what) in PANELS.items()
        }
        return group("View", **actions)

    def _switch(self, name: str) -> None:
        self.panel = "" if self.panel == name else name
        keep_preferences(panel=self.panel)

    def update(self, scene: Scene) -> None:
        if scene.maze and self.panel == "measures":
            self.measures.update(scene.maze, heavy=scene.grid.size > SMALL_MAZE)
        else:
            self.measures.clear()

    def draw_buttons(self, flow: Flow, grid: Grid) -> None:
        actions = self.actions()
        for name in reversed(PANELS):
            offered = {"arrays": has_arrays(grid), "trace": False}.get(name, True)
            if offered or self.panel == name:
                flow.action(actions, name, name.title(), self.panel == name, right=True)

    def draw(self, rect: Rect, scene: Scene, blurred: bool) -> None:
        """If a panel is open, take the right of a rect. A student's fault opens the code."""
        ui, panel = self._ui, "code" if scene.error else self.panel
        if not panel:
            return
        share = 0.27 if panel in ("about", "measures") else 0.42 if ui.presenting else 0.34
        box = ui.p.cut(rect, "right", min(max(share * rect.width / ui.p.scale, 1150 * share), 760))
        ui.p.cut(box, "top", 0 if ui.presenting else 6)
        # No one can read code that changes with every frame.
        state = panel, scene.solving if blurred else scene, self.measures.value, self._code.tries
        ui.reuse("inspector", box, partial(self._draw, panel, scene), state)

    def _draw(self, panel: str, scene: Scene, rect: Rect) -> None:
        p = self._ui.large
        p.fill(rect, p.theme.panel)
        body = p.inset(rect, 16, 10)
        if panel == "code":
            self._code.draw(p.inset(rect, 0, 6), scene)
        elif panel == "measures":
            _draw_measures(p, body, self.measures.value or counters(scene))
            if not self.measures.value:
                note = "Measuring…" if scene.maze else "The rest come when the maze is finished."
                p.paragraph(note, p.inset(body, 0, 10), colour=p.theme.muted)
        elif panel == "trace":
            self._trace.draw(body, scene)
        elif panel == "about":
            _draw_about(p, body, scene)
        elif has_arrays(scene.grid):
            arrays.draw_arrays(p, body, scene)
        else:
            limit = f"square mazes of up to {arrays.LARGEST} cells each way"
            p.paragraph(f"Wall arrays are shown for {limit}.", body)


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
