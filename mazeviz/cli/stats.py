"""`mazeviz stats SPEC ... --runs N`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from mazeviz.analysis.measures import listed
from mazeviz.analysis.study import RUN_LIMIT, Results, Study
from mazeviz.analysis.tables import summary_table, write_csv
from mazeviz.cli.options import add_file_options, add_output, add_recipe, recipe_fields, recipe_from
from mazeviz.cli.progress import show_progress
from mazeviz.files.safe import check_target, replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import counted
from mazeviz.model.recipe import Recipe
from mazeviz.model.rng import fresh_seed
from mazeviz.running.catalogue import is_student_file, parse_spec

MOST_SPECS = 6


def _write_chart(results: Results, path: Path) -> None:
    from mazeviz.export.pictures.charts import write_chart  # loads pygame

    titles = [parse_spec(recipe.algorithm, solves=False).title for recipe in results.recipes]
    write_chart(results, titles, path)


WRITERS = {".csv": write_csv, ".png": _write_chart}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "specs",
        nargs="*",
        metavar="SPEC",
        help="one to six generators or .py files; or one maze file",
    )
    runs = f"mazes for each SPEC, on seeds from --seed up (default 200, at most {RUN_LIMIT:,})"
    add("--runs", type=int, default=200, metavar="N", help=runs)
    add("--workers", type=int, metavar="N", help="processes to use (default: one for each core)")
    add_output(parser, ".csv for a row per run, or .png for histograms", required=False)
    add_recipe(parser)
    add_file_options(parser)


def run(args: Namespace) -> int:
    if len(args.specs) == 1 and "." in args.specs[0] and not is_student_file(args.specs[0]):
        return _measure_file(args)
    if args.wall or args.invert:
        raise BadInput("--wall and --invert need a maze file")
    recipes, output = _recipes(args), args.output
    if output:
        if output.suffix.lower() not in WRITERS:
            raise BadInput(f"stats cannot write {output}; end the name in .csv or .png")
        check_target(output, args.force)
    study = Study(recipes, args.runs, args.workers, limited=True)
    try:
        print(_heading(recipes[0], args.runs), flush=True)
        show_progress(_shares(study), "Measuring")
    finally:
        study.cancel()
        study.join()
    if study.error:
        raise study.error
    print(summary_table(study.results))
    if output:
        with replacing(output, args.force) as temporary:
            WRITERS[output.suffix.lower()](study.results, temporary)
    return 0


def _measure_file(args: Namespace) -> int:
    from mazeviz.files.opening import open_maze

    if args.output or recipe_fields(args):
        raise BadInput(f"{args.specs[0]} is one finished maze; drop -o and the recipe options")
    opened = open_maze(Path(args.specs[0]), invert=args.invert, wall=args.wall)
    print(opened.note, file=sys.stderr)
    for title, value in listed(opened.maze):
        print(f"{title:<26}{value:>10}")
    print(opened.maze.verdict)
    return 0


def _recipes(args: Namespace) -> list[Recipe]:
    specs = args.specs if args.algorithm is None else [args.algorithm, *args.specs]
    if not 1 <= len(specs) <= MOST_SPECS:
        raise BadInput(f"give one to six generators, such as mouse:queue, not {len(specs)}")
    for spec in specs:
        if parse_spec(spec).algorithm.solves:
            raise BadInput(f"{spec} is a solver, and stats measures generators; try compare")
    shared = vars(args) | {"seed": fresh_seed() if args.seed is None else args.seed}
    return [recipe_from(Namespace(**shared | {"algorithm": spec})) for spec in specs]


def _heading(recipe: Recipe, runs: int) -> str:
    size, cells = "{}x{}".format(*recipe.size), counted(len(recipe.grid().cells), "cell")
    seeds = f"seed {recipe.seed}" + (f" to seed {recipe.seed + runs - 1}" if runs > 1 else "")
    return f"{counted(runs, 'run')} each, {size} {recipe.shape} ({cells}), {seeds}"


def _shares(study: Study) -> Iterator[float]:
    while not study.done:
        study.poll(0.1)
        yield study.progress
