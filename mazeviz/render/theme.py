"""Colours by role. The themes themselves are TOML files among the assets."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from mazeviz.common.assets import ASSETS
from mazeviz.common.errors import known

Colour = tuple[int, int, int]
THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
PRINT = "print"  # black on white, for exports only


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    # The window
    background: Colour
    panel: Colour
    control: Colour
    hover: Colour
    line: Colour
    text: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    warning: Colour
    # The maze
    wall: Colour
    rim: Colour
    solid: Colour
    floor: Colour
    ink: Colour
    mud: Colour
    start: Colour
    goal: Colour
    # Working state
    waiting: Colour
    on_waiting: Colour
    trail: Colour
    erased: Colour
    explored: Colour
    contour: Colour  # the darkest shade of a search's explored cells
    from_goal: Colour
    touched: Colour
    path: Colour
    dead: Colour
    # Source code
    keyword: Colour
    literal: Colour
    lit: Colour
    # Scales
    ramp: tuple[Colour, ...]
    sets: tuple[Colour, ...]
    series: tuple[Colour, ...]


def _colours(value: Any) -> Any:
    return tuple(bytes.fromhex(value[1:]) if isinstance(value, str) else map(_colours, value))


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "themes" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def ramps() -> dict[str, tuple[Colour, ...]]:
    """By the name of their palette. The first is the usual one."""
    return {name: _colours(ramp) for name, ramp in _read("palettes").items()}


@cache
def load_theme(name: str) -> Theme:
    name = known("theme", name, [*THEMES, PRINT])
    roles = _read(name)
    base = roles.pop("based_on", None)
    colours = {role: _colours(value) for role, value in roles.items()}
    if base:
        return replace(load_theme(base), name=name, **colours)
    return Theme(name, ramp=next(iter(ramps().values())), **colours)


@cache
def with_palette(theme: Theme, palette: str) -> Theme:
    ramp = ramps()[palette]
    return theme if ramp == theme.ramp else replace(theme, ramp=ramp)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other))
    return red, green, blue


def hex_code(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
