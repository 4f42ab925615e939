"""SVG and PDF, read back by an XML parser and by Poppler."""

import cmath
import io
import re
import shutil
import subprocess
from collections import Counter
from itertools import pairwise
from math import asin, ceil
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz.export.pictures import drawing
from mazeviz.render.theme import load_theme
from tests.support import as_networkx

THEME = load_theme("dark")
SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
RECIPES = {
    "square": {"size": (9, 7), "mud": 0.2},
    "hex": {"size": (8, 7), "shape": "hex", "mud": 0.2, "loops": 0.1},
    "triangle": {"size": (11, 6), "shape": "triangle", "mud": 0.2},
    "circle": {"size": 8, "shape": "circle", "mud": 0.2},
    "circle-farthest": {"size": 4, "shape": "circle", "ends": "farthest"},
    "word": {"size": (22, 14), "text": "Bo"},
    "word-in-rings": {"size": 10, "shape": "circle", "text": "8"},
    "cave": {"algorithm": "automaton:cave", "size": (24, 16), "mud": 0.1},
}
each_recipe = pytest.mark.parametrize("name", RECIPES)


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def output_of(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def solved(name, seed=3):
    maze = mazeviz.generate(seed=seed, **RECIPES[name])
    return maze, mazeviz.solve(maze, "bfs").path


def write(maze, path, solved=False, **options):
    mazeviz.save(maze, path, theme="dark", solver="bfs" if solved else None, force=True, **options)


def placing_of(path):
    """Where an SVG puts the grid's origin, and the size of a cell."""
    group = ElementTree.parse(path).find(f".//{SVG}path[@class='floor']/..")
    return map(float, re.findall(r"-?[\d.]+", group.get("transform")))


def read_svg(path, role):
    """The strokes of a role, each as points close together along it."""
    strokes = []
    for element in ElementTree.parse(path).iterfind(f".//{SVG}path[@class='{role}']"):
        here = None
        for letter, numbers in re.findall(r"([A-Z])([^A-Z]*)", element.get("d")):
            *bend, x, y = map(float, numbers.split())
            there = complex(x, y)
            if letter != "M":
                strokes.append(along(here, there, *bend))
            here = there
    return strokes


def along(here, there, radius=0, _same=0, _tilt=0, large=0, clockwise=0):
    shares = np.linspace(0, 1, ceil(abs(there - here) * 25) + 2)
    if not radius:
        return here + (there - here) * shares
    assert not large
    turn = 2 * asin(abs(there - here) / 2 / radius) * (1 if clockwise else -1)
    centre = (here * cmath.exp(1j * turn) - there) / (cmath.exp(1j * turn) - 1)
    return centre + (here - centre) * np.exp(1j * turn * shares)


def sides_of(maze):
    """The middle of each side of each cell, and what the maze has there."""
    grid, passages = maze.grid, as_networkx(maze)
    cells, sides = np.divmod(np.arange(grid.size * grid.sides), grid.sides)
    real = grid.inside[cells] & grid.has_side(cells, sides)
    cells, sides = cells[real], sides[real]
    x0, y0, x1, y1 = grid.side_ends(cells, sides)
    middle = complex(grid.width, grid.height) / 2
    points = (x0 + x1 + 1j * (y0 + y1)) / 2
    for cell, side, point, radius in zip(cells, sides, points, grid.side_radii(cells, sides)):
        if radius:
            point = middle + cmath.rect(abs(radius), cmath.phase(point - middle))
        other = grid.across(cell, side)
        if other < 0:
            yield point, "gap" if (cell, side) in maze.gaps else "rim"
        elif passages.has_edge(cell, other):
            yield point, "passage"
        else:
            yield point, "walls" if maze.floor[cell] or maze.floor[other] else "rock"


@each_recipe
def test_svg_has_a_line_on_every_wall_and_on_no_other_side(name, tmp_path):
    maze, _ = solved(name)
    write(maze, tmp_path / "maze.svg")
    for role in ("walls", "rim"):
        ink = np.concatenate(read_svg(tmp_path / "maze.svg", role))
        for point, kind in sides_of(maze):
            assert (np.abs(ink - point).min() < 0.05) == (kind == role)
    assert not read_svg(tmp_path / "maze.svg", "solution")


@each_recipe
@pytest.mark.parametrize("seed", range(3))
def test_the_solution_visits_its_cells_in_order_clear_of_the_walls(name, seed, tmp_path):
    (maze, solution), path = solved(name, seed), tmp_path / "maze.svg"
    write(maze, path, solved=True)
    route = np.concatenate(read_svg(path, "solution"))
    crossed = maze.grid.locate(route.real, route.imag).tolist()
    assert list(dict.fromkeys(crossed)) == solution
    walls = np.concatenate(read_svg(path, "walls") + read_svg(path, "rim"))
    clearance = min(np.abs(walls - point).min() for point in route[::4])
    assert clearance > (drawing.SOLUTION + drawing.WALL) / 2


@pytest.mark.parametrize("name", ["square", "triangle", "word", "cave"])
def test_no_straight_wall_continues_another(name, tmp_path):
    write(solved(name)[0], tmp_path / "maze.svg")
    for role in ("walls", "rim"):
        ends = Counter(
            (np.round(end, 2), round(np.angle(line[-1] - line[0], deg=True)) % 180)
            for line in read_svg(tmp_path / "maze.svg", role)
            for end in (line[0], line[-1])
        )
        assert max(ends.values()) == 1


def test_a_closed_round_rim_is_one_circle_of_true_arcs(tmp_path):
    write(solved("circle-farthest")[0], tmp_path / "maze.svg")
    rim = ElementTree.parse(tmp_path / "maze.svg").find(f".//{SVG}path[@class='rim']")
    assert re.fullmatch("MA{3,4}", "".join(re.findall("[A-Z]", rim.get("d"))))


def test_each_goal_has_a_star(tmp_path):
    maze = solved("square")[0].with_ends(0, (5, 20, 33))
    write(maze, tmp_path / "maze.svg")
    x, y, scale = placing_of(tmp_path / "maze.svg")
    uses = list(ElementTree.parse(tmp_path / "maze.svg").iter(f"{SVG}use"))
    stars = [use for use in uses if use.get(HREF) == uses[-1].get(HREF)]
    across, down = (np.array([float(star.get(axis)) for star in stars]) for axis in "xy")
    assert set(maze.grid.locate((across - x) / scale, (down - y) / scale).tolist()) == {5, 20, 33}


def rendered_pdf(maze, path):
    write(maze, path.with_suffix(".pdf"), solved=True)
    return output_of("pdftoppm", "-r", "180", path.with_suffix(".pdf"))


def rendered_svg(_, path):
    return output_of("rsvg-convert", "-z", "2.5", path)


@each_recipe
@pytest.mark.parametrize("band", [drawing.BAND, 17])
@pytest.mark.parametrize(
    "render",
    [
        pytest.param(rendered_pdf, marks=needs("pdftoppm")),
        pytest.param(rendered_svg, marks=needs("rsvg-convert")),
    ],
)
def test_a_viewer_shows_each_thing_in_its_colour(name, band, render, tmp_path, monkeypatch):
    monkeypatch.setattr(drawing, "BAND", band)
    maze, solution = solved(name)
    write(maze, path := tmp_path / "maze.svg", solved=True)
    picture = Image.open(io.BytesIO(render(maze, path))).convert("RGB")
    grid, (x, y, scale) = maze.grid, placing_of(path)

    def colour_at(point):
        pixel = (complex(x, y) + point * scale) * 2.5
        # The picture is cropped to the mask, so a cell outside it may be off the page.
        column, row = np.clip([pixel.real, pixel.imag], 1, np.subtract(picture.size, 2))
        return picture.getpixel((int(column), int(row)))

    expected = {"walls": THEME.wall, "rim": THEME.rim, "rock": THEME.solid}
    for point, kind in sides_of(maze):
        if kind in expected:
            assert colour_at(point) == expected[kind]
        else:
            assert colour_at(point) != (THEME.rim if kind == "gap" else THEME.wall)
    mud = np.zeros(grid.size, bool) if maze.mud is None else maze.mud
    for cell in set(range(grid.size)) - set(solution):
        ground = THEME.mud if mud[cell] else THEME.floor if maze.floor[cell] else THEME.solid
        centre = complex(*grid.centre(cell))
        assert colour_at(centre) == (ground if grid.inside[cell] else THEME.background)
        speck = centre + (0.6 + 0.7j) * 0.7 * grid.inradius
        assert not mud[cell] or colour_at(speck) != THEME.mud, "mud needs a pattern"
    assert colour_at(complex(*grid.centre(maze.start)) - 0.45 * grid.inradius) == THEME.start
    assert colour_at(complex(*grid.centre(maze.goals[0]))) == THEME.goal
    if grid.shape != "circle":
        for pair in pairwise(solution):
            assert colour_at(sum(complex(*grid.centre(cell)) for cell in pair) / 2) == THEME.path


@needs("pdfinfo")
@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (1, 5000)])
def test_pdf_pages_stay_within_the_limits_of_viewers(size, tmp_path):
    maze = mazeviz.generate(size=size, seed=1)
    write(maze, tmp_path / "maze.pdf", title="Title")
    facts = output_of("pdfinfo", tmp_path / "maze.pdf").decode()
    sides = re.search(r"Page size: +([\d.]+) x ([\d.]+)", facts).groups()
    assert all(3 <= float(side) <= 14_400 for side in sides)


