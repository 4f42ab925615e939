"""What the user can say about a file that the file does not say itself."""

from typing import NamedTuple

from mazeviz.common.errors import BadInput
from mazeviz.model.recipe import Place


class FileOptions(NamedTuple):
    start: Place | None = None  # this and `goal` take the place of the file's own ends
    goal: Place | None = None
    invert: bool = False
    wall: str | None = None  # the characters or values that are wall
    order: str | None = None  # of neighbours, for solvers; the plan puts it in a command

    def arguments(self) -> tuple[str, ...]:
        """The same on the command line."""
        ends = {"start": self.start, "goal": self.goal}
        words = [f"--{name}={at[0]},{at[1]}" for name, at in ends.items() if at]
        if self.invert:
            words.append("--invert")
        if self.wall is not None:
            words.append(f"--wall={self.wall}")
        return tuple(words)


NO_OPTIONS = FileOptions()


class UnclearWall(BadInput):
    """Nothing in a grid settles its wall. Each of `candidates` will do as the `wall` option."""

    def __init__(self, message: str, candidates: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.candidates = candidates
