"""Everything that determines a run."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from mazeviz.common.errors import BadInput
from mazeviz.common.options import (
    arguments_of,
    check_share,
    check_switch,
    check_text,
    check_whole,
    one_of,
    option,
    path_argument,
    tidy,
)
from mazeviz.model.grid import Grid
from mazeviz.model.orders import check_order
from mazeviz.model.rng import fresh_seed
from mazeviz.model.shapes import SHAPES, new_grid
from mazeviz.model.shapes.square import COMPASS

ENDS = {
    "edges": "Opposite edges",
    "one-edge": "One edge",
    "corners": "Corners",
    "farthest": "Farthest apart",
    "inside": "Both inside",
}
DEFAULT_SIZE = (30, 20)
Place = tuple[int, int]  # a column and a row


def parse_size(text: str) -> tuple[int, int]:
    """Columns and rows from `30x20`, `30 × 20` or `30`."""
    match = re.fullmatch(r"\s*(\d{1,18})\s*(?:[x×х*]\s*(\d{1,18})\s*)?", text, re.IGNORECASE)
    if not match:
        raise BadInput(f"{text[:40]!r} is not a size; write COLSxROWS, such as 30x20")
    return int(match[1]), int(match[2] or match[1])


def size_for(text: str) -> tuple[int, int]:
    """A field in which a word can be read."""
    return max(DEFAULT_SIZE[0], min(18 * len(text.strip()), 300)), 24


def parse_switches(text: str) -> tuple[tuple[int, str], ...]:
    """Frontier switches from `120:queue,300:stack`."""
    matches = [re.fullmatch(r"\s*(\d{1,18}):(.+)", part) for part in text.split(",")]
    if not all(matches):
        raise BadInput(f"{text[:40]!r} is not a switch; write STEP:ORDER, such as 120:queue")
    return tuple((int(match[1]), match[2]) for match in matches if match)


def check_place(name: str, place: Any) -> Place:
    """A cell's column and row, from a pair or from text such as `3,4`."""
    if isinstance(place, str):
        if not (match := re.fullmatch(r"\s*\(?(\d{1,9})\s*[,;]\s*(\d{1,9})\)?\s*", place)):
            raise BadInput(f"{place[:40]!r} is not a cell; write COL,ROW, such as 0,0")
        return int(match[1]), int(match[2])
    if not isinstance(place, tuple | list) or len(place) != 2:
        raise BadInput(f"the {name} must be (column, row), not {place!r:.40}")
    return check_whole(f"the {name}'s column", place[0]), check_whole(f"the {name}'s row", place[1])


def check_compass(name: str, order: Any) -> str:
    """The order in which neighbours are tried, such as NESW; empty if it is not fixed."""
    letters = re.sub(r"[\s,]", "", check_text(name, order)).upper()
    if letters and sorted(letters) != sorted(COMPASS):
        raise BadInput(
            f"{order[:40]!r} is not an order of neighbours; give N, E, S and W once each, "
            "such as NESW"
        )
    return letters


def order_refusal(shape: str) -> str:
    """Why the neighbours of such cells have no fixed order; empty if they can have one."""
    if SHAPES[shape].rectilinear:
        return ""
    return f"an order of N, E, S and W needs square cells, not the {shape} shape"


def _end_option(name: str) -> Any:
    return option(
        None,
        check_place,
        f"--{name}",
        "COL,ROW",
        f"put the {name} here; 0,0 is the top left",
        spell=lambda place: "{},{}".format(*place),
        lesson_key=f"{name}_cell",
    )


def check_size(name: str, size: Any) -> tuple[int, int]:
    if isinstance(size, str):
        return parse_size(size)
    pair = tuple(size) if isinstance(size, tuple | list) else (size, size)
    if len(pair) != 2:
        raise BadInput(f"{name} must be (columns, rows), not {size!r:.40}")
    return check_whole(name, pair[0]), check_whole(name, pair[1])


def _check_switches(name: str, switches: Any) -> tuple[tuple[int, str], ...]:
    if isinstance(switches, str):
        switches = parse_switches(switches)
    if not isinstance(switches, tuple | list) or not all(
        isinstance(switch, tuple | list) and len(switch) == 2 for switch in switches
    ):
        raise BadInput(f"{name} must be pairs of a step and an order, such as (120, 'queue')")
    orders = {check_whole("a step", at): check_order(order) for at, order in switches}
    if any(step < 0 for step in orders):
        raise BadInput("a frontier switch needs a step of 0 or more")
    return tuple(sorted(orders.items()))


