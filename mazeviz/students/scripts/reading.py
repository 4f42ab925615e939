"""Runs a script once, and reads what it did as a carving and perhaps a solving."""

import os
import sys
from collections.abc import Iterator
from contextlib import chdir, redirect_stderr
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path
from types import ModuleType

import numpy as np

from mazeviz.common.errors import AlgorithmError
from mazeviz.model import events as ev
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.shapes.square import SquareGrid
from mazeviz.students.chance import Chance, restore_chance
from mazeviz.students.faults import TOO_SLOW, explained, fault_in
from mazeviz.students.scripts.desktop import SECONDS, FakeDesktop, Stop
from mazeviz.students.scripts.fitting import Fit, agreeing_fit, guessed_fit
from mazeviz.students.scripts.layers import layers_of, row_indexes
from mazeviz.students.scripts.pictures import Wall, drawn_pictures, inner_walls
from mazeviz.students.scripts.printouts import printed_pictures
from mazeviz.students.scripts.settings import settings_of
from mazeviz.students.scripts.stand_ins import standing_in
from mazeviz.students.source import program_text
from mazeviz.students.traits import Evidence, Traits
from mazeviz.students.watching import replay
from mazeviz.students.watching.frontiers import OwnList, list_beside_steps, list_of_search
from mazeviz.students.watching.importing import Siblings, run_file
from mazeviz.students.watching.log import Act, Change, Illegal, Log, Note, Step
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.stopping import in_scratch_folder
from mazeviz.workers.task import first_item
from mazeviz.workers.time_limit import TIME_LIMIT

ANSWERS = ("11", "", "11 11", "11x11", "11,11", "y", "1")  # to `input`, until one is accepted
MOST_CHANGES = 2_000_000
NO_MAZE = (
    "no maze was found: it opens no walls in arrays, cells or sets; to be watched it can define "
    "generate(north_wall, east_wall), as in the file that `mazeviz new --plain FILE.py` writes"
)


class NoMaze(AlgorithmError):
    """The script has not failed, but we cannot read it."""


@dataclass
class Reading:
    """With no `carving`, the `error` says why. Otherwise an error comes after the steps."""

    error: AlgorithmError | None = None
    size: tuple[int, int] = (0, 0)
    carving: list[Step] = field(default_factory=list)
    carver: Traits = field(default_factory=Traits)
    solving: list[Step] = field(default_factory=list)
    solver: Traits = field(default_factory=Traits)
    path: list[int] = field(default_factory=list)  # the solver's
    printed: list[str] = field(default_factory=list)
    unprinted: int = 0  # the pieces of text that came before those kept
    deepest: int = 0  # calls of one recursive function
    recursion_limit: int = 0

    @property
    def maze(self) -> Maze:
        """As the carving leaves it."""
        grid = SquareGrid(*self.size)
        opened = np.zeros((grid.size, grid.sides), bool)
        for event, _ in self.carving:
            if isinstance(event, ev.Carve | ev.Eat | ev.Build):
                for cell, other in (event.cell, event.other), (event.other, event.cell):
                    opened[cell, grid.side_to(cell, other)] = not isinstance(event, ev.Build)
        return Maze.of(grid, grid.inside.copy(), opened)


def reading_of(path: str, seed: int, with_variables: bool = False) -> Reading:
    """It is read in a worker, and remembered until the file changes."""
    return _remembered(path, seed, with_variables, os.path.abspath(path), program_text(path))


@lru_cache(maxsize=8)
def _remembered(path: str, seed: int, with_variables: bool, *version: str) -> Reading:
    job = partial(_read_once, os.path.abspath(path), seed, with_variables)
    try:
        name = f"Reading {Path(path).name}"
        reading: Reading = first_item(name, (job.args, version), in_scratch_folder, job)
    except WorkerStopped as stopped:
        return Reading(fault_in(stopped, os.path.abspath(path)))
    return reading


def _read_once(path: str, seed: int, with_variables: bool, scratch: str) -> Iterator[Reading]:
    yield read_here(path, seed, scratch, with_variables)


def read_here(path: str, seed: int, scratch: str, with_variables: bool = False) -> Reading:
    """Only for a worker. A script that asks questions is run until it accepts an answer."""
    first = None
    for answer in ANSWERS:
        log = Log(None, with_variables, all_stores=True)
        log.limit = MOST_CHANGES
        desktop = FakeDesktop(log, answer)
        with TIME_LIMIT.of(2 * SECONDS):
            error = _run_script(path, seed, scratch, log, desktop)
        reading = _read(path, log, desktop, error)
        reading.carver = reading.carver._replace(answer=answer if desktop.questions else None)
        if not (desktop.questions and reading.error) or desktop.out_of_time:
            return reading
        first = first or reading
    assert first
    return first


def _run_script(
    path: str, seed: int, scratch: str, log: Log, desktop: FakeDesktop
) -> AlgorithmError | None:
    file, source = Path(path).absolute(), program_text(path)
    module = ModuleType("__main__")
    module.__file__ = str(Path(scratch, file.name))
    text, limit, words = file.read_bytes(), sys.getrecursionlimit(), sys.argv

    def run() -> None:
        with Siblings(file.parent, log).importable(), standing_in(desktop, source, file.parent):
            run_file(path, text, module, log)

    try:
        sys.argv = [file.name]
        with chdir(scratch), redirect_stderr(log.output):
            Chance(f"{seed}/script").call(partial(log.call, run))
    except (Stop, SystemExit) as stop:
        if desktop.out_of_time:
            return explained(Illegal(TOO_SLOW).with_traceback(stop.__traceback__), log.files, path)
    except Exception as error:
        return explained(error, log.files, path)
    finally:
        sys.argv, log.recursion_limit = words, sys.getrecursionlimit()
        sys.setrecursionlimit(limit)
        restore_chance()
    return None


