"""A finished study as text: a table to read, or CSV."""

import csv
from pathlib import Path

from mazeviz.analysis.measures import Measure
from mazeviz.analysis.studies.effort import EFFORT
from mazeviz.analysis.studies.sampling import STUDIED
from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.analysis.studies.summary import Summary
from mazeviz.model.maze import counted


def summary_table(plan: StudyPlan, results: Results) -> str:
    """A block for each measure, with a line for each case."""
    lines = [["", "mean", "95 % interval", "sd", ""]]
    for key in plan.keys:
        lines.append([results.title(key), "", "", "", ""])
        for series, spec in enumerate(plan.series):
            for point, stop in enumerate(plan.stops):
                case = plan.case(point, series)
                summary = results.summary(case, key)
                place = {"": "", "dial": f", {stop} % queue", "size": f", side {stop}"}[plan.sweep]
                figures = _figures(STUDIED[key], summary)
                lines.append([f"  {spec}{place}", *figures, _lacking(results, case, key)])
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "\n".join(
        "   ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), note]).rstrip()
        for name, *figures, note in lines
    )


def _lacking(results: Results, case: int, key: str) -> str:
    """Why some of a case's mazes have no value."""
    missing = results.count - len(results.values(case, key))
    if not missing:
        return ""
    if key == "solution_length":
        return f"no path in {counted(missing, 'maze')}"
    if key in EFFORT and missing == results.count - results.values(case, "solved").sum():
        return f"not solved in {counted(missing, 'maze')}"
    if key == "moves_made":
        return "does not walk"
    return "unknown" if missing == results.count else f"unknown in {counted(missing, 'maze')}"


def _figures(measure: Measure, summary: Summary) -> list[str]:
    mean, sd, low, high = (measure.decimal(value) for value in summary[:4])
    if summary.count < 2:
        return [mean, "-", "-"] if summary.count else ["", "", ""]
    return [mean, f"{low} to {high}", sd]


def write_csv(plan: StudyPlan, results: Results, path: Path) -> None:
    """A row for each run. None is left blank."""
    with path.open("w", newline="", encoding="utf-8", errors="replace") as file:
        writer = csv.writer(file)
        for case, (recipe, rows) in enumerate(zip(results.recipes, results.rows)):
            setting: dict[str, object] = {}
            if plan.solvers:
                setting["solver"] = _as_text(plan.solvers[case % len(plan.solvers)])
            if plan.sweep:
                setting[plan.sweep] = plan.stops[case // len(plan.series)]
            if not case:
                writer.writerow(["algorithm", "seed", *rows[0].measures, *setting])
            name = _as_text(recipe.algorithm)
            writer.writerows([name, seed, *row.values(), *setting.values()] for seed, row in rows)


def _as_text(spec: str) -> str:
    """A spreadsheet would run `=x.py` as a formula. `./=x.py` is text, and the same file."""
    return f"./{spec}" if spec.startswith(("=", "+", "-", "@")) else spec