@dataclass(frozen=True)
class Recipe:
    """Each field is checked and tidied here; `running.catalogue.checked` fits them together."""

    algorithm: str = option(
        "mouse:stack",
        check_text,
        "-a --algorithm",
        "SPEC",
        "a generator from `mazeviz list`, or a .py file (default mouse:stack)",
        spell=path_argument,
        lesson_key="algorithm",
    )
    size: tuple[int, int] = option(
        None,
        check_size,
        "--size",
        "COLSxROWS",
        "default 30x20; a circle has ROWS rings",
        spell=lambda size: "{}x{}".format(*size),
        lesson_key="size",
    )
    seed: int = option(
        fresh_seed,
        check_whole,
        "--seed",
        "N",
        "default: a fresh one, which is shown",
        parse=int,
        lesson_key="seed",
    )
    shape: str = option(
        "square", one_of(SHAPES), "--shape", "|".join(SHAPES), "of the cells", lesson_key="shape"
    )
    loops: float = option(
        0.0,
        check_share,
        "--loops",
        "0..1",
        "extra walls to eat, for each cell",
        parse=float,
        lesson_key="loops",
    )
    braid: float = option(
        0.0,
        check_share,
        "--braid",
        "0..1",
        "the share of dead ends that are opened into loops",
        parse=float,
        lesson_key="braid",
    )
    mud: float = option(
        0.0,
        check_share,
        "--mud",
        "0..1",
        "the share of cells that cost more to enter",
        parse=float,
        lesson_key="mud",
    )
    ends: str = option(
        "edges", one_of(ENDS), "--ends", "|".join(ENDS), "default edges", lesson_key="ends"
    )
    start: Place | None = _end_option("start")
    goal: Place | None = _end_option("goal")
    order: str = option(
        "",
        check_compass,
        "--order",
        "NESW",
        "try neighbours in this order of north, east, south and west, not at random",
        lesson_key="order",
    )
    first: Place | None = option(
        None,
        check_place,
        "--first",
        "COL,ROW",
        "begin carving in this cell",
        spell=lambda place: "{},{}".format(*place),
        lesson_key="first_cell",
    )
    mask: str = option("", check_text, "--mask", "IMAGE", "carve inside its dark or opaque part")
    text: str = option("", check_text, "--text", "WORD", "carve inside a word", lesson_key="word")
    switches: tuple[tuple[int, str], ...] = option(
        (),
        _check_switches,
        "--switch",
        "STEP:ORDER,...",
        "change the frontier after so many steps",
        spell=lambda switches: ",".join(f"{step}:{order}" for step, order in switches),
        lesson_key="switches",
    )
    endless: bool = option(False, check_switch, "--endless", help="scroll for ever, row by row")

    def __post_init__(self) -> None:
        tidy(self)
        if self.mask and self.text:
            raise BadInput("a maze has one silhouette; give a mask or a text, not both")
        if self.size is None:
            object.__setattr__(self, "size", size_for(self.text) if self.text else DEFAULT_SIZE)

    def arguments(self, with_algorithm: bool = True) -> list[str]:
        """The size and the seed, and whatever else is not the default, as command-line words."""
        always = ("size", "seed", "algorithm") if with_algorithm else ("size", "seed")
        return arguments_of(self, Recipe(self.algorithm, seed=0), always)

    def grid(self) -> Grid:
        try:
            changed = Path(self.mask).stat().st_mtime_ns if self.mask else 0
        except (OSError, ValueError):
            raise BadInput(f"cannot find mask {self.mask}; check the path") from None
        return _grid(self.shape, self.size, self.mask, self.text, changed)


@lru_cache(maxsize=2)
def _grid(shape: str, size: tuple[int, int], mask: str, text: str, _changed: int) -> Grid:
    grid = new_grid(shape, *size)
    if not (mask or text):
        return grid
    from mazeviz.model.shapes.mask import (
        masked,
        picture_silhouette,
        text_silhouette,
    )  # loads Pillow

    return masked(grid, picture_silhouette(mask) if mask else text_silhouette(text))