def _read(path: str, log: Log, desktop: FakeDesktop, error: AlgorithmError | None) -> Reading:
    layers, pieces = layers_of(log), log.output.pieces
    pauses = [max(0, count - log.output.forgotten) for count in desktop.pauses]
    cuts = dict.fromkeys([0, *pauses, len(pieces)])
    texts = ["".join(pieces[start:end]) for start, end in pairwise(cuts)]
    pictures = [picture for drawing in desktop.drawings() for picture in drawn_pictures(drawing)]
    # A wait may come between two mazes, or between two lines of one.
    pictures += [*printed_pictures(texts), *printed_pictures(["".join(texts[-400:])])]
    fits = filter(None, map(partial(agreeing_fit, layers), dict.fromkeys(pictures)))
    if fit := next(fits, None):
        doubts = {Evidence.ONE_SIDED: fit.one_sided, Evidence.LEAKY: fit.leaky}
        doubts[Evidence.PARTIAL] = fit.may_be_partial(settings_of(path, log))
        evidence = next((doubt for doubt, holds in doubts.items() if holds), Evidence.AGREE)
    else:
        fit, evidence = guessed_fit(layers), Evidence.DIFFER if pictures else Evidence.NO_PICTURE
    if fit is None or not fit.picture.passages:
        return Reading(error or NoMaze(NO_MAZE, path, 1))
    reading = Reading(error, fit.picture[:2], printed=pieces, unprinted=log.output.forgotten)
    reading.deepest, reading.recursion_limit = log.deepest, log.recursion_limit
    _replay(reading, log, fit)
    arrays = tuple(sorted({placing.layer.name for placing in fit.placings}))
    reading.carver = reading.carver._replace(arrays=arrays, evidence=evidence)
    reading.solver = reading.solver._replace(arrays=arrays, evidence=evidence)
    # Decoration may keep a script busy for ever after its maze is done.
    if desktop.out_of_time and desktop.pauses and reading.maze.verdict.regions == 1:
        reading.error = None
    return reading


def _wall_steps(log: Log, fit: Fit, grid: Grid) -> dict[int, list[Step]]:
    """By the index of the change that made them. A maze that is wiped away is left out."""
    inner = set(inner_walls(grid.columns, grid.rows))
    flips = [(time, p.wall(at), opens) for p in fit.placings for time, at, opens in p.layer.flips]
    steps: dict[int, list[Step]] = {}
    opened: set[Wall] = set()
    for time, wall, opens in sorted(flips):
        if wall in inner and opens != (wall in opened):
            opened ^= {wall}
            cell = grid.cell_at(wall[0], wall[1])
            other = cell + (grid.columns if wall[2] else 1)
            event = ev.Carve(cell, other) if opens else ev.Build(cell, other)
            steps.setdefault(time, []).append(Step(event, log.changes[time].site))
            if not opened:
                steps.clear()
    return steps


def _replay(reading: Reading, log: Log, fit: Fit) -> None:
    """Walls that close after the last one has opened are the solver's own."""
    grid = SquareGrid(*reading.size)
    steps = _wall_steps(log, fit, grid)
    notes: list[Note] = []
    for time, change in enumerate(log.changes):
        notes += steps.get(time, [change])
    carves = [i for i, n in enumerate(notes) if isinstance(n, Step) and type(n.event) is ev.Carve]
    before, after = notes[: carves[-1] + 1], notes[carves[-1] + 1 :]
    own = list_beside_steps(before, grid, log)
    if own := own or list_beside_steps(notes[: 2 * len(before)], grid, log):
        rest, after = _split_after_carving(after, own)
        before += rest
    reading.carving, reading.carver = replay.carving_steps(before, own, grid)
    maze = reading.maze
    after = [
        Step(ev.Seal(n.event.cell, n.event.other), n.site) if isinstance(n, Step) else n
        for n in after
    ]
    axes = own.reader.axes if own else None
    # A lucky solver meets no dead end, and so never pops.
    search = list_of_search(after, maze, axes, log)
    if search := search or list_of_search(after, maze, axes, log, Act.PUSH):
        solving, reading.solver = replay.solving_steps(after, search, maze, row_indexes(log))
        if len(path := replay.standing_path(solving)) > 1:
            reading.solving, reading.path = solving, path


def _split_after_carving(notes: list[Note], own: OwnList) -> tuple[list[Note], list[Note]]:
    """The changes with which the carver's list runs down, and the rest. A solver may refill it."""
    rest: list[Note] = []
    others: list[Note] = []
    shrinking = reused = False
    for note in notes:
        mine = isinstance(note, Change) and note.holder is own.holder
        if isinstance(note, Change) and mine:
            reused |= shrinking and note.act is Act.PUSH
            shrinking |= note.act is not Act.PUSH
        (rest if mine and not reused else others).append(note)
    return rest, others
