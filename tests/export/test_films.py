"""Pictures and animations, decoded by other programs."""

import json
import shutil
import subprocess

import numpy as np
import pygame
import pytest
from PIL import Image

import mazeviz
from mazeviz.cli import main
from mazeviz.export import formats
from mazeviz.export.films import mp4
from mazeviz.export.films.film import Film
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import single
from mazeviz.playback.view import View
from mazeviz.render.theme import load_theme

SMALL = ["--size", "8x6", "--seed", "2", "--resolution", "640x360", "--duration", "1"]


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (30, 20), (150, 90)])
def test_a_png_has_exactly_the_mazes_walls(tmp_path, size):
    maze = mazeviz.generate(size=size, seed=6, ends="corners")
    mazeviz.save(maze, tmp_path / "maze.png")
    dark = np.asarray(Image.open(tmp_path / "maze.png").convert("L")) < 128
    rows, columns = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    wall = int(dark[rows[0] :, (columns[0] + columns[-1]) // 2 - 4 :][:, :9].all(axis=1).argmin())
    ys = np.linspace(rows[0] + wall // 2, rows[-1] - wall // 2, 2 * size[1] + 1).round().astype(int)
    xs = np.linspace(columns[0] + wall // 2, columns[-1] - wall // 2, 2 * size[0] + 1).round()
    blocks = dark[np.ix_(ys, xs.astype(int))]
    assert np.array_equal(blocks[::2, 1::2], maze.north_wall[::-1, 1:])
    assert np.array_equal(blocks[1::2, ::2], maze.east_wall[:0:-1])


def test_a_png_has_the_resolution_and_the_solution_asked_for(tmp_path):
    for name, extra in ("plain", []), ("solved", ["--solver", "bfs"]):
        assert (
            main(["make", "-o", f"{tmp_path}/{name}.png", "--theme", "dark", *SMALL, *extra]) == 0
        )
        image = Image.open(tmp_path / f"{name}.png")
        assert image.size == (640, 360)
        colours = {colour for _, colour in image.getcolors(10**6)}
        assert (load_theme("dark").path in colours) == bool(extra)


@pytest.mark.parametrize("command", [["make"], ["make", "--shape", "hex"], ["compare"]])
def test_a_gif_lasts_as_asked_and_holds_its_last_frame(tmp_path, command):
    assert main([*command, "-o", str(tmp_path / "a.gif"), *SMALL, "--hold", "1.5"]) == 0
    with Image.open(tmp_path / "a.gif") as gif:
        delays = [gif.seek(frame) or gif.info["duration"] for frame in range(gif.n_frames)]
        assert (gif.size, gif.info["loop"]) == ((640, 360), 0)
    assert delays == [40] * 24 + [1540]


def test_a_gifs_frames_are_the_renderers(tmp_path):
    main(["make", "-o", str(tmp_path / "a.gif"), "--solver", "bfs", *SMALL])
    plan = single(Recipe(size=(8, 6), seed=2), "bfs")
    film = Film(plan, View(), load_theme("dark"), (640, 360))
    list(film.prepare())
    with Image.open(tmp_path / "a.gif") as gif:
        for number, surface in enumerate(film.frames(25, 25)):
            gif.seek(number)
            wanted = pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)
            error = np.abs(np.asarray(gif.convert("RGB")) - wanted).max(axis=2)
            assert np.mean(error == 0) > 0.95
            assert np.mean(error > 40) < 0.0005


@pytest.mark.skipif(not shutil.which("ffprobe"), reason="needs ffprobe")
@pytest.mark.parametrize("has_extra", [True, False])
def test_an_mp4_is_h264_in_yuv420p(tmp_path, monkeypatch, has_extra):
    if has_extra:
        pytest.importorskip("imageio_ffmpeg")
    else:
        monkeypatch.setattr(mp4, "find_spec", lambda name: None)
    assert main(["make", "-o", str(tmp_path / "a.mp4"), *SMALL, "--resolution", "641x362"]) == 0
    probe = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", tmp_path / "a.mp4"]
    stream = json.loads(subprocess.check_output(probe))["streams"][0]
    facts = [stream[key] for key in ("codec_name", "pix_fmt", "width", "height", "nb_frames")]
    assert facts == ["h264", "yuv420p", 642, 362, "90"]


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
def test_the_encoders_complaint_is_passed_on(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(mp4, "WRITING", "-c:v missing -y")
    assert main(["make", "-o", str(tmp_path / "a.mp4"), *SMALL]) == 2
    assert "Unknown encoder 'missing'" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_without_the_extra_an_mp4_says_how_to_install_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(mp4, "find_spec", lambda name: None)
    monkeypatch.setenv("PATH", "")
    assert main(["make", "-o", str(tmp_path / "a.mp4")]) == 2
    assert "pip install imageio-ffmpeg" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_cancelled_export_leaves_the_old_file_whole(tmp_path):
    (path := tmp_path / "a.gif").write_text("old")
    progress = formats.export(formats.ExportRequest(path, single(Recipe(size=5), None), force=True))
    next(share for share in progress if share > 0.02)
    progress.close()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.json").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ValueError, match="No space left"):
        mazeviz.save(mazeviz.generate(), path, force=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
