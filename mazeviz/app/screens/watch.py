"""Watch: one maze, carved and then solved."""

from functools import partial

from pygame import Rect

from mazeviz.algorithms.record import Form
from mazeviz.app.controls.algorithm_controls import NO_GOAL, AlgorithmControls
from mazeviz.app.controls.options_panel import OptionRow
from mazeviz.app.controls.recipe_controls import AFTER_CARVING, RecipeControls
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.inspector import Inspector, has_arrays
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.panels.trace_panel import TracePanel
from mazeviz.app.screens.screen import Screen, Shown
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Plan
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import DEFAULT_SOLVER, checked, own_solver, parse_spec

ROOM_FOR_BOTH = 1200  # points; in a narrower window the options lie in the inspector's stead
SOLVER_WIDTH = 200
USUAL_SOLVER = str(parse_spec(DEFAULT_SOLVER))


class WatchScreen(Screen):
    mazes: MazeArea

    def __init__(self, session: Session, ui: Ui, plan: Plan | None = None) -> None:
        super().__init__(session, ui)
        self.run = RunPanel(session, ui, plan or session.plan)
        self.mazes, self._player = self.run.mazes, self.run.player
        self.controls = RecipeControls(
            session, ui, self.retry, lambda: session.plan, self._change, self.restart, self._player
        )
        self.algorithms = AlgorithmControls(session, ui, self.run, self.retry, self.pick_algorithm)
        self.inspector = Inspector(ui, self.run.code, TracePanel(ui, self._player))
        self._solver_in_row = False
        self._script = ""
        self._follow_script()
        self._player.play()

    def _follow_script(self) -> None:
        """A script comes with its source in view and its own solver, which fits no other maze."""
        session, generator = self.session, self.algorithms.generator.algorithm
        script = generator.path if generator.form is Form.SCRIPT and not session.editor else ""
        own = own_solver(session.recipe) if script else None
        if script and script != self._script:
            self.inspector.panel = "code"
            if own and session.solver == USUAL_SOLVER:
                session.solver = own
        if self.algorithms.solver.algorithm.form is Form.SCRIPT and session.solver != own:
            session.solver = own or USUAL_SOLVER
        self._script = script
        self.algorithms.refresh()

    def restart(self, step: int = 0) -> None:
        self.retry.run(partial(self._restart, step))

    def _restart(self, step: int) -> None:
        self.algorithms.refresh()
        self._follow_script()
        self.run.restart(self.session.plan, step)

    def enter(self) -> None:
        if self._player.plan.solvers and self._player.plan != self.session.plan:
            self.restart()

    @property
    def busy(self) -> bool:
        return self.run.busy or self.inspector.measures.busy

    def update(self, seconds: float) -> None:
        self.follow_files(self.mazes.files, self._reload)
        player = self._player
        player.indexed = self.inspector.panel == "arrays" and has_arrays(player.plan.grid)
        self.run.update(seconds)
        self.inspector.update(self._player.scenes()[0])

    def _reload(self) -> None:
        plan = self.session.plan.reread()
        self.session.recipe, self.session.solver = plan.recipe, plan.solvers[0]
        self.restart()
        algorithms = self.algorithms
        if algorithms.solver.algorithm.path and not algorithms.generator.algorithm.path:
            self._solve()

    def for_lesson(self) -> Shown:
        shown = self.shown()
        panel = self.inspector.panel
        fits = panel == "code" or (panel == "arrays" and has_arrays(shown.plan.grid))
        show = panel if fits and shown.view.show == "maze" else shown.view.show
        quiz = self.run.quiz
        return shown.with_view(show=show, predict=quiz.on, predict_steps=quiz.every_step)

    # Drawing

    def draw(self, rect: Rect) -> None:
        player = self._player
        self.run.draw_transport(rect)
        state = player.plan, self.algorithms.option, player.verdict
        self.draw_controls(rect, self._draw_row, state)
        crowded = self.options.open and rect.width < self.ui.p.px(ROOM_FOR_BOTH)
        self.options.draw(rect, self._option_rows, state)
        if self.ui.presenting or not crowded:
            self.inspector.draw(rect, player.scenes()[0], player.blurred)
        self.run.draw(rect, Surroundings(hint=self._hint()))

    def _hint(self) -> str:
        """What to try next."""
        scene, option = self._player.scenes()[0], self.algorithms.option
        if self.ui.presenting:
            return ""
        if self._player.finished:
            return "Press N for a new maze."
        if not self._player.direction:
            return "" if self._player.step else "Press Space to begin."
        if scene.solving:
            return "Press V for another solver."
        if self.algorithms.switchable:
            return "Press F for a queue." if option == "stack" else "Press F for a stack."
        return "Press A for another algorithm."

    def _draw_row(self, flow: Flow) -> None:
        actions = self.actions()
        self.inspector.draw_buttons(flow, self._player.plan.grid)
        self.options.button(flow)
        self.algorithms.draw_generator(flow)
        self.controls.size(flow)
        flow.action(actions, "new", "New maze")
        flow.action(actions, "solve", "Solve")
        self._solver_in_row = flow.room() >= SOLVER_WIDTH
        if self._solver_in_row:
            self.algorithms.draw_solver(flow.next(SOLVER_WIDTH))

    def _option_rows(self) -> list[OptionRow]:
        rows = self.controls.option_rows(offer_endless=True, offer_first=True)
        if not self._solver_in_row:
            rows.insert(0, {"Solver": self.algorithms.draw_solver})
        actions, tracing = self.inspector.actions(), self.inspector.panel == "trace"
        trace = self.options.buttons(actions, {"trace": "Trace table"}, trace=tracing)
        return [*rows, *self.run.option_rows(self.options, tree=True), trace]

    # Changes

    def _change(self, recipe: Recipe) -> None:
        self.retry.run(partial(self._take_recipe, recipe))

    def _take_recipe(self, recipe: Recipe) -> None:
        old, recipe, step = self.session.recipe, checked(recipe), 0
        if any(getattr(recipe, name) != getattr(old, name) for name in AFTER_CARVING):
            # The carving stays the same, so it need not be watched again.
            maze, step = self._player.maze, self._player.step
            step = min(step, maze.history.steps) if maze and maze.history else step
        self.session.take_recipe(recipe, partial(self.restart, step))

    def pick_algorithm(self, name: str) -> None:
        self.controls.edit(algorithm=name)

    # Actions

    def actions(self) -> Actions:
        maze = group(
            "Maze",
            solve=Action("Return S", "Solve", self._solve),
            undo=Action("Ctrl+Z", "Undo", partial(self._undo, True), True),
            redo=Action("Ctrl+Y", "Redo", partial(self._undo, False), True),
        )
        tables = self.run, self.algorithms, self.controls, self.inspector, self.options
        merged = {name: action for table in tables for name, action in table.actions().items()}
        return merged | maze | super().actions()

    def _solve(self) -> None:
        if self.session.recipe.endless:
            raise BadInput(NO_GOAL)
        self.mazes.set(show="maze")
        self._player.play()
        self._player.seek("carved")

    def _undo(self, backwards: bool) -> None:
        editor = self.session.editor
        if editor and (editor.undo() if backwards else editor.redo()):
            self.restart()
