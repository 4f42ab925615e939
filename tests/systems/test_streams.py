"""Output that is redirected, closed or missing."""

import os
import subprocess
import sys

import pytest

from mazeviz import cli
from mazeviz.app import display
from tests.support import ROOT, run_command


@pytest.mark.parametrize("code_page", ["cp866", "cp1252", "cp932", "ascii"])
def test_any_code_page_gets_the_whole_answer(code_page, tmp_path):
    options = {"env": os.environ | {"PYTHONIOENCODING": code_page}, "encoding": code_page}
    path = tmp_path / "лабиринт é.py"
    for words in ["list"], ["--help"], ["new", path]:
        done = run_command(*words, **options)
        assert (done.returncode, done.stderr) == (0, "")
    assert path.name.encode(code_page, "backslashreplace").decode(code_page) in done.stdout


def test_a_pass_under_a_cyrillic_name_is_a_pass(tmp_path):
    cli.main(["new", str(path := tmp_path / "мышь.py")])
    done = run_command("check", path, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("word", ["list", "--help"])
def test_a_closed_pipe_is_quiet(word):
    read, write = os.pipe()
    os.close(read)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    command = [sys.executable, ROOT / "main.py", word]
    done = subprocess.run(command, stdout=write, stderr=subprocess.PIPE, env=buffered, timeout=120)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.fixture
def without_console(monkeypatch):
    """Runs a command as pythonw would. Gives the exit status and the text of each message box."""

    def run(*words):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(display, "show_error", boxes.append)
            for name in "stdin", "stdout", "stderr":
                patch.setattr(sys, name, None)
            return cli.main(list(words)), boxes

    return run


def test_with_no_console_success_is_silent(without_console):
    assert without_console("list") == (0, [])


def test_with_no_console_bad_input_is_shown_in_a_box(without_console):
    status, [box] = without_console("-a", "mose")
    assert status == 2
    assert "did you mean 'mouse'" in box


def test_with_no_console_a_fault_of_ours_is_shown_in_a_box(without_console, monkeypatch):
    monkeypatch.setattr("mazeviz.cli.listing.run", lambda args: 1 / 0)
    status, [box] = without_console("list")
    assert status == 70
    assert box.endswith("ZeroDivisionError: division by zero")


def test_an_old_python_is_told_which_is_needed():
    old = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", old, ROOT / "main.py"], capture_output=True)
    assert done.returncode == 1
    assert done.stderr.startswith(b"mazeviz needs Python 3.11 or later")
