"""Lessons: TOML files of pages. Nothing in a lesson is ever run as code."""

import json
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mazeviz.analysis.studies.study_plan import SWEEPS, StudyPlan
from mazeviz.common.assets import ASSETS
from mazeviz.common.errors import BadInput, known
from mazeviz.common.options import check_switch, check_text, check_whole, options_of
from mazeviz.files.draft import with_ends_at
from mazeviz.lessons.mazes import MazeReader
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe
from mazeviz.model.shapes import SHAPES
from mazeviz.playback.plan import Plan, SolvePlan, comparison, single
from mazeviz.playback.view import View
from mazeviz.running.catalogue import DEFAULT_SOLVER, checked, is_student_file, parse_spec

BYTE_LIMIT, PAGE_LIMIT, CELL_LIMIT, RUN_LIMIT = 2_000_000, 100, 12_000, 5000
TOO_LONG = f"the lesson is over the limit of {BYTE_LIMIT:,} bytes"
VERSION = 2  # a lesson that names none has version 1
TOP_KEYS = ("version", "title", "summary", "defaults", "page")
NO_SOLVER = "none"
CHARTS = ("histograms", "sweep", "bias")
USUAL_VIEW = View(colour="plain", speed=10, stop="end")


def _spec(text: Any, solves: bool | None) -> str:
    if isinstance(text, str) and is_student_file(text):
        raise BadInput("a lesson never runs a Python file; name a built-in algorithm")
    return str(parse_spec(text, solves))


def _check_list(name: str, items: Any) -> list[Any]:
    if not isinstance(items, list):
        raise BadInput(f"{name} must be a list in brackets, not {items!r:.40}")
    if not items:
        raise BadInput("the list is empty")
    return items


def _check_measures(name: str, keys: Any) -> Any:
    return options_of(StudyPlan)["measures"].check(name, _check_list(name, keys))


def _check_runs(name: str, runs: Any) -> int:
    if not 1 <= check_whole(name, runs) <= RUN_LIMIT:
        raise BadInput(f"{name} must be from 1 to {RUN_LIMIT:,}")
    return int(runs)


def _keys_of(table: type) -> dict[str, str]:
    """A table's fields by their keys in a lesson."""
    return {each.lesson_key: name for name, each in options_of(table).items() if each.lesson_key}


RECIPE_KEYS, VIEW_KEYS, STUDY_KEYS = _keys_of(Recipe), _keys_of(View), _keys_of(StudyPlan)
# How the value of each key is checked.
CHECKS: dict[str, Callable[[str, Any], Any]] = {
    **{key: options_of(Recipe)[name].check for key, name in RECIPE_KEYS.items()},
    **{key: options_of(View)[name].check for key, name in VIEW_KEYS.items()},
    **{key: options_of(StudyPlan)[name].check for key, name in STUDY_KEYS.items()},
    "title": check_text,
    "text": check_text,
    "algorithm": lambda _, spec: _spec(spec, solves=False),
    "solver": lambda _, spec: spec if spec == NO_SOLVER else _spec(spec, solves=True),
    "compare": lambda name, specs: [_spec(spec, None) for spec in _check_list(name, specs)],
    "maze": check_text,
    "defaults": check_switch,
    "cover": check_switch,
    "runs": _check_runs,
    "measures": _check_measures,
}


@dataclass(frozen=True)
class Page:
    plan: Plan
    view: View
    title: str = ""
    text: str = ""
    study: StudyPlan | None = None  # if the page shows charts
    cover: bool = False  # its picture is on the lesson's card
    unsolved: bool = False  # only its maze is shown, and the plan's solver never starts


@dataclass(frozen=True)
class Lesson:
    title: str
    summary: str
    pages: tuple[Page, ...]
    text: str  # of its file
    maze_files: tuple[tuple[str, Maze], ...] = ()  # those that it names
    source: str = ""  # the name or path that opens it


