from itertools import combinations

import numpy as np
import pytest

from mazeviz.render.maze.cells.cell_colours import SHADES, contour_colour
from mazeviz.render.theme import PRINT, THEMES, load_theme

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
TEXT = {
    "background": ["text", "muted", "accent", "warning"],
    "panel": ["text", "muted", "accent", "warning", "keyword", "literal"],
    "control": ["text", "muted"],
    "hover": ["text", "muted"],
    "lit": ["text", "muted", "keyword", "literal"],
    "accent": ["on_accent"],
    "waiting": ["on_waiting"],
    "floor": ["ink"],
    "explored": ["ink"],
}
# Roles that can be in one picture together and have to be told apart.
TOGETHER = [
    ["floor", "solid", "waiting", "trail"],
    ["floor", "path", "dead", "wall"],
    ["solid", "explored", "mud", "waiting"],
    ["floor", "from_goal", "waiting"],
    ["wall", "touched", "explored"],
]


def linear(colour):
    values = np.array(colour) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(*colours):
    low, high = sorted(TO_XYZ[1] @ linear(colour) for colour in colours)
    return (high + 0.05) / (low + 0.05)


def lab(colour, vision):
    xyz = TO_XYZ @ np.clip(np.array(VISION[vision]) @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", list(map(load_theme, THEMES)), ids=list(THEMES))
def test_text_meets_wcag_aa(theme):
    pairs = [(getattr(theme, a), getattr(theme, b), f"{b} on {a}") for a in TEXT for b in TEXT[a]]
    pairs += [(ground, theme.ink, "a set's number") for ground in theme.sets]
    pairs += [(ground, (255, 255, 255), "a path entry") for ground in (theme.path, theme.trail)]
    assert [what for ground, ink, what in pairs if contrast(ground, ink) < 4.5] == []


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("theme", list(map(load_theme, THEMES)), ids=list(THEMES))
def test_colours_stay_apart_under_colour_blindness(theme, vision):
    def apart(a, b):
        return np.linalg.norm(lab(a, vision) - lab(b, vision))

    pairs = [pair for roles in TOGETHER for pair in combinations(roles, 2)]
    assert [(a, b) for a, b in pairs if apart(getattr(theme, a), getattr(theme, b)) < 20] == []
    assert apart(theme.floor, theme.explored) > 10
    assert apart(theme.ramp[0], theme.ramp[-1]) > 40
    assert apart(*theme.series[:2]) > 20
    assert min(contrast(theme.wall, ground) for ground in (theme.floor, *theme.ramp)) > 3


@pytest.mark.parametrize("theme", list(map(load_theme, [*THEMES, PRINT])), ids=[*THEMES, PRINT])
def test_walls_stand_out_from_every_contour_of_a_search(theme):
    shades = [contour_colour(theme, shade) for shade in range(SHADES)]
    assert min(contrast(theme.wall, shade) for shade in shades) > 3
    assert contrast(shades[0], shades[-1]) > 1.5
