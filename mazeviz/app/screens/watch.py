"""Watch: one maze, carved and then solved."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.app.panels import sidebar
from mazeviz.app.panels.controls import (
    AFTER_CARVING,
    RecipeControls,
    algorithm_menu,
    following,
    greyed_out,
)
from mazeviz.app.screens.player_screen import PlayerScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.model.errors import BadInput
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Lineup
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.running.catalogue import Spec, checked, parse_spec

ROOM_FOR_ALL = 1200  # points; in a narrower window only one side panel is open at a time


class Watch(PlayerScreen):
    def __init__(self, session: Session, solving: bool = True) -> None:
        super().__init__(session, session.lineup() if solving else Lineup((session.origin,)))
        self.controls = RecipeControls(session, lambda: session.recipe, self.change)
        self._sidebar = sidebar.Sidebar(self)
        self._code: bool | None = None  # None leaves it to the window's width
        self._code_shown = self._sidebar_shown = False

    def load(self, lineup: Lineup, step: float = 0) -> None:
        self.generator = parse_spec(self.session.recipe.algorithm)
        self.solver = parse_spec(self.session.solver, solves=True)
        super().load(lineup, step)
        old, self.session.carving = self.session.carving, self.player.runs[0].carving
        if old and old is not self.session.carving:
            old.close()
        self._awaiting_solver = False

    def restart(self, step: float = 0) -> None:
        self.load(self.session.lineup(), step)
        self.quiz.forget()
        self.trees = False
        self.player.play()

    def reload(self) -> None:
        session, lineup = self.session, self.lineup.respelt()
        if isinstance(origin := lineup.origins[0], Recipe):
            session.recipe = origin
        session.solver = next(iter(lineup.solvers), session.solver)
        self.restart()
        if self.solver.algorithm.path and not self.generator.algorithm.path:
            self.do_solve()

    @property
    def busy(self) -> bool:
        measuring = self._code_shown and self.inspector.tab == "measures" and self.inspector.busy
        return measuring or super().busy

    def enter(self) -> None:
        if self.lineup.solvers and self.lineup != self.session.lineup():
            self.restart()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        run = self.player.runs[0]
        if self._awaiting_solver and (run.solving or run.complete):
            self._awaiting_solver = False
            self.player.seek(run.carving_steps)
            self.player.play()

    def draw(self, ui: Ui, rect: Rect) -> None:
        p, scene = self.painter(ui), self.player.scenes()[0]
        self.draw_transport(ui, rect)
        wide = rect.width >= ui.p.px(ROOM_FOR_ALL)
        self._code_shown = bool(scene.error) or (
            wide and not self.session.presenting if self._code is None else self._code
        )
        self._sidebar_shown = self.has_controls and (wide or not self._code_shown)
        if self._sidebar_shown:
            ui.still(
                "controls",
                ui.p.cut(rect, "left", sidebar.WIDTH),
                partial(self._sidebar.draw, ui),
                (self.lineup, self.option),
            )
        if self._code_shown:
            width = min(
                max(rect.width / ui.p.scale * (0.4 if self.session.presenting else 0.33), 404), 600
            )
            look = self.stage.look(p, [scene])
            # No one can read code or counters that change with every frame.
            blur = self.player.direction and self.player.speed > 90
            ui.still(
                "inspector",
                ui.p.cut(rect, "right", width),
                lambda panel: self.inspector.draw(ui, panel, scene, look),
                scene.solving if blur else (scene, look),
            )
        folded = not self._code_shown
        self.draw_stage(ui, rect, Surroundings(legend=folded, counters=folded, small_counters=True))

    # Changes

    def change(self, recipe: Recipe) -> None:
        """The ends, loops and mud change an opened or edited maze; the rest make a new one."""
        session, old, recipe = self.session, self.session.recipe, checked(recipe)
        changed = {name for name in AFTER_CARVING if getattr(recipe, name) != getattr(old, name)}
        if not (editor := session.editor) or not changed:
            # The carving stays the same, so it need not be watched again.
            maze, step = self.player.runs[0].maze, self.player.step if changed else 0
            step = min(step, maze.history.steps) if maze and maze.history else step
            return session.take_recipe(recipe, lambda: self.restart(step))
        if recipe.loops < old.loops:
            raise BadInput("eaten walls do not grow back on this maze; undo them in Edit")
        editor.begin()
        if "ends" in changed:
            editor.place_ends(recipe.ends, recipe.seed)
        if "loops" in changed:
            editor.add_loops(recipe.loops - old.loops, recipe.seed)
        if "mud" in changed:
            editor.scatter_mud(old.mud, recipe.mud, recipe.seed)
        session.recipe = recipe
        self.restart()

    def pick_algorithm(self, name: str) -> None:
        self.controls.edit(algorithm=name)

    @property
    def option(self) -> str:
        """The generator's option as it stands at the playhead."""
        run = self.player.runs[0]
        switches = run.carving and self.generator.algorithm.switchable
        return run.order_at(self.player.step) if switches else self.generator.option

    def pick_option(self, option: str) -> None:
        """Mid-carve a frontier changes from the playhead on; otherwise the seed is carved anew."""
        player, run = self.player, self.player.runs[0]
        carved = run.maze is not None and player.step >= run.carving_steps
        if not (run.carving and self.generator.algorithm.switchable) or carved:
            self.controls.edit(algorithm=str(Spec(self.generator.algorithm, option)))
        elif option != self.option:
            self.session.recipe = run.switched(player.step, option)
            self.load(replace(self.lineup, origins=(self.session.recipe,)), player.step)

    def pick_solver(self, spec: str) -> None:
        player, run = self.player, self.player.runs[0]
        self.session.solver = str(parse_spec(spec, solves=True))
        solving = player.scenes()[0].maze is not None
        self.load(self.session.lineup(), run.carving_steps if solving else player.step)
        if solving:
            player.play()

    # Actions

    def do_toggle(self) -> None:
        scene = self.player.scenes()[0]
        if scene.solving and not scene.at_end and str(self.solver) in sidebar.SEARCHES:
            self.pick_solver(following(sidebar.SEARCHES, str(self.solver)))
        elif self.generator.algorithm.switchable and not self.session.editor:
            self.pick_option("queue" if self.option == "stack" else "stack")
        elif str(self.solver) in sidebar.SEARCHES:
            self.pick_solver(following(sidebar.SEARCHES, str(self.solver)))
        else:
            raise BadInput(
                "there is no frontier to flip here; choose the mouse, growing tree, bfs or dfs"
            )

    def do_option(self) -> None:
        if self.generator.algorithm.options:
            self.pick_option(following(self.generator.algorithm.options, self.option))

    def do_algorithm(self) -> None:
        menu = algorithm_menu(self.session, solves=False, with_options=False)
        usable = [name for name in menu if name not in greyed_out(menu, self.session.recipe)]
        self.pick_algorithm(following(usable, str(Spec(self.generator.algorithm))))

    def do_solver(self) -> None:
        self.pick_solver(
            following(
                algorithm_menu(self.session, solves=True, with_options=True), str(self.solver)
            )
        )
        self.session.say(f"Solver: {self.solver.title}")

    def do_solve(self) -> None:
        if self.player.scenes()[0].endless:
            raise BadInput("an endless maze has no goal; choose another shape")
        self._awaiting_solver, self.trees = True, False
        self.player.pause()
        self.player.seek(math.inf)

    def do_undo(self) -> None:
        if self.session.editor and self.session.editor.done:
            self.session.editor.undo()
            self.restart()

    def do_redo(self) -> None:
        if self.session.editor and self.session.editor.undone:
            self.session.editor.redo()
            self.restart()

    def do_code(self) -> None:
        self._code = not self._code_shown or self.inspector.tab != "code"
        self.inspector.tab = "code"

    def do_about(self) -> None:
        self._code, self.inspector.tab = (
            True,
            "code" if self._code_shown and self.inspector.tab == "about" else "about",
        )

    def do_controls(self) -> None:
        hidden_by_code = self.controls_shown and self._code and not self._sidebar_shown
        self._code, self.controls_shown = (
            (None, True) if hidden_by_code else (self._code, not self.controls_shown)
        )
