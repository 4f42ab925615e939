"""Pictures with a pixel for each block, scaled only a little, are the easiest to misread."""

import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz.files.opening import open_maze


def blocks(side, seed):
    floor = np.zeros((2 * side + 1,) * 2, bool)
    rows, columns = np.divmod(mazeviz.generate(size=side, seed=seed).passages(), side)
    floor[1::2, 1::2] = floor[rows.sum(axis=1) + 1, columns.sum(axis=1) + 1] = True
    floor[0, 1] = floor[-1, -2] = True
    return floor


def opened(folder, pixels, scale, smoothing):
    picture = Image.fromarray(pixels).convert("L")
    size = (round(picture.width * scale),) * 2
    picture.resize(size, Image.Resampling[smoothing]).save(folder / "a.png")
    return open_maze(folder / "a.png")


@pytest.mark.parametrize("side", [6, 10, 40])
@pytest.mark.parametrize("smoothing", ["NEAREST", "BILINEAR", "BICUBIC", "LANCZOS"])
@pytest.mark.parametrize("scale", [2, 3])
def test_doubled_and_tripled(tmp_path, side, scale, smoothing):
    for seed in range(4):
        floor = blocks(side, seed)
        assert np.array_equal(opened(tmp_path, floor, scale, smoothing).maze.floor, floor.ravel())


@pytest.mark.parametrize("scale", [1.1, 1.25, 1.5, 1.8])
def test_scaled_by_less_than_two(tmp_path, scale):
    for seed in range(4):
        floor = blocks(12, seed)
        assert np.array_equal(opened(tmp_path, floor, scale, "NEAREST").maze.floor, floor.ravel())


@pytest.mark.parametrize("smoothing", ["NEAREST", "BILINEAR", "BICUBIC"])
def test_a_grey_cell_is_not_taken_for_smoothing(tmp_path, smoothing):
    pixels = blocks(10, 1).astype(np.uint8) * 255
    pixels[5, 5] = 128
    with pytest.raises(mazeviz.BadInput, match="grey"):
        opened(tmp_path, pixels, 3, smoothing)


def test_evenly_spaced_shelves_are_not_taken_for_scaling(tmp_path):
    floor = np.ones((12, 12), bool)
    shelves = [1, 2, 5, 6, 9, 10]
    floor[np.ix_(shelves, shelves)] = False
    maze, note, *_ = opened(tmp_path, floor, 1, "NEAREST")
    assert np.array_equal(maze.floor, floor.ravel())
    assert "each pixel is a cell" in note
