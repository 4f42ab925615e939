"""Running the window. Whatever can begin before pygame has loaded begins here."""

from mazeviz.app.launch import Launch
from mazeviz.recording.tape import SMALL_MAZE
from mazeviz.workers.processes import STARTER


def run_window(launch: Launch) -> int:
    """Run the window until it closes, and return the exit status."""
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
