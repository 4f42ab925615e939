import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import networkx
import pytest

import mazeviz
from mazeviz.analysis.checking import CheckOptions, check, trials_for
from mazeviz.analysis.trials import run_trial
from mazeviz.cli import main
from mazeviz.model.shapes import SHAPES
from mazeviz.running.catalogue import parse_spec
from tests.support import ROOT, as_networkx, run_command

GENERATE = "from mazeviz import *\nimport os, random, re, sys, time\ndef generate(grid, rng):\n"
SOLVE = "from mazeviz import *\ndef solve(maze, rng):\n"
WALKER = (ROOT / "assets/templates/solver.py").read_text()
GROWER = (ROOT / "assets/templates/generator.py").read_text()

# The source, with `#!` on the line at fault; the cause; and the smallest size that fails.
FAULTS = {
    "syntax": (GENERATE + " yield Drop(0)) #!", "SyntaxError", (1, 1)),
    "import": ("import no_such_module #!", "ModuleNotFoundError", (1, 1)),
    "no function": ("x = 1 #!", "define generate", (1, 1)),
    "parameters": ("\ndef generate(grid): #!\n yield", "must be generate(grid, rng)", (1, 1)),
    "no yield": ("\ndef generate(grid, rng): #!\n return 1", "never yields", (1, 1)),
    "exception": (GENERATE + " yield Drop(0)\n 1 / (grid.size - 2) #!", "ZeroDivision", (2, 1)),
    "in a helper": (GENERATE + " yield f()\ndef f():\n return [][0] #!", "IndexError", (1, 1)),
    "exit": (GENERATE + " yield Drop(0)\n sys.exit() #!", "sys.exit()", (1, 1)),
    "not an event": (GENERATE + " yield (0, 1) #!", "cannot be yielded", (1, 1)),
    "not a cell": (GENERATE + " yield Drop((0, 0)) #!", "is not a cell", (1, 1)),
    "apart": (
        GENERATE + " for cell in grid.cells[1:]:\n  yield Carve(0, cell) #!",
        "Carve from 0,0 to 2,0 joins cells that do not touch",
        (3, 1),
    ),
    "will not be closed": (
        GENERATE + " for _ in range(2):\n  try: yield 5 #!\n  except: sys.exit()",
        "cannot be yielded",
        (1, 1),
    ),
    "unvisited": (GENERATE + " yield Drop(0)\n return #!", "1 unvisited cell, such as 1,0", (2, 1)),
    "islands": (GENERATE + " for c in grid.cells: yield Drop(c) #!", "2 islands", (2, 1)),
    "loop": (
        GENERATE + " for c in grid.cells:\n  for n in grid.neighbours(c):\n   yield Carve(c, n) #!",
        "already connected",
        (2, 2),
    ),
    "open room": (GENERATE + " if False: yield Build(0, 1) #!", "1 loop still open", (2, 2)),
    "through a wall": (
        SOLVE + " for n in maze.grid.neighbours(maze.start):\n  yield Move(maze.start, n) #!\n"
        " return __import__('mazeviz').solve(maze, 'bfs').path",
        "goes through a wall",
        None,
    ),
    "wrong path": (SOLVE + " yield Drop(0)\n return [maze.start] #!", "must begin at", (2, 1)),
    "misses start on goal": (
        SOLVE + " yield Drop(0)\n return None #!",
        "no path, though there is one",
        (1, 1),
    ),
    "expects a path": (
        WALKER.replace("while path", "while True").replace("path[-1]", "path[-1] #!"),
        "IndexError",
        None,
    ),
}
HANGS = {
    "yields for ever": (" while True:\n  yield Drop(0) #!", "too slow"),
    "spins": (" while True: x = 1 #!", "too slow"),
    "swallows": (" while True: #!\n  try: time.sleep(0.01) #!\n  except: pass #!", "too slow"),
    "in C": (" sum(range(10**15)) #!", "too slow"),
    "sleeps": (" time.sleep(1000) #!", "too slow"),
    "dawdles": (" while True:\n  time.sleep(0.1)\n  yield Drop(0) #!", "too slow"),
    "crashes": (" os.abort() #!", "crashed"),
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def marked_lines(source):
    return [number for number, line in enumerate(source.splitlines(), 1) if "#!" in line]


def first_failure(source):
    Path("mine.py").write_text(source)
    for trial in trials_for([parse_spec("mine.py")], CheckOptions()):
        if max(trial.recipe.size) > 4:
            continue
        try:
            run_trial(trial)
        except mazeviz.AlgorithmError as error:
            return trial, error
    return None


@pytest.mark.parametrize("flags", [[], ["--solver"]])
def test_a_new_file_fits_the_panel_and_passes(flags, capsys):
    assert main(["new", "my own.py", *flags]) == 0
    assert max(map(len, Path("my own.py").read_text().splitlines())) <= 60
    assert main(shlex.split(capsys.readouterr().out.split("mazeviz ")[-1])) == 0
    assert ("found a path" if flags else "perfect") in capsys.readouterr().out


@pytest.mark.parametrize("shape", SHAPES)
def test_the_templates_work_on_every_shape(shape):
    main(["new", "grow.py"])
    main(["new", "walk.py", "--solver"])
    maze = mazeviz.generate("grow.py", size=6, seed=1, shape=shape)
    graph = as_networkx(maze)
    assert networkx.is_tree(graph)
    path = networkx.shortest_path(graph, maze.start, maze.goals[0])
    assert mazeviz.solve(maze, "walk.py").path == path


@pytest.mark.parametrize(
    "words, cause",
    [
        ("new old.py", "--force"),
        ("new mine.txt", "not a Python file"),
        ("check missing.py", "cannot read"),
        ("check mouse", "not a Python file"),
        ("check old.py --shape hexx", "did you mean 'hex'"),
    ],
)
def test_bad_input(words, cause, capsys):
    Path("old.py").write_text("old")
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err
    assert Path("old.py").read_text() == "old"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_at_its_line_in_the_smallest_maze(fault):
    source, cause, size = FAULTS[fault]
    trial, error = first_failure(source)
    assert cause in error.cause
    assert [error.line] == marked_lines(source)
    assert size in (None, trial.recipe.size)


def test_chance_from_elsewhere_is_a_fault():
    source = "import random\n" + GROWER.replace("rng.choice", "random.SystemRandom().choice")
    assert "same seed" in first_failure(source)[1].cause


def test_the_command_in_a_report_repeats_the_fault(capsys):
    # It only avoids going straight back, which is enough until there is a loop.
    source = WALKER.replace("seen.add(ahead)", "assert ahead not in path; seen.add((cell, ahead))")
    source = source.replace("c not in seen", "(cell, c) not in seen and c not in path[-2:]")
    Path("mine.py").write_text(source)
    assert main(["check", "mine.py"]) == 1
    report = capsys.readouterr().out.splitlines()
    words = shlex.split(report[-1])[1:]
    given = dict(zip(words[::2], words[1::2]))
    recipe = {"size": given["--size"], "seed": int(given["--seed"])}
    maze = mazeviz.generate(given["-a"], loops=float(given["--loops"]), **recipe)
    with pytest.raises(mazeviz.AlgorithmError) as raised:
        mazeviz.solve(maze, given["--solver"])
    assert str(raised.value) == report[0]


@pytest.mark.parametrize("hang", HANGS)
def test_hangs_and_crashes_end_check_and_stats(hang, monkeypatch, capsys):
    for module in "checking", "studies.study":
        monkeypatch.setattr(f"mazeviz.analysis.{module}.time_allowed", lambda grid: 0.3)
    body, cause = HANGS[hang]
    source = GENERATE + " yield Drop(0)\n" + body
    Path("é.py").write_text(source)
    with ThreadPoolExecutor(1) as pool:
        stats = pool.submit(main, ["stats", "é.py", "--workers", "1"])
        error = check([parse_spec("é.py")], CheckOptions()).error
    assert cause in error.cause
    assert error.line in marked_lines(source)
    assert stats.result() == 2
    line, said = re.search(r"é.py, line (\d+): (.*)", capsys.readouterr().err).groups()
    assert cause in said
    assert int(line) in marked_lines(source)


def test_stats_names_the_line_and_seed_and_keeps_prints_out_of_its_table():
    Path("mine.py").write_text(GENERATE + " print('hello')\n yield 1 / 0")
    ran = run_command("stats", "mine.py", "--seed", 7, "--workers", 1, "-o", "runs.csv")
    assert ran.returncode == 2
    assert "mine.py, line 5: ZeroDivisionError: division by zero (seed 7)" in ran.stderr
    assert "hello" not in ran.stderr + ran.stdout
    assert not Path("runs.csv").exists()


def test_the_examples_in_the_guide(capsys):
    guide = (ROOT / "docs/own-algorithm.md").read_text(encoding="utf-8")
    *working, faulty = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert [first_failure(source) for source in working] == [None, None]
    Path("mine.py").write_text(faulty)
    assert main(["check", "mine.py"]) == 1
    assert f"```text\n{capsys.readouterr().out}```" in guide


def test_a_file_can_import_the_one_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "maze_helper.py").write_text(GROWER)
    (path := tmp_path / "mine.py").write_text(
        "import maze_helper\ndef generate(grid, rng):\n yield from maze_helper.generate(grid, rng)"
    )
    assert networkx.is_tree(as_networkx(mazeviz.generate(path, size=5)))
