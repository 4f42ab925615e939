"""Stills, coloured prints and paper: the three formats against each other and against the maze."""

import io
import re
from xml.etree import ElementTree

import networkx
import numpy as np
import pytest
from PIL import Image
from pygame import Rect

import mazeviz
from mazeviz.cli import main
from mazeviz.export.pictures.page import PageSize, write_drawing
from mazeviz.export.replay import Replay
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import single
from mazeviz.playback.view import View
from mazeviz.render.maze.cells.cell_colours import ramp_colour
from mazeviz.render.theme import load_theme
from tests.export.test_vectors import SVG, needs, output_of
from tests.support import as_networkx

DARK, PRINT = load_theme("dark"), load_theme("print")
SMALL = ["--size", "9x6", "--seed", "2"]
VIEWS = {
    "mouse": "make --step 20",
    "sets": "make -a kruskal --step 25 --shape triangle",
    "walk": "make -a wilson --step 30 --shape hex --colour order",
    "search": "make --solving-only --solver bfs --step 20 --mud 0.2 --walls thick",
    "hand": "make --solving-only --solver wall-follower --step 12 --shape circle --size 5",
    "cave": "make -a automaton:cave --size 24x16 --step 4",
    "endless": "make -a eller --endless --step 150",
    "compare": "compare --step 30",
    "race": "compare bfs dfs a-star",
    "trees": "compare --show tree",
    "poster": "make --colour distance --walls none --palette sunset",
}


def run(command, path, *more):
    name, *words = command.split()
    return main(
        [name, *words[: _specs(words)], *SMALL, *words[_specs(words) :], "-o", str(path), *more]
    )


def _specs(words):
    return next((at for at, word in enumerate(words) if word.startswith("-")), len(words))


def pixels_of(source):
    return np.asarray(Image.open(source).convert("RGB")).astype(int)


def has(pixels, colour):
    return (np.abs(pixels - colour).max(axis=2) <= 2).any()


