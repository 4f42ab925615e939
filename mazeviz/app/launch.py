"""How the window is to open, and running it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import CarvePlan, Plan
from mazeviz.playback.view import View
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.workers.processes import STARTER

if TYPE_CHECKING:
    from mazeviz.files.document import Document
    from mazeviz.files.options import FileOptions
    from mazeviz.lessons.reading import Lesson


@dataclass(frozen=True)
class Launch:
    """A plan of several panes opens in Compare. A `document` is the file that the plan is from."""

    plan: Plan = field(default_factory=lambda: CarvePlan(Recipe()))
    view: View = field(default_factory=View)
    document: "Document | None" = None
    unclear_file: "tuple[Path, FileOptions] | None" = None  # the window asks how to read it
    file: Path | None = None  # of the document or the lesson, for the list of recent files
    offered_algorithm: Path | None = None  # the window asks whether to run it
    lesson: "Lesson | None" = None
    ambient: bool = False
    window: tuple[int, int] | None = None
    exit_when_done: bool = False


def run_window(launch: Launch) -> int:
    """Run the window until it closes, and return the exit status.

    A worker that will be needed starts before pygame loads.
    """
    plan = launch.plan
    needs_worker = plan.grid.size > SMALL_MAZE or any(s.algorithm.path for s in plan.algorithms)
    STARTER.open(at_once=needs_worker)
    try:
        from mazeviz.render.library import check_pygame

        check_pygame()
        from mazeviz.app.window import Window

        return Window(launch).run()
    finally:
        STARTER.close()