@cache
def shipped_lessons() -> dict[str, Lesson]:
    """By name. The files are numbered to keep them in order."""
    paths = sorted((ASSETS / "lessons").glob("*.toml"))
    named = {path.stem.partition("-")[2]: path for path in paths}
    return {name: replace(read_lesson(path), source=name) for name, path in named.items()}


def find_lesson(name: str) -> Lesson:
    if "." in name or len(Path(name).parts) > 1:
        return read_lesson(Path(name))
    return shipped_lessons()[known("lesson", name, shipped_lessons())]


def lesson_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(BYTE_LIMIT + 1)
        if len(data) > BYTE_LIMIT:
            raise BadInput(f"{path}: {TOO_LONG}")
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n")
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise BadInput(f"{path}: it is not UTF-8 or UTF-16 text; save it as UTF-8") from None


def read_lesson(path: Path) -> Lesson:
    text = lesson_text(path)
    try:
        return replace(parse_lesson(text, path.parent), source=str(path))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def parse_lesson(text: str, folder: Path | None = None, may_be_empty: bool = False) -> Lesson:
    """Pages may name the maze files in `folder`."""
    if len(text.encode(errors="replace")) > BYTE_LIMIT:
        raise BadInput(TOO_LONG)
    try:
        top = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"it is not TOML: {error}") from None
    version = check_whole("the version", {k.lower(): top[k] for k in top}.get("version", 1))
    if not 1 <= version <= VERSION:
        raise BadInput(f"this mazeviz knows lessons of version 1 and {VERSION}, not {version}")
    top = {known("key", key, TOP_KEYS): top[key] for key in top}
    pages, defaults = top.get("page", []), top.get("defaults", {})
    are_tables = isinstance(pages, list) and all(isinstance(page, dict) for page in pages)
    if not are_tables or not (pages or may_be_empty):
        raise BadInput("a lesson needs at least one [[page]]")
    if len(pages) > PAGE_LIMIT:
        raise BadInput(f"the lesson is over the limit of {PAGE_LIMIT} pages")
    if not isinstance(defaults, dict):
        raise BadInput("key 'defaults' must be a table, [defaults]")
    for key in "title", "summary":
        if not isinstance(top.get(key, ""), str):
            raise BadInput(f"key {key!r} must be text in quotes")
    mazes = MazeReader(folder, version)
    usual = _fields(defaults, "[defaults]", mazes)
    read = [_page(usual, page, f"page {n}", mazes) for n, page in enumerate(pages, 1)]
    files = tuple(mazes.files.items())
    return Lesson(top.get("title", "Lesson"), top.get("summary", ""), tuple(read), text, files)


def _fields(table: dict[str, Any], where: str, mazes: MazeReader) -> dict[str, Any]:
    fields = {}
    for key, value in table.items():
        try:
            name = known("key", "colour" if key.lower() == "color" else key, CHECKS)
            checked_value = CHECKS[name](name, value)
            fields[name] = mazes.read(checked_value) if name == "maze" else checked_value
        except BadInput as error:
            raise BadInput(f"{where}, key {key[:40]!r}: {error}") from None
    return fields


def _take(fields: dict[str, Any], keys: dict[str, str]) -> dict[str, Any]:
    return {name: fields.pop(key) for key, name in keys.items() if key in fields}


