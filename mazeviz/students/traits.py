"""What watching has shown of a student's algorithm."""

from enum import Enum, auto
from typing import NamedTuple


class Evidence(Enum):
    """How a script's data stand to its own drawing or printout."""

    AGREE = auto()
    NO_PICTURE = auto()
    DIFFER = auto()
    ONE_SIDED = auto()
    LEAKY = auto()
    PARTIAL = auto()


class Traits(NamedTuple):
    """The first three are fields of the algorithm's record."""

    order: str = ""
    trail: bool = False
    holds_reached: bool = False
    name: str = ""  # of its list, or of its recursive function
    recursive: bool = False
    # Of a script
    arrays: tuple[str, ...] = ()
    evidence: Evidence | None = None
    answer: str | None = None  # what `input` was told

    @property
    def frontier(self) -> str:
        """As `check` names it."""
        if self.recursive or self.trail:
            return "recursion" if self.recursive else "stack"
        return {"": "none", "priority": "random"}.get(self.order, self.order)
