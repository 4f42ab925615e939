"""Worksheets, read back by Poppler."""

import io
import re
import shutil
import subprocess

import networkx
import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz.export.sheets.class_set import class_set
from mazeviz.export.sheets.worksheet import write_worksheets
from mazeviz.model.recipe import Recipe
from tests.support import as_networkx, run_command

poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
SMALL = Recipe(size=(10, 8), seed=5)


def output_of(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def pages_of(path):
    return output_of("pdftotext", "-raw", path, "-").decode().split("\f")[:-1]


def fewest_moves(maze):
    return networkx.shortest_path_length(as_networkx(maze), maze.start, maze.goals[0])


def chosen(recipe, count):
    choosing = class_set(recipe, count)
    while True:
        try:
            next(choosing)
        except StopIteration as stop:
            return stop.value


@poppler
def test_a_class_gets_different_mazes_of_equal_difficulty_and_a_key(tmp_path):
    path, title = tmp_path / "class.pdf", "=5Б <maze> & co"
    shares = list(write_worksheets(Recipe(seed=7), path, 30, title))
    assert shares == sorted(shares) and shares[0] >= 0 and shares[-1] == 1
    pages = pages_of(path)
    sheets, key = pages[:30], pages[30:]
    assert all(title in sheet and "Name" in sheet and "moves" not in sheet for sheet in sheets)
    assert all("Answer key" in page for page in key)
    seeds = [int(re.search(r"Seed (\d+)", sheet)[1]) for sheet in sheets]
    mazes = [mazeviz.generate(seed=seed) for seed in seeds]
    moves = [fewest_moves(maze) for maze in mazes]
    assert len({maze.passages().tobytes() for maze in mazes}) == 30
    assert max(moves) <= 1.1 * min(moves)
    answers = re.findall(r"No\. (\d+)\s+Seed (\d+) · (\d+) moves", "".join(key))
    assert [tuple(map(int, row)) for row in answers] == list(zip(range(1, 31), seeds, moves))


@poppler
def test_with_mud_the_shortest_way_is_still_the_one_of_fewest_moves(tmp_path):
    recipe = {"size": (10, 8), "loops": 0.3, "mud": 0.4}
    list(write_worksheets(Recipe(seed=1, **recipe), tmp_path / "class.pdf", 8))
    text = "".join(pages_of(tmp_path / "class.pdf"))
    assert text.count("Find the shortest way") == 8
    answers = re.findall(r"Seed (\d+) · (\d+) moves", text)
    assert len(answers) == 8
    for seed, moves in answers:
        assert int(moves) == fewest_moves(mazeviz.generate(seed=int(seed), **recipe))


@poppler
@pytest.mark.parametrize(("per_page", "shape"), [(1, "square"), (4, "circle"), (6, "hex")])
@pytest.mark.parametrize("mud", [0, 0.3])
def test_mud_is_explained_on_each_sheet_and_in_the_key(tmp_path, per_page, shape, mud):
    recipe = Recipe(size=(8, 8), seed=1, shape=shape, mud=mud)
    list(write_worksheets(recipe, tmp_path / "class.pdf", per_page, per_page=per_page))
    sheets, key = (page.count("Mud: you may cross it") for page in pages_of(tmp_path / "class.pdf"))
    assert (sheets, key) == ((per_page, 1) if mud else (0, 0))


def test_mud_does_not_lower_the_limit_of_size(tmp_path):
    recipe = Recipe(size=(55, 39), seed=1, mud=0.2)
    assert list(write_worksheets(recipe, tmp_path / "class.pdf", 1, per_page=6))[-1] == 1


@poppler
def test_the_printed_maze_is_the_one_that_its_seed_gives(tmp_path):
    path = tmp_path / "class.pdf"
    list(write_worksheets(Recipe(size=(10, 8), seed=5, ends="corners"), path, 3))
    for number, text in enumerate(pages_of(path)[:3], 1):
        seed = int(re.search(r"Seed (\d+)", text)[1])
        maze = mazeviz.generate(size=(10, 8), seed=seed, ends="corners")
        page = output_of(
            "pdftoppm", "-gray", "-r", "72", "-f", f"{number}", "-l", f"{number}", path
        )
        ink = np.asarray(Image.open(io.BytesIO(page))) < 100
        # Only the outer wall has upright lines this long.
        upright = np.flatnonzero(ink.sum(axis=0) > 0.9 * ink.sum(axis=0).max())
        left, right = upright[0] + 3, upright[-1] - 3
        bottom = np.flatnonzero(ink[:, left:right].all(axis=1))[-1]
        cell = (right - left) / 10
        top = bottom - 3 - 8 * cell
        seen = {
            (row * 10 + column, (row + down) * 10 + column + across)
            for across, down in [(1, 0), (0, 1)]
            for row in range(8 - down)
            for column in range(10 - across)
            if not ink[
                round(top + (row + 0.5 + down / 2) * cell),
                round(left + (column + 0.5 + across / 2) * cell),
            ]
        }
        assert seen == set(map(tuple, maze.passages().tolist()))


@poppler
@pytest.mark.parametrize(
    ("paper", "sides", "per_page", "shape", "names"),
    [
        ("a4", [595, 842], 1, "hex", [1] * 7),
        ("letter", [612, 792], 2, "triangle", [2, 2, 2, 1]),
        ("a4", [595, 842], 4, "circle", [4, 3]),
        ("letter", [612, 792], 6, "square", [6, 1]),
    ],
)
def test_paper_and_mazes_to_a_page(paper, sides, per_page, shape, names, tmp_path):
    path, title = tmp_path / "class.pdf", "wide words " * 18
    list(
        write_worksheets(Recipe(size=(8, 6), seed=1, shape=shape), path, 7, title, paper, per_page)
    )
    pages = pages_of(path)
    assert [page.count("Name") for page in pages] == [*names, 0, 0]
    assert [page.count("words") for page in pages] == [18 * n for n in [*names, 1, 1]]
    size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", output_of("pdfinfo", path).decode())
    assert sorted(round(float(side)) for side in size.groups()) == sides


def test_one_worksheet_is_the_recipes_own_maze():
    assert [maze.seed for maze in chosen(SMALL, 1)] == [SMALL.seed]


def test_tiny_mazes_never_repeat():
    mazes = chosen(Recipe(size=(3, 3), seed=1), 25)
    assert len({maze.passages().tobytes() for maze in mazes}) == 25


def test_unsolvable_mazes_are_passed_over():
    recipe = {"algorithm": "no-gnaw:stack", "size": (5, 5)}
    mazes = chosen(Recipe(seed=1, **recipe), 6)
    assert len(mazes) == 6 and all(fewest_moves(maze) for maze in mazes)
    passed = [mazeviz.generate(seed=seed, **recipe) for seed in range(1, mazes[-1].seed)]
    assert not all(maze.solvable for maze in passed)


@pytest.mark.parametrize(
    ("size", "cause"), [((2, 2), "only 4 different mazes"), ((1, 1), "no maze with a path")]
)
def test_a_size_with_too_few_mazes_is_refused(size, cause):
    with pytest.raises(mazeviz.BadInput, match=cause):
        chosen(Recipe(size=size, seed=1, ends="corners"), 5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"count": 0}, "from 1 to 500"),
        ({"count": 501}, "from 1 to 500"),
        ({"paper": "a3"}, "unknown paper"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"title": "迷"}, "no letter"),
        ({"recipe": Recipe(size=2000)}, "too fine"),
        ({"recipe": Recipe(size=80), "per_page": 6}, "fewer to a page"),
        ({"recipe": Recipe("eller", endless=True)}, "endless"),
    ],
)
def test_limits_are_refused_before_any_progress(change, cause, tmp_path):
    job = write_worksheets(**{"recipe": SMALL, "path": tmp_path / "a.pdf", "count": 2} | change)
    with pytest.raises(mazeviz.BadInput, match=cause):
        next(job)


def test_the_command_replaces_a_file_only_by_force_and_on_success(tmp_path):
    path = tmp_path / "class.pdf"
    path.write_text("old")
    words = ["worksheet", "--count", 5, "--seed", 9, "-o", path]
    assert "--force" in run_command(*words).stderr
    assert run_command(*words, "--force", "--size", "2x2").returncode == 2
    assert path.read_text() == "old"
    done = run_command(*words, "--force", "--size", "40x14", "--text", "Hi")
    assert (done.returncode, done.stderr) == (0, "") and "seed 9" in done.stdout
    assert path.read_bytes().startswith(b"%PDF") and list(tmp_path.iterdir()) == [path]


def test_the_command_writes_only_pdf(tmp_path):
    done = run_command("worksheet", "--count", 1, "-o", tmp_path / "class.png")
    assert done.returncode == 2 and ".pdf" in done.stderr and not list(tmp_path.iterdir())
