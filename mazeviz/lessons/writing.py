"""A page as the keys of a lesson file. They come from the tables that reading uses."""

import math
from dataclasses import replace
from typing import Any

import tomlkit

from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.common.errors import BadInput
from mazeviz.common.options import options_of
from mazeviz.files.saved import saved_text
from mazeviz.lessons.reading import NO_SOLVER, USUAL_VIEW, Page
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import Plan, SolvePlan
from mazeviz.playback.view import View
from mazeviz.running.catalogue import DEFAULT_SOLVER, is_student_file, parse_spec

NO_CODE = "a lesson never runs a Python file, so a page cannot show one at work"


def page_of_run(plan: Plan, view: View, made: Maze | None) -> tuple[Page, str]:
    """A page that opens on this picture and waits, and a sentence about what it cannot keep.

    `made` is the first pane's maze, if it is finished.
    """
    recipe, remark = plan.recipe, ""
    unsolved = False
    if recipe.endless and not plan.maze:
        raise BadInput("a page cannot hold an endless maze; switch Endless off")
    if any(map(is_student_file, plan.solvers + (plan.specs if plan.panes > 1 else ()))):
        raise BadInput(f"{NO_CODE}; choose built-in algorithms")
    has_source = not plan.maze and (recipe.mask or is_student_file(recipe.algorithm))
    # A page with one solver and a recipe would show the carving too.
    if has_source or (not plan.recipes and plan.panes == 1):
        made = plan.maze or made
        if made is None or len(plan.recipes) > 1:
            raise BadInput("a page can keep only the finished maze of this; let one maze finish")
        if plan.recipes:
            remark = "It keeps the finished maze but not its carving, which needs another file."
            carving = made.history.steps if made.history else 0
            step = max(0, view.step - carving) if isinstance(view.step, int) else view.step
            view = replace(view, step=step, show="maze" if view.show == "tree" else view.show)
        if unsolved := not plan.solvers:
            view = replace(view, step=0, stop=0)
        plan = SolvePlan.of(made, plan.solvers or (DEFAULT_SOLVER,), recipe.seed)
    stop = USUAL_VIEW.stop if view.stop is None else view.stop
    view = replace(view, colour=plan.colouring(view), stop=stop, paused=True)
    title = "The maze" if unsolved else _title_of(plan)
    return Page(plan, view, title, unsolved=unsolved), remark


def page_of_study(study: StudyPlan) -> Page:
    if study.files:
        raise BadInput(f"{NO_CODE}; choose built-in algorithms")
    show = "bias" if study.bias else "sweep" if study.sweep else "histograms"
    return Page(Plan(study.recipe), replace(USUAL_VIEW, show=show), "Many mazes", study=study)


def _title_of(plan: Plan) -> str:
    if plan.panes > 1:
        return "Side by side" if plan.recipes else "A race"
    return parse_spec(plan.specs[0], solves=not plan.recipes).title


def keys_of(page: Page) -> dict[str, Any]:
    """All that differs from a page with no keys, apart from its title and text."""
    plan, study = page.plan, page.study
    recipe = Recipe(seed=plan.recipe.seed) if plan.maze else plan.recipe
    keys = _differing(recipe, Recipe(seed=0), ("seed",) if plan.maze else ("size", "seed"))
    if study or plan.panes > 1:
        keys["compare"] = list(study.series if study else plan.specs)
        if not parse_spec(keys["compare"][0]).algorithm.solves:
            keys.pop("algorithm", None)
    elif plan.solver:
        keys["solver"] = NO_SOLVER if page.unsolved else plan.solver
    keys |= _differing(page.view, USUAL_VIEW)
    if study:
        keys |= _differing(replace(study, measures=study.keys), StudyPlan())
        keys |= {"solver": study.solver} if study.solvers and not study.race else {}
    if plan.maze:
        keys["maze"] = maze_value(plan.maze)
    return keys


def maze_value(maze: Maze) -> Any:
    """Without its recipe, which may name files of this computer."""
    alone = replace(maze, recipe=None, solver_seed=maze.seed)
    return tomlkit.string("\n" + saved_text(alone), literal=True, multiline=True)


def view_keys(view: View, names: tuple[str, ...]) -> dict[str, Any]:
    """The keys for some of a view's fields, whatever their values."""
    return _differing(view, view, names)


def _differing(value: Any, usual: Any, always: tuple[str, ...] = ()) -> dict[str, Any]:
    keys = {}
    for name, option in options_of(value).items():
        given = getattr(value, name)
        if option.lesson_key and (name in always or given != getattr(usual, name)):
            given = list(given) if isinstance(given, tuple) else given
            keys[option.lesson_key] = option.spell(given) if given == math.inf else given
    return keys
