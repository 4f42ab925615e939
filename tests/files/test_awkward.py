"""Files that are easy to misread without noticing."""

from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageOps

import mazeviz
from mazeviz import BadInput
from tests.files.helpers import facts, summary
from tests.files.picture.test_pictures import encoded
from tests.files.picture.test_small_pictures import blocks

WALLED = "#######\n#     #\n##### #\n#     #\n#######\n"


@pytest.mark.parametrize("separator", ",;\t")
def test_empty_values_are_the_same_floor_as_dots(read, separator):
    rng = np.random.default_rng(3)
    for _ in range(60):
        grid = np.where(rng.random(rng.integers(3, 8, 2)) < 0.25, "X", ".")
        grid[1, [0, 1, -1]] = "X"
        start, goal = rng.choice(np.flatnonzero(grid == "."), 2, replace=False)
        grid.flat[[start, goal]] = "S", "G"
        dotted = "".join(separator.join(row) + "\n" for row in grid)
        assert facts(read(dotted.replace(".", "")).maze) == facts(read(dotted).maze), dotted


def test_empty_values_outside_an_outer_wall_are_padding(read):
    rows = [",".join(row.replace(" ", ".")).replace(".", "") for row in WALLED.splitlines()]
    padded = "Week 3,,,,,,,,\n,,,,,,,,\n" + "".join(f",{row},\n" for row in rows) + ",,,,,,,,\n"
    assert facts(read(padded).maze) == facts(read(WALLED).maze)


def test_an_empty_row_between_a_title_and_an_open_field_is_ambiguous(read):
    with pytest.raises(BadInput, match="line 2: this empty row may be floor"):
        read("Week 3,,\n,,\nS,X,G\n,X,\nX,,\n")


@pytest.mark.parametrize("text", ["#1", "# 2", "1.", "Ex. 1"])
def test_short_numbered_lines_are_not_rows(read, text):
    for content in f"{text}\n{WALLED}", f"{WALLED}{text}\n":
        assert facts(read(content).maze) == facts(read(WALLED).maze)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("0,1,2,3\n0,1,0,0\n0,1,0,1\n0,0,0,0\n1,1,1,0\n", (4, 4, 10, "0,0", "3,3", 6)),
        (",0,1,2\n0,0,0,0\n1,1,1,0\n2,0,0,0\n3,0,1,1\n", (3, 4, 8, "0,0", "0,3", 7)),
        ("0,1,2\n0,1,0\n3,0,0\n", (3, 3, 7, "2,0", "0,2", 4)),
        ("0 0 0 0 1 0 0 0\n" * 4 + "0 0 0 0 0 0 0 0\n" * 2, (8, 6, 44, "0,0", "7,5", 12)),
    ],
)
def test_small_matrices(read, text, wanted):
    assert summary(read(text).maze) == wanted


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("#S#####  <- start\n#     #\n##### #\n#     #\n#E#####\n", "line 1: '<'"),
        ("#S#####\n#     #\n##### #\n#     #\n#E##### the way out\n", "line 5: 'T'"),
        ("SFFF\nFHFH\nFFFH\nHFFG\n", "--wall F or --wall H"),
    ],
)
def test_a_row_with_other_text_is_not_dropped(read, text, fault):
    with pytest.raises(BadInput, match=fault):
        read(text)


def test_very_many_numbered_lines_above_a_grid(read):
    assert facts(read("1.\n" * 200_000 + WALLED).maze) == facts(read(WALLED).maze)


def banded(floor, walls, passages):
    for axis in 0, 1:
        floor = floor.repeat(np.resize([walls[axis], passages[axis]], floor.shape[axis]), axis)
    return Image.fromarray(floor).convert("L")


@pytest.mark.parametrize("wall", [1, 2, 3, 6, 8, 13])
def test_any_wall_and_any_wider_passage(read, wall):
    floor, wanted = blocks(9, wall), mazeviz.generate(size=9, seed=wall).passages().tolist()
    for high, wide in product([2, 3, 4, 9], [2, 4, 14]):
        maze = read(encoded(banded(floor, (wall, wall), (wall + high, wall + wide)))).maze
        assert maze.passages().tolist() == wanted, (high, wide)


@pytest.mark.parametrize("size", [(38, 19), (228, 152), (100, 170), (400, 380)])
def test_oblong_blocks(read, size):
    picture = Image.fromarray(floor := blocks(9, 1)).resize(size, Image.Resampling.NEAREST)
    assert np.array_equal(read(encoded(picture)).maze.floor, floor.ravel())


@pytest.mark.parametrize(("wall", "passage"), [(10, 10), (2, 14)])
def test_a_frame_is_no_part_of_the_maze(read, wall, passage):
    picture = banded(blocks(9, 2), (wall, wall), (passage, passage))
    framed = ImageOps.expand(ImageOps.expand(picture, 20, "white"), 2, "black")
    for image in framed, ImageOps.expand(framed, 9, "white"):
        assert facts(read(encoded(image)).maze) == facts(read(encoded(picture)).maze)
