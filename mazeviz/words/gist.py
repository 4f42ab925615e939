"""What an algorithm is doing in general, for when its steps go by too quickly to be told."""

from mazeviz.model import events as ev
from mazeviz.model.orders import is_mix
from mazeviz.playback.scene import Scene
from mazeviz.words.narration import narrate

WHICH_CELL = {
    "stack": "the stack's newest waiting cell",
    "queue": "the queue's oldest waiting cell",
    "random": "a random waiting cell",
}
COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}
FROM_A_MIX = "a waiting cell that the mix picks"


def gist(scene: Scene) -> str:
    """It changes only when the algorithm or its frontier's order does."""
    if scene.error or scene.result or scene.event is None or (scene.maze and not scene.solving):
        return narrate(scene)
    if scene.tally.count(ev.Eat):
        return "The mouse eats extra walls, and so makes loops."
    return scene.algorithm.gist.format(
        next=FROM_A_MIX if is_mix(scene.order) else WHICH_CELL.get(scene.order)
    )


def so_far(scenes: list[Scene]) -> str:
    """What a comparison is, until it has an outcome."""
    first, count = scenes[0], COUNTS[len(scenes)]
    if not first.run.plan.recipes:
        return f"{count} solvers race on one maze, step for step."
    return f"{count} generators carve from seed {first.run.seed}, step for step."