TITLES = [
    ("=1+1 <b> & ]]> (a\\", "=1+1 <b> & ]]> (a\\"),
    ("Лабиринт → 5Б", "Лабиринт → 5Б"),
    ("one\x00two\n\x1bthree\u202e", "one two three"),
    ("wide words " * 18, ("wide words " * 18).strip()),
]


@pytest.mark.parametrize(("title", "shown"), TITLES)
def test_svg_titles_stay_text(title, shown, tmp_path):
    write(solved("square")[0], tmp_path / "maze.svg", title=title)
    lines = ElementTree.parse(tmp_path / "maze.svg").iter(f"{SVG}text")
    assert " ".join(line.text for line in lines) == shown


@needs("pdftotext")
@pytest.mark.parametrize(("title", "shown"), TITLES)
def test_pdf_titles_stay_text_and_on_the_page(title, shown, tmp_path):
    write(solved("square")[0], tmp_path / "maze.pdf", title=title)
    # pdftotext leaves out whatever lies off the page.
    assert output_of("pdftotext", tmp_path / "maze.pdf", "-").decode().split() == shown.split()


@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
@pytest.mark.parametrize(
    ("title", "cause"),
    [("迷路", "no letter '迷'"), ("\udc80", "no letter"), ("متاهة", "right"), ("a" * 201, "limit")],
    ids=["chinese", "undecodable", "arabic", "long"],
)
def test_a_title_that_cannot_be_set_is_refused(suffix, title, cause, tmp_path):
    with pytest.raises(mazeviz.BadInput, match=cause):
        write(solved("square")[0], tmp_path / f"maze{suffix}", title=title)
