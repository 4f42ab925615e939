import contextlib
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeviz import BadInput
from mazeviz.lessons.reading import CHECKS, parse_lesson, read_lesson
from mazeviz.playback.player import Player
from tests.support import ROOT

TEACHING = (ROOT / "docs/teaching.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", TEACHING, re.DOTALL)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_documented_example_reads_however_it_is_saved(tmp_path, encoding, newline):
    (tmp_path / "a.toml").write_text(EXAMPLE, encoding, newline=newline)
    pages = read_lesson(tmp_path / "a.toml").pages
    assert pages == parse_lesson(EXAMPLE).pages
    assert [page.plan.panes for page in pages] == [1, 2, 2]


def test_every_key_is_documented():
    assert not [key for key in list(CHECKS) if f"`{key}`" not in TEACHING]


@pytest.mark.parametrize(
    ("line", "key", "cause"),
    [
        ("sise = 4", "sise", "did you mean 'size'"),
        ("size = 'big'", "size", "not a size"),
        ("size = 0", "size", "no cells"),
        ("size = 2000", "size", "at most"),
        ("algorithm = 'mose'", "algorithm", "'mouse'"),
        ("pause = 'soon'", "pause", "unknown moment"),
        ("pause = 'difference'", "pause", "comparison"),
        ("compare = ['mouse']", "compare", "2 to 6"),
        ("predict = 1", "predict", "true or false"),
        ("speed = nan", "speed", "0.5 or more"),
        ("view = 'arrays'", "view", "12x12"),
        ("maze = 'hello'", "maze", ""),
    ],
)
def test_a_mistake_names_the_page_and_the_key(line, key, cause):
    with pytest.raises(BadInput, match=f"^page 2, key '{key}': .*{cause}"):
        parse_lesson(f"[[page]]\ntext = 'fine'\n[[page]]\n{line}")


@pytest.mark.parametrize("line", ["algorithm = {}", "solver = {}", "compare = ['mouse', {}]"])
def test_a_lesson_never_runs_code(tmp_path, line):
    (tmp_path / "mine.py").write_text("def generate(grid, rng):\n    yield\n")
    with pytest.raises(BadInput, match="never runs"):
        parse_lesson("[[page]]\n" + line.format(json.dumps(str(tmp_path / "mine.py"))))


WORDS = st.sampled_from(["mouse", "bfs", "eller", "hex", "tree", "bias", "end", "5x4", "S.\n.G"])
SCALARS = WORDS | st.text(max_size=8) | st.integers(-3, 40) | st.floats(-1, 2) | st.booleans()
PAGES = st.dictionaries(st.sampled_from(list(CHECKS)), SCALARS | st.lists(SCALARS), max_size=3)


@settings(max_examples=400)
@given(st.lists(PAGES, max_size=2), st.just("") | st.text(max_size=20))
def test_anything_is_a_lesson_or_a_clear_error(pages, noise):
    tables = [
        "[[page]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in p.items()) for p in pages
    ]
    with contextlib.suppress(BadInput):
        lesson = parse_lesson(noise + "\n" + "".join(tables))
        assert all(Player(page.plan).scenes() for page in lesson.pages)


@pytest.mark.parametrize(
    ("maze", "floor"),
    [
        ("0, G\nS, 1\n(c) me", [1, 1, 1, 0]),
        ("Map\n=====\n S\n█\n G", [1, 1, 0, 1, 1, 1]),
        ("Ex. 2\nXXXXXX\nXS..GX\nXXXXXX", [*[0] * 7, 1, 1, 1, 1, *[0] * 7]),
        ("@@@.\nS.@G\n....", [0, 0, 0, 1, 1, 1, 0, 1, *[1] * 4]),
    ],
)
def test_a_caption_beside_a_tiny_grid_is_ignored_and_a_row_is_not(maze, floor):
    (page,) = parse_lesson(f"[[page]]\nmaze = '''{maze}'''").pages
    assert page.plan.maze.floor.tolist() == floor
