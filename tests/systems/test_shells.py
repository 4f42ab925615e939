"""The copied command, read back by the real shells."""

import json
import shutil
import subprocess
import sys

import pytest

from mazeviz.common.command_line import command_line, join_for_windows

FOR_BOTH = [
    *("--size", "30x20", "mouse:stack", "--start", "1,2", "--text=-a.b", "R&D", "a b", "100%"),
    *(
        "O'Neil\\maze(1).txt",
        "C:\\My mazes\\a.py",
        "a|b>c<d",
        "x^y",
        "@a",
        "#1",
        "a;b",
        "{a}",
        "\\",
    ),
]
FOR_POWERSHELL = [
    "$HOME",
    "$(echo a)",
    "a`n",
    'say "a"',
    "“a”",
    "$it's",
    "$it’s",
    "a b\\",
    "%PATH%",
]
only_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs cmd")


@pytest.fixture
def echo(tmp_path):
    """The words that start a program which prints its arguments."""
    (script := tmp_path / "echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    return [sys.executable, str(script)]


@only_windows
def test_cmd_reads_the_words_back(echo):
    output = subprocess.check_output(join_for_windows([*echo, *FOR_BOTH]), shell=True, timeout=120)
    assert json.loads(output) == FOR_BOTH


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell 7")
@pytest.mark.parametrize("words", [FOR_BOTH, FOR_BOTH + FOR_POWERSHELL])
def test_powershell_reads_the_words_back(echo, words, tmp_path):
    (script := tmp_path / "line.ps1").write_text(join_for_windows([*echo, *words]), "utf-8")
    output = subprocess.check_output(["pwsh", "-NoProfile", "-File", script], timeout=120)
    assert json.loads(output) == words


@pytest.mark.parametrize("word", FOR_POWERSHELL)
def test_what_no_quoting_protects_in_both_is_written_for_powershell(word):
    assert join_for_windows(["mazeviz", word]).startswith("& mazeviz '")


def test_each_system_gets_its_own_quoting(monkeypatch):
    lines = {"win32": 'mazeviz -a "R&D.py"', "darwin": "mazeviz -a 'R&D.py'"}
    for system, line in lines.items():
        monkeypatch.setattr(sys, "platform", system)
        assert command_line(["-a", "R&D.py"]) == line
