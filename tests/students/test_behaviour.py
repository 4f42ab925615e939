"""A student's file that is right is run rightly, and nothing untrue is shown of it."""

import csv
import math
import os
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, zip_longest
from pathlib import Path

import networkx
import numpy as np
import pytest

import mazeviz
from mazeviz.cli import main
from mazeviz.model.layers import Mark
from mazeviz.model.recipe import Recipe
from mazeviz.recording.playhead import Playhead
from mazeviz.recording.tape import CarvingTape, SolvingTape
from mazeviz.running.catalogue import parse_alike, parse_spec
from tests.support import ROOT, as_networkx, run_command

SAMPLES = Path(__file__).parent / "samples"
GROWER = (ROOT / "assets/templates/generator.py").read_text()
WALKER = (ROOT / "assets/templates/solver.py").read_text()
QUEUE = (SAMPLES / "queue_with_retreat.py").read_text()
STACK = QUEUE.replace("pick = 0", "pick = -1")
GLOBAL_CHANCE = {
    "random": (SAMPLES / "uses_import_random.py").read_text(),
    "from random": "from random import choice\n" + GROWER.replace("rng.choice", "choice"),
    "numpy": "import numpy as np\n" + GROWER.replace("rng.choice", "np.random.choice"),
}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(source, name="mine.py"):
    Path(name).write_text(source, encoding="utf-8")
    return name


def walls(path, seed=1, size=(9, 7)):
    return mazeviz.generate(path, size=size, seed=seed).doors.tolist()


def filled(tape):
    tape.fill(math.inf, math.inf, wait=True)
    assert tape.error is None
    return tape


def marks_at_every_position(tape):
    playhead = Playhead()
    for position in range(tape.recording.total.position + 1):
        playhead.seek(tape, position)
        yield set(playhead.layers.marks.tolist())


# Chance


@pytest.mark.parametrize("kind", GLOBAL_CHANCE)
def test_the_seed_governs_the_global_generators(kind):
    path = written(GLOBAL_CHANCE[kind])
    assert walls(path) == walls(path) != walls(path, seed=2)
    in_a_worker = filled(CarvingTape(Recipe(path, (9, 7), 1), live=True))
    assert in_a_worker.maze.doors.tolist() == walls(path)
    assert main(["check", path]) == 0


@pytest.mark.parametrize("kind", GLOBAL_CHANCE)
def test_the_callers_own_chance_is_left_alone(kind):
    path, broken = (
        written(GLOBAL_CHANCE[kind]),
        written("import random; random.seed(1); 1/0", "b.py"),
    )

    def draw():
        return random.gauss(), np.random.normal()

    random.seed(5)
    np.random.seed(5)
    expected = [draw() for _ in range(5)]
    random.seed(5)
    np.random.seed(5)
    drawn = [draw()]
    walls(path)
    drawn.append(draw())
    events = mazeviz.events(path, size=50, seed=1)
    next(events)
    drawn.append(draw())
    del events
    drawn.append(draw())
    with pytest.raises(mazeviz.AlgorithmError):
        walls(broken)
    assert [*drawn, draw()] == expected


@pytest.mark.parametrize("kind", GLOBAL_CHANCE)
def test_interleaved_runs_do_not_disturb_each_other(kind):
    path, seeds = written(GLOBAL_CHANCE[kind]), [1, 2]
    apart = [list(mazeviz.events(path, size=50, seed=seed)) for seed in seeds]
    together = []
    for pair in zip_longest(*(mazeviz.events(path, size=50, seed=seed) for seed in seeds)):
        together.append(pair)
        random.random()
        np.random.random()
    assert together == list(zip_longest(*apart))
    with ThreadPoolExecutor(2) as pool:
        threaded = list(pool.map(lambda seed: walls(path, seed, 50), seeds))
    assert threaded == [walls(path, seed, 50) for seed in seeds]


def test_a_file_that_runs_another_keeps_its_own_chance():
    written(GLOBAL_CHANCE["random"], "inner.py")
    nested = "import mazeviz\nmazeviz.generate('inner.py', size=3)\n"
    source = GLOBAL_CHANCE["from random"]
    assert walls(written(nested + source, "outer.py")) == walls(written(source))


