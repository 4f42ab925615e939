"""Edit: change the maze in hand, and see the verdict and the solver's answer follow."""

import math
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import Rect

from mazeviz.app.panels.controls import Flow, algorithm_menu, following
from mazeviz.app.screens.player_screen import PlayerScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.editing.editor import Editor, empty_field
from mazeviz.model.maze import Maze
from mazeviz.playback.scene import Scene
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.paint import Point
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import parse_spec

TOOLS = {"walls": "Walls", "rock": "Rock", "mud": "Mud"}
HINTS = {
    "walls": "Click a wall, or drag, to open or build.",
    "rock": "Click or drag to paint or clear rock.",
    "mud": "Click or drag to paint or clear mud.",
}
ALLOWED = ("tool", "undo", "redo", "solver", "fit", "zoom_in", "zoom_out", "controls")


class Edit(PlayerScreen):
    """Until the first change, the maze in hand stays the recipe's, so Watch can still carve it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.lineup(skip_carving=True))
        self.tool = "walls"
        self._stroke: Callable[[Point], None] | None = None
        self._value: bool | None = None  # what the stroke paints; its first cell or wall decides
        self._edited = 0.0

    @property
    def maze(self) -> Maze | None:
        return self.session.editor.maze if self.session.editor else self.player.runs[0].maze

    def enter(self) -> None:
        self.session.leave_endless()
        self.load(self.session.lineup(skip_carving=True))

    def act(self, name: str) -> None:
        if name in ALLOWED:
            super().act(name)

    @property
    def busy(self) -> bool:
        return (
            not self.player.complete
            or self.stage.unfinished
            or self.lineup != self.session.lineup(True)
        )

    def update(self, seconds: float) -> None:
        if self.lineup != self.session.lineup(skip_carving=True):
            self.load(self.session.lineup(skip_carving=True))
            self._edited = time.monotonic()
        run = self.player.runs[0]
        # A child process is worth starting only once the pointer rests.
        if (
            run.grid.size <= SMALL_MAZE and not run.spec.algorithm.path
        ) or time.monotonic() - self._edited > 0.2:
            run.fill(math.inf, time.monotonic() + 0.008)
        # Only the finished answer is shown, so no path is ever lit that the walls do not allow.
        self.player.time = float(run.steps if run.complete else run.first_step)
        self.reload_if_saved()

    def draw(self, ui: Ui, rect: Rect) -> None:
        session, scene = self.session, self.player.scenes()[0]
        if self.has_controls:
            flow = Flow(ui.p, rect)
            ui.segments("tool", flow.next(220), TOOLS, self.tool, partial(setattr, self, "tool"))
            menu = algorithm_menu(session, solves=True, with_options=True)
            ui.choice(
                "solver", flow.labelled("Solver", 230), menu, session.solver, self._pick_solver
            )
            flow.buttons(
                ui,
                [("undo", "Undo", False), ("redo", "Redo", False), ("fit", "Fit", False)],
                self.act,
            )
            ui.button("empty", flow.next(110), "Empty field", self._clear)
        self.stage.title = "Edited, not saved" if session.unsaved else "Edit"
        self.draw_stage(
            ui,
            rect,
            Surroundings(strips=False, acting=False, counters=True, small_counters=True),
            self._words(scene),
        )

    def _words(self, scene: Scene) -> str:
        if scene.error:
            return ""
        answer = str(scene.result) if scene.result else "Solving…" if scene.maze else "Carving…"
        return f"{answer}  {HINTS[self.tool]} The start and the goal can be dragged."

    def _pick_solver(self, spec: str) -> None:
        self.session.solver = str(parse_spec(spec, solves=True))

    def _editor(self) -> Editor | None:
        if self.session.editor is None and self.maze:
            self.session.take_maze(self.maze)
        return self.session.editor

    # The pointer

    def press(self, point: Point, button: int) -> None:
        """The left button edits; the others pan."""
        super().press(point, button)
        pane, maze, self._stroke = self.stage.pane_at(point), self.maze, None
        if (
            button != 1
            or not pane
            or not pane.view
            or not maze
            or pane.view.grid.size != maze.grid.size
        ):
            return
        if pane.cell_at(point) < 0 or not (editor := self._editor()):
            return
        editor.begin()
        view, self._value = pane.view, None
        ends = [maze.start, *maze.goals]
        gaps = [math.dist(view.centre(cell), pane.local(point)) for cell in ends]
        if min(gaps) <= max(9, view.cell * 0.36):
            index = gaps.index(min(gaps))
            move = editor.move_start if index == 0 else partial(editor.move_goal, index - 1)
            self._stroke = lambda at: move(cell) if (cell := pane.cell_at(at)) >= 0 else None
            self._value = True
            return
        self._stroke = partial(self._paint, editor)
        self._stroke(point)

    def drag(self, point: Point, before: Point) -> None:
        view = self.stage.panes[0].view if self.stage.panes else None
        if self._stroke is None or view is None:
            return super().drag(point, before)
        dragging_an_end = not isinstance(self._stroke, partial)
        count = (
            1
            if dragging_an_end
            else min(400, math.ceil(math.dist(point, before) / max(0.5, view.cell / 5)))
        )
        for index in range(1, count + 1):
            self._stroke(
                (
                    before[0] + (point[0] - before[0]) * index / count,
                    before[1] + (point[1] - before[1]) * index / count,
                )
            )

    def release(self, point: Point) -> None:
        if (
            self._stroke
            and self._value is None
            and self.session.editor
            and math.dist(point, self._pressed) < 5
        ):
            self._paint(self.session.editor, point, anywhere=True)
        self._stroke = None
        self.session.forget_untouched()

    def _paint(self, editor: Editor, point: Point, anywhere: bool = False) -> None:
        pane, grid = self.stage.panes[0], editor.maze.grid
        if (
            (cell := pane.cell_at(point)) < 0
            or pane.view is None
            or editor is not self.session.editor
        ):
            return
        if self.tool == "walls":
            clearances = np.ravel(
                grid.clearances(np.array([cell]), *pane.view.point(pane.local(point)))
            )
            nearest, second = np.sort(clearances)[:2]
            side = int(clearances.argmin())
            # Near a corner it is not clear which wall is meant, and a drag would catch both.
            if grid.across(cell, side) >= 0 and (
                anywhere or (nearest < 0.2 and second - nearest > 0.15)
            ):
                self._value = not editor.is_open(cell, side) if self._value is None else self._value
                editor.set_wall(cell, side, self._value)
        elif self.tool == "rock":
            self._value = bool(editor.maze.floor[cell]) if self._value is None else self._value
            editor.set_rock(cell, self._value)
        else:
            self._value = not editor.is_muddy(cell) if self._value is None else self._value
            editor.set_mud(cell, self._value)

    # Actions

    def do_tool(self) -> None:
        self.tool = following(TOOLS, self.tool)

    def do_solver(self) -> None:
        self._pick_solver(
            following(algorithm_menu(self.session, True, with_options=True), self.session.solver)
        )

    def do_undo(self) -> None:
        if self.session.editor:
            self.session.editor.undo()

    def do_redo(self) -> None:
        if self.session.editor:
            self.session.editor.redo()

    def _clear(self) -> None:
        """An empty field is one more edit, so it can be undone."""
        if editor := self._editor():
            editor.begin()
            editor.become(empty_field(editor.maze.grid))
