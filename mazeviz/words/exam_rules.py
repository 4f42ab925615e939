"""The rules on an exam sheet. A pupil who has nothing else must arrive at the key."""

from typing import NamedTuple

DIRECTIONS = {"N": "north (up)", "E": "east (right)", "S": "south (down)", "W": "west (left)"}


class Rules(NamedTuple):
    title: str
    sentences: tuple[str, ...]
    columns: dict[str, str]  # the keys of the trace table's columns, with any heading of its own


_GRID = (
    "A cell is named column,row. Its neighbours are the cells that share a side with it. "
    "Their order is always {order}."
)
_MAZE = (
    "A cell is named column,row. Its neighbours are the cells that share a side with it, with no "
    "wall (thick line) between. Their order is always {order}."
)
_LAST_CELL = "Stop after the step that visits the last unvisited cell."
_GOAL = (
    "If the cell is {goal}, add nothing, finish its step and stop. "
    "Follow From back to the start to find the path."
)
_MOUSE_CHOICE = (
    "Each step visits one cell, beginning with {start}. On scrap paper, list that cell's unvisited "
    "neighbours in order. A cell that is only waiting in the {frontier} is still unvisited, and "
    "visiting a cell does not remove its entries."
)
_MOUSE_JUMP = (
    "If the list is empty, this is a dead end, and nothing is added. In the next step, remove "
    "entries from the {end} of the {frontier} until you remove an unvisited one: that is the "
    "step's cell. Write the visited ones that you removed under Skipped, in order."
)
_MOUSE_FROM = (
    "From is the cell of the step before or, after a dead end, the cell that added the unvisited "
    "entry. On the grid, join From and Cell with a line: no wall stands between them."
)
_AFTER = (
    "In each step, write Added in the order of adding, and then the whole {frontier} as it now is."
)
_AFTER_BY_PRIORITY = (
    "In each step, write Added in the order of adding, and then the whole frontier in the order "
    "in which it would be taken."
)
_RELAX = (
    "Otherwise go through its neighbours in order. A neighbour's new g is this cell's g plus the "
    "cost of entering it. Add it if it has no g yet, or if the new g is lower than its best so "
    "far; if they are equal, do not."
)
_COSTS = (
    "Entering a cell costs 1, unless another cost is written in it. "
    "g is the total cost of the way from the start, whose g is 0."
)
_CARVED = {"step": "", "skipped": "", "cell": "", "from": ""}
_SEARCHED = {"step": "", "cell": "", "from": ""}
_ADDED = {"joined": "Added", "frontier": ""}


def _mouse(frontier: str, where: str) -> Rules:
    adding = (
        "The first on the list is the next step's cell, and is not added. Add the others to "
        f"{where}, even if they are waiting there already."
    )
    sentences = _GRID, _MOUSE_CHOICE, adding, _MOUSE_JUMP, _MOUSE_FROM, _AFTER, _LAST_CELL
    return Rules(f"The mouse with a {frontier}", sentences, _CARVED | _ADDED)


RULES = {
    "mouse:stack": _mouse("stack", "the top of the stack from last to first"),
    "mouse:queue": _mouse("queue", "the back of the queue in order"),
    "backtracker": Rules(
        "The backtracker",
        (
            _GRID,
            "Each step visits one new cell. The first visits {start} and pushes it on the stack.",
            "In each later step, first pop the top of the stack for as long as the top has no "
            "unvisited neighbour. Write those cells under Popped, in the order popped.",
            "The top is now From, and its first unvisited neighbour is the step's cell. Join "
            "them with a line on the grid, push the cell, and write the whole stack as it now is.",
            _LAST_CELL,
        ),
        _CARVED | {"skipped": "Popped", "frontier": ""},
    ),
    "bfs": Rules(
        "Breadth-first search",
        (
            _MAZE,
            "At first the queue holds only the start, {start}.",
            "Each step removes the cell at the front of the queue. From is the cell that added it. "
            "Moves is the From cell's Moves plus 1. The start has 0.",
            _GOAL,
            "Otherwise go through its neighbours in order, and add to the back of the queue each "
            "one that has never been in the queue.",
            _AFTER,
        ),
        _SEARCHED | {"moves": ""} | _ADDED,
    ),
    "dfs": Rules(
        "Depth-first search",
        (
            _MAZE,
            "At first the stack holds only the start, {start}.",
            "Each step removes entries from the top of the stack until it removes an unvisited "
            "one, and visits that cell. Write the visited ones that you removed under Skipped, in "
            "order. From is the cell that added the unvisited entry.",
            _GOAL,
            "Otherwise go through its neighbours from last to first, and add each unvisited one to "
            "the top of the stack, even if it is waiting there already.",
            _AFTER,
        ),
        _CARVED | _ADDED,
    ),
    "dijkstra": Rules(
        "Dijkstra's algorithm",
        (
            _MAZE,
            _COSTS,
            "An entry is written cell(g). At first the frontier holds only the start, {start}(0).",
            "Each step removes the entry with the lowest g; of equals, the one that was added "
            "first. From is the cell that added it.",
            _GOAL,
            _RELAX,
            _AFTER_BY_PRIORITY,
        ),
        _SEARCHED | {"g": ""} | _ADDED,
    ),
    "a-star": Rules(
        "A* search",
        (
            _MAZE,
            _COSTS,
            "h is the difference in column plus the difference in row between a cell and "
            "{target}, both counted as positive. It ignores walls and costs. f = g + h.",
            "An entry is written cell(f). At first the frontier holds only the start, {start}.",
            "Each step removes the entry with the lowest f; of equals, the one that was added "
            "first. If its cell is already in the Cell column, write it under Skipped and remove "
            "the next. From is the cell that added the entry that you did not skip.",
            _GOAL,
            f"{_RELAX} Any older entry for it stays in the frontier. "
            "You may pencil each g in the grid.",
            _AFTER_BY_PRIORITY,
        ),
        _CARVED | {"g": "", "h": "", "f": ""} | _ADDED,
    ),
}


def sentences_for(spec: str, frontier: str, order: str, start: str, goals: list[str]) -> list[str]:
    """`frontier` is its order, such as "queue", and `order` that of the neighbours."""
    fields = {
        "order": ", ".join(DIRECTIONS[letter] for letter in order),
        "start": start,
        "goal": f"the goal, {goals[0]}" if len(goals) == 1 else "a goal (a star)",
        "target": "the goal" if len(goals) == 1 else "the goal that makes this least",
        "frontier": frontier,
        "end": "top" if frontier == "stack" else "front",
    }
    return [sentence.format(**fields) for sentence in RULES[spec].sentences]
