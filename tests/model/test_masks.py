import os

import networkx
import numpy as np
import pytest
from PIL import Image

from mazeviz import BadInput, generate
from mazeviz.model.shapes import SHAPES
from tests.support import as_networkx

CROSS = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]], bool).repeat(10, 0).repeat(10, 1)
CROSS_CELLS = [1, 3, 4, 5, 7]


def painted(ink, ground, shape=CROSS):
    pixels = np.where(shape[..., None], ink, ground).astype(np.uint8)
    return Image.fromarray(pixels.squeeze())


def with_clear_corner(image):
    image.putpixel((0, 0), (0, 0, 0, 0))
    return image


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mask.png"


@pytest.mark.parametrize(
    "image",
    [
        painted([0], [255]),
        painted([150], [220]),
        painted([0], [255]).convert("1"),
        painted([200, 0, 0], [255, 255, 255]).convert("P"),
        painted([255, 255, 255, 255], [0, 0, 0, 0]),
        with_clear_corner(painted([0, 0, 0, 255], [255, 255, 255, 255])),
        Image.fromarray(np.where(CROSS, 1000, 60000).astype(np.uint16)),
    ],
    ids=["black", "grey", "1-bit", "palette", "white on clear", "clear corner", "16-bit"],
)
def test_the_silhouette_is_the_dark_or_the_opaque_part(path, image):
    image.save(path)
    assert generate(mask=path, size=3).cells == CROSS_CELLS


def test_the_silhouette_keeps_its_proportions_in_the_middle(path):
    painted([0], [255]).save(path)
    assert generate(mask=path, size=(7, 3)).cells == [3, 9, 10, 11, 17]


def test_an_all_black_mask_is_the_whole_field(path):
    Image.new("L", (5, 50)).save(path)
    assert generate(mask=path, size=(6, 4)).cells == list(range(24))


@pytest.mark.parametrize("shape", SHAPES)
def test_scattered_pieces_are_bridged(path, shape):
    specks = np.random.default_rng(1).random((12, 12)) < 0.15
    painted([0], [255], specks).save(path)
    maze = generate(mask=path, shape=shape, size=24, seed=1)
    assert networkx.is_tree(as_networkx(maze))
    assert len(maze.cells) < 0.4 * maze.grid.size


def test_a_bridge_is_as_short_as_it_can_be(path):
    painted([0], [255], np.array([[1, 1, 0, 0, 0, 1, 1]] * 7, bool)).save(path)
    assert len(generate(mask=path, size=7).cells) == 4 * 7 + 3


def test_a_changed_file_is_read_again(path):
    for moment, (image, count) in enumerate([(painted([0], [255]), 5), (painted([0], [0]), 9)]):
        image.save(path)
        os.utime(path, (moment, moment))
        assert len(generate(mask=path, size=3).cells) == count


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "cannot find mask"),
        (lambda path: path.mkdir(), "cannot read mask"),
        (lambda path: path.write_bytes(b""), "empty, damaged or not a picture"),
        (lambda path: path.write_text("maze"), "empty, damaged or not a picture"),
        (lambda path: Image.new("L", (9, 9), 255).save(path), "nothing dark"),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "all transparent"),
        (lambda path: Image.new("1", (7000, 7000)).save(path), "over the limit"),
        (lambda path: Image.new("1", (14000, 14000)).save(path), "over the limit"),
        (lambda path: painted([255], [0]).resize((3, 3), 0).save(path), "covers no cell"),
    ],
)
def test_a_bad_mask_is_refused_with_its_cause(path, write, cause):
    write(path)
    with pytest.raises(BadInput, match=cause):
        generate(mask=path, size=1)


def test_a_truncated_picture_is_refused(path):
    painted([0], [255]).save(path)
    path.write_bytes(path.read_bytes()[:50])
    with pytest.raises(BadInput, match="cannot read mask"):
        generate(mask=path)


@pytest.mark.parametrize(
    ("text", "cause"), [(" \t", "blank"), ("迷", "no letter '迷'"), ("A" * 61, "limit of 60")]
)
def test_a_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        generate(text=text)


def test_a_letter_has_its_shape():
    floor = generate(text="T", size=(20, 20)).floor.reshape(20, 20)
    assert floor[1].sum() > 2 * floor[-1].sum() > 0
    assert floor[:, 10].all()
