"""Walk: steer the mouse through the maze in hand."""

import math
import time
from dataclasses import replace

from pygame import Rect

from mazeviz.analysis.solver_scores import solver_scores
from mazeviz.app.panels.controls import Flow
from mazeviz.app.screens.player_screen import BUDGET, PlayerScreen
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.editing.walker import Walker
from mazeviz.model.maze import Maze, counted
from mazeviz.model.rng import fresh_seed
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.render.maze.cell_colours import fog
from mazeviz.render.paint import Point
from mazeviz.render.panels.legend import Key
from mazeviz.render.panels.pane_group import Surroundings
from mazeviz.render.panels.table import draw_table, table_height
from mazeviz.workers.task import Task

# The keys that work the transport elsewhere steer here; the four beside them go slantwise.
STEERING = {"forward": (1, 0), "back": (-1, 0), "faster": (0, -1), "slower": (0, 1)}
STEERING |= {"start": (-1, -1), "end": (-1, 1), "backward": (1, -1), "onward": (1, 1)}
ALLOWED = ("tool", "new", "reverse", "fit", "zoom_in", "zoom_out", "follow", "controls")


class WalkScreen(PlayerScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.lineup(skip_carving=True))
        self.walker: Walker | None = None
        self.fog = False
        self._rivals: Task[list[tuple[str, list[str]]]] | None = None
        self._sideways, self._steering = 1, False

    def enter(self) -> None:
        self.session.leave_endless()
        if self.walker is None or self.lineup.origins != (self.session.origin,):
            self.load(self.session.lineup(skip_carving=True))
            self.walker = None

    def _begin(self, maze: Maze) -> None:
        self.walker, self._rivals = Walker(maze), None
        self.player.replace([self.walker.run], keeping=self.session.carving)
        self.player.time = float(self.walker.run.steps)

    @property
    def busy(self) -> bool:
        waiting = self.walker is None or (
            self._rivals is not None and self._rivals.result() is None
        )
        return (waiting and not self.player.runs[0].error) or super().busy

    def update(self, seconds: float) -> None:
        run = self.player.runs[0]
        if self.walker:
            self.player.speed = 50  # so that a move glides by in a twelfth of a second
            super().update(seconds)
        elif run.maze:
            self._begin(run.maze)
        elif run.carving:
            run.carving.fill(math.inf, time.monotonic() + BUDGET)

    def draw(self, ui: Ui, rect: Rect) -> None:
        p, walker = self.painter(ui), self.walker
        if self.has_controls:
            buttons = [
                ("reverse", "Start again", False),
                ("new", "New maze", False),
                ("tool", "Only what it has seen", self.fog),
            ]
            Flow(ui.p, rect).buttons(
                ui,
                [*buttons, ("follow", "Follow", self.following), ("fit", "Fit", False)],
                self.act,
            )
        say, foggy = "Carving…", bool(self.fog and walker and not walker.arrived)
        if walker and walker.arrived:
            say = f"You reached the goal in {counted(walker.moves, 'move')}."
            self._rivals = self._rivals or Task(
                solver_scores,
                walker.maze,
                self.session.recipe.seed,
                heavy=walker.maze.grid.size > SMALL_MAZE // 8,
            )
            rows = [
                ("You", [f"{walker.moves:,}", f"{len(walker.path) - 1:,}"]),
                *(self._rivals.result() or []),
            ]
            side = p.inset(p.cut(rect, "right", 400), 12, 12)
            draw_table(
                p,
                p.cut(side, "top", table_height(len(rows))),
                ["Moves made", "Path length"],
                rows,
                series=False,
            )
        elif walker:
            slantwise = (
                ""
                if walker.maze.grid.shape == "square"
                else " Home, End, PageUp and PageDown go slantwise."
            )
            how = "Steer with the arrow keys, or click or drag beside the mouse."
            say = f"{counted(walker.moves, 'move')}. {how}{slantwise}"
        self.stage.title, self.stage.seen = "Walk", walker.seen if walker and foggy else None
        self.stage.extra_keys = (Key("Not seen yet", fog(p.theme)),) if foggy else ()
        self.draw_stage(ui, rect, Surroundings(strips=False), say)

    def _go(self, cell: int | None) -> None:
        if self.walker and cell is not None:
            before = self.walker.run.steps
            self.walker.go(cell)
            if self.walker.run.steps > before:
                self.player.time = self.walker.run.steps - 0.999

    def act(self, name: str) -> None:
        if name in STEERING and self.walker:
            x, y = STEERING[name]
            # Where up or down could mean two hexagons, lean the way last gone.
            self._sideways = x or self._sideways
            self._go(
                self.walker.towards(x or self._sideways * 0.05, y, 0.6 if x and not y else 0.45)
            )
        elif name in ALLOWED:
            super().act(name)

    def press(self, point: Point, button: int) -> None:
        super().press(point, button)
        self._steering = button == 1
        self.drag(point, point)

    def drag(self, point: Point, before: Point) -> None:
        """Go towards the pointer for as long as a passage leads straight there."""
        pane, walker = self.stage.pane_at(point), self.walker
        if not self._steering:
            return super().drag(point, before)
        while (
            pane
            and pane.view
            and walker
            and not walker.arrived
            and pane.cell_at(point) != walker.cell
        ):
            (x, y), target = pane.view.centre(walker.cell), pane.local(point)
            ahead = walker.towards(target[0] - x, target[1] - y, 0.8)
            if ahead is None or math.dist(pane.view.centre(ahead), target) >= math.dist(
                (x, y), target
            ):
                break
            self._go(ahead)

    def do_tool(self) -> None:
        self.fog = not self.fog

    def do_reverse(self) -> None:
        if self.walker:
            self._begin(self.walker.maze)

    def do_new(self) -> None:
        self.session.take_recipe(
            replace(self.session.recipe, seed=fresh_seed(), switches=()), self.enter
        )
