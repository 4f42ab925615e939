"""Our PNGs carry their maze."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

import mazeviz
from mazeviz.export.formats import ExportRequest, export, plan_for
from mazeviz.files.opening import open_maze
from mazeviz.files.picture.embedded import chunk_for
from mazeviz.playback.view import View
from mazeviz.render.theme import THEMES
from tests.files.helpers import facts, mazes
from tests.files.picture.test_pictures import encoded

MAZE = mazeviz.generate(size=(9, 7), seed=2, mud=0.3)


@settings(max_examples=25, deadline=None)
@given(mazes(("square", "hex", "triangle", "circle")), st.sampled_from(list(THEMES)), st.booleans())
def test_any_maze_in_any_theme_reopens_whole(scratch, maze, theme, solved):
    path = scratch / "maze.png"
    list(
        export(
            ExportRequest(
                path,
                plan_for(maze, path, View(), "bfs" if solved else None),
                force=True,
                view=View(theme=theme),
                resolution=(90, 60),
            )
        )
    )
    found = open_maze(path).maze
    assert (facts(found), found.recipe) == (facts(maze), maze.recipe)


@pytest.fixture
def ours(tmp_path):
    mazeviz.save(MAZE, tmp_path / "maze.png")
    return Image.open(tmp_path / "maze.png")


def with_chunk(image, text):
    info = PngInfo()
    info.add_text("mazeviz", text)
    return encoded(image, pnginfo=info)


def test_the_same_pixels_stored_another_way_keep_the_maze(read, ours):
    opened = read(with_chunk(ours.convert("RGBA"), ours.info["mazeviz"]))
    assert facts(opened.maze) == facts(MAZE)


def test_changed_pixels_or_a_damaged_chunk_leave_only_the_pixels(read, ours):
    chunk, dotted = ours.info["mazeviz"], ours.copy()
    dotted.putpixel((0, 0), (250, 250, 250))
    for image, text in (ImageOps.mirror(ours), chunk), (dotted, chunk), (ours, chunk[:-20]):
        opened = read(with_chunk(image, text))
        assert "only its pixels count" in opened.note
        assert facts(opened.maze) == facts(read(encoded(image)).maze) != facts(MAZE)


def test_a_maze_of_more_than_a_megabyte(read):
    image = Image.new("RGB", (9, 9))
    maze = read(encoded(Image.fromarray(np.random.default_rng(1).random((700, 700)) > 0.3))).maze
    found = read(encoded(image, pnginfo=chunk_for(maze, image))).maze
    assert np.array_equal(found.doors, maze.doors)


def test_a_recipe_that_names_a_python_file_is_left_out(read):
    image = Image.new("RGB", (9, 9))
    maze = replace(MAZE, recipe=replace(MAZE.recipe, algorithm="mine.py"))
    found = read(encoded(image, pnginfo=chunk_for(maze, image))).maze
    assert (facts(found), found.recipe) == (facts(MAZE), None)
