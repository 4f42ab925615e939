"""Lessons: TOML files of pages. Nothing in a lesson is ever run as code."""

import json
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from mazeviz.analysis.measures import MEASURES
from mazeviz.files.opening import maze_from_text
from mazeviz.model.assets import ASSETS
from mazeviz.model.errors import BadInput, known
from mazeviz.model.recipe import Recipe
from mazeviz.playback.landmarks import LANDMARKS
from mazeviz.playback.plan import Lineup
from mazeviz.recording.tape import COLOURINGS
from mazeviz.running.catalogue import checked, is_student_file, parse_spec

BYTE_LIMIT, PAGE_LIMIT, CELL_LIMIT, RUN_LIMIT = 200_000, 100, 12_000, 5000
VIEWS = ("maze", "code", "arrays", "tree", "table", "histograms", "bias")
RECIPE_KEYS = {"word": "text"} | {
    key: key for key in ("size", "seed", "shape", "loops", "mud", "ends", "algorithm", "switches")
}
NUMBER = (int, float)
# The type of each key that is not part of the recipe.
KEYS: dict[str, Any] = {
    "title": str,
    "text": str,
    "compare": list,
    "solver": str,
    "maze": str,
    "view": str,
    "colour": str,
    "start": (str, int),
    "pause": (str, int),
    "predict": bool,
    "speed": NUMBER,
    "runs": int,
    "measures": list,
}


@dataclass(frozen=True)
class Page:
    lineup: Lineup
    title: str = ""
    text: str = ""
    view: str = "maze"
    colour: str = "plain"
    start: str | int = 0
    pause: str | int = "end"
    predict: bool = False
    speed: float = 10
    runs: int = 200
    measures: tuple[str, ...] = ("dead_ends", "depth")


@dataclass(frozen=True)
class Lesson:
    title: str
    summary: str
    pages: tuple[Page, ...]
    source: str = ""  # the name or path that opens it


@cache
def shipped_lessons() -> dict[str, Lesson]:
    """By name. The files are numbered to keep them in order."""
    paths = {
        path.stem.partition("-")[2]: path for path in sorted((ASSETS / "lessons").glob("*.toml"))
    }
    return {name: replace(read_lesson(path), source=name) for name, path in paths.items()}


def find_lesson(name: str) -> Lesson:
    if "." in name or len(Path(name).parts) > 1:
        return read_lesson(Path(name))
    return shipped_lessons()[known("lesson", name, shipped_lessons())]


def read_lesson(path: Path) -> Lesson:
    try:
        with path.open("rb") as file:
            data = file.read(BYTE_LIMIT + 1)
        if len(data) > BYTE_LIMIT:
            raise BadInput(f"it is over the limit of {BYTE_LIMIT:,} bytes for a lesson")
        return replace(parse_lesson(data.decode(json.detect_encoding(data))), source=str(path))
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise BadInput(f"{path}: it is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def parse_lesson(text: str) -> Lesson:
    try:
        top = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"it is not TOML: {error}") from None
    top = {known("key", key, ("title", "summary", "defaults", "page")): top[key] for key in top}
    pages, defaults = top.get("page"), top.get("defaults", {})
    if not isinstance(pages, list) or not pages or not all(isinstance(p, dict) for p in pages):
        raise BadInput("a lesson needs at least one [[page]]")
    if len(pages) > PAGE_LIMIT:
        raise BadInput(f"it is over the limit of {PAGE_LIMIT} pages")
    if not isinstance(defaults, dict):
        raise BadInput("key 'defaults' must be a table, [defaults]")
    for key in "title", "summary":
        if not isinstance(top.get(key, ""), str):
            raise BadInput(f"key {key!r} must be text in quotes")
    usual = _fields(defaults, "[defaults]")
    read = [
        _page(usual, _fields(page, f"page {n}"), f"page {n}") for n, page in enumerate(pages, 1)
    ]
    return Lesson(top.get("title", "Lesson"), top.get("summary", ""), tuple(read))


