"""How a plan is shown."""

import math
import re
from dataclasses import dataclass
from typing import Any

from mazeviz.common.errors import BadInput, known
from mazeviz.common.options import (
    check_switch,
    check_text,
    check_whole,
    one_of,
    option,
    tidy,
)
from mazeviz.model.grid import Grid
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import check_place

SLOWEST, FASTEST = 0.5, 500_000.0  # steps a second; beyond is `math.inf`
COLOURINGS = {
    "plain": "Plain",
    "order": "Carving order",
    "depth": "Depth",
    "distance": "Distance",
    "region": "Regions",
}
PALETTES = ("meadow", "sunset", "ocean", "forest", "grey")
WALLS = {"none": 0.0, "thin": 0.45, "normal": 1.0, "thick": 2.2}  # times the usual thickness
LANDMARKS = ("dead-end", "jump", "difference", "carved", "end")
MAZE_SHOWS = ("maze", "tree")
SHOWS = (
    *MAZE_SHOWS,
    "code",
    "arrays",
    "results",
    "table",
    "histograms",
    "sweep",
    "bias",
)  # the rest are for lessons


def _check_step(name: str, step: Any) -> int | str:
    if isinstance(step, str):
        return known("moment", step, LANDMARKS)
    if check_whole(name, step) < 0:
        raise BadInput(f"{name} must be 0 or more, not {step}")
    return int(step)


def _parse_step(text: str) -> int | str:
    return int(text) if re.fullmatch(r"\s*[-+]?\d{1,18}\s*", text) else text


def _check_speed(name: str, speed: Any) -> float:
    try:
        number = math.inf if str(speed).strip().lower() == "max" else float(str(speed))
    except ValueError:
        number = 0
    if not number >= SLOWEST:
        raise BadInput(
            f"{name} {speed!r:.40} will not do; give {SLOWEST} or more steps a second, or max"
        )
    return number


def past_the_end(step: int, last: int) -> str:
    return f"step {step:,} is past the end: the last step is {last:,}"


@dataclass(frozen=True)
class View:
    """A step is a number, or the name of a landmark. A field that is None is left to whoever shows
    the view: the plan picks the colouring, and the window or the format picks the theme.
    """

    colour: str | None = option(
        None,
        one_of(COLOURINGS),
        "--colour --color",
        "|".join(COLOURINGS),
        "what the colour of a cell stands for",
        lesson_key="colour",
    )
    origin: tuple[int, int] | None = option(
        None,
        check_place,
        "--origin",
        "COL,ROW",
        "the cell that distance is measured from (default: the start)",
        spell=lambda place: "{},{}".format(*place),
        lesson_key="origin",
    )
    palette: str = option(
        PALETTES[0],
        one_of(PALETTES),
        "--palette",
        "|".join(PALETTES),
        "the colours of order, depth and distance",
        lesson_key="palette",
    )
    walls: str = option(
        "normal", one_of(WALLS), "--walls", "|".join(WALLS), "how thick", lesson_key="walls"
    )
    bare: bool = option(
        False,
        check_switch,
        "--bare",
        help="only the maze, with no words or panels",
        lesson_key="bare",
    )
    theme: str | None = option(
        None,
        check_text,
        "--theme",
        "dark|light|contrast|print",
        "print is black on white, for exports",
    )
    speed: float = option(
        15.0,
        _check_speed,
        "--speed",
        "N|max",
        "steps a second (default 15)",
        spell=lambda speed: "max" if speed == math.inf else f"{speed:g}",
        lesson_key="speed",
    )
    step: int | str = option(
        0,
        _check_step,
        "--step",
        "N",
        "begin at this step, or picture it; or one of " + ", ".join(LANDMARKS),
        parse=_parse_step,
        lesson_key="start",
    )
    stop: int | str | None = option(None, _check_step, lesson_key="pause")
    paused: bool = option(
        False, check_switch, "--paused", help="wait before the first step", lesson_key="wait"
    )
    stepwise: bool = option(False, check_switch, lesson_key="step_by_step")
    show: str = option(
        "maze",
        one_of(SHOWS),
        "--show",
        "|".join(MAZE_SHOWS),
        "a finished maze can unfold into its tree",
        lesson_key="view",
    )
    predict: bool = option(False, check_switch, lesson_key="predict")
    predict_steps: bool = option(False, check_switch, lesson_key="predict_every_step")

    def __post_init__(self) -> None:
        tidy(self)

    def origin_in(self, maze: Maze) -> int:
        return maze.grid.cell_at(*self.origin) if self.origin else maze.start

    def origin_refusal(self, grid: Grid, maze: Maze | None = None) -> str:
        """Why distance cannot be measured from the origin; empty if it can."""
        if self.origin is None:
            return ""
        try:
            cell = grid.cell_at(*self.origin)
        except BadInput as error:
            return f"the origin is outside the maze: {error}"
        is_open = (maze.floor if maze else grid.inside)[cell]
        return "" if is_open else f"the origin {grid.name(cell)} is not an open cell; choose one"
