"""Watch: one maze, carved and then solved."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.panels import sidebar
from mazeviz.app.panels.algorithm_menus import algorithm_menu, greyed_out
from mazeviz.app.panels.controls import AFTER_CARVING, RecipeControls
from mazeviz.app.panels.inspector import Inspector
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.screens.screen import Screen
from mazeviz.app.session import Session
from mazeviz.app.ui.widgets import Ui
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Plan
from mazeviz.render.paint import tiled
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import Spec, checked, parse_spec

ROOM_FOR_ALL = 1200  # points; in a narrower window only one side panel is open at a time
SEARCHES = {"dfs": "Stack", "bfs": "Queue"}
NO_GOAL = "an endless maze has no goal; choose another shape"


def _option_labels(spec: Spec) -> dict[str, str]:
    options = spec.algorithm.options
    return {name: name.upper() if len(name) < 3 else name.title() for name in options}


class WatchScreen(Screen):
    mazes: MazeArea

    def __init__(self, session: Session, ui: Ui, plan: Plan | None = None) -> None:
        super().__init__(session, ui)
        self.run = RunPanel(session, ui, plan or session.plan)
        self.mazes, self._player = self.run.mazes, self.run.player
        self.controls = RecipeControls(
            session,
            ui,
            lambda: session.plan,
            self._change,
            self.restart,
            lambda: self._player.verdict,
        )
        self.inspector, self._sidebar = Inspector(ui, self.run.code), sidebar.Sidebar(ui)
        self._inspector_wanted: bool | None = None  # None leaves it to the window's width
        self._inspector_shown = self._sidebar_shown = False
        self._read_specs()
        self._player.play()

    def _read_specs(self) -> None:
        self._generator = parse_spec(self.session.recipe.algorithm, solves=False)
        self._solver = parse_spec(self.session.solver, solves=True)

    def restart(self, step: int = 0) -> None:
        self._read_specs()
        self.run.restart(self.session.plan, step)

    def enter(self) -> None:
        if self._player.plan.solvers and self._player.plan != self.session.plan:
            self.restart()

    @property
    def busy(self) -> bool:
        return self.run.busy or self.inspector.measures.busy

    def update(self, seconds: float) -> None:
        if self.mazes.file_saved():
            self._reload()
        self.run.update(seconds)
        self.inspector.update(self._player.scenes()[0].maze if self._inspector_shown else None)

    def _reload(self) -> None:
        plan = self.session.plan.reread()
        self.session.recipe, self.session.solver = plan.recipe, plan.solvers[0]
        self.restart()
        if self._solver.algorithm.path and not self._generator.algorithm.path:
            self._solve()

    # Drawing

    def draw(self, rect: Rect) -> None:
        ui, scene = self.ui, self._player.scenes()[0]
        self.run.draw_transport(rect)
        wide, wanted = rect.width >= ui.p.px(ROOM_FOR_ALL), self._inspector_wanted
        self._inspector_shown = wide and not ui.presenting if wanted is None else wanted
        self._inspector_shown |= bool(scene.error)
        self._sidebar_shown = self.has_controls and (wide or not self._inspector_shown)
        if self._sidebar_shown:
            state = self._player.plan, self._option, self._player.verdict
            ui.reuse("controls", ui.p.cut(rect, "left", sidebar.WIDTH), self._draw_sidebar, state)
        if self._inspector_shown:
            width = rect.width / ui.p.scale * (0.4 if ui.presenting else 0.33)
            scale = self.mazes.panes.look(ui.large, [scene])
            # No one can read code or counters that change with every frame.
            shown = scene.solving if self._player.blurred else (scene, scale)
            ui.reuse(
                "inspector",
                ui.p.cut(rect, "right", min(max(width, 404), 600)),
                lambda panel: self.inspector.draw(panel, scene, scale),
                (shown, self.inspector.measures.value),
            )
        folded = not self._inspector_shown
        self.run.draw(rect, Surroundings(legend=folded, counters=folded, small_counters=True))

    def _draw_sidebar(self, rect: Rect) -> None:
        controls, generator = self.controls, self._generator.algorithm
        rows: list[sidebar.Row] = [{"Algorithm": self._draw_algorithm}]
        if generator.options and not self.session.editor:
            rows.append({"Frontier" if generator.switchable else "": self._draw_option})
        rows += [
            {"Size in cells": controls.size, "Seed": controls.seed},
            {"Shape": partial(controls.shape, offer_endless=True), "Start and goal": controls.ends},
            {"": self._draw_shares},
            {"": partial(self._draw_buttons, {"new": "New maze", "solve": "Solve"})},
            {"Solver": self._draw_solver},
        ]
        if self._solver.algorithm.options or str(self._solver) in SEARCHES:
            rows.append({"": self._draw_solver_option})
        buttons = {"fit": "Fit", "follow": "Follow"}
        if self.run.quiz.possible:
            buttons["predict"] = "Predict"
        rows += [
            {"Colour by": self.run.draw_colour_choice},
            {"": partial(self._draw_buttons, buttons)},
        ]
        self._sidebar.draw(rect, rows)

    def _draw_algorithm(self, rect: Rect) -> None:
        session = self.session
        menu = algorithm_menu(session, solves=False, with_options=False)
        self.ui.choice(
            "algorithm",
            rect,
            menu,
            "" if session.editor else str(Spec(self._generator.algorithm)),
            self.pick_algorithm,
            refused=greyed_out(menu, session.recipe),
            label="Opened or edited maze" if session.editor else "",
        )

    def _draw_option(self, rect: Rect) -> None:
        action = self.actions()["flip" if self._generator.algorithm.switchable else "option"]
        labels = _option_labels(self._generator)
        self.ui.segments("option", rect, labels, self._option, self._pick_option, action.tip)

    def _draw_shares(self, rect: Rect) -> None:
        for box, name in zip(tiled(rect, 2, gap=self.ui.p.px(12)), ("loops", "mud")):
            self.controls.share(box, name)

    def _draw_solver(self, rect: Rect) -> None:
        menu = algorithm_menu(self.session, solves=True, with_options=False)
        current, refusal = str(Spec(self._solver.algorithm)), NO_GOAL * self.session.recipe.endless
        self.ui.choice("solver", rect, menu, current, self.pick_solver, refusal=refusal)

    def _draw_solver_option(self, rect: Rect) -> None:
        solver = self._solver
        labels = _option_labels(solver)
        options = {str(Spec(solver.algorithm, name)): label for name, label in labels.items()}
        self.ui.segments("solver", rect, options or SEARCHES, str(solver), self.pick_solver)

    def _draw_buttons(self, labels: dict[str, str], rect: Rect) -> None:
        on, actions = {"follow": self.mazes.following, "predict": self.run.quiz.on}, self.actions()
        for box, (name, label) in zip(
            tiled(rect, len(labels), gap=self.ui.p.px(6)), labels.items()
        ):
            self.ui.action(actions, name, box, label, on.get(name, False))

    # Changes

    def _change(self, recipe: Recipe) -> None:
        old, recipe, step = self.session.recipe, checked(recipe), 0
        if any(getattr(recipe, name) != getattr(old, name) for name in AFTER_CARVING):
            # The carving stays the same, so it need not be watched again.
            maze, step = self._player.maze, self._player.step
            step = min(step, maze.history.steps) if maze and maze.history else step
        self.session.take_recipe(recipe, partial(self.restart, step))

    def pick_algorithm(self, name: str) -> None:
        self.controls.edit(algorithm=name)

    @property
    def _option(self) -> str:
        """The generator's option as it stands at the playhead."""
        switches = self._player.plan.recipes and self._generator.algorithm.switchable
        return self._player.carving_order if switches else self._generator.option

    def _pick_option(self, option: str) -> None:
        """Mid-carve a frontier changes from the playhead on; otherwise the seed is carved anew."""
        player = self._player
        if player.scenes()[0].maze or not self._generator.algorithm.switchable:
            self.controls.edit(algorithm=str(Spec(self._generator.algorithm, option)))
        elif option != self._option:
            self.session.recipe = player.switched(option)
            self._read_specs()
            self.run.load(replace(player.plan, recipe=self.session.recipe), player.step)

    def pick_solver(self, spec: str) -> None:
        player = self._player
        self.session.solver = str(parse_spec(spec, solves=True))
        self._read_specs()
        carved = player.landmark("carved") if player.scenes()[0].maze else None
        self.run.load(self.session.plan, player.step if carved is None else carved)
        if carved is not None:
            player.play()

    # Actions

    def actions(self) -> Actions:
        maze = group(
            "Maze",
            flip=Action("F Q", "Flip stack and queue", self._flip),
            solve=Action("Return S", "Solve", self._solve),
            algorithm=Action("A", "Next algorithm", self._next_algorithm),
            option=Action("O", "Next option", self._next_option),
            solver=Action("V", "Next solver", self._next_solver),
            undo=Action("Ctrl+Z", "Undo", partial(self._undo, True), True),
            redo=Action("Ctrl+Y", "Redo", partial(self._undo, False), True),
        )
        view = group(
            "View",
            code=Action("K", "Show or hide the code", self._switch_code),
            about=Action("I", "About this algorithm", self._switch_about),
        )
        return self.run.actions() | maze | self.controls.actions() | view | super().actions()

    def _flip(self) -> None:
        scene, searches = self._player.scenes()[0], str(self._solver) in SEARCHES
        switchable = self._generator.algorithm.switchable and not self.session.editor
        if searches and ((scene.solving and not scene.at_end) or not switchable):
            self.pick_solver(following(SEARCHES, str(self._solver)))
        elif switchable:
            self._pick_option("queue" if self._option == "stack" else "stack")
        else:
            raise BadInput(
                "there is no frontier to flip here; choose the mouse, growing tree, bfs or dfs"
            )

    def _next_option(self) -> None:
        if self._generator.algorithm.options:
            self._pick_option(following(self._generator.algorithm.options, self._option))

    def _next_algorithm(self) -> None:
        menu = algorithm_menu(self.session, solves=False, with_options=False)
        refused = greyed_out(menu, self.session.recipe)
        usable = [name for name in menu if name not in refused]
        self.pick_algorithm(following(usable, str(Spec(self._generator.algorithm))))

    def _next_solver(self) -> None:
        menu = algorithm_menu(self.session, solves=True, with_options=True)
        self.pick_solver(following(menu, str(self._solver)))
        self.ui.say(f"Solver: {self._solver.title}")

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

    def _switch_code(self) -> None:
        self._inspector_wanted = not self._inspector_shown or self.inspector.tab != "code"
        self.inspector.tab = "code"

    def _switch_about(self) -> None:
        showing = self._inspector_shown and self.inspector.tab == "about"
        self.inspector.tab = "code" if showing else "about"
        self._inspector_wanted = True

    def switch_controls(self) -> None:
        if self.controls_wanted and self._inspector_wanted and not self._sidebar_shown:
            self._inspector_wanted = None  # it was the code that had taken their room
        else:
            super().switch_controls()
