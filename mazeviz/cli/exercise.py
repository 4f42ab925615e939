"""`mazeviz exercise [FILE] [RECIPE]`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeviz.cli import options
from mazeviz.cli.progress import show_progress
from mazeviz.export.sheets.class_set import COUNT_LIMIT
from mazeviz.export.sheets.exam_sheet import write_exam
from mazeviz.export.sheets.layout import PAPERS
from mazeviz.export.sheets.questions import Exam
from mazeviz.files.safe import replacing
from mazeviz.model.maze import counted
from mazeviz.model.rng import fresh_seed


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="set every question on this maze")
    add("--solver", metavar="SPEC", help="bfs, dfs, dijkstra or a-star; without it, the carving")
    add("--count", type=int, required=True, metavar="N", help=f"pupils, up to {COUNT_LIMIT}")
    add("--title", default="", metavar="TEXT", help="on every sheet (default: the algorithm)")
    add("--paper", default="a4", metavar="|".join(PAPERS), help="default a4")
    options.add_output(parser, "a .pdf file")
    options.add_recipe(parser)
    options.add_file_options(parser)
    parser.epilog = (
        "Carving is by mouse:stack, mouse:queue or backtracker. Here the maze is small by\n"
        "default, and the order fixed. The same options and --seed give the same sheets again."
    )


def run(args: Namespace) -> int:
    options.require_suffix(args.output, ".pdf", "exam sheets are")
    options.refuse_misplaced(args, args.file)
    given = {"seed": fresh_seed()} | options.recipe_fields(args)
    exam = Exam(
        given, args.solver, options.opened_from(args, args.file).maze if args.file else None
    )
    with replacing(args.output, args.force) as path:
        show_progress(write_exam(exam, path, args.count, args.title, args.paper), "Exam sheets")
    sheets = counted(args.count, "sheet")
    print(f"Wrote {args.output}: {sheets} on {exam.spec} and the key, from seed {given['seed']}")
    return 0
