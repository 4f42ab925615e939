"""What there is to say about a search's cells and numbers."""

import numpy as np

from mazeviz.model.maze import counted
from mazeviz.playback.scene import Scene

# By the number that a search writes on its cells
LABELS = {
    "moves": "Moves from the start",
    "visit": "Order of visiting",
    "g": "g, the cost so far",
    "f": "f = g + h",
    "h": "h, least moves to go",
}
FROM_EITHER_END = "Moves from its end"
BANDS = {
    "moves": "A band is {:,} moves",
    "visit": "A band is {:,} visits",
    "g": "A band costs {:,}",
}
HAD_THE_LOWEST = {
    "g": "{cell} had the lowest g: it cost {g:,} to reach.",
    "f": "{cell} had the lowest f: {g:,} so far and at least {h:,} to go.",
    "h": "{cell} had the lowest h: at least {h:,} to go.",
}
NUMBERS = {
    "g": "g = {g:,}",
    "f": "g = {g:,}, h = {h:,}, f = {f:,}",
    "h": "h = {h:,}",
}


def had_the_lowest(scene: Scene, stale: int) -> str:
    """Why a priority search took the cell that it has just explored."""
    search, cell = scene.search, scene.actor()
    assert search
    g, h = int(search.log.cost[cell]), search.maze.estimate(cell)
    sentence = HAD_THE_LOWEST[search.labels].format(cell=scene.name(cell), g=g, h=h)
    skipped = "A stale entry was skipped." if stale == 1 else f"{stale} stale entries were skipped."
    return f"{skipped} {sentence}" if stale else sentence


def cell_facts(scene: Scene, cell: int) -> list[str]:
    """A heading, and then all that the search knows of a cell."""
    search, name = scene.search, scene.name(cell)
    assert search
    maze, reached = search.maze, search.reached(np.array([cell]))
    if not maze.floor[cell]:
        return [f"{name} is rock"]
    mud = [f"Mud: entering it costs {maze.cost(cell)}"] if maze.cost(cell) > 1 else []
    if not len(reached.cells):
        return [f"{name} has not been reached", *mud]
    _, waiting, parent, visit, moves, g = (int(column[0]) for column in reached)
    lines = [f"{name} is waiting" if waiting else f"{name} was visit number {visit:,}"]
    if parent == cell:
        lines.append("The search begins here")
    else:
        end = "its end" if scene.algorithm.two_waves else "the start"
        lines += [f"Reached from {scene.name(parent)}", f"{counted(moves, 'move')} from {end}"]
    if search.labels in NUMBERS:
        h = maze.estimate(cell)
        lines.append(NUMBERS[search.labels].format(g=g, h=h, f=g + h))
    return lines + mud
