"""Whatever a file holds, it gives a sound maze or one line of BadInput."""

import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

import mazeviz
from mazeviz import BadInput
from mazeviz.files.saved import replays
from tests.files.helpers import FIXTURES
from tests.files.picture.test_pictures import MAZE, drawn, encoded
from tests.files.text import test_conventions as other
from tests.files.text.test_families import SAMPLES

WALLS = "start = [1, 1]\nnorth_wall = [[0, 1, 0], [0, 1, 1]]\neast_wall = [[0, 0, 0], [1, 0, 1]]\n"
SAVED = [path.read_text() for path in sorted(FIXTURES.glob("*.json"))]
TEXTS = {name: text for name, (text, _) in SAMPLES.items()} | {"walls": WALLS, "saved": SAVED[0]}
BLOCKS = other.blocks(other.MAZES[1])
TEXTS |= {name: draw(other.MAZES[1]) for name, draw in other.DRAWINGS.items()}
TEXTS |= {f"in {name}": wrap(BLOCKS) for name, wrap in other.WRAPPINGS.items()}
TEXTS |= {
    "wall bits": "D53B\n956A\nC556\n\n0,0\n3,2\n",
    "wall matrices": "2 3\n0 1 1\n0 0 1\n\n1 0 0\n1 1 1\n",
    "written ends": "5 6\nstart: 1 4\ngoal: 3 1\n" + other.FIELD,
    "cell objects": json.dumps(
        [[{"n": y == 0, "e": True, "s": y == 1, "w": True}] * 2 for y in (0, 1)]
    ),
}
SYMBOLS = "_│─┼⬛9D:'\\#%X█.oO0123SGEABP +-|~/*,;\t\n\n\r\"[](){}=@éß٣"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


def check(read, content, **options):
    try:
        maze = read(content, **options).maze
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
        return
    assert maze.floor[[maze.start, *maze.goals]].all()
    assert 2 * len(maze.passages()) == maze.opened.sum()
    assert (mazeviz.solve(maze, "bfs").outcome == "solved") == maze.solvable
    assert replays(maze) in (True, False)


@st.composite
def edited(draw, original, pieces):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(original)))
        cut = draw(st.sampled_from([0, 1, 1, 8, len(original)]))
        original = original[:at] + draw(pieces) + original[at + cut :]
    return original


@pytest.mark.parametrize("name", TEXTS)
@given(data=st.data())
def test_edited_text(read, name, data):
    check(read, data.draw(edited(TEXTS[name], st.text(SYMBOLS, max_size=3))))


@settings(max_examples=100)
@given(
    st.text(SYMBOLS, max_size=40) | st.binary(max_size=40),
    st.booleans(),
    st.none() | st.text(SYMBOLS, max_size=2),
)
def test_noise(read, content, invert, wall):
    check(read, content, invert=invert, wall=wall)


@settings(max_examples=100)
@given(st.sampled_from(SAVED), st.data())
def test_any_value_in_a_saved_maze(read, text, data):
    fields = json.loads(text)
    part = data.draw(st.sampled_from([fields, fields["recipe"], fields["history"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(VALUES)
    check(read, json.dumps(fields))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP"])
@given(data=st.data())
def test_edited_pictures(read, kind, data):
    whole = encoded(drawn(MAZE, 6, 1), kind)
    # Past the header, so that no edit makes the picture enormous and the test slow.
    start = 200 if kind == "JPEG" else 34
    check(read, whole[:start] + data.draw(edited(whole[start:], st.binary(max_size=3))))


@settings(max_examples=60)
@given(
    arrays(
        np.uint8, st.tuples(*[st.integers(1, 9)] * 2), elements=st.sampled_from([0, 90, 200, 255])
    ),
    st.tuples(*[st.integers(1, 50)] * 2),
)
def test_any_pixels(read, pixels, size):
    Image.fromarray(pixels).resize(size, Image.Resampling.NEAREST).save(data := io.BytesIO(), "PNG")
    check(read, data.getvalue())


@settings(max_examples=60)
@given(
    arrays(np.uint8, st.tuples(*[st.integers(1, 7)] * 2), elements=st.integers(0, 3)),
    st.integers(1, 9),
    st.sampled_from([None, 0, 200, 255]),
)
def test_any_coloured_tiles(read, kinds, pitch, line):
    colours = np.uint8([(0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 160, 0)])
    pixels = colours[kinds].repeat(pitch, 0).repeat(pitch, 1)
    if line is not None:
        pixels[::pitch] = pixels[:, ::pitch] = line
    check(read, encoded(Image.fromarray(pixels)))
