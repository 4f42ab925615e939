"""How the window is to open."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import TWO_MICE
from mazeviz.playback.player import DEFAULT_SPEED
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.running.catalogue import is_student_file
from mazeviz.workers.processes import STARTER

if TYPE_CHECKING:
    from mazeviz.files.document import Document
    from mazeviz.lessons.reading import Lesson


@dataclass
class Launch:
    screen: str = "watch"
    recipe: Recipe = field(default_factory=Recipe)
    seed_given: bool = False
    solver: str | None = None
    specs: list[str] = field(default_factory=lambda: list(TWO_MICE))
    document: "Document | None" = None
    lesson: "Lesson | None" = None
    speed: float = DEFAULT_SPEED
    paused: bool = False
    step: int = 0
    colouring: str | None = None
    theme: str | None = None
    window: tuple[int, int] | None = None
    exit_when_done: bool = False

    def open(self) -> int:
        """Run the window until it closes, and return the exit status."""
        from mazeviz.render.library import check_pygame

        STARTER.open(at_once=self._needs_child)  # it starts while pygame loads
        try:
            check_pygame()
            from mazeviz.app.window import Window

            return Window(self).run()
        finally:
            STARTER.close()

    @property
    def _needs_child(self) -> bool:
        columns, rows = self.recipe.size
        return columns * rows > SMALL_MAZE or is_student_file(self.recipe.algorithm)
