"""What a reader finds in a file, and the rules that then place the ends."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mazeviz.common.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Place, check_place

START_LETTERS, GOAL_LETTERS = "SA", "GEFB"


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"line {self.number}: {cause}")


@dataclass
class Draft:
    """`maze` has its ends on the first and last open cells, until `with_placed_ends`."""

    maze: Maze
    family: str
    markers: dict[str, list[int]] = field(default_factory=dict)  # cells, by capital letter
    openings: list[int] = field(default_factory=list)  # the cell at each gap in the outer wall
    marks: list[int] = field(default_factory=list)  # ends that do not say which is the start
    remarks: list[str] = field(default_factory=list)  # choices that the user may want to know of
    spare: list[Line] = field(default_factory=list)  # the lines that are no part of the maze
    writes_x_first: bool = False  # its family writes a cell as column, row, counted from 0


def _cell_at(maze: Maze, what: str, place: Place) -> int:
    return maze.grid.cell_at(*check_place(what, place))


def with_ends_at(maze: Maze, start: Place | None, goal: Place | None) -> Maze:
    """An end that is None stays where it is."""
    if start is not None or goal is not None:
        first = None if start is None else _cell_at(maze, "start", start)
        maze = maze.with_ends(first, None if goal is None else (_cell_at(maze, "goal", goal),))
    return maze


def with_placed_ends(draft: Draft, start: Place | None, goal: Place | None) -> tuple[Maze, str]:
    """The maze with its ends, and the rule that placed them, in words."""
    maze = draft.maze
    starts = _marked_start(draft) if start is None else [_cell_at(maze, "start", start)]
    goals = _marked_goals(draft) if goal is None else [_cell_at(maze, "goal", goal)]
    start_rule = "its marker" if start is None else "as given"
    goal_rule = "its marker" if goal is None else "as given"
    first, last, both_rule = _unmarked(draft)
    if not starts and not goals:
        starts, goals, rule = [first[0]], [last[0]], f"the ends are {both_rule}"
    else:
        if not starts:
            starts, start_rule = _other_end(draft, goals, first, last)
        if not goals:
            goals, goal_rule = _other_end(draft, starts, last, first)
        rule = f"the start is {start_rule} and the goal is {goal_rule}"
        if start_rule == goal_rule:
            rule = f"the ends are {'its markers' if start is None else 'as given'}"
    placed = maze.with_ends(starts[0], tuple(goals))
    gaps = sorted(maze.gaps, key=lambda gap: (gap[0] != placed.start, gap))
    return replace(placed, gaps=tuple(gaps)), rule


def _marked_start(draft: Draft) -> list[int]:
    cells = sorted(cell for letter in START_LETTERS for cell in draft.markers.get(letter, []))
    if len(cells) > 1:
        one, other = map(draft.maze.grid.name, cells[:2])
        raise BadInput(f"both {one} and {other} are marked as the start; choose one with --start")
    return cells


def _marked_goals(draft: Draft) -> list[int]:
    letters = [letter for letter in GOAL_LETTERS if draft.markers.get(letter)]
    if len(letters) > 1:
        raise BadInput(f"{' or '.join(letters)} could mark the goal; choose a cell with --goal")
    return draft.markers[letters[0]] if letters else []


def _unmarked(draft: Draft) -> tuple[tuple[int, str], tuple[int, str], str]:
    """Where the ends go with no markers: each with its rule, then the rule for both."""
    for cells, one, both in [
        (draft.openings, "a gap in the outer wall", "the two gaps in the outer wall"),
        (draft.marks, "a marked cell", "the two marked cells, in reading order"),
    ]:
        if len(set(cells)) == 2:
            return (min(cells), one), (max(cells), one), both
    first, last = draft.maze.start, draft.maze.goals[0]
    both = "the first and last open cells"
    return (first, "the first open cell"), (last, "the last open cell"), both


def _other_end(draft: Draft, taken: list[int], *choices: tuple[int, str]) -> tuple[list[int], str]:
    if len(spare := set(draft.openings).difference(taken)) == 1:
        return list(spare), "a gap in the outer wall"
    cell, rule = next((choice for choice in choices if choice[0] not in taken), choices[0])
    return [cell], rule
