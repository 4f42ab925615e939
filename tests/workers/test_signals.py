"""A command that is told to stop leaves no file, no folder and no worker."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import ROOT, is_running, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

ANNOUNCE = "import os, time\nopen(f'{os.path.dirname(__file__)}/{os.getpid()}.pid', 'w').close()\n"
STUDENTS = {
    "sleeps.py": ANNOUNCE + "time.sleep(1000)\n",
    "swallows.py": ANNOUNCE + "while True:\n try: time.sleep(1000)\n except: pass\n",
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    for name, source in STUDENTS.items():
        (tmp_path / name).write_text(source + "import mazeviz\ndef generate(grid, rng): yield\n")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "work"))


@contextmanager
def running(words, hangup=signal.SIG_DFL):
    with subprocess.Popen(
        [sys.executable, ROOT / "main.py", *words.split()],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, hangup),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def announced():
    return [int(path.stem) for path in Path("..").glob("*.pid")]


@pytest.mark.parametrize(
    "name, words",
    [
        ("SIGTERM", "make -a eller --size 80x10000000 -o tall.txt"),
        ("SIGHUP", "make -a eller --size 80x10000000 -o tall.txt"),
        ("SIGTERM", "make --duration 300 -o long.gif"),
        ("SIGHUP", "worksheet --count 200 --size 60x60 -o class.pdf"),
        ("SIGTERM", "make -a ../swallows.py -o maze.png"),
    ],
)
def test_a_half_written_file_is_removed(name, words):
    with running(words) as process:
        wait_for(announced if ".py" in words else os.listdir)
        assert os.listdir()
        process.send_signal(signal.Signals[name])
        assert process.communicate(timeout=60)[1] == b""
    assert (process.returncode, os.listdir()) == (128 + signal.Signals[name], [])


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize(
    "words", ["stats ../sleeps.py --workers 2 -o r.csv", "check ../swallows.py"]
)
def test_no_worker_outlives_its_command(name, words):
    with running(words) as process:
        wait_for(lambda: len(announced()) == (2 if "stats" in words else 1))
        process.send_signal(signal.Signals[name])
        process.wait(60)
        if name == "SIGKILL":
            wait_for(lambda: not any(map(is_running, announced())))
        assert not any(map(is_running, announced()))
        assert (process.stderr.read(), os.listdir()) == (b"", [])


def test_nohup_is_respected():
    with running("make -a eller --size 80x10000000 -o tall.txt", signal.SIG_IGN) as process:
        wait_for(os.listdir)
        process.send_signal(signal.SIGHUP)
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 128 + signal.SIGTERM