# The frontier


def test_a_stack_is_counted_as_the_file_itself_would(capsys):
    path = written(STACK.replace("cell = active[pick]", "cell = active[pick]; print(len(active))"))
    maze = mazeviz.generate(path, size=8, seed=3)
    assert mazeviz.measure(maze).largest_frontier == max(map(int, capsys.readouterr().err.split()))
    tape = filled(CarvingTape(Recipe(path, (8, 8), 3), live=False))
    assert tape.spec.algorithm.trail
    assert any(Mark.TRAIL in marks for marks in marks_at_every_position(tape))


SLICED = GROWER.replace("active.pop(pick)", "rest = active[:-1]; active = rest")
UNKNOWN = {
    "a list that is made anew under another name": SLICED,
    "an unused frontier": GROWER.replace("(grid, rng)", "(grid, rng, frontier)"),
}


@pytest.mark.parametrize("kind", UNKNOWN)
def test_an_unknown_frontier_is_neither_counted_nor_drawn(kind):
    path = written(UNKNOWN[kind])
    maze = mazeviz.generate(path, size=8, seed=3)
    assert mazeviz.measure(maze).largest_frontier is None
    mazeviz.save(maze, "maze.json")
    assert mazeviz.measure(mazeviz.load("maze.json")) == mazeviz.measure(maze)
    tape = filled(CarvingTape(Recipe(path, (8, 8), 3), live=False))
    assert not tape.spec.algorithm.trail
    assert not tape.recording.sizes.any()
    assert all(marks == {Mark.NONE} for marks in marks_at_every_position(tape))


def test_a_solver_has_a_red_path_only_if_it_keeps_one():
    maze = mazeviz.generate("prim", size=8, seed=3)
    restless = WALKER.replace("cell = path[-1]", "cell = path[-1]\n        yield Drop(cell)")
    for source, keeps in (WALKER, True), (restless, False):
        tape = filled(SolvingTape(maze, written(source), 1, live=False, judge=False))
        assert tape.spec.algorithm.trail == keeps
        assert any(Mark.PATH in marks for marks in marks_at_every_position(tape)) == keeps


def test_stats_leaves_an_unknown_frontier_blank(capsys):
    words = ["stats", written(SLICED), "mouse:queue", "--runs", "4", "--size", "6x6", "-o", "r.csv"]
    assert main(words) == 0
    mine, known = capsys.readouterr().out.split("Largest frontier\n")[1].splitlines()[:2]
    assert mine.split() == ["mine.py", "unknown"]
    assert float(known.split()[1]) > 1
    rows = csv.DictReader(Path("r.csv").read_text().splitlines())
    assert [bool(row["largest_frontier"]) for row in rows] == [False] * 4 + [True] * 4


# What the source says


@pytest.mark.parametrize(
    "extra",
    [
        '"""Build(ing) a maze, with no Retreat( or Move(."""',
        "NOTE = '''\ndef solve(maze, rng, frontier):\n'''",
        "from mazeviz import Build, Retreat, solve",
        "def unused():\n    yield Retreat(0)",
    ],
)
def test_words_that_do_not_run_change_nothing(extra):
    disguised = GROWER.replace("yield Carve(cell, ahead)", "yield (Carve)(cell, ahead)")
    path = written(f"{extra}\n{disguised}".replace("(grid, rng)", "(grid, rng, my_frontier=0)"))
    algorithm = parse_spec(path).algorithm
    assert (algorithm.solves, algorithm.trail, algorithm.options) == (False, False, {})
    assert walls(path) == walls(written(GROWER, "plain.py"))
    assert main(["check", path]) == 0


@pytest.mark.parametrize(
    "imports, name",
    [
        ("from mazeviz import Build", "Build"),
        ("from mazeviz import Build as Wall", "Wall"),
        ("import mazeviz", "mazeviz.Build"),
    ],
)
def test_a_file_that_only_builds_starts_from_an_open_room(imports, name):
    source = f'"""No Carve() here."""\n{imports}\ndef wall(): yield {name} (0, 1)\n'
    path = written(source + "def generate(grid, rng): yield from wall()")
    graph = as_networkx(mazeviz.generate(path, size=2))
    assert sorted(map(sorted, graph.edges)) == [[0, 2], [1, 3], [2, 3]]


