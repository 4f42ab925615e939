"""`mazeviz stats SPEC ... --runs N`"""

import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from mazeviz.analysis.measures import listed
from mazeviz.analysis.studies.study import Results, Study
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.analysis.studies.tables import summary_table
from mazeviz.cli import options
from mazeviz.cli.progress import show_progress
from mazeviz.common.errors import BadInput
from mazeviz.export.study import check_suffix, write_study
from mazeviz.files.safe import check_target
from mazeviz.model.maze import counted
from mazeviz.model.recipe import Recipe
from mazeviz.render.theme import load_theme
from mazeviz.running.catalogue import (
    is_maze_file,
    parse_alike,
    parse_spec,
    refuse_idle_order,
    with_frontier,
)
from mazeviz.words.answers import answer, partner


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    specs = "one to six generators, or solvers; or a maze file"
    add("specs", nargs="*", metavar="SPEC", help=specs)
    add("--workers", type=int, metavar="N", help="processes to use (default: one for each core)")
    options.add_output(
        parser, ".csv for a row per run; .png, .svg or .pdf for charts", required=False
    )
    add("--theme", default="light", metavar="dark|light|contrast|print", help="of the charts")
    options.add_options(parser, "study", StudyPlan)
    options.add_recipe(parser)
    options.add_file_options(parser)


def run(args: Namespace) -> int:
    if len(args.specs) == 1 and is_maze_file(args.specs[0]):
        return _measure_file(args)
    options.refuse_misplaced(args, None)
    plan, theme = _plan(args), load_theme(args.theme)
    if args.output:
        check_suffix(args.output)
        check_target(args.output, args.force)
    study = Study(plan, args.workers, limited=True)
    try:
        print(_heading(plan), flush=True)
        show_progress(_shares(study), "Measuring")
    finally:
        study.cancel()
        study.join()
    if study.error:
        raise study.error
    print(summary_table(plan, study.results))
    _print_answer(plan, study.results)
    if args.output:
        write_study(plan, study.results, args.output, args.force, theme)
    elif plan.bias:
        print("The bias maps are a picture; add -o bias.png.", file=sys.stderr)
    return 0


def _measure_file(args: Namespace) -> int:
    idle = options.recipe_fields(args).keys() - options.FOR_FILES
    idle |= options.given(args, StudyPlan).keys() - {"runs"}
    if args.output or idle:
        extra = min(idle, default="output")
        raise BadInput(f"{args.specs[0]} is one finished maze, so it takes no {extra}; drop it")
    opened = options.opened_from(args, Path(args.specs[0]))
    for title, value in listed(opened.maze):
        print(f"{title:<26}{value:>10}")
    print(opened.maze.verdict)
    return 0


def _plan(args: Namespace) -> StudyPlan:
    specs = args.specs
    if specs and parse_alike(specs)[0].algorithm.solves:
        if args.solver:
            raise BadInput("the SPECs are the solvers of this race; drop --solver")
        fields = options.recipe_fields(args)
    else:
        specs = specs if args.algorithm is None else [args.algorithm, *specs]
        specs = [with_frontier(spec, args.frontier) if args.frontier else spec for spec in specs]
        fields = options.recipe_fields(
            Namespace(**vars(args) | {"algorithm": None, "frontier": None})
        )
    plan = StudyPlan(Recipe(**fields), specs, **options.given(args, StudyPlan))
    solver = [parse_spec(args.solver, solves=True)] if args.solver else []
    for spec in parse_alike(plan.series):
        refuse_idle_order(args.order, [spec, *solver])
    if plan.sweep == "size" and args.size:
        raise BadInput("a size sweep sets the sizes; give --points 10,20,40 in place of --size")
    if plan.sweep == "dial" and args.frontier:
        raise BadInput("a dial sweep sets the frontier; drop --frontier")
    return plan


def _heading(plan: StudyPlan) -> str:
    recipe = plan.recipe
    field = recipe.shape
    if plan.sweep != "size":
        cells = counted(len(recipe.grid().cells), "cell")
        field = "{}x{} {} ({})".format(*recipe.size, recipe.shape, cells)
    last = recipe.seed + plan.runs - 1
    seeds = f"seed {recipe.seed}" + (f" to seed {last}" if plan.runs > 1 else "")
    parts = f"{counted(plan.runs, 'run')} each", field, seeds, partner(plan)
    return ", ".join(filter(None, parts))


def _print_answer(plan: StudyPlan, results: Results) -> None:
    found = answer(plan, results)
    sentences = list(found.sentences.values())
    if sentences and not plan.sweep and found.summary not in sentences:
        sentences += ["", found.summary]
    if sentences:
        print()
    for sentence in sentences:
        print(textwrap.fill(sentence, 100, subsequent_indent="  "))


def _shares(study: Study) -> Iterator[float]:
    while not study.done:
        study.poll(0.1)
        yield study.progress
