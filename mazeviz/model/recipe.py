"""Everything that determines a run."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from mazeviz.model.errors import BadInput, known
from mazeviz.model.grid import Grid
from mazeviz.model.rng import fresh_seed
from mazeviz.model.shapes import SHAPES, new_grid

ORDERS = ("stack", "queue", "random")
ENDS = {
    "edges": "Opposite edges",
    "one-edge": "One edge",
    "corners": "Corners",
    "farthest": "Farthest apart",
    "inside": "Both inside",
}
DEFAULT_SIZE = (30, 20)
UNSAID: Any = None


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
    matches = [re.fullmatch(r"\s*(\d{1,18}):(\w+)\s*", part) for part in text.split(",")]
    if not all(matches):
        raise BadInput(f"{text[:40]!r} is not a switch; write STEP:ORDER, such as 120:queue")
    return tuple((int(match[1]), match[2]) for match in matches if match)


def _whole(what: str, number: Any) -> int:
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise BadInput(f"{what} must be a whole number, not {number!r:.40}")
    return int(number)


def _size(size: Any) -> tuple[int, int]:
    if isinstance(size, str):
        return parse_size(size)
    pair = tuple(size) if isinstance(size, tuple | list) else (size, size)
    if len(pair) != 2:
        raise BadInput(f"size must be (columns, rows), not {size!r:.40}")
    return _whole("size", pair[0]), _whole("size", pair[1])


def _share(what: str, share: Any) -> float:
    if isinstance(share, bool) or not isinstance(share, Real) or share < 0 or not share <= 1:
        raise BadInput(f"{what} must be a number from 0 to 1, not {share!r:.40}")
    return float(share)


def _switches(switches: Any) -> tuple[tuple[int, str], ...]:
    if isinstance(switches, str):
        switches = parse_switches(switches)
    if not isinstance(switches, tuple | list) or not all(
        isinstance(switch, tuple | list) and len(switch) == 2 for switch in switches
    ):
        raise BadInput("switches must be pairs of a step and an order, such as (120, 'queue')")
    orders = {_whole("a step", step): known("frontier", order, ORDERS) for step, order in switches}
    if any(step < 0 for step in orders):
        raise BadInput("a frontier switch needs a step of 0 or more")
    return tuple(sorted(orders.items()))


@dataclass(frozen=True)
class Recipe:
    """Each field is checked and tidied here; `playback.catalogue.checked` fits them together."""

    algorithm: str = "mouse:stack"
    size: tuple[int, int] = UNSAID
    seed: int = field(default_factory=fresh_seed)
    shape: str = "square"
    loops: float = 0.0
    mud: float = 0.0
    ends: str = "edges"
    mask: str = ""
    text: str = ""
    # After so many steps, the frontier takes this order.
    switches: tuple[tuple[int, str], ...] = ()
    endless: bool = False

    def __post_init__(self) -> None:
        for name in ("algorithm", "mask", "text"):
            if not isinstance(getattr(self, name), str):
                raise BadInput(f"{name} must be text, not {getattr(self, name)!r:.40}")
        if not isinstance(self.endless, bool):
            raise BadInput(f"endless must be True or False, not {self.endless!r:.40}")
        if self.mask and self.text:
            raise BadInput("a maze has one silhouette; give a mask or a text, not both")
        usual = size_for(self.text) if self.text else DEFAULT_SIZE
        tidy = {
            "size": usual if self.size is UNSAID else _size(self.size),
            "seed": _whole("seed", self.seed),
            "shape": known("shape", self.shape, SHAPES),
            "loops": _share("loops", self.loops),
            "mud": _share("mud", self.mud),
            "ends": known("ends", self.ends, ENDS),
            "switches": _switches(self.switches),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)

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
