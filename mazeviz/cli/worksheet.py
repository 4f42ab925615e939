"""`mazeviz worksheet`"""

from argparse import ArgumentParser, Namespace

from mazeviz.cli import options
from mazeviz.cli.progress import show_progress
from mazeviz.export.sheets.class_set import COUNT_LIMIT
from mazeviz.export.sheets.layout import PAPERS, PER_PAGE
from mazeviz.export.sheets.worksheet import DEFAULT_TITLE, write_worksheets
from mazeviz.files.safe import replacing
from mazeviz.model.maze import counted


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--count", type=int, required=True, metavar="N", help=f"pupils, up to {COUNT_LIMIT}")
    add("--title", default="", metavar="TEXT", help=f"on every sheet (default {DEFAULT_TITLE})")
    add("--paper", default="a4", metavar="|".join(PAPERS), help="default a4")
    add("--per-page", type=int, default=1, metavar="|".join(map(str, PER_PAGE)), help="default 1")
    options.add_output(parser, "a .pdf file")
    options.add_recipe(parser)
    parser.epilog = "The same options and --seed give the same worksheets again."


def run(args: Namespace) -> int:
    options.require_suffix(args.output, ".pdf", "worksheets are")
    recipe = options.recipe_from(args)
    with replacing(args.output, args.force) as path:
        job = write_worksheets(recipe, path, args.count, args.title, args.paper, args.per_page)
        show_progress(job, "Worksheets")
    sheets = counted(args.count, "worksheet")
    print(f"Wrote {args.output}: {sheets} and the answer key, from seed {recipe.seed}")
    return 0
