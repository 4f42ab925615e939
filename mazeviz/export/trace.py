"""A run's events as JSON Lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from mazeviz.common.errors import BadInput
from mazeviz.model.events import Event
from mazeviz.playback.plan import Plan
from mazeviz.running.catalogue import checked
from mazeviz.running.jobs import Carving, Job, Result, Solving, drive


def write_trace(plan: Plan, path: Path) -> Iterator[float | Result]:
    """The carving, then the solving if there is a solver. Yields roughly how much is done."""
    solver, recipe = plan.solver, None if plan.maze else plan.recipe
    if not recipe and not solver:
        raise BadInput("this maze has no carving to trace; give a --solver to trace that")
    if recipe and recipe.endless:
        raise BadInput("an endless maze has no end to its trace; drop --endless")
    carving_share = 0.0 if not recipe else 0.6 if solver else 1.0
    with path.open("w", encoding="ascii", newline="\n") as file:
        if recipe:
            carving = Carving(checked(recipe))
            yield from (carving_share * done for done in _write(carving, "carve", file))
        if solver:
            maze = plan.maze or carving.maze
            solving = Solving(maze, solver, plan.recipe.seed)
            for done in _write(solving, "solve", file):
                yield carving_share + (1 - carving_share) * done
            yield solving.result
    yield 1.0


def _write(job: Job, phase: str, file: TextIO) -> Iterator[float]:
    steps = 0
    for events in drive(job):
        for event in events:
            # Bookkeeping has the number of the step that it leads to.
            file.write(f'{{"step": {steps + 1}, "phase": "{phase}", {_fields(event)}}}\n')
            steps += event.step
        # How many steps there will be is unknown, so this only ever nears 1.
        yield steps / (steps + job.grid.size)


def _fields(event: Event) -> str:
    names: tuple[str, ...] = type(event).__slots__
    values = "".join(f', "{name}": {int(getattr(event, name))}' for name in names)
    return f'"event": "{type(event).__name__}"{values}'
