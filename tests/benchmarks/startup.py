"""The first frame against importing the libraries, and the cost of a paused window."""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.timing import by_turns, row
from tests.support import ROOT

FIRST_FRAME = """
import os, sys
from mazeviz.cli import main
from mazeviz.app.window import Window
frame = Window.frame
Window.frame = lambda *arguments: (frame(*arguments), os._exit(0))
main(sys.argv[1:])
"""


def _python(*words):
    subprocess.run([sys.executable, *words], check=True, cwd=ROOT, stderr=subprocess.DEVNULL)


def _cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / 100


def run():
    for words in (
        ["30x20"],
        ["1000"],
        ["2236"],
        ["1000", "--shape", "hex"],
        ["1000", "-a", "division"],
    ):
        window = partial(_python, "-c", FIRST_FRAME, "--window", "1920x1080", "--size", *words)
        imports, first = by_turns(partial(_python, "-c", "import pygame, numpy"), window, times=7)
        row(
            f"first frame, {' '.join(words)}",
            f"{first * 1000:.0f} ms",
            f"{first / imports:.1f}x the imports",
        )
    for size in "30x20", "1000":
        process = subprocess.Popen([sys.executable, ROOT / "main.py", "--paused", "--size", size])
        time.sleep(4)
        before = _cpu_seconds(process)
        time.sleep(5)
        row(f"paused, {size}", f"{(_cpu_seconds(process) - before) / 5:.1%} of a core")
        process.terminate()
        process.wait()
