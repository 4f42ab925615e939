"""Sentences about a student's own code."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from mazeviz.common.errors import AlgorithmError, SourceLine
from mazeviz.model.grid import Grid
from mazeviz.students.traits import Evidence, Traits

FRONTIERS = {
    "stack": "{name} is the stack.",
    "queue": "{name} is the queue.",
    "random": "{name} is the frontier, and any entry may leave it.",
    "priority": "{name} is the priority queue.",
}
EVIDENCE = {
    Evidence.AGREE: "Its own picture agrees.",
    Evidence.NO_PICTURE: "It has no flat picture to confirm this.",
    Evidence.DIFFER: "Its own picture differs.",
    Evidence.ONE_SIDED: "Some walls are open from one side only.",
    Evidence.LEAKY: "It opens much of the outer wall.",
    Evidence.PARTIAL: "Its own picture may leave out rows or columns.",
}


def recognised(traits: Traits, grid: Grid) -> str:
    """What watching has found; empty if there is nothing to tell."""
    sentences = []
    if traits.evidence:
        arrays = " and ".join(traits.arrays)
        sentences.append(f"Walls of {grid.columns} × {grid.rows} cells, in {arrays}.")
        sentences.append(EVIDENCE[traits.evidence])
    if traits.recursive:
        sentences.append(f"The calls of “{traits.name}” are the stack.")
    elif traits.name and (traits.trail or traits.order):
        sentences.append(FRONTIERS[traits.order or "stack"].format(name=f"Its “{traits.name}”"))
    elif traits.evidence:
        sentences.append("No frontier was found.")
    if traits.answer is not None:
        sentences.append(f"Its questions got the answer “{traits.answer}”.")
    return " ".join(sentences)


def waiting_for(name: str) -> str:
    return f"Waiting for {name}: it has made no step for a while."


def caller_lines(callers: Sequence[SourceLine], path: str) -> list[str]:
    """The nearest first, and repeats once. The file is named if it is not `path`."""
    lines = []
    for caller, repeats in groupby(callers):
        where = "" if caller.path == path else f" of {Path(caller.path).name}"
        inside = "" if caller.function == "<module>" else f", in {caller.function}"
        again = ", again and again" if len(list(repeats)) > 1 else ""
        lines.append(f"called from line {caller.number}{where}{inside}{again}")
    return lines


def fault_lines(error: AlgorithmError) -> list[str]:
    """The values on the faulty line, and then its callers."""
    values = [f"{name} = {value}" for name, value in error.values]
    return values + caller_lines(error.callers, error.path)
