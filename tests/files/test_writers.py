import json
import tomllib
import tracemalloc
from collections import deque
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

import mazeviz
from mazeviz import BadInput
from mazeviz.export.trace import write_trace
from mazeviz.files.opening import open_maze
from mazeviz.files.writers import (
    stream_text,
    write_blocks,
    write_text,
    write_wall_arrays,
)
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import SolvePlan, single
from tests.files.helpers import FIXTURES, facts, mazes


@settings(max_examples=80)
@given(mazes())
def test_text_reads_back_the_same(scratch, maze):
    for solution in [], mazeviz.solve(maze, "bfs").path:
        write_text(maze, path := scratch / "maze.txt", solution)
        assert facts(open_maze(path).maze) == facts(maze)


def test_the_look_of_text(read, tmp_path):
    art = "+  +--+--+\n|S~|##|G |\n+  +--+  +\n|*  *~ * |\n+--+--+--+\n"
    maze = read(art).maze
    write_text(maze, path := tmp_path / "maze.txt", mazeviz.solve(maze).path)
    assert path.read_text() == art


@given(mazes())
def test_wall_arrays_are_the_exercises_and_read_back(scratch, maze):
    write_wall_arrays(maze, path := scratch / "maze.walls")
    arrays = tomllib.loads(path.read_text())
    assert arrays["north_wall"] == maze.north_wall.tolist()
    assert arrays["east_wall"] == maze.east_wall.tolist()
    assert facts(open_maze(path).maze) == facts(maze)


def test_damaged_wall_arrays(read, tmp_path):
    write_wall_arrays(mazeviz.generate(size=(3, 2), seed=1), path := tmp_path / "maze.walls")
    text = path.read_text()
    for damaged, message in [
        (text[:-8], "line 13: .*cut short"),
        (
            text.replace("north_wall = [\n  [0, ", "north_wall = [\n  ["),
            "expected a row of north_wall,",
        ),
        (text[: text.index("east_wall =")], "no east_wall"),
        (text.replace("start = [", "start = [9"), "start must be"),
    ]:
        with pytest.raises(BadInput, match=message):
            read(damaged)


@given(mazes())
def test_blocks_hold_every_cell_and_passage(scratch, maze):
    write_blocks(maze, path := scratch / "maze.csv")
    floor, columns = np.loadtxt(path, delimiter=",") == 0, maze.grid.columns
    assert floor[1::2, 1::2].ravel().tolist() == maze.floor.tolist()
    rows, across = np.divmod(maze.passages(), columns)
    assert floor[rows.sum(axis=1) + 1, across.sum(axis=1) + 1].all()
    posts = [(y, x) for y in range(2, len(floor) - 1, 2) for x in range(2, 2 * columns, 2)]
    free = [(y, x) for y, x in posts if floor[[y - 1, y + 1, y, y], [x, x, x - 1, x + 1]].all()]
    assert [post for post in posts if floor[post]] == free
    assert floor.sum() == len(maze.cells) + len(maze.passages()) + len(maze.gaps) + len(free)
    assert open_maze(path).maze.floor.tolist() == floor.ravel().tolist()


@pytest.mark.parametrize("write", [write_text, write_blocks, write_wall_arrays])
def test_other_shapes_are_refused(tmp_path, write):
    with pytest.raises(BadInput, match="only square cells, not the hex shape"):
        write(mazeviz.generate(shape="hex", size=3, seed=1), tmp_path / "maze")


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (6, 1), (7, 9)])
@pytest.mark.parametrize("name", ["eller", "sidewinder", "binary-tree:ne", "binary-tree:sw"])
def test_streamed_text_is_the_same_maze(tmp_path, name, size):
    maze, path = mazeviz.generate(name, size=size, seed=5, ends="corners"), tmp_path / "tall.txt"
    write_text(maze, whole := tmp_path / "whole.txt")
    assert list(stream_text(maze.recipe, path))[-1] == 1
    assert path.read_text() == whole.read_text()
    list(stream_text(replace(maze.recipe, ends="edges"), path))
    found = open_maze(path).maze
    assert found.passages().tolist() == maze.passages().tolist()
    assert found.gaps == ((found.start, 0), (found.goals[0], 2))


def test_streaming_holds_memory_flat(tmp_path):
    def peak(rows):
        tracemalloc.start()
        deque(stream_text(Recipe("eller", (8, rows), 1), tmp_path / "tall.txt"), 0)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(200) + 20_000 > peak(2000)


def test_streaming_passes_the_cell_limit(tmp_path):
    assert next(stream_text(Recipe("sidewinder", (80, 10**9), 1), tmp_path / "tall.txt")) == 0


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"ends": "farthest"}, "edges or corners"),
        ({"algorithm": "prim"}, "row by row"),
        ({"loops": 0.1}, "whole maze"),
        ({"size": (5, 0)}, "no cells"),
        ({"endless": True}, "never finished"),
    ],
)
def test_what_cannot_stream(tmp_path, fields, message):
    with pytest.raises(BadInput, match=message):
        next(stream_text(Recipe(**{"algorithm": "eller", **fields}), tmp_path / "tall.txt"))


def test_a_trace_holds_the_carving_and_the_solving(tmp_path):
    maze, path = mazeviz.generate(size=(6, 5), seed=2), tmp_path / "trace.jsonl"
    shares = [x for x in write_trace(single(maze.recipe, "bfs"), path) if isinstance(x, float)]
    assert shares == sorted(shares) and shares[-1] == 1
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    carving = [line for line in lines if line["phase"] == "carve"]
    events = list(mazeviz.events(size=(6, 5), seed=2))
    assert [line["event"] for line in carving] == [type(event).__name__ for event in events]
    assert carving[-1]["step"] == sum(event.step for event in events)
    carved = [sorted([line["cell"], line["other"]]) for line in lines if line["event"] == "Carve"]
    assert sorted(carved) == sorted(maze.passages().tolist())
    route = [line["other"] for line in lines if line["event"] == "Route"]
    assert route == mazeviz.solve(maze, "bfs").path[1:]
    with pytest.raises(BadInput, match="trace of events"):
        open_maze(path)


def test_a_maze_with_no_recipe_has_only_its_solving_to_trace(tmp_path):
    maze = replace(open_maze(FIXTURES / "version-1-square.json").maze, recipe=None)
    list(write_trace(SolvePlan.of(maze, ("bfs",)), path := tmp_path / "trace.jsonl"))
    assert {json.loads(line)["phase"] for line in path.read_text().splitlines()} == {"solve"}
    with pytest.raises(BadInput, match="--solver"):
        list(write_trace(SolvePlan.of(maze), path))
