"""The real window and workers, measured by Windows itself. EXPECTED_DPI says what was set up."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


def test_the_window_fits_is_sharp_and_takes_clicks(tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    command = [sys.executable, "-m", "tests.systems.measure_window", tmp_path]
    found = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment, timeout=120))
    assert found["dpi"] == int(os.environ.get("EXPECTED_DPI", found["dpi"]))
    left, top, right, bottom = found["work area"]
    frame = found["frame"]
    assert left <= frame[0] < frame[2] <= right
    assert top <= frame[1] < frame[3] <= bottom
    assert frame[3] - frame[1] > 0.9 * min(bottom - top, 1000)
    assert found["drawn size"] == found["client size"]
    assert found["tab after click"] == "edit"
    assert found["presenting size"] == found["screen size"]
    assert found["frame after presenting"] == frame


def test_with_no_console_a_students_file_may_print(tmp_path):
    template = (ROOT / "assets" / "templates" / "generator.py").read_text()
    (path := tmp_path / "mine.py").write_text(template + "\nprint('hello', flush=True)\n")
    windowed = Path(sys.executable).with_name("pythonw.exe")
    words = ["-a", path, "--size", "4", "--speed", "max", "--exit-when-done"]
    no_handles = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
    done = subprocess.run([windowed, ROOT / "main.py", *words], startupinfo=no_handles, timeout=120)
    assert done.returncode == 0
