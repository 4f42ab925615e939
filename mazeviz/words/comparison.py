"""One sentence that says what a comparison shows."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeviz.analysis.measures import MEASURES, Measure, Measures
from mazeviz.model.maze import counted
from mazeviz.running.jobs import Result

# How to say that a measure is greater: the subject, then with a factor, then without one.
_WORDING = {
    "regions": ("there are", "as many separate regions", "more separate regions"),
    "depth": ("the tree is", "as deep", "deeper"),
    "dead_ends": ("there are", "as many dead ends", "more dead ends"),
    "longest_path": ("the longest path is", "as long", "longer"),
    "solution_length": ("the solution is", "as long", "longer"),
    "junctions": ("there are", "as many junctions", "more junctions"),
    "straight_share": ("the straight share is", "as large", "larger"),
    "loops": ("there are", "as many loops", "more loops"),
    "largest_frontier": ("the largest frontier is", "as large", "larger"),
    "steps": ("carving takes", "as many steps", "more steps"),
}
_WITH_LOOPS = {"depth": "the maze is", "longest_path": "the estimated longest path is"}
_FAILURES = {"unreachable": "found no path", "trapped": "got trapped", "gave-up": "gave up"}
STRIKING = 1.5


class Spread(NamedTuple):
    """The least and the greatest of some values, and who has each."""

    low: float
    high: float
    lowest: str
    highest: str

    @property
    def factor(self) -> float:
        return self.high / self.low if self.low else float("inf")


def _spread(titles: Sequence[str], values: Sequence[float | None]) -> Spread:
    known = [value for value in values if value is not None]
    low, high = min(known, default=0), max(known, default=0)
    return Spread(low, high, _having(titles, values, low), _having(titles, values, high))


def _having(titles: Sequence[str], values: Sequence[object], wanted: object) -> str:
    names = [title for title, value in zip(titles, values) if value == wanted]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def sentence(titles: list[str], measures: list[Measures]) -> str:
    """The most telling difference between two or more mazes."""
    columns = {key: [maze[key] for maze in measures] for key in _WORDING}
    # An algorithm that keeps no frontier has none to compare.
    columns["largest_frontier"] = [size or None for size in columns["largest_frontier"]]
    spreads = {key: _spread(titles, values) for key, values in columns.items()}
    differing = [key for key, spread in spreads.items() if spread.low < spread.high]
    if not differing:
        return "These mazes come out the same on every measure that they share."
    # The first in the table to be striking; failing that, the one that differs most.
    key = max(differing, key=lambda key: min(spreads[key].factor, STRIKING))
    if spreads["loops"].low == 0 < spreads["loops"].high and key != "regions":
        key = "loops"
    claim = _claim(key, spreads[key], loops=spreads["loops"].high > 0)
    ends = spreads["dead_ends"]
    cells = min(maze["cells"] for maze in measures)
    if ends.low == ends.high:
        return f"Each has {counted(int(ends.low), 'dead end')}, yet {claim}."
    if key != "dead_ends" and ends.high - ends.low <= 0.03 * cells and ends.factor < STRIKING:
        return f"Dead ends are alike (from {ends.low:,} to {ends.high:,}), yet {claim}."
    return f"{claim[0].upper()}{claim[1:]}."


def _claim(key: str, spread: Spread, loops: bool) -> str:
    subject, times, more = _WORDING[key]
    subject = _WITH_LOOPS.get(key, subject) if loops else subject
    show = MEASURES.get(key, Measure(key)).format
    figures = f"for {spread.lowest} ({show(spread.high)} against {show(spread.low)})"
    if spread.low and spread.factor >= 1.1:
        factor = f"{spread.factor:,.1f}".removesuffix(".0")
        return f"{subject} {factor} times {times} for {spread.highest} as {figures}"
    return f"{subject} {more} for {spread.highest} than {figures}"


def race_sentence(titles: list[str], results: list[Result], explored: list[int]) -> str:
    """How two or more solvers did on one maze."""
    outcomes = [result.outcome for result in results]
    if set(outcomes) == {"unreachable"}:
        return f"No path joins the start to a goal; {_effort(titles, explored)}."
    clauses = []
    if solved := [index for index, outcome in enumerate(outcomes) if outcome == "solved"]:
        names = [titles[index] for index in solved]
        clauses.append(_paths(names, [results[index] for index in solved], len(titles)))
        if len(solved) > 1:
            clauses.append(_effort(names, [explored[index] for index in solved]))
    for outcome, verb in _FAILURES.items():
        if outcome in outcomes:
            clauses.append(f"{_having(titles, outcomes, outcome)} {verb}")
    return "; ".join(clauses) + "."


def _paths(titles: list[str], results: list[Result], entrants: int) -> str:
    moves = _spread(titles, [result.moves for result in results])
    cost = _spread(titles, [result.cost for result in results])
    muddy = any(r.cost != r.moves for r in results)
    shortest = counted(int(moves.low), "move")
    if muddy and cost.low < cost.high:
        cheapest = f"{cost.lowest} found the cheapest path of these"
        short = min(result.cost or 0 for result in results if result.moves == moves.low)
        if short == cost.low:
            return f"{cheapest} (a cost of {cost.low:,} against {cost.high:,} for {cost.highest})"
        length = min(result.moves or 0 for result in results if result.cost == cost.low)
        dearer = any(r.moves == moves.low and r.cost != short for r in results)
        return (
            f"{cheapest} (a cost of {cost.low:,} in {length:,} moves) and {moves.lowest} "
            f"the shortest of these ({shortest}, at a cost of {short:,}{' or more' * dearer})"
        )
    if moves.low < moves.high:
        longest = f"{moves.high:,} for {moves.highest}"
        return f"{moves.lowest} found the shortest path of these ({shortest} against {longest})"
    who = moves.lowest if len(titles) < entrants else "Both" if entrants == 2 else "All"
    return f"{who} found a path of {shortest}" + (f" at a cost of {cost.low:,}" if muddy else "")


def _effort(titles: list[str], explored: list[int]) -> str:
    cells = _spread(titles, explored)
    fewest = counted(int(cells.low), "cell")
    if cells.low == cells.high:
        return f"each explored {fewest}"
    return f"{cells.lowest} explored {fewest} against {cells.high:,} for {cells.highest}"
