"""What many tests share."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import networkx

from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import single
from mazeviz.playback.run import Run
from mazeviz.running.catalogue import checked

ROOT = Path(__file__).resolve().parent.parent


def as_networkx(maze):
    graph = networkx.Graph()
    graph.add_nodes_from(maze.cells)
    graph.add_edges_from(maze.passages().tolist())
    return graph


def run_command(*words, **options):
    """Run the real command line in its own process."""
    command = [sys.executable, str(ROOT / "main.py"), *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def wait_for(condition):
    """The first true value of a condition that another process brings about."""
    for _ in range(6000):
        if value := condition():
            return value
        time.sleep(0.01)
    raise AssertionError("it never happened")


def is_running(pid):
    """A process that has ended but has not been waited for does not count."""
    if sys.platform == "win32":
        synchronize, still_waiting, kernel = 0x100000, 0x102, ctypes.windll.kernel32
        handle = kernel.OpenProcess(synchronize, False, pid)
        running = kernel.WaitForSingleObject(handle, 0) == still_waiting
        kernel.CloseHandle(handle)
        return running
    try:
        os.kill(pid, 0)
        return sys.platform != "linux" or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def run_of(recipe, solver=None, live=False):
    """A run that carves a recipe and then solves it."""
    return Run(single(checked(recipe), solver), Carvings(live))
