"""Checks users' files, each in a scratch folder and a process that can be killed."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir, nullcontext, redirect_stderr
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from mazeviz.algorithms.record import Form
from mazeviz.analysis import trials
from mazeviz.analysis.trials import LoopsAdded, Passed, Trial, run_trial
from mazeviz.common.command_line import command_line
from mazeviz.common.errors import AlgorithmError, BadInput
from mazeviz.model.maze import counted
from mazeviz.model.orders import ORDERS
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.plan import single
from mazeviz.playback.view import View
from mazeviz.running.catalogue import Spec, parse_spec
from mazeviz.running.jobs import Result
from mazeviz.students.faults import fault_in, time_allowed
from mazeviz.students.functions import function_named
from mazeviz.students.loading import student_algorithms
from mazeviz.students.scripts.reading import NoMaze, Reading, read_here
from mazeviz.students.traits import Evidence
from mazeviz.students.watching.log import Output
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.stopping import in_scratch_folder
from mazeviz.workers.stream import WorkerStream
from mazeviz.workers.time_limit import TIME_LIMIT

# Each size, and how many seeds it gets.
SIZES = {
    **{(1, 1): 2, (2, 1): 4, (1, 2): 4, (3, 1): 4, (2, 2): 12, (3, 2): 12, (2, 3): 12},
    **{(3, 3): 20, (4, 3): 10, (4, 4): 10, (5, 5): 10, (4, 9): 5, (10, 8): 5, (30, 20): 2},
}
MAZES = {
    "a perfect maze": Recipe("kruskal", ends="corners"),
    "a maze with loops": Recipe("kruskal", loops=0.25),
    "a maze with loops and both ends inside": Recipe("mouse:stack", loops=0.1, ends="inside"),
    "a maze that may have no path": Recipe("no-gnaw:stack", ends="corners"),
}
TOTAL_SECONDS = 15  # of processor time, after which no more trials begin
SCRIPT_SEEDS, FEWEST_SEEDS, SCRIPT_SECONDS = 20, 3, 4
VERDICTS = ("fail", "unread", "unconfirmed", "loops-added", "pass")  # the worst first
DOUBTS = {
    Evidence.NO_PICTURE: "no flat drawing or printout of the maze was found to confirm its data",
    Evidence.DIFFER: "its data and its own drawing or printout do not show the same maze",
    Evidence.ONE_SIDED: "it keeps each wall in both cells, and opens some in only one of them",
    Evidence.LEAKY: "it opens more of the outer wall than an entrance and an exit account for",
    Evidence.PARTIAL: "its arrays or variables allow for more rows or columns than it shows",
}


class CheckOptions(NamedTuple):
    shape: str = "square"
    shortest: bool = False
    seed: int = 1  # the first that is tried


@dataclass
class Report:
    """What `check` found. It is true if the verdict is "pass"."""

    file: str
    verdict: str  # one of VERDICTS
    reason: str
    error: AlgorithmError | None = None
    case: str = ""  # the size and the seed at which it failed
    command: str = ""  # opens the window there
    remarks: list[str] = field(default_factory=list)
    maze: dict[str, int | str] = field(default_factory=dict)  # the figures of a script's

    @property
    def line(self) -> int | None:
        return self.error.line if self.error else None

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def __repr__(self) -> str:
        where = f", line {self.line}" if self.line else ""
        return " ".join([f"{self.verdict}{where}: {self.reason}", *self.remarks])


def check_file(text: str, options: CheckOptions) -> Report:
    """`text` is a SPEC. Each function of its file is tried, and in each order if none is named."""
    named = parse_spec(text)
    path = named.algorithm.path
    orders = ORDERS if text.strip() == path else [named.option]
    reports: list[Report] = []
    for algorithm in student_algorithms(path) or [named.algorithm]:
        if algorithm.form is not Form.SCRIPT:
            specs = [Spec(algorithm, order) for order in (orders if algorithm.options else [""])]
            reports.append(check(specs, options))
        elif not algorithm.solves:
            reports.append(_check_script(path, options))
    # Beside a solver, a top level that makes no maze is only there to try the solver out.
    reports = [each for each in reports if each.verdict != "unread"] or reports
    worst = min(reports, key=lambda report: VERDICTS.index(report.verdict))
    reason = " ".join(report.reason for report in reports) if worst else worst.reason
    remarks = [remark for report in reports for remark in report.remarks]
    return replace(worst, reason=reason, remarks=remarks, maze=reports[0].maze)


def _in_a_worker(job: Callable[..., Iterator[Any]], path: str) -> Iterator[Any]:
    """The job is given a scratch folder. If it is stopped, the fault is the file's."""
    stream = WorkerStream(in_scratch_folder, job)
    try:
        yield from stream
    except WorkerStopped as stopped:
        raise fault_in(stopped, os.path.abspath(path)) from None
    finally:
        stream.close()
        stream.join()


