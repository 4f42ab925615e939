"""What the window asks of a screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Rect

from mazeviz.app.controls.options_panel import OptionsPanel
from mazeviz.app.file_watch import FileWatch
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.panels.maze_area import MazeArea
from mazeviz.app.session import Session
from mazeviz.app.ui.flow import Flow
from mazeviz.app.ui.widgets import Ui
from mazeviz.common.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.playback.plan import Plan
from mazeviz.playback.player import Player
from mazeviz.playback.view import View
from mazeviz.render.paint import cut
from mazeviz.workers.task import Retry

if TYPE_CHECKING:
    from mazeviz.analysis.studies.study_plan import StudyPlan

UNSAVED = "UNSAVED.json"  # in a command, stands for a maze that is in no file


class Shown(NamedTuple):
    plan: Plan
    view: View
    maze: Maze | None  # the first pane's, if it is finished

    def with_view(self, **fields: Any) -> "Shown":
        return self._replace(view=replace(self.view, **fields))

    def without_solver(self) -> "Shown":
        return self._replace(plan=replace(self.plan, solvers=()))


class Screen:
    mazes: MazeArea | None = None  # None while it shows no maze

    def __init__(self, session: Session, ui: Ui) -> None:
        self.session, self.ui = session, ui
        self.controls_wanted = True
        self.options = OptionsPanel(ui)
        self.retry = Retry()  # for every change of plan, since it may have to wait for a worker
        self._row_height = 0

    def actions(self) -> Actions:
        """What the keys do here."""
        switch = partial(setattr, self, "controls_wanted", not self.controls_wanted)
        return group("View", controls=Action("B", "Show or hide the controls", switch))

    @property
    def has_controls(self) -> bool:
        return self.controls_wanted and not self.ui.presenting

    def draw_controls(self, rect: Rect, draw: Callable[[Flow], None], state: object = None) -> None:
        """The row of controls, off the top of a rect. `state` is what changes without input."""

        def draw_row(_: Rect) -> None:
            rest = rect.copy()
            draw(Flow(self.ui, rest))
            self._row_height = rect.height - rest.height

        if self.has_controls:
            row = Rect(rect.topleft, (rect.width, self._row_height))
            self.ui.reuse("controls", row, draw_row, state)
            cut(rect, "top", self._row_height)

    @property
    def shows_own_lesson(self) -> bool:
        return False

    @property
    def player(self) -> Player | None:
        return self.mazes.player if self.mazes else None

    @property
    def busy(self) -> bool:
        """Whether the picture will change with no input."""
        return False

    def enter(self) -> None:
        """The user has come back from another screen."""

    def update(self, seconds: float) -> None:
        pass

    def follow_files(self, files: FileWatch, reload: Callable[[], None]) -> None:
        """Reload if one of the user's Python files has been saved."""

        def reload_and_say() -> None:
            reload()
            self.ui.say(f"Reloaded {path}")

        if path := files.saved():
            self.retry.run(reload_and_say)

    def draw(self, rect: Rect) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Stop any work for good."""
        if self.player:
            self.player.close()

    def shown(self) -> Shown:
        """What Save, Export and the copied command are about."""
        if self.mazes is None:
            raise BadInput("there is no maze on this screen; go to Watch or Compare")
        return Shown(self.mazes.player.plan, self.mazes.view, self.mazes.player.maze)

    def for_lesson(self) -> "Shown | StudyPlan":
        """What a page must hold to look like this."""
        return self.shown()

    def begin_presenting(self, from_start: bool) -> None:
        pass

    def command(self) -> list[str]:
        """The arguments of the command that shows the same."""
        plan, view, _ = self.shown()
        if self.mazes and self.mazes.settings.colour is None:  # it would choose the same again
            view = replace(view, colour=None)
        return plan.command(view, (not self.session.unsaved and self.session.file) or (UNSAVED,))

    def export(self) -> None:
        from mazeviz.app.panels.export_dialog import ExportDialog

        plan, view, maze = self.shown()
        midway = bool(view.step and self.player and not self.player.finished)
        self.ui.show(ExportDialog(self.ui, plan, view, maze, midway))


class WholeMazeScreen(Screen):
    """Works on the maze in hand once it is finished, so it gives up an endless one."""

    mazes: MazeArea

    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(session, ui)
        self._leave_endless()
        self.mazes = MazeArea(session, ui, session.solve_plan)
        self._player = self.mazes.player

    def _leave_endless(self) -> None:
        self.session.recipe = replace(self.session.recipe, endless=False)
