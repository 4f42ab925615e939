"""Grid lines, coloured ends and faint walls."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import mazeviz
from tests.files.helpers import summary
from tests.files.picture.test_pictures import MAZE, drawn, encoded, floor_of, scaled

FLOOR = floor_of(MAZE)
FIELD = np.random.default_rng(5).random((6, 9)) > 0.3
SAVINGS = {
    "png": encoded,
    "jpeg": lambda image: encoded(image, "JPEG", quality=85),
    "margin": lambda image: encoded(ImageOps.expand(image, 23, "white")),
    "smaller": lambda image: scaled(image, 0.73, Image.Resampling.LANCZOS),
    "larger": lambda image: scaled(image, 1.6, Image.Resampling.BILINEAR),
}
# Pitch, inset of a tile, and the colours of line, wall and floor.
TILINGS = [
    (50, 2, "black", (40, 40, 40), (237, 240, 252)),
    (20, 1, "black", "black", "white"),
    (24, 1, (128, 128, 128), "black", "white"),
    (30, 1, (200, 200, 200), (20, 20, 60), "white"),
]


def floor_in(maze):
    return maze.floor.reshape(maze.grid.rows, -1).tolist()


def tiled(floor, pitch, inset, line, wall, paper, marks):
    image = Image.new("RGB", (floor.shape[1] * pitch, len(floor) * pitch), line)
    for (y, x), is_floor in np.ndenumerate(floor):
        corners = [x * pitch + inset, y * pitch + inset]
        corners += [(x + 1) * pitch - inset - 1, (y + 1) * pitch - inset - 1]
        ImageDraw.Draw(image).rectangle(corners, marks.get((y, x), paper if is_floor else wall))
    return image


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("tiling", TILINGS)
def test_blocks_with_grid_lines(read, tiling, saving):
    for floor in FLOOR, FIELD:
        (y, x), (v, u) = np.argwhere(floor)[[-4, 5]].tolist()
        image = tiled(floor, *tiling, {(y, x): "red", (v, u): (0, 171, 28)})
        maze = read(SAVINGS[saving](image)).maze
        assert floor_in(maze) == floor.tolist()
        assert summary(maze)[3:5] == (f"{x},{y}", f"{u},{v}")


def test_grid_lines_as_light_as_the_floor(read):
    image = tiled(FLOOR, 16, 1, "white", "black", "white", {})
    assert floor_in(read(encoded(image)).maze) == FLOOR.tolist()


@pytest.mark.parametrize(
    "colours", [("lime", "red"), ("darkgreen", "darkred"), ("#2ecc71", "#e74c3c")]
)
@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(("pitch", "wall"), [(24, 12), (20, 2)])
def test_green_is_the_start_and_red_the_goal(read, pitch, wall, saving, colours):
    image = drawn(MAZE, pitch, wall)
    for (x, y), colour in zip([(6, 5), (2, 1)], colours):
        box = [x * pitch + wall + 2, y * pitch + wall + 2, (x + 1) * pitch - 3, (y + 1) * pitch - 3]
        ImageDraw.Draw(image).ellipse(box, colour)
    ends = summary(read(SAVINGS[saving](image)).maze)[3:5]
    assert ends == (("13,11", "5,3") if 2 * wall == pitch else ("6,5", "2,1"))


@pytest.mark.parametrize("invert", [False, True])
def test_marks_of_one_pixel(read, invert):
    image = ImageOps.invert(drawn(MAZE, 2, 1)) if invert else drawn(MAZE, 2, 1)
    image.putpixel((13, 11), (0, 128, 0))
    image.putpixel((5, 3), (255, 0, 0))
    maze = read(encoded(image), invert=invert).maze
    assert (floor_in(maze), summary(maze)[3:5]) == (FLOOR.tolist(), ("13,11", "5,3"))


def test_a_red_solution_is_no_mark(read):
    image = drawn(MAZE, 16, 2, line="red")
    ImageDraw.Draw(image).ellipse([6, 6, 11, 11], "lime")
    maze = read(encoded(image)).maze
    assert {maze.start, *maze.goals} == {MAZE.start, *MAZE.goals}


@pytest.mark.parametrize("scale", [1, 3, 10])
@pytest.mark.parametrize("greys", [(115, 228), (0, 200), (170, 230)])
def test_walls_of_uneven_greys(read, greys, scale):
    for seed in range(6):
        floor = floor_of(mazeviz.generate(size=8, seed=seed))
        pixels = np.where(floor, 255, np.random.default_rng(seed).integers(*greys, floor.shape))
        image = Image.fromarray(pixels.astype(np.uint8))
        assert floor_in(read(scaled(image, scale, Image.Resampling.NEAREST)).maze) == floor.tolist()
