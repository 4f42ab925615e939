"""What many tests share."""

import subprocess
import sys
from pathlib import Path

import networkx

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