def _failure(path: str, error: AlgorithmError, trial: Trial | None = None) -> Report:
    """The error's paths become as the user gave them."""
    error.path = _as_given(error.path, path)
    error.callers = tuple(line._replace(path=_as_given(line.path, path)) for line in error.callers)
    verdict = "loops-added" if type(error) is LoopsAdded else "fail"
    report = Report(path, verdict, error.cause, error)
    return _with_case(report, trial, error.step) if trial else report


def _as_given(file: str, path: str) -> str:
    folder = os.path.dirname(os.path.abspath(path))
    inside = file.startswith(folder + os.sep)
    return os.path.join(os.path.dirname(path), file[len(folder) + 1 :]) if inside else file


def _with_case(report: Report, trial: Trial, step: int | None) -> Report:
    recipe = trial.recipe
    case = ["{}x{}".format(*recipe.size), f"seed {recipe.seed}", trial.about]
    report.case = ", ".join(filter(None, case))
    if not function_named(report.file):
        view = View(step=step, paused=True) if step else View()
        report.command = command_line(single(recipe, trial.solver).command(view))
    return report


# Functions


def trials_for(specs: list[Spec], options: CheckOptions) -> list[Trial]:
    found: list[Trial] = []
    for (size, seeds), spec in product(SIZES.items(), specs):
        if SHAPES[options.shape].has_rings:
            size = (min(size[1], 12),) * 2  # only the rings count
        for seed in range(options.seed, options.seed + seeds):
            if spec.algorithm.solves:
                found += _mazes(str(spec), options.shape, size, seed)
            else:
                found.append(Trial(Recipe(str(spec), size, seed, options.shape)))
    return sorted(dict.fromkeys(found), key=lambda t: SHAPES[options.shape].count(*t.recipe.size))


def _mazes(solver: str, shape: str, size: tuple[int, int], seed: int) -> Iterator[Trial]:
    for about, recipe in MAZES.items():
        if recipe.ends != "inside" or min(size) >= 4:
            about = "a maze whose start is its goal" if size == (1, 1) else about
            yield Trial(replace(recipe, shape=shape, size=size, seed=seed), solver, about)


def check(specs: list[Spec], options: CheckOptions) -> Report:
    """Try the SPECs, which all name one function, smallest maze first, until a trial fails."""
    algorithm = specs[0].algorithm
    path, planned, passed = algorithm.path, trials_for(specs, options), list[Passed]()
    limits = [time_allowed(trial.recipe.grid()) for trial in planned]
    if function_named(path):
        results = _run_all(planned, [None] * len(planned), options.shortest, "")
    else:
        moved = [Spec(replace(algorithm, path=os.path.abspath(path)), s.option) for s in specs]
        job = partial(_run_all, trials_for(moved, options), limits, options.shortest)
        results = _in_a_worker(job, path)
    try:
        passed.extend(results)
    except AlgorithmError as error:
        return _failure(path, error, planned[len(passed)])
    first, last = ("{}x{}".format(*passed[end].trial.recipe.size) for end in (0, -1))
    kind, shown = "generator", "Every maze was perfect, and the same for the same seed."
    if algorithm.solves:
        found = "a shortest path" if options.shortest else "a path"
        kind = "solver"
        shown = f"It found {found} whenever there was one, and stopped when there was none."
    who = algorithm.name if function_named(path) else f"in {path}"
    tried = f"{counted(len(passed), 'trial')} on {options.shape} mazes from {first} to {last}"
    remarks = _remarks(passed, by_chance=not algorithm.solves)
    if left := len(planned) - len(passed):
        remarks.append(f"It is slow, so time ran out with {counted(left, 'trial')} to go.")
    return Report(path, "pass", f"The {kind} {who} passed {tried}. {shown}", remarks=remarks)


def _run_all(
    planned: list[Trial], limits: Iterable[float | None], shortest: bool, scratch: str
) -> Iterator[Passed]:
    spent = 0.0
    if scratch:  # a function that draws must find no screen
        os.environ.update(SDL_VIDEODRIVER="dummy", MPLBACKEND="Agg", DISPLAY="")
    for trial, limit in zip(planned, limits):
        if spent > TOTAL_SECONDS:
            return
        # What it prints in hundreds of trials would bury the report.
        folder = chdir(scratch) if scratch else nullcontext()
        with folder, redirect_stderr(Output(None)), TIME_LIMIT.of(limit):
            passed = run_trial(trial, shortest)
        spent += TIME_LIMIT.spent
        yield passed


