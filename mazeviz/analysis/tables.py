"""A finished study as text: a table to read, or CSV."""

import csv
from pathlib import Path

from mazeviz.analysis.measures import MEASURES, Measure, title_of
from mazeviz.analysis.study import Results
from mazeviz.analysis.summary import Summary, summarise
from mazeviz.model.maze import counted


def summary_table(results: Results) -> str:
    """A block for each measure, with a line for each algorithm."""
    loops = any(row.measures.loops for rows in results.rows for row in rows)
    lines = [["", "mean", "95 % interval", "sd", ""]]
    for key, measure in MEASURES.items():
        lines.append([title_of(key, loops), "", "", "", ""])
        for index, recipe in enumerate(results.recipes):
            summary = summarise(results.values(index, key))
            missing = results.count - summary.count
            cause = "no path" if key == "solution_length" else "unknown"
            note = f"{cause} in {counted(missing, 'maze')}" if missing else ""
            if cause == "unknown" and not summary.count:
                note = cause
            lines.append([f"  {recipe.algorithm}", *_figures(measure, summary), note])
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "\n".join(
        "   ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), note]).rstrip()
        for name, *figures, note in lines
    )


def _figures(measure: Measure, summary: Summary) -> list[str]:
    mean, sd, low, high = (measure.decimal(value) for value in summary[:4])
    if summary.count < 2:
        return [mean, "-", "-"] if summary.count else ["", "", ""]
    return [mean, f"{low} to {high}", sd]


def write_csv(results: Results, path: Path) -> None:
    """A row for each run. None is left blank."""
    with path.open("w", newline="", encoding="utf-8", errors="replace") as file:
        writer = csv.writer(file)
        writer.writerow(["algorithm", "seed", *results.rows[0][0].measures])
        for recipe, rows in zip(results.recipes, results.rows):
            # A spreadsheet would run `=x.py` as a formula. `./=x.py` is text, and the same file.
            name = recipe.algorithm
            name = f"./{name}" if name.startswith(("=", "+", "-", "@")) else name
            writer.writerows([name, seed, *measures.values()] for seed, measures in rows)
