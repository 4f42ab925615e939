import os
import shlex
import signal
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

import mazeviz
from mazeviz.cli import COMMANDS, main
from mazeviz.export.formats import FORMATS
from mazeviz.model.recipe import Recipe
from mazeviz.running.catalogue import CATALOGUE
from tests.support import ROOT, run_command

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")
BAD = {
    "make --colour depth -o a.txt": "--colour is for .png",
    "make --title Hello -o a.gif": "--title is for .png .svg .pdf",
    "--size 0": "no cells",
    "--size axb": "not a size",
    "--size 9999x9999": "over the limit",
    "--size 99999999999x9 --shape hex": "over the limit",
    "-a mose": "did you mean 'mouse'",
    "-a mouse:queu": "did you mean 'queue'",
    "-a bfs": "is a solver",
    "--solver bsf": "unknown solver",
    "-a mouse:stack --frontier queue": "contradicts",
    "-a eller --shape hex": "needs rows",
    "-a prim --endless": "cannot be endless",
    "--ends inside --size 3": "off the border",
    "--loops 2": "from 0 to 1",
    "--speed slow": "steps a second",
    "--seed x": "--seed",
    "--wall 1": "need a maze file",
    "compar": "did you mean 'compare'",
    "mine.py": "mazeviz -a mine.py",
    "missing.txt": "missing.txt",
    "make": "-o",
    "make -o nowhere/a.png": "no folder nowhere",
    "make -o old.txt": "--force",
    "make -o a.doc": ".png",
    "make -o a.txt --shape circle": "square",
    "make -o a.gif --duration 0": "duration",
    "make -o a.gif --duration nan": "duration",
    "make -o a.png --resolution 99999x99999": "resolution",
    "make -o a.png -a eller --endless": "never finished",
    "make -o a.png -a eller --size 80x1000000": "over the limit",
    "make old.txt -o a.png --size 5": "finished maze",
    "compare mouse": "2 to 6",
    "compare " + "prim " * 7: "2 to 6",
    "compare mouse bfs": "only one kind",
    "compare -o a.txt": ".gif",
    "lesson wals": "did you mean 'walls'",
}


@pytest.mark.parametrize("words", BAD)
def test_bad_input_is_one_line_and_changes_nothing(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.txt").write_text("old")
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert BAD[words] in err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_bad_input():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = run_command(env={k: v for k, v in os.environ.items() if k not in hidden})
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "no display" in done.stderr


@pytest.mark.parametrize("words", [[], ["make", "-o", "a.png"]])
def test_classic_pygame_is_named_with_its_remedy(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(pygame, "IS_CE")
    assert main(words) == 2
    assert "pip install pygame-ce" in capsys.readouterr().err


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    assert capsys.readouterr().out.startswith("usage: mazeviz")


def test_list_names_every_algorithm(capsys):
    assert main(["list"]) == 0
    assert set(CATALOGUE) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("suffix", sorted(set(FORMATS) - {".mp4"}))
@pytest.mark.parametrize("size", ["1x1", "1x2000", "4 × 6"])
def test_make_writes_every_format_at_awkward_sizes(tmp_path, suffix, size):
    path = tmp_path / f"a{suffix.upper()}"
    assert (
        main(["make", "--size", size, "--solver", "bfs", "--duration", "0.2", "-o", str(path)]) == 0
    )
    assert list(tmp_path.iterdir()) == [path]
    assert path.stat().st_size > 10


def test_make_says_why_a_picture_has_no_path(tmp_path, capsys):
    (tmp_path / "shut.txt").write_text("S.#.G\n..#..\n")
    words = [str(tmp_path / "shut.txt"), "--solver", "bfs", "-o", str(tmp_path / "a.svg")]
    assert main(["make", *words]) == 1
    assert "No path is drawn. Unreachable." in capsys.readouterr().err


def test_stats_measures_a_maze_file(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("#####\n#S..#\n##.##\n#..G#\n#####\n")
    assert main(["stats", str(tmp_path / "a.txt")]) == 0
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["Dead", "ends", "4"] in lines
    assert ["Solution", "length", "4"] in lines


def test_a_word_gets_a_field_that_it_can_be_read_in():
    assert mazeviz.generate(text="HELLO").grid.columns == 90
    assert mazeviz.generate(text="HELLO", size=40).grid.columns == 40


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
@pytest.mark.parametrize(
    "options", ["--size 50000", "--size 9999999 --shape circle", "--resolution 50000"]
)
def test_input_past_a_limit_is_refused_under_a_memory_cap(tmp_path, options):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = run_command(
        "make", *options.split(), "-o", tmp_path / "a.png", preexec_fn=cap, env=environment
    )
    assert done.returncode == 2
    assert "limit" in done.stderr or "at most" in done.stderr


def test_a_recipes_words_make_the_same_maze(tmp_path):
    fields = {"size": (40, 12), "seed": -7, "shape": "hex", "text": "-a'b", "loops": 0.05}
    fields |= {"mud": 0.1, "ends": "farthest", "switches": "9:queue,30:random"}
    words = shlex.split(shlex.join(Recipe("growing-tree:stack", **fields).arguments()))
    assert main(["make", *words, "-o", str(tmp_path / "a.json")]) == 0
    made, wanted = mazeviz.load(tmp_path / "a.json"), mazeviz.generate("growing-tree", **fields)
    assert made.recipe == wanted.recipe
    assert np.array_equal(made.doors, wanted.doors)


@posix
def test_ctrl_c_is_quiet_and_leaves_no_file(tmp_path):
    words = ["make", "-a", "eller", "--size", "80x1000000", "-o", tmp_path / "tall.txt"]
    process = subprocess.Popen(
        [sys.executable, ROOT / "main.py", *words],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not any(file.stat().st_size for file in tmp_path.iterdir()):
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", [".png", ".svg", ".gif", ".txt", ".csv", ".jsonl", ".json"])
@pytest.mark.parametrize(("row", "status"), [("#S.G#", 0), ("#S#G#", 1)])
def test_make_with_a_solver_says_whether_there_was_a_path(tmp_path, suffix, row, status):
    (maze := tmp_path / "in.txt").write_text(f"#####\n{row}\n#####\n")
    output = tmp_path / f"out{suffix}"
    words = ["make", str(maze), "--solver", "bfs", "--duration", "0.1", "-o", str(output)]
    assert (main(words), output.exists()) == (status, True)
