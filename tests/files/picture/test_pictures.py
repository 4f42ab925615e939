import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import mazeviz
from mazeviz import BadInput
from mazeviz.files.picture import reading
from tests.files.helpers import facts, summary

MAZE = mazeviz.generate("prim", size=(9, 7), seed=4, loops=0.1)


def encoded(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def floor_of(maze):
    """The maze as blocks, worked out from its passages and gaps."""
    columns, rows = maze.grid.columns, maze.grid.rows
    floor = np.zeros((2 * rows + 1, 2 * columns + 1), bool)
    floor[1::2, 1::2] = True
    for one, other in maze.passages():
        floor[one // columns + other // columns + 1, one % columns + other % columns + 1] = True
    for cell, side in maze.gaps:
        down, right = [(0, 1), (1, 2), (2, 1), (1, 0)][side]
        floor[cell // columns * 2 + down, cell % columns * 2 + right] = True
    return floor


def drawn(maze, pitch, wall, margin=0, line=None):
    floor = floor_of(maze)
    for axis in 0, 1:
        floor = floor.repeat(np.resize([wall, pitch - wall], floor.shape[axis]), axis)
    image = ImageOps.expand(Image.fromarray(floor).convert("RGB"), margin, "white")
    if line:
        path = np.array([maze.grid.place(cell) for cell in mazeviz.solve(maze, "bfs").path])
        points = path * pitch + margin + (pitch + wall) // 2
        ImageDraw.Draw(image).line(points.ravel().tolist(), line, max(1, pitch // 5))
    return image


def scaled(image, factor, resample):
    return encoded(image.resize([round(side * factor) for side in image.size], resample))


def transparent(image):
    """Black everywhere, and clear where the paper was."""
    black = Image.new("L", image.size)
    return encoded(Image.merge("LA", [black, ImageOps.invert(image.convert("L"))]))


VARIANTS = {
    "clean": encoded,
    "greyscale": lambda image: encoded(image.convert("L")),
    "faint": lambda image: encoded(image.point(lambda level: 140 + level // 3)),
    "16 bits": lambda image: encoded(Image.fromarray(np.uint16(image.convert("L")) * 257)),
    "transparent": transparent,
    "jpeg": lambda image: encoded(image, "JPEG", quality=80),
    "gif": lambda image: encoded(image, "GIF"),
    "bmp": lambda image: encoded(image, "BMP"),
    "margin": lambda image: encoded(ImageOps.expand(image, 13, "white")),
    "tripled": lambda image: scaled(image, 3, Image.Resampling.NEAREST),
    "scaled by a fraction": lambda image: scaled(image, 2.5, Image.Resampling.NEAREST),
    "smoothed": lambda image: scaled(image, 5.3, Image.Resampling.BICUBIC),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("block", [1, 6])
def test_blocks(read, block, variant):
    opened = read(VARIANTS[variant](drawn(MAZE, 2 * block, block)))
    assert opened.maze.floor.reshape(opened.maze.grid.rows, -1).tolist() == floor_of(MAZE).tolist()
    enlarged = block > 1 or variant in ("tripled", "scaled by a fraction", "smoothed")
    remark = "" if enlarged else " (each pixel is a cell)"
    assert opened.note == (
        f"Read as a picture of blocks{remark}; the ends are the two gaps in the outer wall."
    )


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    ("pitch", "wall", "line"), [(16, 2, "red"), (10, 1, None), (20, 5, "grey")]
)
def test_thin_walls(read, pitch, wall, line, variant):
    maze = read(VARIANTS[variant](drawn(MAZE, pitch, wall, margin=wall - 1, line=line))).maze
    assert maze.passages().tolist() == MAZE.passages().tolist()
    assert sorted(maze.gaps) == sorted(MAZE.gaps)
    assert [maze.start, *maze.goals] == sorted([MAZE.start, *MAZE.goals])


@pytest.mark.parametrize("line", ["blue", "green", "black"])
@pytest.mark.parametrize("size", [(4, 2), (3, 3), (12, 5)])
def test_a_solution_line_is_floor_and_shows_the_ends(read, size, line):
    maze = mazeviz.generate(size=size, seed=1, ends="farthest")
    found = read(encoded(drawn(maze, 16, 2, line=line))).maze
    assert found.passages().tolist() == maze.passages().tolist()
    assert {found.start, *found.goals} == {maze.start, *maze.goals}


def test_a_solution_that_fills_its_cells_with_grey_is_floor(read):
    pixels = np.array(drawn(MAZE, 12, 1))
    for column, row in map(MAZE.grid.place, mazeviz.solve(MAZE, "bfs").path):
        cell = pixels[12 * row : 12 * row + 12, 12 * column : 12 * column + 12]
        np.minimum(cell, 119, out=cell)
    found = read(encoded(Image.fromarray(pixels))).maze
    assert found.passages().tolist() == MAZE.passages().tolist()


def test_a_caption_is_no_part_of_the_maze(read):
    image = drawn(MAZE, 16, 2, margin=24)
    ImageDraw.Draw(image).text((30, 4), "Week 3", "black")
    assert read(encoded(image)).maze.passages().tolist() == MAZE.passages().tolist()


def test_light_walls(read):
    for pitch, wall, invert in (2, 1, True), (16, 2, True), (16, 2, False):
        image = drawn(MAZE, pitch, wall)
        found = read(encoded(ImageOps.invert(image)), invert=invert).maze
        assert facts(found) == facts(read(encoded(image)).maze)


@pytest.mark.parametrize("density", [0.03, 0.3, 0.6])
def test_scattered_pixels_have_no_pitch(read, density):
    for seed in range(8):
        inner = np.random.default_rng(seed).random((20 + 3 * seed, 31)) > density
        floor = np.pad(inner, 1)
        assert read(encoded(Image.fromarray(floor))).maze.floor.tolist() == floor.ravel().tolist()


def test_a_large_picture_of_pixels(read):
    maze = mazeviz.generate("binary-tree", size=(300, 300), seed=1)
    found = read(encoded(Image.fromarray(floor_of(maze)))).maze
    assert (found.grid.columns, str(found.verdict)) == (601, str(maze.verdict))


@pytest.mark.parametrize(
    "recipe",
    [{}, {"ends": "inside"}, {"mud": 0.2, "loops": 0.2}, {"algorithm": "bsp", "size": (24, 16)}],
)
def test_our_own_pictures_read_back_from_their_pixels_alone(read, tmp_path, recipe):
    maze = mazeviz.generate(**{"size": (12, 8), "seed": 3, **recipe})
    mazeviz.save(maze, path := tmp_path / "maze.png")
    found = read(encoded(Image.open(path))).maze
    assert (found.cells, found.passages().tolist()) == (maze.cells, maze.passages().tolist())
    assert {found.start, *found.goals} == {maze.start, *maze.goals}
    assert summary(found)[-1] == summary(maze)[-1]


@pytest.mark.parametrize("recipe", [{"shape": "hex"}, {"shape": "circle"}, {"text": "HI"}])
def test_pictures_of_other_outlines_are_refused(read, tmp_path, recipe):
    mazeviz.save(mazeviz.generate(size=(14, 8), seed=1, **recipe), path := tmp_path / "maze.png")
    with pytest.raises(BadInput, match=r"no square grid|not a rectangle|is grey"):
        read(encoded(Image.open(path)))


def test_bad_pictures(read, monkeypatch):
    blocks = drawn(MAZE, 2, 1)
    whole = encoded(blocks)
    blocks.putpixel((1, 3), (110, 110, 110))
    for data, message in [
        (whole[: len(whole) // 2], "damaged or cut short"),
        (encoded(Image.new("L", (9, 9), 255)), "all one tone"),
        (encoded(Image.new("RGBA", (9, 9))), "all one tone"),
        (encoded(blocks), "cell 1,3 is grey"),
    ]:
        with pytest.raises(BadInput, match=message):
            read(data)
    monkeypatch.setattr(reading, "PIXEL_LIMIT", 100)
    with pytest.raises(BadInput, match="over the limit"):
        read(whole)
