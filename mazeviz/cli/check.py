"""`mazeviz check FILE.py`"""

import linecache
from argparse import ArgumentParser, Namespace

from mazeviz.analysis.checking import Report, check
from mazeviz.analysis.trials import Trial
from mazeviz.model.command_line import command_line
from mazeviz.model.errors import BadInput, known
from mazeviz.model.maze import counted
from mazeviz.model.orders import ORDERS
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.plan import single
from mazeviz.playback.view import View
from mazeviz.running.catalogue import Spec, is_student_file, parse_spec
from mazeviz.students.loading import student_algorithms


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE.py", help="a generator of your own, a solver, or both"
    )
    parser.add_argument("--shape", default="square", metavar="|".join(SHAPES), help="of the cells")
    parser.epilog = "Exit status: 0 if it passes, 1 if it fails."


def run(args: Namespace) -> int:
    if not is_student_file(args.file):
        raise BadInput(f"{args.file} is not a Python file; `mazeviz new FILE.py` makes one")
    shape, failed = known("shape", args.shape, SHAPES), False
    for specs in _specs(args.file):
        report = check(specs, shape)
        print(_failure(report) if report.error else _success(specs[0], report), flush=True)
        failed = failed or bool(report.error)
    return int(failed)


def _specs(text: str) -> list[list[Spec]]:
    """For each function in the file, its SPECs: one for each order, unless one was named."""
    named = parse_spec(text)
    path = named.algorithm.path
    orders = ORDERS if text.strip() == path else [named.option]
    return [
        [Spec(algorithm, order) for order in orders] if algorithm.options else [Spec(algorithm)]
        for algorithm in student_algorithms(path) or [named.algorithm]
    ]


def _size(trial: Trial) -> str:
    return "{}x{}".format(*trial.recipe.size)


def _success(spec: Spec, report: Report) -> str:
    passed = report.passed
    sizes = f"{passed[0].recipe.shape} mazes from {_size(passed[0])} to {_size(passed[-1])}"
    kind = "solver" if spec.algorithm.solves else "generator"
    lines = [
        f"The {kind} in {spec.algorithm.path} passed {counted(len(passed), 'trial')} on {sizes}."
    ]
    if spec.algorithm.solves:
        lines.append("It found a path whenever there was one, and stopped when there was none.")
    else:
        lines.append("Every maze was perfect, and the same for the same seed.")
    if left := report.planned - len(passed):
        lines.append(f"It is slow, so time ran out with {counted(left, 'trial')} to go.")
    return "\n".join(lines)


def _failure(report: Report) -> str:
    trial, error = report.failed, report.error
    assert trial and error
    lines = [str(error)]
    linecache.checkcache(error.path)
    if source := linecache.getline(error.path, error.line).strip():
        lines.append(f"    {source[:200]}")
    case = filter(None, [_size(trial), f"seed {trial.recipe.seed}", trial.about])
    lines += [f"Smallest failing case: {', '.join(case)}. To see it:", f"    {_showing(trial)}"]
    return "\n".join(lines)


def _showing(trial: Trial) -> str:
    return command_line(single(trial.recipe, trial.solver).command(View()))
