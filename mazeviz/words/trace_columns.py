"""The columns of a trace table: which apply, what they are called and what a row says in them."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from mazeviz.analysis.trace_table import TraceRow
from mazeviz.model.grid import Grid
from mazeviz.recording.frontier_log import Entry
from mazeviz.running.catalogue import Spec

FRONTIER_HEADINGS = {
    "stack": "Stack, top first",
    "path": "Stack, top first",
    "queue": "Queue, front first",
    "priority": "Frontier, lowest {} first",
    "switched": "Frontier",
}
OLDEST_FIRST = "Frontier, oldest first"
# By the number that a search writes on its cells
DISTANCES = {"moves": ("moves",), "g": ("g",), "h": ("h",), "f": ("g", "h", "f")}


class Column(NamedTuple):
    key: str
    heading: str
    text: Callable[[TraceRow], str]


def columns_of(spec: Spec, grid: Grid, order: str, plain: bool = False) -> list[Column]:
    """`order` is the frontier's. An entry has its priority in brackets, unless they are `plain`."""
    labels = spec.algorithm.labels
    heading = FRONTIER_HEADINGS.get(order, OLDEST_FIRST).format(labels)
    name = cache(grid.name)

    def names(cells: Iterable[int]) -> str:
        return " ".join(name(cell) for cell in cells if cell >= 0)

    def entries(listed: list[Entry]) -> str:
        if plain or order != "priority":
            return names(entry.cell for entry in listed)
        return " ".join(f"{name(entry.cell)}({entry.priority})" for entry in listed)

    def distance(key: str) -> Column:
        title = key.capitalize() if len(key) > 1 else key
        return Column(key, title, lambda r: str(getattr(r.distances, key)) if r.distances else "")

    columns = [
        Column("step", "Step", lambda row: str(row.step)),
        Column("event", "Event", _event_name),
        Column("skipped", "Skipped", lambda row: names(row.skipped)),
        Column("cell", "Cell", lambda row: names([row.cell])),
        Column("from", "From", lambda row: names([row.source])),
        *map(distance, DISTANCES.get(labels, ())),
        Column("joined", "Joined", lambda row: entries(row.joined)),
        Column("frontier", heading, lambda row: entries(row.frontier)),
    ]
    if plain and order == "priority":
        columns.append(Column("priorities", "Priorities", _priorities))
    return columns


def _event_name(row: TraceRow) -> str:
    return re.sub(r"(?<=.)([A-Z])", r" \1", type(row.event).__name__).lower()


def _priorities(row: TraceRow) -> str:
    return " ".join(str(entry.priority) for entry in row.frontier)
