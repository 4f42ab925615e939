"""The commands: stats, animations, pictures, worksheets and streaming."""

import math
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import mazeviz
from mazeviz.cli import main
from tests.benchmarks.timing import apart, best, megabytes, row, seconds
from tests.support import run_command


def _command(*words):
    return seconds(lambda: run_command(*words).check_returncode())


def _with_peak(*words):
    return seconds(main, [*map(str, words), "--force"]), megabytes()


def _block_picture(path):
    maze = mazeviz.generate(size=1000, ends="corners")
    pixels = np.zeros((2001, 2001), bool)
    rows, columns = np.divmod(maze.passages(), 1000)
    pixels[1::2, 1::2] = pixels[rows.sum(axis=1) + 1, columns.sum(axis=1) + 1] = True
    pixels[0, 1] = pixels[-1, -2] = True
    Image.fromarray(pixels).save(path)
    return int(pixels.sum())


def run():
    one, two = (
        _command(
            "stats", "mouse:stack", "mouse:queue", "--size", 30, "--runs", 2500, "--workers", n
        )
        for n in (1, 2)
    )
    row("stats, 5,000 mazes", f"{two:.1f} s", f"two cores {one / two:.2f}x one")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for command, duration in ("make", 10), ("make", 40), ("compare", 10):
            time, peak = apart(_with_peak, command, "--duration", duration, "-o", folder / "a.gif")
            row(
                f"{command}, {duration} s GIF at 1280x720",
                f"{time / duration:.2f}x its length",
                f"{peak:.0f} MB",
            )
        side = round(math.sqrt(_block_picture(folder / "a.png")))
        opening = best(lambda: mazeviz.solve(mazeviz.load(folder / "a.png"), "bfs"), times=2)
        row(
            "open and solve a 2001x2001 picture",
            f"{opening / best(mazeviz.generate, size=side, times=2):.2f}x generate",
        )
        row(
            "30 worksheets", f"{_command('worksheet', '--count', 30, '-o', folder / 'a.pdf'):.1f} s"
        )
        for rows in 70_000, 210_000:
            time, peak = apart(
                _with_peak, "make", "-a", "eller", "--size", f"80x{rows}", "-o", folder / "a.txt"
            )
            row(f"stream eller 80x{rows}", f"{time:.0f} s", f"{peak:.0f} MB")
