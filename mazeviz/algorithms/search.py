"""What solvers share."""


class Stuck(Exception):
    """A solver stops short, though there may be a path. The outcome is "trapped" or "gave-up"."""

    def __init__(self, outcome: str, reason: str) -> None:
        super().__init__(reason)
        self.outcome = outcome


def trace(came_from: dict[int, int], cell: int) -> list[int]:
    """The path to a cell from the root, which came from itself."""
    path = [cell]
    while came_from[cell] != cell:
        path.append(cell := came_from[cell])
    return path[::-1]
