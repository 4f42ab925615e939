"""`mazeviz trace [FILE] [RECIPE]`"""

import csv
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.analysis.trace_table import TraceRow, order_after, recorded, rows_of
from mazeviz.cli import options
from mazeviz.files.safe import replacing
from mazeviz.playback.plan import CarvePlan, Plan, SolvePlan
from mazeviz.recording.tape import SolvingTape
from mazeviz.running.catalogue import DEFAULT_SOLVER, parse_spec, refuse_idle_order
from mazeviz.words.trace_columns import Column, columns_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a maze to solve")
    parser.add_argument("--solver", metavar="SPEC", help="trace this solver, and not the carving")
    options.add_output(parser, "write a .csv file, and print nothing", required=False)
    options.add_recipe(parser)
    options.add_file_options(parser)
    parser.epilog = "With --order, the table can be worked on paper."


def run(args: Namespace) -> int:
    options.require_suffix(args.output, ".csv", "a trace table is")
    plan = _plan(args)
    recording, tape = recorded(plan)
    rows = list(rows_of(recording, tape))
    order = order_after(recording, tape, 0)
    if len({order_after(recording, tape, row.step) for row in rows} | {order}) > 1:
        order = "switched"
    columns = columns_of(tape.spec, tape.grid, order, plain=bool(args.output))
    if args.output:
        with replacing(args.output, args.force) as path:
            _write_csv(path, columns, rows)
        print(f"Wrote {args.output}. Seed {plan.recipe.seed}.", file=sys.stderr)
        return 0
    print(f"{tape.spec}, seed {plan.recipe.seed}", file=sys.stderr)
    _print_table(columns, rows)
    if isinstance(tape, SolvingTape):
        print(tape.result, file=sys.stderr)
    return 0


def _plan(args: Namespace) -> Plan:
    options.refuse_misplaced(args, args.file)
    if not (args.file or args.solver):
        return CarvePlan(options.recipe_from(args))
    solver = parse_spec(args.solver or DEFAULT_SOLVER, solves=True)
    refuse_idle_order(args.order, [solver])
    if args.file:
        return SolvePlan.of(options.opened_from(args, args.file).maze, (str(solver),), args.seed)
    return SolvePlan(options.recipe_from(args), (str(solver),))


def _write_csv(path: Path, columns: list[Column], rows: list[TraceRow]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(column.key for column in columns)
        writer.writerows([column.text(row) for column in columns] for row in rows)


def _print_table(columns: list[Column], rows: list[TraceRow]) -> None:
    """A column with nothing in it is left out."""
    texts = [[column.heading, *map(column.text, rows)] for column in columns]
    texts = [lines for lines in texts if any(lines[1:])]
    widths = [max(map(len, lines)) for lines in texts]
    for line in zip(*texts):
        print("  ".join(map(str.ljust, line, widths)).rstrip())
