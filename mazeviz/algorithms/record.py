"""The catalogue record of an algorithm."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from importlib import import_module
from typing import Any

from mazeviz.model.layers import Field
from mazeviz.model.orders import ORDERS

FRONTIER_OPTIONS = {order: order for order in ORDERS}
FAMILIES = {
    "perfect": "Perfect mazes",
    "rooms": "Rooms and caves",
    "mistake": "Deliberate mistakes, for lessons",
    "solver": "Solvers",
}


class Form(Enum):
    """How an algorithm is written."""

    YIELDS = auto()
    PLAIN = auto()  # a function that works on arrays
    SCRIPT = auto()  # a whole program


@dataclass(frozen=True, eq=False)
class Algorithm:
    """`run` takes the grid (or maze) and an `Rng`; then a `Frontier` or its option's argument."""

    name: str
    title: str
    run: Callable[..., Any]
    rank: int  # its place in the menus
    how: str
    bias: str
    cost: str
    watch: str
    # One line for when its steps are too quick to read. {next} is the cell that leaves next.
    gist: str = "Your algorithm is at work."
    family: str = "perfect"  # one of FAMILIES, or "own"
    # Each value that may follow the colon, and the argument that it stands for. The first is the
    # default.
    options: Mapping[str, Any] = field(default_factory=dict)
    order: str = ""  # of a frontier that has no options: "stack", "queue", "random" or "priority"
    starts_from: Field = Field.WALLS
    needs_rows: bool = False
    streams: bool = False  # it finishes each row before it goes past the next
    takes_order: bool = False  # it can try neighbours in a fixed order, and begin at a given cell
    chooses: bool = False  # a solver that picks its way at random, unless the order is fixed
    # The number that a search writes on each cell: "moves", "visit", "g", "f" or "h".
    labels: str = ""
    waits_once: bool = False  # no cell joins its frontier twice, so no entry goes stale
    mouse: bool = False  # it walks, so a mouse acts it out
    trail: bool = False  # its moves pile up on a stack that `Retreat` pops
    hand: bool = False  # it keeps a hand on the wall that it touched last
    two_waves: bool = False  # it searches from the goals too
    numbers_sets: bool = False  # its sets are few enough to show their numbers
    # Its own names for what it shows, by the key of the legend entry.
    legend: Mapping[str, str] = field(default_factory=dict)
    path: str = ""  # the file, for a user's own algorithm. Its `run` only loads the function
    form: Form = Form.YIELDS
    keeps_list: bool = False  # it may have a list of its own for a frontier
    holds_reached: bool = False  # cells stay on its frontier after they are reached

    @property
    def solves(self) -> bool:
        return self.family == "solver"

    @property
    def switchable(self) -> bool:
        return self.options == FRONTIER_OPTIONS


def discover(package: str, folders: Iterable[str]) -> dict[str, Algorithm]:
    """Every record in a package's modules, by name, in menu order."""
    modules = [import_module(f"{package}.{info.name}") for info in pkgutil.iter_modules(folders)]
    found = {item for m in modules for item in vars(m).values() if isinstance(item, Algorithm)}
    return {record.name: record for record in sorted(found, key=lambda record: record.rank)}
