"""The download, unpacked and run as a user would. MAZEVIZ_DOWNLOAD names the folder of its zip."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

import mazeviz
from mazeviz.cli import COMMANDS
from tests.screen import is_drawn, virtual_screen
from tests.support import ROOT, run_command, wait_for

pytestmark = pytest.mark.skipif("MAZEVIZ_DOWNLOAD" not in os.environ, reason="needs a download")
on_screen = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool"])), reason="needs Xvfb and xdotool"
)
# Those that are left out on purpose, and those that act when they are imported.
NOT_TRIED = {"idlelib", "turtledemo", "ensurepip", "lib2to3", "distutils", "pydoc_data", "readline"}
NOT_TRIED |= {"antigravity", "this"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    [packed] = Path(os.environ["MAZEVIZ_DOWNLOAD"]).glob("*.zip")
    target = tmp_path_factory.mktemp("my mazes é")
    if sys.platform == "win32":
        shutil.unpack_archive(packed, target)
    else:  # Python's own unpacking loses links and modes
        subprocess.run(["unzip", "-q", packed, "-d", target], check=True)
    unpacked = target / packed.stem
    # Wine looks only beside a program for the ucrtbase that numpy needs.
    for library in unpacked.glob("_internal/ucrtbase.dll"):
        shutil.copy(library, unpacked)
    return unpacked


@pytest.fixture
def environment(tmp_path):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND", "PYTHON"))}
    return kept | dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))


@pytest.fixture
def run(folder, tmp_path, environment):
    def run(*words, status=0):
        command = [folder / "mazeviz", *words]
        options = {"cwd": tmp_path, "env": environment, "text": True, "timeout": 300}
        done = subprocess.run(command, capture_output=True, **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@contextmanager
def window(command, environment, cwd):
    """Yields the display that the program has to itself, and its process id."""
    with virtual_screen(1600, 900) as display:
        process = subprocess.Popen(command, env=environment | {"DISPLAY": display}, cwd=cwd)
        try:
            yield display, process.pid
        finally:
            process.kill()
            process.wait()


def test_it_has_every_command_algorithm_and_lesson(run):
    for command in COMMANDS:
        assert run(command, "--help").startswith("usage:")
    for command in "list", "lesson":
        assert len(run(command).splitlines()) == len(run_command(command).stdout.splitlines())


def test_it_carries_the_licences(folder):
    names = {path.parent.name.lower() for path in (folder / "licences").glob("*/*")}
    for library in "python", "fonts", "pygame", "numpy", "pillow", "reportlab", "tqdm":
        assert any(name.startswith(library) for name in names)


def test_a_recipe_gives_the_same_maze_as_from_source(run, tmp_path):
    run("make", "-a", "wilson", "--size", "40x25", "--seed", "5", "-o", "a.png")
    wanted = mazeviz.generate("wilson", size=(40, 25), seed=5)
    assert mazeviz.load(tmp_path / "a.png").passages().tolist() == wanted.passages().tolist()


def test_it_writes_a_pdf_and_a_gif(run, tmp_path):
    run("make", "--title", "Find the way", "-o", "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    if shutil.which("pdftotext"):
        assert b"Find the way" in subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"])
    run("compare", "--duration", "0.4", "-o", "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == 10


def test_an_mp4_is_written_or_the_remedy_is_given(run, tmp_path, environment):
    if shutil.which("ffmpeg"):
        run("make", "--duration", "0.4", "-o", "a.mp4")
        assert b"avc1" in (tmp_path / "a.mp4").read_bytes()
    environment["PATH"] = ""
    assert "ffmpeg.org" in run("make", "-o", "b.mp4", status=2)


def test_a_students_file_may_import_any_standard_module(run, tmp_path):
    public = (name for name in sys.stdlib_module_names - NOT_TRIED if not name.startswith("_"))
    names = [*filter(find_spec, public), "xml.dom.minidom", "concurrent.futures.process"]
    run("new", "mine.py")
    with (tmp_path / "mine.py").open("a") as file:
        # A module that cannot load on this system, such as curses on Windows, lacks another one.
        file.write(
            f"\nfor name in {names}:\n"
            "    try: __import__(name)\n"
            "    except ImportError as error: assert error.name != name, name\n"
        )
    run("make", "-a", "mine.py", "-o", "a.txt")


def test_workers_check_and_measure(run):
    run("new", "mine.py")
    run("check", "mine.py")
    assert "Dead ends" in run("stats", "prim", "mine.py", "--runs", "4", "--workers", "2")


@pytest.mark.skipif(sys.platform == "linux", reason="other systems always have a display")
def test_the_window_opens(run):
    assert run("--size", "150", "--speed", "max", "--exit-when-done") == ""


@on_screen
def test_the_window_carves_in_a_child_process(run, tmp_path, environment):
    run("new", "mine.py")
    with (tmp_path / "mine.py").open("a") as file:
        file.write("\nimport sys\nprint(sys.argv[1:])\n")
    with virtual_screen(1280, 720) as environment["DISPLAY"]:
        assert "--worker" in run("-a", "mine.py", "--speed", "max", "--exit-when-done")
        assert run("--size", "150", "--solver", "bfs", "--speed", "max", "--exit-when-done") == ""


@on_screen
def test_the_code_panel_is_the_same_as_from_source(folder, tmp_path, environment):
    """A copy with other source must look different, which shows that the code is in view."""
    altered = shutil.copytree(folder, tmp_path / "altered", symlinks=True)
    source = altered / "_internal/mazeviz/algorithms/generators/backtracker.py"
    source.write_text(source.read_text().replace("yield", "YIELD"))
    (tmp_path / "mazeviz").mkdir()
    (tmp_path / "mazeviz" / "preferences.json").write_text(json.dumps({"panel": "code"}))
    words = ["-a", "backtracker", "--seed", "7", "--step", "20", "--paused"]
    programs = [sys.executable, ROOT / "main.py"], [folder / "mazeviz"], [altered / "mazeviz"]

    def as_expected():
        if not all(map(is_drawn, displays)):
            return False
        wanted, found, other = (ImageGrab.grab(xdisplay=each).tobytes() for each in displays)
        return wanted == found != other

    with ExitStack() as stack:
        windows = (window([*program, *words], environment, tmp_path) for program in programs)
        displays = [stack.enter_context(each)[0] for each in windows]
        wait_for(as_expected)


@on_screen
def test_a_dropped_maze_opens_and_is_saved_under_a_typed_name(folder, tmp_path, environment):
    mazeviz.save(maze := mazeviz.generate(size=(7, 4)), dropped := tmp_path / "dropped.txt")
    with window([folder / "mazeviz-window", dropped], environment, tmp_path) as (display, pid):
        wait_for(lambda: is_drawn(display))
        for words in (
            ["search", "--sync", "--onlyvisible", "--pid", str(pid), "windowfocus"],
            ["key", "ctrl+s", "c", "o", "p", "y", "Return"],
        ):
            subprocess.run(["xdotool", *words], env={"DISPLAY": display}, check=True, timeout=60)
        wait_for((saved := tmp_path / "copy.json").exists)
    assert mazeviz.load(saved).passages().tolist() == maze.passages().tolist()