def _page(defaults: dict[str, Any], table: dict[str, Any], where: str, mazes: MazeReader) -> Page:
    own = _fields(table, where, mazes)
    defaults = defaults if own.get("defaults", True) else {}
    fields: dict[str, Any] = {"seed": 1, **defaults, **own}
    fields.pop("defaults", None)
    if "compare" not in own and ("algorithm" in own or "solver" in own):
        fields.pop("compare", None)
    key = "size"  # the key that an error names
    try:
        recipe = Recipe(**_take(fields, RECIPE_KEYS))
        _check_cells(recipe.shape, recipe.size)
        key = next((key for key in ("compare", "maze", "algorithm") if key in defaults | own), key)
        specs, maze, solver = (fields.pop(key, None) for key in ("compare", "maze", "solver"))
        unsolved = solver == NO_SOLVER and bool(maze) and not specs
        solver = None if solver == NO_SOLVER else solver
        if maze:
            maze = _with_given_ends(maze, recipe)
        if specs and len(specs) == 1 and fields.get("view") in CHARTS:
            plan = _plan_of_one_series(specs[0], recipe, maze)
        elif specs:
            plan = comparison(specs, recipe, maze)
        elif maze:
            plan = single(recipe, solver or DEFAULT_SOLVER, maze)
        else:
            plan = single(checked(recipe), solver)
        view, key = replace(USUAL_VIEW, **_take(fields, VIEW_KEYS)), "view"
        _check_show(plan, view.show)
        study = _study(plan, view.show, solver, _take(fields, STUDY_KEYS))
        if plan.panes < 2 and "difference" in (view.step, view.stop):
            key = "start" if view.step == "difference" else "pause"
            raise BadInput("'difference' needs a comparison")
    except BadInput as error:
        raise BadInput(f"{where}, key {key!r}: {error}") from None
    # A table or a carving's tree needs the finished run, unless the page waits at its own step.
    if view.show == "table" or (view.show == "tree" and plan.recipes and not view.paused):
        view = replace(view, step="end")
    if unsolved:
        view = replace(view, step=0, stop=0, show="maze")
    return Page(plan, view, study=study, unsolved=unsolved, **fields)


def _plan_of_one_series(spec: str, recipe: Recipe, maze: Maze | None) -> Plan:
    if parse_spec(spec).algorithm.solves:
        return SolvePlan(checked(recipe), (spec,), maze)
    return single(checked(replace(recipe, algorithm=spec)), None, maze)


def _study(plan: Plan, show: str, solver: str | None, fields: dict[str, Any]) -> StudyPlan | None:
    if show not in CHARTS:
        return None
    if plan.maze:
        raise BadInput(f"{show!r} needs generators, not one given maze")
    if show == "sweep":
        fields = {"sweep": "dial"} | fields
    else:  # a sweep in [defaults] is meant for other pages
        fields |= {"sweep": "", "points": ()}
    dead_ends = "dead_end_share" if show == "sweep" else "dead_ends"
    measures = (dead_ends, "depth") if plan.recipes else ("explored", "path_length")
    fields.setdefault("measures", measures)
    if fields["sweep"] == "size":
        for side in fields.get("points") or SWEEPS["size"]:
            _check_cells(plan.recipe.shape, (side, side))
    solver = solver or DEFAULT_SOLVER
    return StudyPlan(plan.recipe, plan.specs, solver=solver, bias=show == "bias", **fields)


def _check_cells(shape: str, size: tuple[int, int]) -> None:
    if SHAPES[shape].count(*size) > CELL_LIMIT:
        raise BadInput(f"a lesson's maze has at most {CELL_LIMIT:,} cells")


@lru_cache(maxsize=PAGE_LIMIT)  # so that a page that is read again has the very same maze
def _with_given_ends(maze: Maze, recipe: Recipe) -> Maze:
    maze = maze.with_order(recipe.order) if recipe.order else maze
    return with_ends_at(maze, recipe.start, recipe.goal)


def _check_show(plan: Plan, show: str) -> None:
    grid = plan.grid
    if show == "bias" and not plan.recipes:
        raise BadInput("'bias' needs generators")
    if show == "tree" and not (plan.recipes or plan.searches):
        raise BadInput("'tree' needs generators or searches")
    if show in ("table", "results") and plan.panes < 2:
        raise BadInput(f"{show!r} needs a comparison")
    if show == "arrays" and (not grid.rectilinear or max(grid.columns, grid.rows) > 12):
        raise BadInput("'arrays' needs square cells, at most 12x12")