def blurred(source, size):
    image = Image.open(source).convert("RGB")
    return np.asarray(image.resize((size[0] // 24, size[1] // 24), Image.Resampling.BOX)).astype(
        int
    )


@needs("pdftoppm")
@needs("rsvg-convert")
@pytest.mark.parametrize("name", VIEWS)
def test_the_three_formats_show_the_same_and_the_vectors_hold_no_pixels(name, tmp_path):
    png, svg, pdf = (tmp_path / f"a.{suffix}" for suffix in ("png", "svg", "pdf"))
    assert [run(VIEWS[name], path, "--theme", "dark") for path in (png, svg, pdf)] == [0, 0, 0]
    size = Image.open(png).size
    width = str(size[0])
    for rendered in (
        output_of("rsvg-convert", "-w", width, svg),
        output_of("pdftoppm", "-scale-to-x", width, "-scale-to-y", "-1", pdf),
    ):
        error = np.abs(blurred(io.BytesIO(rendered), size) - blurred(png, size)).max(axis=2)
        assert np.mean(error > 50) < 0.015
    assert ElementTree.parse(svg).find(f".//{SVG}image") is None
    assert len(output_of("pdfimages", "-list", pdf).splitlines()) == 2  # only the heading


@pytest.mark.parametrize("step", [1, 7, 15])
def test_a_still_of_a_search_shows_the_cells_explored_by_that_step(step, tmp_path):
    maze = mazeviz.generate(size=(9, 6), seed=2, ends="corners")
    options = {"solver": "bfs", "solving_only": True, "bare": True, "walls": "none"}
    mazeviz.save(maze, tmp_path / "a.png", step=step, theme="dark", **options)
    pixels = pixels_of(tmp_path / "a.png")
    rows, columns = (
        np.flatnonzero((pixels == DARK.floor).all(axis=2).any(axis)) for axis in (1, 0)
    )
    pitch = (max(columns) + 1 - pixels.shape[1] / 2) / 4.5
    xs = (pixels.shape[1] / 2 + (np.arange(9) - 4.3) * pitch).astype(int)
    ys = (pixels.shape[0] / 2 + (np.arange(6) - 2.85) * pitch).astype(int)
    explored = np.flatnonzero((pixels[np.ix_(ys, xs)] == DARK.explored).all(axis=2))
    moves = networkx.shortest_path_length(as_networkx(maze), maze.start)
    assert len(rows)
    assert sorted(moves[cell] for cell in explored) == sorted(moves.values())[:step]


def test_a_still_has_words_unless_it_is_bare(tmp_path):
    def words(*more):
        assert run("compare --step 12", tmp_path / "a.svg", "--force", *more) == 0
        return [text.text for text in ElementTree.parse(tmp_path / "a.svg").iter(f"{SVG}text")]

    assert {"Mouse with a stack", "Mouse with a queue", "Step 12", "<b> & co"} <= set(
        words("--title", "<b> & co")
    )
    assert words("--bare") == []


@pytest.mark.parametrize("colour", ["order", "depth", "distance"])
def test_save_colours_a_finished_maze_and_draws_its_path(colour, tmp_path):
    maze = mazeviz.generate(size=(12, 8), seed=3)
    mazeviz.save(maze, tmp_path / "a.png", solver="bfs", colour=colour, bare=True)
    pixels = pixels_of(tmp_path / "a.png")
    assert has(pixels, PRINT.path)
    assert has(pixels, ramp_colour(PRINT, 1))
    assert np.array_equal(mazeviz.load(tmp_path / "a.png").doors, maze.doors)


def test_a_poster_without_walls_is_only_the_palette(tmp_path):
    assert run("make --size 400x300 --colour distance --walls none --bare", tmp_path / "a.png") == 0
    middle = pixels_of(tmp_path / "a.png")[200:-200, 200:-200].reshape(-1, 3)
    ramp = np.array([ramp_colour(PRINT, share) for share in np.linspace(0, 1, 600)])
    found = np.unique(middle[::7], axis=0)
    assert len(found) > 50
    assert np.abs(found[:, None] - ramp).max(axis=2).min(axis=1).max() <= 2


def test_a_small_maze_is_large_and_black_on_white(tmp_path):
    assert run("make --size 4x4", tmp_path / "a.png") == 0
    pixels = pixels_of(tmp_path / "a.png")
    assert min(pixels.shape[:2]) >= 1000
    assert not np.ptp(pixels, axis=2).any()


def test_the_ends_of_a_large_print_glow_where_they_are(tmp_path):
    maze = mazeviz.generate(size=(200, 200), seed=1).with_ends(50 * 200 + 20, (150 * 200 + 170,))
    mazeviz.save(maze, tmp_path / "a.png")
    red, green, blue = np.moveaxis(pixels_of(tmp_path / "a.png"), 2, 0)
    for glow, place in (green - red > 60, (50, 20)), (red - blue > 60, (150, 170)):
        found = np.argwhere(glow)
        assert np.ptp(found, axis=0).min() > len(red) / 30
        pitch = len(red) // 212  # the margins are about 12 cells
        assert np.abs((found.mean(axis=0) - len(red) / 2) / pitch + 99.5 - place).max() < 1


@pytest.mark.parametrize("solver", [None, "bfs"])
@pytest.mark.parametrize("size", [(4, 4), (30, 20), (100, 70)])
def test_a_print_reopens_from_its_pixels_alone(size, solver, tmp_path):
    maze = mazeviz.generate(size=size, seed=2)
    mazeviz.save(maze, tmp_path / "a.png", solver=solver)
    Image.fromarray(np.asarray(Image.open(tmp_path / "a.png"))).save(tmp_path / "b.png")
    assert np.array_equal(mazeviz.load(tmp_path / "b.png").doors, maze.doors)


@needs("pdftoppm")
def test_fine_walls_do_not_blot_out_a_still(tmp_path):
    assert run("make --size 400x400 -a sidewinder --step end", tmp_path / "a.pdf") == 0
    assert pixels_of(io.BytesIO(output_of("pdftoppm", "-r", "50", tmp_path / "a.pdf"))).mean() > 235


def test_a_still_can_be_tiny(tmp_path):
    assert run("make --step 9 --resolution 16x16", tmp_path / "a.png") == 0
    assert Image.open(tmp_path / "a.png").size == (16, 16)


@needs("pdfinfo")
@pytest.mark.parametrize(
    ("command", "points"),
    [
        ("make --paper A4", (841.9, 595.3)),
        ("make --paper letter --size 10x30", (612, 792)),
        ("compare --paper a3", (1190.6, 841.9)),
    ],
)
def test_paper_sets_the_size_in_every_format(command, points, tmp_path):
    png, svg, pdf = (tmp_path / f"a.{suffix}" for suffix in ("png", "svg", "pdf"))
    assert [run(command, path) for path in (png, svg, pdf)] == [0, 0, 0]
    image, root = Image.open(png), ElementTree.parse(svg).getroot()
    for found in (
        re.search(r"size: +([\d.]+) x ([\d.]+)", output_of("pdfinfo", pdf).decode()).groups(),
        [root.get(side).removesuffix("pt") for side in ("width", "height")],
        np.divide(image.size, image.info["dpi"]) * 72,
    ):
        assert list(map(float, found)) == pytest.approx(points, abs=0.3)


def test_a_film_begins_at_its_step_and_can_be_bare(tmp_path):
    film = ["--resolution", "450x300", "--duration", "0.2", "--bare"]
    floors = []
    for step in "0", "30":
        assert run(f"make --step {step}", tmp_path / f"{step}.gif", *film) == 0
        pixels = pixels_of(tmp_path / f"{step}.gif")
        floors.append(has(pixels, DARK.floor))
        assert np.mean((pixels == DARK.background).all(axis=2)) < 0.4
    assert floors == [False, True]


@pytest.mark.parametrize(
    ("command", "suffix", "cause"),
    [
        ("make --step 9999", ".png", "step 9,999 is past the end: the last step is "),
        ("compare --step 9999", ".gif", "past the end"),
        ("make --step -1", ".png", "0 or more"),
        ("make --step 3 --show tree", ".svg", "still carving"),
        ("make --step 3", ".txt", "--step is for"),
        ("make --walls none", ".csv", "--walls is for"),
        ("make --paper a4", ".gif", "--paper is for"),
        ("make --paper a9", ".pdf", "unknown paper"),
        ("make --paper a4 --resolution 99x99", ".png", "drop one"),
        ("make --origin 9,0", ".png", "no cell 9,0"),
        ("make --origin 1,1 --colour depth", ".png", "--origin is for"),
        ("make --show code", ".png", "unknown show"),
        ("make -a eller --endless --step end", ".png", "needs a number"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(command, suffix, cause, tmp_path, capsys):
    assert run(command, tmp_path / f"a{suffix}") == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_last_step_is_not_past_the_end(tmp_path):
    maze = mazeviz.generate(size=(9, 6), seed=2)
    last = sum(event.step for event in mazeviz.events(size=(9, 6), seed=2))
    mazeviz.save(maze, tmp_path / "a.svg", step=last)
    with pytest.raises(mazeviz.BadInput, match=f"last step is {last}"):
        mazeviz.save(maze, tmp_path / "b.svg", step=last + 1)


def test_an_opened_maze_has_distances_but_no_order(tmp_path):
    mazeviz.save(mazeviz.generate(size=5, seed=1), tmp_path / "a.txt")
    maze = mazeviz.load(tmp_path / "a.txt")
    mazeviz.save(maze, tmp_path / "a.png", colour="distance", origin=(2, 2))
    assert has(pixels_of(tmp_path / "a.png"), ramp_colour(PRINT, 1))
    with pytest.raises(mazeviz.BadInput, match="not carved here"):
        mazeviz.save(maze, tmp_path / "b.png", colour="order")


@needs("pdftotext")
def test_any_drawings_make_the_pages_of_a_pdf(tmp_path):
    def page(step):
        def draw(p, rect):
            p.text(f"Page {step} 迷", (40, 40))
            replay = Replay(single(Recipe(size=5), None), View(step=step))
            list(replay.go_to(step))
            replay.draw(p, Rect(100, 100, 900, 700))

        return draw

    write_drawing(tmp_path / "a.pdf", [page(1), page(2)], PRINT, PageSize(paper="a4"))
    first, second, _ = output_of("pdftotext", tmp_path / "a.pdf", "-").decode().split("\f")
    assert ("Page 1 ?" in first, "Step 1" in first, "Step 2" in second) == (True, True, True)
