import csv
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz.cli import main
from tests.support import ROOT

# Means of 200 mazes of 30x30, with standard deviations. Dead ends are in per cent.
COLUMNS = ["dead_ends", "solution_length", "longest_path", "depth", "largest_frontier"]
DEEP = [(10.3, 0.6), (222, 71), (467, 52), (463, 57), (641, 70)]
TABLE = {
    "mouse:stack": DEEP,
    "mouse:queue": [(10.0, 0.6), (125, 29), (212, 36), (133, 30), (467, 70)],
    "mouse:random": [(10.7, 0.7), (151, 38), (243, 42), (173, 36), (769, 30)],
    "growing-tree:stack": DEEP,
    "growing-tree:queue": [(8.1, 1.6), (58, 0), (77, 7), (44, 6), (75, 13)],
    "growing-tree:random": [(32.2, 0.9), (66, 6), (89, 13), (50, 8), (209, 32)],
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8").splitlines()))


def test_reproduces_the_table_of_frontiers(capsys):
    options = "--size 30x30 --ends corners --seed 1 --runs 50 -o runs.csv"
    assert main(["stats", *TABLE, *options.split()]) == 0
    printed, rows = capsys.readouterr().out, rows_of("runs.csv")
    for name, figures in TABLE.items():
        for column, (mean, sd) in zip(COLUMNS, figures):
            values = np.array([int(row[column]) for row in rows if row["algorithm"] == name])
            assert len(values) == 50
            assert f" {values.mean():.1f} " in printed
            scale, rounding = (9, 0.05) if column == "dead_ends" else (1, 0.5)
            chance = 3.5 * sd * (1 / 50 + 1 / 200) ** 0.5
            assert values.mean() / scale == pytest.approx(mean, abs=chance + rounding)


def test_own_files_fresh_seeds_and_loops(capsys):
    main(["new", "=x.py"])
    words = "stats =x.py mouse --size 6 --loops 0.1 --runs 2 -o runs.csv"
    assert main(words.split()) == 0
    printed, rows = capsys.readouterr().out, rows_of("runs.csv")
    assert f"seed {rows[0]['seed']} to seed {rows[1]['seed']}" in printed
    assert "Longest path (estimate)" in printed
    assert [row["algorithm"] for row in rows] == ["./=x.py"] * 2 + ["mouse:stack"] * 2
    assert rows[0]["seed"] == rows[2]["seed"]
    for row in rows:
        maze = mazeviz.generate(row.pop("algorithm"), seed=int(row.pop("seed")), size=6, loops=0.1)
        measures = mazeviz.measure(maze).items()
        assert row.items() >= {(key, "" if v is None else str(v)) for key, v in measures}
        assert (row["solver"], row["path_length"]) == (
            "backtrack:dots",
            str(mazeviz.solve(maze).moves),
        )


def test_one_run_prints_no_interval_and_draws_a_chart(capsys):
    assert main(["stats", "prim", "--size", "5", "--runs", "1", "-o", "chart.png"]) == 0
    assert "nan" not in capsys.readouterr().out
    with Image.open("chart.png") as chart:
        assert len(chart.getcolors(2**24)) > 2


@pytest.mark.parametrize(
    "words, cause",
    [
        ("", "one to six"),
        ("prim " * 7, "one to six"),
        ("prim bfs", "cannot be compared"),
        ("prim --sweep dial", "prim has no dial"),
        ("mouse --sweep deal", "did you mean 'dial'"),
        ("mouse --sweep dial --points 0,101", "from 0 to 100"),
        ("mouse --sweep size --points 0,5", "has no cells"),
        ("mouse --sweep size --points 5,x", "whole numbers"),
        ("mouse --sweep size --points 5", "2 to 21 different points"),
        ("mouse --sweep size --size 5", "sets the sizes"),
        ("mouse --points 5,6", "add --sweep"),
        ("mouse --measures dept", "did you mean 'depth'"),
        ("bfs dfs --bias", "need generators"),
        ("bfs dfs --solver greedy", "drop --solver"),
        ("prim --runs 0", "runs must be from 1"),
        ("prim --runs 100001", "100,000"),
        ("mouse --sweep dial --runs 100000", "800,000 runs in all"),
        ("prim --workers 0", "workers must be"),
        ("eller --endless", "endless"),
        ("prim eller --shape hex", "eller needs rows"),
        ("mouse:stack --frontier queue", "contradicts"),
        ("prim -o runs.xls", ".csv, .png"),
        ("prim -o old.csv", "--force"),
    ],
)
def test_bad_input(words, cause, capsys):
    Path("old.csv").write_text("old")
    assert main(["stats", *words.split()]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, Path("old.csv").read_text()) == ("", "old")


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_leaves_no_worker_and_no_file():
    Path("slow.py").write_text(
        "import os, time, mazeviz\n"
        "def generate(grid, rng):\n"
        "    open(f'{os.getpid()}.pid', 'w').close()\n"
        "    for cell in grid.cells:\n"
        "        time.sleep(1)\n"
        "        yield mazeviz.Drop(cell)\n"
    )
    words = [sys.executable, ROOT / "main.py", "stats", "slow.py", "--workers", "2", "-o", "r.csv"]
    with subprocess.Popen(
        words,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not list(Path().glob("*.pid")) and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
    assert not list(Path().glob("*.csv"))
    for worker in Path().glob("*.pid"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker.stem), 0)
