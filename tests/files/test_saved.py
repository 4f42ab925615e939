import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from PIL import Image

import mazeviz
from mazeviz import BadInput
from mazeviz.files.opening import open_maze
from mazeviz.files.saved import replays, write_saved
from mazeviz.model.shapes import SHAPES
from tests.files.helpers import FIXTURES, facts, mazes, summary

SQUARE = json.loads((FIXTURES / "version-1-square.json").read_text())
SQUARE_SUMMARY = (5, 4, 20, "0,0", "4,3", 9)


def changed(**fields):
    return json.dumps(SQUARE | fields)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_saved_maze_reopens_whole(scratch, shape):
    @given(mazes([shape]))
    def check(maze):
        write_saved(maze, path := scratch / "saved.json", "wall-follower:left", 12)
        found, _, solver, step, _ = open_maze(path)
        assert facts(found) == facts(maze)
        assert (found.goals, found.recipe, found.history) == (maze.goals, maze.recipe, maze.history)
        assert (solver, step) == ("wall-follower:left", 12)

    check()


def test_version_1_files_open_for_ever():
    square = open_maze(FIXTURES / "version-1-square.json")
    assert summary(square.maze) == SQUARE_SUMMARY
    assert (square.solver, square.step, square.maze.recipe.switches) == ("bfs", 9, ((5, "queue"),))
    maze = open_maze(FIXTURES / "version-1-hex-mask-mud.json").maze
    assert summary(maze) == (10, 12, 70, "1,1", "8,10", 18)
    assert (maze.grid.shape, maze.grid.mask.sum(), maze.mud.sum()) == ("hex", 70, 18)
    assert maze.verdict.perfect


def test_replays_only_while_the_recipe_gives_this_maze():
    maze = mazeviz.generate(size=(6, 5), seed=3, mud=0.2, switches="4:queue")
    assert replays(maze)
    for fields in [
        {"seed": 4},
        {"mud": 0.4},
        {"switches": ()},
        {"ends": "corners"},
        {"size": (10**6, 10**6)},
        {"algorithm": "forgotten"},
        {"algorithm": "eller"},
        {"endless": True},
        {"mask": "no\0file"},
    ]:
        assert not replays(replace(maze, recipe=replace(maze.recipe, **fields))), fields
    assert not replays(replace(maze, recipe=None))


def test_a_maze_outlives_its_mask(tmp_path):
    image = Image.new("L", (8, 8), 255)
    image.paste(0, (0, 0, 8, 3))
    image.save(mask := tmp_path / "mask.png")
    maze = mazeviz.generate(size=(8, 8), seed=1, mask=mask)
    write_saved(maze, path := tmp_path / "maze.json")
    assert replays(open_maze(path).maze)
    mask.unlink()
    assert facts(open_maze(path).maze) == facts(maze)
    assert not replays(open_maze(path).maze)


@pytest.mark.parametrize("suffix", ["", ":queue", " "])
def test_opening_never_runs_a_python_file(read, tmp_path, suffix):
    (mine := tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    spec = f"{mine}{suffix}"
    opened = read(changed(recipe=SQUARE["recipe"] | {"algorithm": spec}, solver=spec))
    assert (opened.maze.recipe, opened.solver) == (None, None)
    assert summary(opened.maze) == SQUARE_SUMMARY and "Python file" in opened.note
    maze = read(changed()).maze
    assert not replays(replace(maze, recipe=replace(maze.recipe, algorithm=spec)))
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("fields", [{"algorithm": "gone"}, {"loops": 7}, {"flavour": "mint"}])
def test_a_bad_recipe_does_not_spoil_the_maze(read, fields):
    maze = read(changed(recipe=SQUARE["recipe"] | fields)).maze
    assert (summary(maze), maze.recipe) == (SQUARE_SUMMARY, None)


def test_other_ends_drop_the_playhead(read):
    opened = read(changed(), goal=(1, 1))
    assert (opened.maze.start, opened.maze.goals, opened.step) == (SQUARE["start"], (6,), None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(version=3), "version 3.*newer"),
        (changed(size=[9999, 9999]), "over the limit"),
        (changed(size=[5, 5]), '"ground" must be a list of 5 rows'),
        (changed(start=20), '"start"'),
        (changed(goals=[]), '"goals"'),
        (changed(gaps=[[6, 0]]), '"gaps"'),
        (changed(ground=["#....", *SQUARE["ground"][1:]]), "closed towards rock"),
        (changed(doors=["0000000000", *SQUARE["doors"][1:]]), "both sides"),
        (json.dumps(SQUARE, indent=0)[:40], "line 4: .*cut short"),
        ('{"maze": []}', "not a saved maze"),
        pytest.param('{"a":' * 100_000, "nested too deeply|cut short", id="deep"),
    ],
)
def test_a_damaged_file_is_refused(read, text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_mud_of_every_cost_is_kept_and_only_it_needs_version_2(tmp_path):
    maze = mazeviz.generate(size=(9, 1), seed=1, mud=0.5)
    mazeviz.save(maze, tmp_path / "usual.json")
    usual = json.loads((tmp_path / "usual.json").read_text())
    assert (usual["version"], usual.keys()) == (1, SQUARE.keys() | {"seed"})
    assert usual["recipe"].keys() == SQUARE["recipe"].keys()
    painted = replace(maze, costs=np.arange(1, 10, dtype=np.uint8))
    mazeviz.save(painted, tmp_path / "painted.json")
    assert json.loads((tmp_path / "painted.json").read_text())["version"] == 2
    reopened = mazeviz.load(tmp_path / "painted.json")
    assert list(map(reopened.cost, range(9))) == list(range(1, 10))
    with pytest.raises(mazeviz.BadInput, match="only mud that costs 5"):
        mazeviz.save(painted, tmp_path / "painted.txt")
