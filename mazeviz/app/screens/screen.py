"""What the window asks of a screen."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.app.file_actions import FileActions
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.playback.plan import Lineup

UNSAVED = "UNSAVED.json"  # in a command, stands for a maze that is in no file


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.controls_shown = True

    def handler(self, name: str) -> Callable[[], None] | None:
        """The screen's own method for an action, or that of its recipe controls."""
        owners = self, getattr(self, "controls", None)
        return next(filter(None, (getattr(owner, f"do_{name}", None) for owner in owners)), None)

    def act(self, name: str) -> None:
        if handler := self.handler(name):
            handler()

    def do_controls(self) -> None:
        self.controls_shown = not self.controls_shown

    @property
    def has_controls(self) -> bool:
        return self.controls_shown and not self.session.presenting

    @property
    def busy(self) -> bool:
        """Whether the picture will change with no input."""
        return False

    def enter(self) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass

    def draw(self, ui: Ui, rect: Rect) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Stop any work for good."""

    def showing(self) -> Lineup:
        """What Save and Export should write."""
        raise BadInput("there is no maze on this screen; go to Watch or Compare")

    @property
    def made(self) -> Maze | None:
        """That lineup's maze, if it is finished."""
        return None

    def words(self) -> list[str]:
        """The arguments of the command that shows this view."""
        return self.showing().words((not self.session.unsaved and self.session.file) or (UNSAVED,))

    def export(self, desk: FileActions) -> None:
        """For a screen that plays no runs."""
        self.showing()
