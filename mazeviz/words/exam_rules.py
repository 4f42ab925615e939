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
    "A cell is named column,row. Its neighbours are the cells beside it with no wall (thick line) "
    "between. Their order is always {order}."
)
_LAST_CELL = "Stop after the row that visits the last unvisited cell."
_GOAL = (
    "If the cell is {goal}, add nothing, finish its row and stop. "
    "Follow From back to the start to find the path."
)
_MOUSE_CHOICE = (
    "Each row visits one cell, beginning with {start}. List that cell's unvisited neighbours in "
    "order. A cell that is only waiting in the {frontier} is still unvisited."
)
_MOUSE_JUMP = (
    "If the list is empty, this is a dead end, and nothing is added. In the next row, take entries "
    "from the {end} of the {frontier} until one is unvisited: that is the row's cell. Write the "
    "others under Skipped, in the order taken."
)
_MOUSE_FROM = (
    "From is the cell of the row before or, after a dead end, the cell that added the entry you "
    "took. Draw a passage from there to the cell."
)
_AFTER = (
    "In each row, write Added in the order of adding, and then the whole {frontier} as it now is."
)
_COSTS = (
    "Entering a cell costs 1, or the cost that is written in it. "
    "g is the total cost of the way from the start, whose g is 0."
)
_CARVED = {"step": "", "skipped": "", "cell": "", "from": ""}
_SEARCHED = {"step": "", "cell": "", "from": ""}
_ADDED = {"joined": "Added", "frontier": ""}

RULES = {
    "mouse:stack": Rules(
        "The mouse with a stack",
        (
            _GRID,
            _MOUSE_CHOICE,
            "The first on the list is the next row's cell, and is not added. Add the others to the "
            "top of the stack from last to first, even if they are waiting there already.",
            _MOUSE_JUMP,
            _MOUSE_FROM,
            _AFTER,
            _LAST_CELL,
        ),
        _CARVED | _ADDED,
    ),
    "mouse:queue": Rules(
        "The mouse with a queue",
        (
            _GRID,
            _MOUSE_CHOICE,
            "The first on the list is the next row's cell, and is not added. Add the others to the "
            "back of the queue in order, even if they are waiting there already.",
            _MOUSE_JUMP,
            _MOUSE_FROM,
            _AFTER,
            _LAST_CELL,
        ),
        _CARVED | _ADDED,
    ),
    "backtracker": Rules(
        "The backtracker",
        (
            _GRID,
            "Each row visits one new cell. Row 1 visits {start} and pushes it on the stack.",
            "In each later row, first pop the top of the stack for as long as the top has no "
            "unvisited neighbour. Write those cells under Popped, in the order popped.",
            "The top is now From, and its first unvisited neighbour is the row's cell. Draw a "
            "passage between them, push the cell, and write the whole stack as it now is.",
            _LAST_CELL,
        ),
        _CARVED | {"skipped": "Popped", "frontier": ""},
    ),
    "bfs": Rules(
        "Breadth-first search",
        (
            _MAZE,
            "At first the queue holds only the start, {start}.",
            "Each row takes the cell at the front of the queue. From is the cell that added it. "
            "Moves is one more than From's; the start's is 0.",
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
            "Each row takes entries from the top of the stack until one is unvisited, and visits "
            "that cell. Write the others under Skipped, in the order taken. From is the cell that "
            "added the entry you visit.",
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
            "Each row takes the entry with the lowest g; of equals, the one that was added first. "
            "From is the cell that added it.",
            _GOAL,
            "Otherwise go through its neighbours in order. A neighbour's new g is this cell's g "
            "plus the cost of entering it. Add it if it has had no g yet, or only a higher one.",
            "In each row, write Added in the order of adding, and then the whole frontier in the "
            "order in which it would be taken.",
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
            "Each row takes the entry with the lowest f; of equals, the one that was added first. "
            "If its cell has a row already, write the cell under Skipped and take again. From is "
            "the cell that added the entry you keep.",
            _GOAL,
            "Otherwise go through its neighbours in order. A neighbour's new g is this cell's g "
            "plus the cost of entering it. Add it if it has had no g yet, or only higher ones. "
            "Any older entry for it stays in the frontier.",
            "In each row, write Added in the order of adding, and then the whole frontier in the "
            "order in which it would be taken.",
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
