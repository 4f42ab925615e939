"""Edit: change the maze in hand, and see the verdict and the solver's answer follow."""

import math
import time
from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.controls.algorithm_menus import algorithm_menu
from mazeviz.app.controls.look_controls import LookControls
from mazeviz.app.controls.recipe_controls import size_field
from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.screens.screen import Shown, WholeMazeScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.editing.path_preview import PathPreview
from mazeviz.editing.strokes import TOOLS, EndStroke, PaintStroke, Stroke
from mazeviz.model.maze import MUD_COST, MUD_COSTS, Maze
from mazeviz.model.recipe import parse_size
from mazeviz.model.shapes import new_grid
from mazeviz.playback.plan import Plan
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.paint import Point
from mazeviz.render.panels.pane_group import Surroundings

REST = 0.2  # seconds without an edit, after which another process is worth starting
RECORDED_IN_A_FRAME = 1000  # cells; the path of a larger maze is shown before it is recorded
COSTS = {str(cost): f"Costs {cost}" for cost in MUD_COSTS}
HINTS = {
    "walls": "Click a wall, or drag, to open or build.",
    "rock": "Click or drag to paint or clear rock.",
    "mud": "Click or drag to paint or clear mud.",
}


class EditScreen(WholeMazeScreen):
    """Until the first change, the maze in hand stays the recipe's, so Watch can still carve it."""

    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        self.mazes.celebrates = False
        self._looks = LookControls(ui, self.mazes)
        self.tool = "walls"
        self.mud_cost = str(MUD_COST)
        self._stroke: Stroke | None = None
        self._edited_at = 0.0
        self._preview: PathPreview | None = None

    @property
    def maze(self) -> Maze | None:
        return self.session.maze or self._player.maze

    @property
    def _plan(self) -> Plan:
        """With no solver wanted, the quickest stands in: its job still brings the verdict."""
        plan = self.session.solve_plan
        return plan if self.session.solving else replace(plan, solvers=("bfs",))

    def shown(self) -> Shown:
        shown = super().shown()
        return shown if self.session.solving else shown.without_solver()

    def for_lesson(self) -> Shown:
        return self.shown().with_view(step="end")  # it may still be solving

    def enter(self) -> None:
        self._leave_endless()
        self.mazes.load(self._plan)
        self._preview = None

    @property
    def busy(self) -> bool:
        player = self._player
        answered = player.complete or (not self.session.solving and player.verdict is not None)
        return not answered or self.mazes.busy or player.plan != self._plan

    @property
    def _quick(self) -> bool:
        """Whether the solver runs in this process."""
        plan = self._player.plan
        return plan.grid.size <= SMALL_MAZE and not plan.algorithms[-1].algorithm.path

    def _follow_edit(self) -> None:
        self.enter()
        self._edited_at = time.perf_counter()
        plan = self._player.plan
        takes_frames = self._quick and plan.grid.size > RECORDED_IN_A_FRAME
        if self.session.solving and plan.maze and takes_frames:
            self._preview = PathPreview(plan.maze, plan.solvers[0], plan.recipe.seed)

    def _reload(self) -> None:
        plan = self.session.solve_plan.reread()
        self.session.recipe, self.session.solver = plan.recipe, plan.solvers[0]
        self.enter()

    def update(self, seconds: float) -> None:
        player = self._player
        player.plan.grid.link_more()  # or the first stroke on a large maze would wait for it all
        self.follow_files(self.mazes.files, self._reload)
        if player.plan != self._plan and not self.retry.waiting_for:
            self.retry.run(self._follow_edit)
        if self._preview and self._preview.path is None:
            self._preview.work(0.011)
        elif self._quick or time.perf_counter() - self._edited_at > REST:
            player.record(math.inf if self.session.solving else 1, 0.008)
        # Only the finished answer is shown, so no path is ever lit that the walls do not allow.
        player.go((player.last if player.complete and self.session.solving else player.first, 0))
        self.mazes.update(seconds)

    def draw(self, rect: Rect) -> None:
        self.draw_controls(rect, self._draw_row, self._player.plan)
        self.options.draw(rect, partial(self._looks.rows, clickable=False), self._player.plan)
        self.mazes.panes.title = "Edited, not saved" if self.session.unsaved else "Edit"
        hint = f"{HINTS[self.tool]} Drag the start or the goal."
        answer = self._answer()
        parts = Surroundings(frontier=False, acting=False, working=self.session.solving)
        parts = replace(parts, hint=hint) if answer else parts
        area = Area(rect, press=self._press, drag=self._drag, release=self._release)
        self.mazes.draw(self.ui.large.inset(rect, 12, 4), parts, answer or hint, area)
        if self.previewed_path:
            self.mazes.panes.panes[0].draw_path(self.ui.large, self.previewed_path)

    @property
    def previewed_path(self) -> list[int] | None:
        return self._preview.path if self._preview and not self._player.complete else None

    def _draw_row(self, flow: Flow) -> None:
        ui, actions, grid = self.ui, self.actions(), self._player.plan.grid
        self.options.button(flow)
        for name in "fit", "redo", "undo":
            flow.action(actions, name, name.title(), right=True)
        pick_tool = partial(setattr, self, "tool")
        ui.segments("tool", flow.next(190), TOOLS, self.tool, pick_tool, actions["tool"].tip)
        tip = "Size in cells; what is drawn stays (Tab)"
        size_field(ui, flow, (grid.columns, grid.rows), self._resize, tip)
        flow.action(actions, "empty", "Empty field")
        box, tip = flow.next(220), actions["solver"].tip
        ui.choice("solver", box, self._solvers(), self._solver, self._pick_solver, tip)
        if self.tool == "mud":
            pick_cost, tip = partial(setattr, self, "mud_cost"), actions["mud_cost"].tip
            ui.choice("mud_cost", flow.next(96), COSTS, self.mud_cost, pick_cost, tip)

    def _answer(self) -> str:
        scene = self._player.scenes()[0]
        if not scene.maze:
            return "Carving…"
        return str(scene.result or "Solving…") if self.session.solving else ""

    # The pointer

    def _press(self, point: Point, button: int) -> None:
        """The left button edits; the others pan."""
        self.mazes.press(point, button)
        self._stroke = None
        pane, maze = self.mazes.panes.pane_at(point), self.maze
        if button != 1 or not (pane and pane.view and maze) or pane.cell_at(point) < 0:
            return
        editor, ends = self.session.edit(maze), [maze.start, *maze.goals]
        gaps = [math.dist(pane.view.centre(cell), pane.local(point)) for cell in ends]
        if min(gaps) <= max(9, pane.view.cell * 0.36):
            self._stroke = EndStroke(editor, gaps.index(min(gaps)))
        else:
            self._stroke = PaintStroke(editor, self.tool, int(self.mud_cost))
            self._drag(point, point)

    def _in_cells(self, point: Point) -> Point:
        pane = self.mazes.panes.panes[0]
        assert pane.view
        x, y = pane.view.point(pane.local(point))
        return float(x[0]), float(y[0])

    def _drag(self, point: Point, before: Point) -> None:
        if self._stroke is None:
            self.mazes.pan(point, before)
        elif self.mazes.panes.pane_at(point) and self._stroke.editor is self.session.editor:
            self._stroke.move(self._in_cells(before), self._in_cells(point))

    def _release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and stroke.editor is self.session.editor and self.mazes.is_click(point):
            stroke.click(self._in_cells(point))
        self.session.forget_untouched()

    # Actions

    def actions(self) -> Actions:
        editor, next_tool = self.session.editor, following(TOOLS, self.tool)
        own = group(
            "Maze",
            tool=Action("W", "Next tool", partial(setattr, self, "tool", next_tool)),
            mud_cost=Action("U", "Next cost of the mud that you paint", self._next_mud_cost),
            solver=Action("V", "Next solver", self._next_solver),
            empty=Action("Delete", "Empty the field", self._clear),
            undo=Action("Ctrl+Z", "Undo", lambda: editor and editor.undo(), True),
            redo=Action("Ctrl+Y", "Redo", lambda: editor and editor.redo(), True),
        )
        looking = self._looks.actions() | self.mazes.actions(follow=False) | self.options.actions()
        return own | looking | super().actions()

    def _next_mud_cost(self) -> None:
        self.tool, self.mud_cost = "mud", following(COSTS, self.mud_cost)

    def _solvers(self) -> dict[str, str]:
        return {"": "No solver"} | algorithm_menu(self.session, solves=True)

    def _pick_solver(self, spec: str) -> None:
        self.session.solving = bool(spec)
        self.session.solver = spec or self.session.solver

    @property
    def _solver(self) -> str:
        return self.session.solver if self.session.solving else ""

    def _next_solver(self) -> None:
        self._pick_solver(following(self._solvers(), self._solver))

    def _resize(self, text: str) -> None:
        if maze := self.maze:
            grid = new_grid(maze.grid.shape, *parse_size(text))
            editor = self.session.edit(maze)
            editor.begin()
            self.retry.run(partial(editor.resize, grid))

    def _clear(self) -> None:
        """An empty field is one more edit, so it can be undone."""
        if maze := self.maze:
            editor = self.session.edit(maze)
            editor.begin()
            editor.empty()
