"""Walk: steer the mouse through the maze in hand."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect

from mazeviz.analysis.solver_scores import solver_scores
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.screens.screen import Shown, WholeMazeScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.pointer import Area
from mazeviz.app.ui.widgets import Ui
from mazeviz.editing.walker import Walker
from mazeviz.model.maze import counted
from mazeviz.model.rng import fresh_seed
from mazeviz.playback.player import RECORDING_BUDGET
from mazeviz.playback.view import View
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.maze.cells.cell_colours import fog
from mazeviz.render.paint import Point
from mazeviz.render.panels.legend import Key
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.render.panels.table import draw_table, table_height
from mazeviz.workers.task import Background

# Each direction's key, and how far it goes right and down.
DIRECTIONS = {
    "north": ("Up", 0, -1),
    "east": ("Right", 1, 0),
    "south": ("Down", 0, 1),
    "west": ("Left", -1, 0),
    "north-west": ("Home", -1, -1),
    "south-west": ("End", -1, 1),
    "north-east": ("PageUp", 1, -1),
    "south-east": ("PageDown", 1, 1),
}


class WalkScreen(WholeMazeScreen):
    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        self._player.speed = 50  # so that a move glides by in a twelfth of a second
        self.walker: Walker | None = None
        self.fog = False
        self.scores = Background(solver_scores)
        self._sideways, self._steering = 1, False

    def enter(self) -> None:
        session, plan = self.session, self._player.plan
        self._leave_endless()
        if self.walker is None or (plan.recipe, plan.maze) != (session.recipe, session.maze):
            self.mazes.load(session.solve_plan)
            self.walker = None

    def shown(self) -> Shown:
        return super().shown()._replace(view=View())  # its steps are the walker's own

    @property
    def busy(self) -> bool:
        if self.walker is None:
            return not self._player.error
        return self._player.busy or self.mazes.busy or self.scores.busy

    def update(self, seconds: float) -> None:
        player, walker = self._player, self.walker
        linking = player.plan.grid.link_more()
        if walker:
            player.advance(seconds, RECORDING_BUDGET)
        elif player.maze and not linking:
            self.walker = Walker(player.maze, player)
        else:
            player.record(0, RECORDING_BUDGET)
        self.mazes.update(seconds)
        if walker and walker.arrived:
            heavy = walker.maze.grid.size > SMALL_MAZE // 8
            self.scores.update(walker.maze, self.session.recipe.seed, heavy=heavy)
        else:
            self.scores.clear()

    def draw(self, rect: Rect) -> None:
        p, walker, panes = self.ui.large, self.walker, self.mazes.panes
        self.draw_controls(rect, self._draw_row)
        if walker and walker.arrived:
            rows = [("You", [f"{walker.moves:,}", f"{len(walker.path) - 1:,}"])]
            rows += self.scores.value or []
            side = p.inset(p.cut(rect, "right", 400), 12, 12)
            box = p.cut(side, "top", table_height(len(rows)))
            draw_table(p, box, ["Moves made", "Path length"], rows, series=False)
        panes.title = "Walk"
        panes.seen = walker.seen if self.fog and walker and not walker.arrived else None
        panes.extra_keys = () if panes.seen is None else (Key("Not seen yet", fog(p.theme)),)
        area = Area(rect, press=self._press, drag=self._drag)
        self.mazes.draw(p.inset(rect, 12, 4), Surroundings(frontier=False), self._words(), area)

    def _draw_row(self, flow: Flow) -> None:
        actions = self.actions()
        flow.action(actions, "fit", "Fit", right=True)
        flow.action(actions, "follow", "Follow", self.mazes.following, right=True)
        flow.action(actions, "again", "Start again")
        flow.action(actions, "new", "New maze")
        flow.action(actions, "fog", "Only what it has seen", self.fog)

    def _words(self) -> str:
        if (walker := self.walker) is None:
            return "Carving…"
        moves = counted(walker.moves, "move")
        if walker.arrived:
            return f"You reached the goal in {moves}."
        words = f"{moves}. Steer with the arrow keys, or click or drag beside the mouse."
        if not walker.maze.grid.rectilinear:
            words += " Home, End, PageUp and PageDown go slantwise."
        return words

    def _press(self, point: Point, button: int) -> None:
        self.mazes.press(point, button)
        self._steering = button == 1
        self._drag(point, point)

    def _drag(self, point: Point, before: Point) -> None:
        """Go towards the pointer for as long as a passage leads straight there."""
        if not self._steering:
            return self.mazes.pan(point, before)
        pane, walker = self.mazes.panes.pane_at(point), self.walker
        if not (pane and pane.view and walker):
            return
        target, centre = pane.local(point), pane.view.centre
        while not walker.arrived and pane.cell_at(point) != walker.cell:
            x, y = centre(walker.cell)
            ahead = walker.towards(target[0] - x, target[1] - y, 0.8)
            if ahead is None or math.dist(centre(ahead), target) >= math.dist((x, y), target):
                break
            walker.go(ahead)

    def actions(self) -> Actions:
        steering = {
            name: Action(key, f"Go {name}", partial(self._steer, x, y), True)
            for name, (key, x, y) in DIRECTIONS.items()
        }
        maze = group(
            "Maze",
            again=Action("R", "Start again", self._start_again),
            new=Action("N", "New maze", self._new_maze),
            fog=Action("W", "Only what it has seen", partial(setattr, self, "fog", not self.fog)),
        )
        return group("Walk", **steering) | maze | self.mazes.actions() | super().actions()

    def _steer(self, x: int, y: int) -> None:
        if self.walker:
            # Where up or down could mean two hexagons, lean the way last gone.
            self._sideways = x or self._sideways
            ahead = self.walker.towards(x or self._sideways * 0.05, y, 0.6 if x and not y else 0.45)
            if ahead is not None:
                self.walker.go(ahead)

    def _start_again(self) -> None:
        if self.walker:
            self.walker = Walker(self.walker.maze, self._player)

    def _new_maze(self) -> None:
        recipe = replace(self.session.recipe, seed=fresh_seed(), switches=())
        self.session.take_recipe(recipe, partial(self.retry.run, self.enter))
