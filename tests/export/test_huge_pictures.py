import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz.cli import main
from mazeviz.export.pictures import png
from mazeviz.render.maze import pane
from mazeviz.render.maze.cells import mesh


@pytest.mark.parametrize("words", ["", "--shape hex --solver bfs", "--step 40 --theme dark"])
def test_a_picture_that_is_never_copied_has_the_same_pixels(tmp_path, monkeypatch, words):
    def made(name):
        path = tmp_path / name
        assert main(["make", "--size", "9x7", "--seed", "3", *words.split(), "-o", str(path)]) == 0
        return np.asarray(Image.open(path).convert("RGBA"))

    usual = made("usual.png")
    for module in png, mesh, pane:
        monkeypatch.setattr(module, "HUGE_PICTURE", 100)
    assert np.array_equal(made("huge.png"), usual)
    if "--step" not in words:
        assert mazeviz.load(tmp_path / "huge.png").recipe.seed == 3
