"""What the screens share: the maze in hand, messages, and the dialog that is open."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol

from mazeviz.algorithms.record import Algorithm
from mazeviz.app.ui.controls import Ui
from mazeviz.editing.editor import Editor
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Lineup
from mazeviz.recording.tape import CarvingTape


class Dialog(Protocol):
    def draw(self, ui: Ui) -> None: ...

    def close(self) -> None:
        """It was cancelled, or something else took its place."""


@dataclass
class Message:
    text: str
    warning: bool
    until: float


@dataclass
class Session:
    """The maze in hand is the editor's if there is one, and otherwise the recipe's."""

    recipe: Recipe
    solver: str
    editor: Editor | None = None
    file: tuple[str, ...] = ()  # the path and options that open the maze in hand
    # The edited maze as it was last opened or saved; None if it never was.
    kept: Maze | None = None
    carving: CarvingTape | None = None  # Watch's, for other screens to use again
    compared: tuple[list[str], Recipe] | None = None  # Compare's generators, for the Lab
    presenting: bool = False
    dialog: Dialog | None = None
    message: Message | None = None
    own: dict[str, Algorithm] = field(default_factory=dict)  # users' algorithms, for the menus
    # Set by the window.
    go_to: Callable[[str], None] = lambda screen: None
    before_discarding: Callable[[Callable[[], None]], None] = lambda then: then()

    @property
    def origin(self) -> Recipe | Maze:
        return self.editor.maze if self.editor else self.recipe

    def lineup(self, skip_carving: bool = False) -> Lineup:
        return Lineup((self.origin,), (self.solver,), self.recipe.seed, skip_carving)

    @property
    def unsaved(self) -> bool:
        if self.editor is None:
            return False
        maze, kept = self.editor.maze, self.kept
        # An undo brings back the very arrays that were there before.
        same = kept and all(
            getattr(maze, name) is getattr(kept, name) for name in ("doors", "floor", "mud")
        )
        return not (kept and same and (maze.start, maze.goals) == (kept.start, kept.goals))

    def take_maze(self, maze: Maze) -> Editor:
        self.editor, self.kept = Editor(maze), maze
        return self.editor

    def take_recipe(self, recipe: Recipe, then: Callable[[], None] = lambda: None) -> None:
        """Put a new maze in hand, once any unsaved edits have been dealt with."""

        def take() -> None:
            self.recipe, self.editor, self.file = recipe, None, ()
            then()

        self.before_discarding(take)

    def forget_untouched(self) -> None:
        """A click that changed nothing gives the maze in hand back to its recipe."""
        editor = self.editor
        if (
            editor
            and not (editor.done or editor.undone)
            and editor.maze.recipe == self.recipe
            and not self.file
        ):
            self.editor = None

    def leave_endless(self) -> None:
        """For the screens that need a whole maze."""
        if self.recipe.endless:
            self.recipe = replace(self.recipe, endless=False)

    def say(self, text: str, warning: bool = False) -> None:
        text = text[:1].upper() + text[1:] if text.split(" ")[0].isalpha() else text
        self.message = Message(text, warning, time.monotonic() + 3 + len(text) / 18)

    def show(self, dialog: Dialog | None) -> None:
        old, self.dialog = self.dialog, dialog
        if old:
            old.close()