def _fields(table: dict[str, Any], where: str) -> dict[str, Any]:
    fields = {}
    for key, value in table.items():
        try:
            name = known("key", "colour" if key.lower() == "color" else key, [*KEYS, *RECIPE_KEYS])
            fields[name] = _value(name, value)
        except BadInput as error:
            raise BadInput(f"{where}, key {key[:40]!r}: {error}") from None
    return fields


def _spec(text: Any, solves: bool | None) -> str:
    if isinstance(text, str) and is_student_file(text):
        raise BadInput("a lesson never runs a Python file; name a built-in algorithm")
    return str(parse_spec(text, solves))


def _value(key: str, value: Any) -> Any:
    if key == "algorithm":
        return _spec(value, solves=False)
    if key in RECIPE_KEYS:
        recipe = Recipe(**{RECIPE_KEYS[key]: value})
        if key == "size" and max(recipe.size[0], 1) * recipe.size[1] > CELL_LIMIT:
            raise BadInput(f"a lesson's maze has at most {CELL_LIMIT:,} cells")
        return value
    if not isinstance(value, KEYS[key]) or isinstance(value, bool) != (key == "predict"):
        kinds = {str: "text in quotes", list: "a list in brackets", bool: "true or false"}
        raise BadInput(f"it must be {kinds.get(KEYS[key], 'a number')}, not {value!r:.40}")
    least, most = {"speed": (0.5, 500_000), "runs": (1, RUN_LIMIT)}.get(key, (0, 10**9))
    if isinstance(value, NUMBER) and not least <= value <= most:
        raise BadInput(f"it must be from {least:,} to {most:,}")
    if key in ("start", "pause") and isinstance(value, str):
        return known("moment", value, LANDMARKS)
    if key in ("compare", "measures") and not value:
        raise BadInput("the list is empty")
    readers: dict[str, Callable[[], Any]] = {
        "compare": lambda: [_spec(spec, None) for spec in value],
        "solver": lambda: _spec(value, solves=True),
        "maze": lambda: maze_from_text(value),
        "view": lambda: known("view", value, VIEWS),
        "colour": lambda: known("colour", value, COLOURINGS),
        "measures": lambda: tuple(dict.fromkeys(known("measure", m, MEASURES) for m in value)),
    }
    return readers[key]() if key in readers else value


def _page(defaults: dict[str, Any], own: dict[str, Any], where: str) -> Page:
    fields: dict[str, Any] = {"seed": 1}
    fields |= defaults | own
    if "compare" not in own and ("algorithm" in own or "solver" in own):
        fields.pop("compare", None)
    key = next((key for key in ("compare", "maze", "algorithm") if key in fields), "size")
    try:
        recipe = Recipe(
            **{name: fields.pop(key) for key, name in RECIPE_KEYS.items() if key in fields}
        )
        if recipe.grid().size > CELL_LIMIT:
            raise BadInput(f"a lesson's maze has at most {CELL_LIMIT:,} cells")
        specs, maze, solver = (fields.pop(key, None) for key in ("compare", "maze", "solver"))
        if specs:
            lineup = Lineup.compare(specs, recipe, maze)
        else:
            solvers = (solver or "backtrack",) if solver or maze else ()
            lineup = Lineup((maze or checked(recipe),), solvers, recipe.seed)
        page, key = Page(lineup, **fields), "view"
        _check_view(page)
        for key in "start", "pause":
            if getattr(page, key) == "difference" and lineup.panes < 2:
                raise BadInput("'difference' needs a comparison")
    except BadInput as error:
        raise BadInput(f"{where}, key {key!r}: {error}") from None
    return page


def _check_view(page: Page) -> None:
    origin = page.lineup.origins[0]
    grid = origin.grid() if isinstance(origin, Recipe) else origin.grid
    if page.view in ("histograms", "bias", "tree") and (
        page.lineup.skip_carving or not isinstance(origin, Recipe)
    ):
        raise BadInput(f"{page.view!r} needs generators")
    if page.view == "table" and page.lineup.panes < 2:
        raise BadInput("'table' needs a comparison")
    if page.view == "arrays" and (grid.shape != "square" or max(grid.columns, grid.rows) > 12):
        raise BadInput("'arrays' needs square cells, at most 12x12")