def _remarks(passed: list[Passed], by_chance: bool) -> list[str]:
    remarks = []
    large = [each for each in passed if len(each.walls) >= 16]
    recipes = {replace(each.trial.recipe, seed=0) for each in large}
    if by_chance and len(large) > len(recipes) >= len({each.walls for each in large}):
        remarks.append("It ignores chance: every seed gave the same maze.")
    most = max(passed, key=lambda each: each.deepest)
    cells, limit = len(most.walls), most.recursion_limit
    if cells >= 16 and most.deepest > cells / 8 and limit < 100_000:
        side = round((cells * limit / most.deepest) ** 0.5)
        remarks.append(
            f"It recurses {most.deepest:,} calls deep on {cells:,} cells, and Python allows "
            f"{limit:,}, so it will overflow at about {side}x{side}."
        )
    return remarks


# Scripts


def _check_script(path: str, options: CheckOptions) -> Report:
    """Seeds are tried until one fails. Of the others, the first with the worst verdict stands."""
    reports, passed = list[Report](), list[Passed]()
    job = partial(
        _read_seeds, os.path.abspath(path), range(options.seed, options.seed + SCRIPT_SEEDS)
    )
    try:
        for seed, reading in enumerate(_in_a_worker(job, path), options.seed):
            reports.append(report := _judge_script(path, seed, reading, options, passed))
            if report.verdict in ("fail", "unread"):
                break
    except AlgorithmError as error:
        reports.append(_failure(path, error))
    report = min(reports, key=lambda each: VERDICTS.index(each.verdict))
    if report:
        sizes = dict.fromkeys("{columns}x{rows}".format(**each.maze) for each in reports)
        report.reason = (
            f"On {counted(len(reports), 'seed')} the {' or '.join(sizes)} maze that it shows was "
            "perfect, and its data and its own drawing or printout agreed."
        )
    report.remarks = _remarks(passed, by_chance=True) if passed else []
    return report


def _read_seeds(path: str, seeds: range, scratch: str) -> Iterator[Reading]:
    began = time.process_time()
    for count, seed in enumerate(seeds):
        if count >= FEWEST_SEEDS and time.process_time() - began > SCRIPT_SECONDS:
            return
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as fresh:
            yield replace(read_here(path, seed, fresh), printed=[])


def _judge_script(
    path: str, seed: int, reading: Reading, options: CheckOptions, seen: list[Passed]
) -> Report:
    """The report on one seed. Its maze is also added to `seen`, for the remarks."""
    if isinstance(reading.error, NoMaze):
        return Report(path, "unread", reading.error.cause)
    if reading.error and not reading.carving:
        return _failure(path, reading.error)
    trial, trace = Trial(Recipe(path, reading.size, seed)), trials.numbered(reading.carving)
    maze = reading.maze
    seen.append(Passed(trial, maze.doors.tobytes(), reading.deepest, reading.recursion_limit))
    fault = trials.tree_fault(maze, trace, trace[-1].site, by_any_line=True)
    if reading.path and (fault is None or type(fault) is LoopsAdded):
        ends = maze.with_ends(reading.path[0], (reading.path[-1],))
        if cause := trials.path_fault(ends, Result("solved", reading.path), options.shortest):
            fault = trials.located(cause, reading.solving[-1].site.lines, len(trace))
    if reading.error:
        reading.error.step = len(trace)
        report = _failure(path, reading.error, trial)
    elif reading.carver.evidence is not Evidence.AGREE:
        doubt = DOUBTS[reading.carver.evidence or Evidence.NO_PICTURE]
        alone = f"by the data alone, {fault.cause if fault else 'the maze would be perfect'}"
        report = _with_case(Report(path, "unconfirmed", f"{doubt}; {alone}"), trial, None)
    else:
        report = _failure(path, fault, trial) if fault else Report(path, "pass", "")
    loops, regions = maze.verdict
    report.maze = {"columns": reading.size[0], "rows": reading.size[1]}
    report.maze |= {"passages": len(maze.passages()), "loops": loops, "regions": regions}
    report.maze |= {"frontier": reading.carver.frontier}
    return report


def report_on(text: str, options: CheckOptions) -> Report:
    """As `check_file`, but a file that cannot be opened gets a report too."""
    try:
        return check_file(text, options)
    except BadInput as error:
        return Report(text, "unread", str(error))
