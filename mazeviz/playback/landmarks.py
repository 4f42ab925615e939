"""Moments of a run that have names."""

import numpy as np

from mazeviz.playback.run import Run, flagged
from mazeviz.recording.chunks import DEAD_END, JUMP
from mazeviz.recording.recording import Recording


def _steps(recording: Recording, last: int) -> np.typing.NDArray[np.int32]:
    """The cell and the other cell of each step up to the last, as an array of shape (n, 2)."""
    spans = recording.spans(0, recording.position(last))
    parts = [np.column_stack([c.batch.cell[c.steps], c.batch.other[c.steps]]) for c, _, _ in spans]
    return np.concatenate([np.zeros((0, 2), np.int32), *parts])[:last]


def first_difference(runs: list[Run]) -> int | None:
    """The first step at which the runs, as recorded so far, do not all do the same."""
    shared = min(run.steps for run in runs)
    recordings = [run.locate((0, 0))[0].recording for run in runs]
    if any(recording.first_step for recording in recordings):
        return None
    last = 64
    while True:
        first, *others = (_steps(recording, min(last, shared)) for recording in recordings)
        if len(differing := np.any([first != other for other in others], axis=(0, 2)).nonzero()[0]):
            return int(differing[0]) + 1
        if last >= shared:
            return None
        last *= 8


def landmark(name: str, runs: list[Run]) -> int | None:
    """The step that a name stands for; None if the recording has not got that far."""
    first, step = runs[0], None
    if name in ("dead-end", "jump"):
        # Where there is a solver, the page is about its dead ends and not the carver's.
        since = (first.carving_steps if first.solver else 0), 0
        found = first.find(flagged(DEAD_END if name == "dead-end" else JUMP), since, first.steps)
        step = found[0] if found else None
    elif name == "difference":
        step = first_difference(runs)
    elif name == "carved" and all(
        run.maze and (not run.carving or run.carving.complete) for run in runs
    ):
        step = max(run.carving_steps for run in runs)
    if step is None and all(run.complete for run in runs):
        return max(run.steps for run in runs)
    return step
