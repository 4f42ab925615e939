"""`mazeviz check PATH ...`"""

import csv
import json
import linecache
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from mazeviz.analysis.checking import VERDICTS, CheckOptions, Report, check_file, report_on
from mazeviz.cli.options import add_output
from mazeviz.cli.progress import showing_progress
from mazeviz.common.errors import BadInput, known
from mazeviz.files.safe import replacing
from mazeviz.model.maze import counted
from mazeviz.model.shapes import SHAPES
from mazeviz.running.catalogue import is_student_file
from mazeviz.students.source import program_files
from mazeviz.words.own_code import fault_lines
from mazeviz.workers.pool import usable_cores

FIGURES = ("columns", "rows", "passages", "loops", "regions", "frontier")
COLUMNS = ("file", "verdict", "reason", "line", *FIGURES, "callers", "remarks", "command")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="Python files, or folders of them")
    add("--shape", default="square", metavar="|".join(SHAPES), help="of the cells")
    add("--shortest", action="store_true", help="a solver must return a shortest path")
    add("--seed", type=int, default=1, metavar="N", help="the first of the seeds (default 1)")
    add("--json", action="store_true", help="print a list with an object for each file")
    add_output(parser, "a .csv with a row for each file", required=False)
    parser.epilog = "Exit status: 0 if all pass, otherwise 1. The files run as ordinary programs."


def run(args: Namespace) -> int:
    options = CheckOptions(known("shape", args.shape, SHAPES), args.shortest, args.seed)
    files = list(dict.fromkeys(file for path in args.paths for file in _files(path)))
    if not args.output:
        reports = _check_and_print(files, options, args.json)
    elif args.output.suffix.lower() != ".csv":
        raise BadInput(f"{args.output} is not a .csv file; give a name such as report.csv")
    else:
        with replacing(args.output, args.force) as temporary:
            _write_csv(reports := _check_and_print(files, options, args.json), temporary)
    return int(not all(reports))


def _files(path: str) -> list[str]:
    """Of a folder: its programs at any depth. A module that one of them imports is part of it."""
    if not Path(path).is_dir():
        if not is_student_file(path):
            raise BadInput(
                f"{path} is not a Python file or a folder; `mazeviz new FILE.py` makes one"
            )
        return [path]
    found = [file for file in sorted(Path(path).rglob("*.[pP][yY]")) if _is_work(file, Path(path))]
    modules = {file: [*program_files(str(file))][1:] for file in found}
    imported = set(chain(*modules.values()))
    parts = {module: file for file in found if file not in imported for module in modules[file]}
    for file in filter(parts.__contains__, found):
        print(f"{file} is checked as a part of {parts[file]}.", file=sys.stderr)
    if not found:
        raise BadInput(f"{path} holds no Python file")
    return [str(file) for file in found if file not in parts]


def _is_work(file: Path, folder: Path) -> bool:
    names = file.relative_to(folder).parts
    hidden = any(name.startswith((".", "__MACOSX")) or name == "site-packages" for name in names)
    return file.is_file() and not hidden and file.name != "__init__.py"


def _check_and_print(files: list[str], options: CheckOptions, as_json: bool) -> list[Report]:
    reports = _check_all(files, options) if files[1:] else [check_file(files[0], options)]
    if as_json:
        print(json.dumps([_record(report) for report in reports], indent=1))
    else:
        print("\n".join(_table(reports) if files[1:] else _details(reports[0])))
    return reports


def _check_all(files: list[str], options: CheckOptions) -> list[Report]:
    reports, threads = [], ThreadPoolExecutor(usable_cores())
    try:
        with showing_progress(counted(len(files), "file")) as show:
            for report in threads.map(partial(report_on, options=options), files):
                reports.append(report)
                show(len(reports) / len(files))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    return reports


def _table(reports: list[Report]) -> Iterator[str]:
    rows = [("File", "Verdict", "Line", "Maze", "Frontier")]
    for report in reports:
        size = "{columns}x{rows}".format(**report.maze) if report.maze else ""
        frontier = str(report.maze.get("frontier", ""))
        rows.append((report.file, report.verdict, str(report.line or ""), size, frontier))
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        yield "  ".join(text.ljust(width) for text, width in zip(row, widths)).rstrip()
    for report in reports:
        if not report:
            yield from ("", *_details(report))
        elif report.remarks:
            yield from ("", " ".join([f"{report.file}:", *report.remarks]))
    counts = Counter(report.verdict for report in reports)
    tally = ", ".join(f"{counts[each]} {each}" for each in reversed(VERDICTS) if counts[each])
    yield from ("", f"{counted(len(reports), 'file')}: {tally}.")


def _details(report: Report) -> Iterator[str]:
    if error := report.error:
        yield str(error)
        linecache.checkcache(error.path)
        if source := linecache.getline(error.path, error.line).strip():
            yield f"    {source[:400]}"
        yield from (f"    {line}" for line in fault_lines(error))
    else:
        yield report.reason if report else f"{report.file} is {report.verdict}: {report.reason}"
    yield from report.remarks
    if report.command:
        heading = "Case" if report.maze else "Smallest failing case"
        yield from (f"{heading}: {report.case}. To see it:", f"    {report.command}")


def _record(report: Report) -> dict[str, Any]:
    callers = report.error.callers if report.error else ()
    return {
        "file": report.file,
        "verdict": report.verdict,
        "reason": report.reason,
        "line": report.line,
        **report.maze,
        "callers": [line.number for line in callers],
        "remarks": report.remarks,
        "command": report.command or None,
    }


def _write_csv(reports: list[Report], path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        for report in reports:
            writer.writerow({key: _cell(value) for key, value in _record(report).items()})


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that begins like a formula."""
    value = " ".join(map(str, value)) if isinstance(value, list) else value
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value
