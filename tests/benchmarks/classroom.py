"""What a teacher runs: checking a class, sheets, a handout, stills and a huge picture."""

import shutil
import tempfile
from pathlib import Path

import mazeviz
from mazeviz.cli import main
from tests.benchmarks.timing import apart, megabytes, row, seconds
from tests.support import ROOT, run_command

SAMPLES = ROOT / "tests" / "students" / "samples"


def _command(label, words):
    def work():
        assert run_command(*words).returncode in (0, 1)

    row(label, f"{seconds(work):.1f} s")


def _peak(*words):
    return seconds(main, [*map(str, words)]), megabytes()


def run():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        scripts = [*sorted(SAMPLES.glob("scripts/*.py")), *sorted(SAMPLES.glob("styles/*.py"))]
        (folder / "class").mkdir()
        for script in scripts[:30]:
            shutil.copy(script, folder / "class")
        _command(f"check {len(scripts[:30])} scripts", ["check", folder / "class"])
        watch = ["-a", SAMPLES / "scripts" / "phantom_row_pygame.py", "--speed", "max"]
        _command("a script, from launch to the end of its replay", [*watch, "--exit-when-done"])
        _command("trace 50x50", ["trace", "--size", 50, "--solver", "a-star"])
        for label, words, name in (
            ("30 exam sheets, mouse", "exercise --count 30", "a.pdf"),
            ("30 exam sheets, a-star", "exercise --count 30 --solver a-star", "b.pdf"),
            ("handout of stack-or-queue", "lesson stack-or-queue", "c.pdf"),
            ("still of 30x20", "make --step 300", "d.png"),
            ("still of 1000x1000, half carved", "make --size 1000 --step 500000", "e.png"),
        ):
            _command(label, [*words.split(), "-o", folder / name])
        for shape in "square", "hex":
            words = f"make --size 100 --shape {shape} --resolution 12200x12200 -o".split()
            time, peak = apart(_peak, *words, folder / f"{shape}.png")
            row(f"149 million pixels, {shape}", f"{time:.0f} s", f"{peak:.0f} MB")
    mazes = [mazeviz.generate(size=1000) for _ in range(4)]
    for solver in "bfs", "a-star", "flood-fill":
        times = [f"{seconds(mazeviz.solve, maze, solver):.1f}" for maze in mazes]
        row(f"{solver} on four mazes of 1000x1000", ", ".join(times) + " s")