def test_a_syntax_error_keeps_the_kind_and_the_order():
    path = written("def solve(maze, rng, frontier):\n    yield (")
    with pytest.raises(mazeviz.AlgorithmError, match="line 2: SyntaxError"):
        mazeviz.solve(mazeviz.generate(size=2), f"{path}:queue")
    assert parse_spec(path).algorithm.solves


# Two functions in a file


@pytest.mark.parametrize("source", [GROWER + WALKER, WALKER + GROWER])
def test_each_option_finds_its_own_function(source, capsys):
    path = written(source)
    maze = mazeviz.generate(path, size=6, seed=1)
    shortest = networkx.shortest_path(as_networkx(maze), maze.start, maze.goals[0])
    assert mazeviz.solve(maze, path).path == shortest
    assert filled(SolvingTape(maze, path, 1, live=True, judge=False)).result.path == shortest
    assert not parse_spec(path, solves=False).algorithm.trail  # only the solver retreats
    for other, solves in ("bfs", True), ("prim", False):
        assert [spec.algorithm.solves for spec in parse_alike([path, other])] == [solves] * 2
    assert main(["make", "-a", path, "--solver", path, "-o", "maze.txt"]) == 0
    assert main(["stats", path, "--runs", "2"]) == 0
    assert main(["check", path]) == 0
    assert re.findall(r"The (\w+) in mine.py passed", capsys.readouterr().out) == [
        "generator",
        "solver",
    ]


def test_a_broken_solver_beside_a_generator_fails(capsys):
    path = written((SAMPLES / "broken_solver_beside_generator.py").read_text())
    assert main(["check", path]) == 1
    assert "line 18: ZeroDivisionError" in capsys.readouterr().out


# Slow programs


def guide_example():
    guide = (ROOT / "docs/own-algorithm.md").read_text(encoding="utf-8")
    return re.findall(r"```python\n(.*?)```", guide, re.DOTALL)[0]


def test_a_random_walk_may_go_long_without_finding_anything_new():
    assert networkx.is_tree(
        as_networkx(mazeviz.generate(written(guide_example()), size=(2, 500), seed=1))
    )


def test_a_long_wait_is_no_fault():
    path = written("import time; time.sleep(3.2)\n" + GROWER)
    tape = CarvingTape(Recipe(path, (3, 3), 1), live=True)
    tape.fill(1, math.inf)  # so that both wait at once
    assert walls(path, size=3) == filled(tape).maze.doors.tolist()


def test_a_breakpoint_gets_its_prompt_or_is_passed_over(monkeypatch):
    monkeypatch.delenv("PYTHONBREAKPOINT", raising=False)
    path = written(
        GROWER.replace("    yield Drop(first)", "    breakpoint()\n    yield Drop(first)")
    )
    ran = run_command("make", "-a", path, "-o", "maze.txt", input="p len(active) * 777\nc\n")
    assert (ran.returncode, "777" in ran.stderr) == (0, True)
    assert main(["check", path]) == main(["stats", path, "--runs", "2"]) == 0


@posix
@pytest.mark.parametrize(
    "words", ["make -a mine.py -o out.txt", "solve maze.json --solver mine.py"]
)
def test_a_command_shows_progress_on_a_terminal(words):
    import pty
    import termios

    endless = "(field, rng):\n    while True: yield Drop(0)\n"
    written(f"from mazeviz import Drop\ndef generate{endless}def solve{endless}")
    mazeviz.save(mazeviz.generate(size=3), "maze.json")
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 100))
    command = [sys.executable, ROOT / "main.py", *words.split()]
    with subprocess.Popen(command, stderr=theirs) as process:
        os.close(theirs)
        try:
            reads = (os.read(ours, 4096).decode() for _ in range(50))
            shown = (count for text in reads for count in re.findall(r"py: ([\d,]+) events", text))
            first, second = (int(count.replace(",", "")) for count in islice(shown, 2))
        finally:
            process.terminate()
    os.close(ours)
    assert 0 < first < second
