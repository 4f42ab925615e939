"""A maze that is typed into a page stays the maze that release 1.0 made of it.

Each line of the samples has a text and what that release read, or null if it refused the text.
"""

import json
import tomllib
from pathlib import Path

import pytest
import tomlkit

from mazeviz import BadInput
from mazeviz.lessons.editor import LessonEditor
from mazeviz.lessons.reading import parse_lesson
from mazeviz.lessons.version_1.reading import read_version_1

LINES = Path(__file__).with_name("version_1_mazes.jsonl").read_text("utf-8").splitlines()
SAMPLES = [json.loads(line) for line in LINES]


def maze_of_page(text):
    (page,) = parse_lesson(tomlkit.dumps({"page": [{"maze": text}]})).pages
    return page.plan.maze


def described(maze):
    floor, doors = ("".join(f"{int(n):x}" for n in plane) for plane in (maze.floor, maze.doors))
    gaps = sorted(map(list, maze.gaps))
    return [maze.grid.columns, maze.start, list(maze.goals), gaps, floor, doors]


def test_a_page_keeps_its_maze():
    read = [(text, wanted) for text, wanted in SAMPLES if wanted]
    assert len(read) > 200
    for text, wanted in read:
        assert described(maze_of_page(text)) == wanted, text


def test_what_that_release_refused_is_left_to_the_reader_of_files():
    refused = [text for text, wanted in SAMPLES if not wanted]
    assert len(refused) > 50
    assert [text for text in refused if read_version_1(text)] == []
    assert maze_of_page("┌───┐\n│ ╷ │\n│ │ │\n└─┴─┘\n").grid.columns == 2


def test_a_lesson_of_version_2_reads_its_mazes_as_files():
    page = "[[page]]\nmaze = '''\nS 0 0\n1 1 1\n0 0 G\n'''\n"
    assert parse_lesson(page).pages[0].plan.maze.solvable  # version 1 let the path pick the wall
    with pytest.raises(BadInput, match="write # for each wall"):
        parse_lesson("version = 2\n" + page)
    assert (
        parse_lesson("version = 2\n" + page.replace("0", "#").replace("1", "."))
        .pages[0]
        .plan.maze.solvable
    )


def test_a_new_lesson_has_the_newest_version():
    assert tomllib.loads(LessonEditor().lesson.text)["version"] == 2


@pytest.mark.parametrize("line", ["version = 3", "Version = 0", 'version = "two"'])
def test_an_unknown_version_is_named_before_its_unknown_keys(line):
    with pytest.raises(BadInput, match="version"):
        parse_lesson(f"{line}\nsound = true\n[[page]]\n")
