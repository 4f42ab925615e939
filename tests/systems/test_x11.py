"""Where the window goes on an X display, as the X server sees it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.screen import is_drawn, virtual_screen, window_manager
from tests.support import ROOT, wait_for

TOOLS = ["Xvfb", "openbox", "xdotool", "xwininfo"]
pytestmark = pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"needs {TOOLS}")


@pytest.mark.parametrize("taskbar", [None, 90], ids=["no window manager", "openbox"])
def test_the_window_fits_and_comes_back_from_presenting(tmp_path, taskbar):
    def run(*words):
        return subprocess.check_output(words, env=environment, text=True, timeout=60)

    def place():
        facts = run("xwininfo", "-id", window)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return [int(re.search(rf"{name}: +(\S+)", facts)[1]) for name in names]

    with ExitStack() as stack:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        environment["DISPLAY"] = stack.enter_context(virtual_screen(1366, 768))
        environment |= {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        if taskbar:
            stack.enter_context(window_manager(environment, tmp_path, taskbar))
        process = subprocess.Popen([sys.executable, ROOT / "main.py"], env=environment)
        stack.callback(process.wait)
        stack.callback(process.kill)
        wait_for(lambda: is_drawn(environment["DISPLAY"]))
        window = run("xdotool", "search", "--onlyvisible", "--pid", str(process.pid)).strip()
        run("xdotool", "windowfocus", "--sync", window)
        left, top, width, height = first = place()
        assert 0 <= left < left + width <= 1366
        assert 0 <= top < 600 < top + height <= 768 - (taskbar or 0)
        for _ in range(3):
            run("xdotool", "key", "F5")
            wait_for(lambda: place() == [0, 0, 1366, 768])
            run("xdotool", "key", "Escape")
            wait_for(lambda: place() == first)
