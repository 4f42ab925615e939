"""Compare: two to six generators in lockstep, or a race of solvers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.controls.algorithm_menus import (
    PRESETS,
    algorithm_menu,
    draw_presets,
    fitted,
    greyed_out,
    with_choice,
)
from mazeviz.app.controls.options_panel import OptionRow
from mazeviz.app.controls.recipe_controls import RecipeControls
from mazeviz.app.keys import Action, Actions, following, group
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.panels.run_panel import RunPanel
from mazeviz.app.screens.screen import Screen, Shown
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import MOST_PANES, TWO_MICE, Plan, comparison
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import is_student_file


class CompareScreen(Screen):
    mazes: MazeArea

    def __init__(self, session: Session, ui: Ui, plan: Plan | None = None) -> None:
        super().__init__(session, ui)
        self._taken_from_watch = session.recipe, session.maze
        generator = session.recipe.algorithm
        specs = (generator, "mouse:stack") if is_student_file(generator) else TWO_MICE
        # A race is on the maze in hand, or else on this recipe's.
        self._recipe = fitted(session.comparable_recipe, plan.specs if plan else specs)
        self._maze = session.maze
        self.run = RunPanel(session, ui, plan or comparison(specs, self._recipe))
        self.mazes, self._player = self.run.mazes, self.run.player
        self.controls = RecipeControls(
            session, ui, self.retry, self._plan, self._change, self.enter, self._player
        )
        self._tell_lab()
        self._player.play()

    def _plan(self) -> Plan:
        return replace(self._player.plan, recipe=self._recipe)

    @property
    def specs(self) -> tuple[str, ...]:
        return self._player.plan.specs

    @property
    def racing(self) -> bool:
        return not self._player.plan.recipes

    def _tell_lab(self) -> None:
        recipe = replace(self._recipe, first=None)  # the Lab has no control for it
        self.session.compared = replace(self._player.plan, recipe=recipe, maze=None)

    def enter(self) -> None:
        """A new maze in Watch brings its size, seed and shape here."""
        session = self.session
        set_aside = self.racing and session.maze and not self._maze
        if (session.recipe, session.maze) != self._taken_from_watch or set_aside:
            self._taken_from_watch, recipe = (
                (session.recipe, session.maze),
                session.comparable_recipe,
            )
            fits = self.racing or not greyed_out(self.specs, recipe)
            self._show(self.specs if fits else TWO_MICE, recipe, session.maze)

    def _show(self, specs: Sequence[str], recipe: Recipe, maze: Maze | None) -> None:
        recipe = fitted(recipe, specs)

        def show() -> None:
            raced = self.racing
            self.run.restart(comparison(specs, recipe, maze))
            self._recipe, self._maze = recipe, maze
            if self.racing != raced:
                self.mazes.set(colour=None)
            self._tell_lab()

        self.retry.run(show)

    def _change(self, recipe: Recipe) -> None:
        self._show(self.specs, recipe, None)

    def _set_specs(self, specs: Sequence[str]) -> None:
        self._show(specs, self._recipe, self._maze)

    def _pick(self, index: int, spec: str) -> None:
        self._set_specs(with_choice(self.specs, index, spec))

    @property
    def busy(self) -> bool:
        return self.run.busy

    def update(self, seconds: float) -> None:
        self.follow_files(self.mazes.files, lambda: self.run.restart(self._player.plan.reread()))
        self.run.update(seconds)

    def for_lesson(self) -> Shown:
        shown = self.shown()
        return shown.with_view(show="results") if shown.view.show == "maze" else shown

    def _menu(self) -> tuple[dict[str, str], dict[str, str]]:
        menu = algorithm_menu(self.session, self.racing)
        return menu, {} if self.racing else greyed_out(menu, self._recipe)

    def draw(self, rect: Rect) -> None:
        run, player = self.run, self._player
        run.draw_transport(rect)
        self.draw_controls(rect, self._draw_row, player.plan)
        self.options.draw(rect, self._option_rows, (player.plan, player.verdict))
        self.ui.p.cut(rect, "top", 4)
        say, hint = "", "Press T for the trees." if not self.racing else ""
        if run.marked == player.step:
            cells = dict.fromkeys(scene.name(scene.actor()) for scene in player.scenes())
            say = f"Step {run.marked:,} is the first that differs: {' against '.join(cells)}."
        elif not player.finished:
            hint = "Press D for the first difference."
        hint = hint if self.has_controls and not self.mazes.panes.unfolded else ""
        run.draw(rect, Surroundings(named=not self.has_controls, hint=hint), say)
        if self.has_controls:
            self._draw_pane_menus()

    def _draw_pane_menus(self) -> None:
        (menu, refused), tip = self._menu(), "Change or remove this pane"
        if len(self.specs) > 2:
            menu[""] = "Remove this pane"
        for index, (box, scene) in enumerate(zip(self.mazes.panes.headers, self._player.scenes())):
            key, pick, spec = f"pane/{index}", partial(self._pick, index), scene.run.spec
            self.ui.choice(key, box, menu, str(spec), pick, tip, refused=refused, label=spec.title)

    def _draw_row(self, flow: Flow) -> None:
        ui, actions = self.ui, self.actions()
        self.options.button(flow)
        if not self.racing:
            flow.action(actions, "tree", "Trees", self.mazes.settings.show == "tree", right=True)
        flow.action(actions, "difference", "Difference", right=True)
        draw_presets(ui, flow, self.specs, self._set_specs, actions["preset"].tip)
        if len(self.specs) < MOST_PANES:
            menu, refused = self._menu()
            add, tip = partial(self._pick, len(self.specs)), "Add a pane"
            ui.choice("add", flow.next(66), menu, "", add, tip, refused=refused, label="Add")
        self.controls.size(flow)
        flow.action(actions, "new", "New maze")

    def _option_rows(self) -> list[OptionRow]:
        recipe = self.controls.option_rows(offer_first=True, mud=self.racing)
        return [*recipe, *self.run.option_rows(self.options, tree=False)]

    def actions(self) -> Actions:
        next_preset = partial(self._set_specs, following(PRESETS.values(), self.specs))
        own = group(
            "Maze",
            difference=Action("D", "Go to the first difference", self._go_to_difference),
            preset=Action("X", "Next comparison", next_preset),
        )
        controls = self.controls.actions() | self.options.actions()
        return self.run.actions() | own | controls | super().actions()

    def _go_to_difference(self) -> None:
        step = self._player.first_difference()
        if step is None:
            so_far = "" if self._player.complete else " as far as they are recorded"
            raise BadInput(f"these runs do not differ{so_far}")
        self.run.marked = step
        self.mazes.set(show="maze")
        self._player.go((step, 0))
