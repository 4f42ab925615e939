"""The program as users start it, on an X display, with real keys and clicks."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from mazeviz.render.theme import load_theme
from tests.screen import virtual_screen
from tests.support import ROOT, run_command

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])), reason="needs Xvfb and xdotool"
)
DARK = load_theme("dark")


@pytest.fixture
def environment(tmp_path):
    with virtual_screen(1280, 720) as display:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        folders = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
        yield kept | folders | {"DISPLAY": display}


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.parametrize(
    "words", [[], ["--solver", "bfs"], ["compare"], ["--size", "1x1"], ["--size", "150"]]
)
def test_it_exits_when_done(environment, words):
    done = run_command(*words, "--speed", "max", "--exit-when-done", env=environment)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_real_keys_and_clicks(environment, tmp_path):
    def do(*words):
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=30)
        time.sleep(0.15)

    def shows(colour, box):
        picture = ImageGrab.grab(box, xdisplay=environment["DISPLAY"])
        return colour in {found for _, found in picture.getcolors(10**6)}

    maze, queue_button = (260, 90, 1000, 640), (218, 48, 270, 72)
    command = [
        sys.executable,
        ROOT / "main.py",
        "--seed",
        "7",
        "--paused",
        "--colour=plain",
        "--window",
        "1280x720",
    ]
    process = subprocess.Popen(command, env=environment, cwd=tmp_path, stderr=subprocess.PIPE)
    try:
        wait_for(lambda: shows(DARK.solid, maze))
        do("search", "--sync", "--pid", process.pid, "windowfocus")
        assert not shows(DARK.floor, maze)
        do("key", "--delay", 60, *["Right"] * 5)
        wait_for(lambda: shows(DARK.waiting, maze))
        do("mousemove", 246, 60, "click", 1, "mousemove", 600, 30)
        wait_for(lambda: shows(DARK.accent, queue_button))
        do("key", "End")
        wait_for(lambda: shows(DARK.path, maze) and shows(DARK.dead, maze))
        do("key", "ctrl+s")
        time.sleep(0.7)
        do("key", "Return")
        wait_for((tmp_path / "maze-7.json").exists)
        assert json.loads((tmp_path / "maze-7.json").read_text())["recipe"]["switches"] == [
            [5, "queue"]
        ]
        time.sleep(0.5)
        subprocess.run(["setxkbmap", "ru"], env=environment, check=True)
        do("key", 57)  # the key that is N on a US keyboard
        wait_for(lambda: not shows(DARK.dead, maze))
        do("keydown", 37, "key", 24, "keyup", 37)  # Ctrl and Q
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 0)
    finally:
        process.kill()
