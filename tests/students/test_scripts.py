"""Whole programs are read rightly, unseen, and none with a bug passes."""

import csv
import json
import shlex
import shutil
from pathlib import Path

import networkx
import pytest

import mazeviz
from mazeviz.analysis import checking
from mazeviz.cli import main
from mazeviz.model import events as ev
from mazeviz.running.catalogue import parse_spec
from mazeviz.students.scripts.reading import reading_of
from tests.support import as_networkx

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    row["file"]: row | {"path": str(SAMPLES / folder / row["file"])}
    for folder in ("scripts", "styles")
    for row in csv.DictReader(
        (SAMPLES / folder / "expected.tsv").read_text().splitlines(), delimiter="\t"
    )
}
NOT_PERFECT = {
    "bonus_glut.py": ("loops-added", 31),
    "bug_door_makes_loop.py": ("loops-added", 30),
    "bug_last_column.py": ("fail", None),
}
# The file, some of its text, and what takes its place.
BUGS = [
    ("phantom_row_pygame.py", "1 <= j <= C", "1 <= j < C"),
    ("phantom_row_pygame.py", "1 <= i <= R", "2 <= i <= R"),
    ("phantom_row_pygame.py", "[[1] * (C + 1) for _ in range(R + 1)]", "[[1] * (C + 1)] * (R + 1)"),
    ("phantom_row_pygame.py", "if j and northWall[i][j]", "if j and northWall[i - 1][j]"),
    ("queue_turtle.py", "0 <= a < ROWS and", "0 < a < ROWS and"),
    ("queue_turtle.py", "east[r][max(b, c)]", "east[r][c]"),
    ("class_keys_solver.py", "there[1] < self.cols and", "there[1] < self.cols - 1 and"),
    ("cells_tkinter.py", "cell.walls[side] = other.walls[back] =", "cell.walls[side] ="),
    ("cells_tkinter.py", "0 <= y < HIGH and", "0 <= y < HIGH - 1 and"),
    ("blocks_recursive.py", "far_y < 2 * height", "far_y < 2 * height - 1"),
    ("bits_prim.py", "        field[row2][col2] |= back", "        field[row2][col2] |= 16"),
    ("bits_prim.py", "0 <= col + across", "0 < col + across"),
    ("asks_size_columns_first.py", "< width * height", "< width * height - 1"),
    (
        "asks_size_columns_first.py",
        "[[1] * height for _ in range(width)]",
        "[[1] * height] * width",
    ),
    ("strings_as_walls.py", "[[0] * w + [1] for", "[[0] * (w - 1) + [1] for"),
    ("turtle_eraser.py", "northWall[min(i, a)][j] = 0", "northWall[i][j] = 0"),
    ("turtle_eraser.py", "1 <= b <= N", "1 <= b < N"),
    ("glfw_heap.py", "walls[r + a, c + b].discard(back)", "pass"),
    ("numpy_imshow.py", "0 <= nx < w", "0 <= nx < w - 1"),
    ("sidewinder_underscores.py", "grid[y][c] |= N; ", "grid[y][c] |= N * (c > 0); "),
    ("kruskal_edge_set.py", "parent[find(a)] = find(b)", "parent[a] = find(b)"),
    ("pygame_blocks_wilson.py", "range(0, 2 * COLS, 2)", "range(0, 2 * COLS - 2, 2)"),
    ("emoji_even_solved.py", "0 < b < H - 1", "0 < b < H - 3"),
    ("graph_dict_input.py", "0 <= b < cols]", "0 <= b < cols - 1]"),
    # It draws only the cells that it has reached.
    ("board.py", "0 <= c < cols]", "0 <= c < cols - 1]"),
    ("board.py", "r < rows and 0 <= c < cols]", "r < rows - 1 and 0 <= c < cols - 1]"),
    ("board.py", "r < rows and 0 <= c < cols]", "r < rows - 2 and 0 <= c < cols - 2]"),
]
# It prints only the rows and columns that it has reached. The fields say how it keeps its walls.
REACHED_ONLY = """
import random
ROWS, COLS = {size}
{create}
seen = {{(3, 3)}}
stack = [(3, 3)]
while stack:
    r, c = stack[-1]
    near = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    near = [(a, b) for a, b in near if {low} <= a < ROWS - {high} and {low} <= b < COLS - {high}]
    if near := [cell for cell in near if cell not in seen]:
        a, b = random.choice(near)
        i, j, down = min(r, a), min(c, b), b == c
        {carve}
        seen.add((a, b))
        stack.append((a, b))
    else:
        stack.pop()
across = sorted({{c for _, c in seen}})
print("+" + "--+" * len(across))
for i in sorted({{r for r, _ in seen}}):
    for down, edge, signs in (False, "|", ["   ", "  |"]), (True, "+", ["  +", "--+"]):
        print(edge + "".join(signs[{stands}] for j in across))
"""


def in_arrays(spare, first):
    slot = f"(south if down else east)[i + {first}][j + {first}]"
    array = f"[[1] * (COLS + {spare}) for _ in range(ROWS + {spare})]"
    return f"south = {array}; east = {array}", f"{slot} = 0", slot


def in_blocks(border):
    slot = f"grid[2 * i + {border} + down][2 * j + {border} + (not down)]"
    array = f"[[1] * (2 * COLS + {border}) for _ in range(2 * ROWS + {border})]"
    return f"grid = {array}", f"{slot} = 0", slot


STORES = {
    "exact arrays": in_arrays(0, 0),
    "a phantom first": in_arrays(1, 1),
    "a phantom last": in_arrays(1, 0),
    "padding": in_arrays(2, 1),
    "blocks": in_blocks(1),
    "blocks with no border": in_blocks(0),
    "a set": ("gaps = set()", "gaps.add((i, j, down))", "(i, j, down) not in gaps"),
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checking, "SCRIPT_SEEDS", 2)


def source_of(name):
    return (
        SAMPLES / "styles" / name if name == "board.py" else Path(EXPECTED[name]["path"])
    ).read_text(encoding="utf-8")


def written(source, name="mine.py"):
    Path(name).write_text(source, encoding="utf-8")
    return name


@pytest.mark.parametrize("name", EXPECTED)
def test_a_script_is_read_rightly_and_leaves_no_file(name, capsys):
    expected = EXPECTED[name]
    beside = sorted(Path(expected["path"]).parent.iterdir())
    status = main(["check", expected["path"], "--json"])
    (found,) = json.loads(capsys.readouterr().out)
    for key in "columns", "rows", "passages", "loops", "regions", "frontier":
        assert str(found[key]) == expected[key]
    verdict, line = NOT_PERFECT.get(name, ("pass", None))
    assert (found["verdict"], status) == (verdict, int(verdict != "pass"))
    assert line in (None, found["line"])
    assert sorted(Path(expected["path"]).parent.iterdir()) == beside
    assert not list(Path().iterdir())


@pytest.mark.parametrize("name, old, new", BUGS)
def test_a_planted_bug_never_passes(name, old, new):
    assert old in source_of(name)
    path = written(source_of(name).replace(old, new), name)
    if name == "board.py":
        path = written(source_of("two_files_tk.py"))
    assert mazeviz.check(path).verdict in ("fail", "unconfirmed", "unread")


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize(
    "size, low, high", [((7, 10), 0, 0), ((7, 10), 0, 1), ((8, 8), 1, 0), ((8, 8), 1, 1)]
)
def test_a_missed_row_and_column_are_never_taken_for_phantoms(store, size, low, high):
    create, carve, stands = STORES[store]
    fields = {"create": create, "carve": carve, "stands": stands, "size": size}
    report = mazeviz.check(written(REACHED_ONLY.format(low=low, high=high, **fields)))
    assert report.verdict == ("unconfirmed" if low or high else "pass")
    rows, columns = size
    assert (f"the {columns}x{rows} maze" if report else "more rows or columns") in report.reason


def test_data_alone_never_pass():
    silent = source_of("bits_prim.py").replace("print(", "len(")
    report = mazeviz.check(written(silent))
    assert (report.verdict, report.maze["passages"]) == ("unconfirmed", 134)


def test_the_replayed_maze_is_the_one_that_the_script_prints():
    path = EXPECTED["asks_size_columns_first.py"]["path"]
    maze = mazeviz.generate(path, seed=4, size=50, ends="corners")
    printed = "".join(reading_of(path, 4).printed).splitlines()[-14:-1]
    assert printed == str(maze).replace("S", " ").replace("G", " ").splitlines()


@pytest.mark.parametrize(
    "name", [n for n in EXPECTED if EXPECTED[n].get("solver", "none") != "none"]
)
def test_a_scripts_own_solver_is_replayed(name):
    path = EXPECTED[name]["path"]
    maze = mazeviz.generate(path, seed=2)
    shortest = networkx.shortest_path(as_networkx(maze), maze.start, maze.goals[0])
    assert len(shortest) > 10
    assert mazeviz.solve(maze, path).path == shortest
    assert reading_of(path, 2).solver.frontier == EXPECTED[name]["solver"]
    kinds = {type(event) for event in mazeviz.events(maze, path)}
    assert (ev.Seal in kinds) == ("seals" in name)


def test_neighbours_that_are_filtered_are_not_taken_for_a_solver():
    assert not reading_of(EXPECTED["bug_last_column.py"]["path"], 1).solving


def test_a_script_that_makes_no_maze_points_to_plain_functions(capsys):
    path = written("import turtle\nturtle.forward(10)\nturtle.done()")
    assert main(["make", "-a", path, "-o", "maze.txt"]) == 2
    assert "mazeviz new --plain" in capsys.readouterr().err
    assert mazeviz.check(path).verdict == "unread"


def test_a_fixed_seed_and_deep_recursion_are_remarked_on():
    source = source_of("blocks_recursive.py").replace(
        "import random", "import random; random.seed(1)"
    )
    ignores, recurses = mazeviz.check(written(source)).remarks
    assert "ignores chance" in ignores
    assert "will overflow" in recurses


def test_a_shared_helper_is_not_blamed_for_the_loop_of_its_caller():
    source = source_of("oop_pygame_cells.py").replace("802, 802", "242, 202")
    extra = "    elif not hasattr(Cell, 'done'):\n        Cell.done = True\n"
    extra += "        for k in range(5): remove_walls(grid[k], grid[k + 6])\n"
    source = source.replace("    pygame.display.flip()", extra + "    pygame.display.flip()")
    report = mazeviz.check(written(source))
    assert report.verdict == "loops-added"
    assert "range(5)" in source.splitlines()[report.line - 1]


def test_a_class_is_checked_to_the_end(capsys, monkeypatch):
    monkeypatch.setattr(checking, "time_allowed", lambda grid: 0.5)
    Path("class/ann").mkdir(parents=True)
    for name in "board.py", "two_files_tk.py":
        written(source_of(name), f"class/ann/{name}")
    shutil.copy(EXPECTED["bug_door_makes_loop.py"]["path"], "class/=bob.py")
    written("import os\nopen('litter', 'w')\nos._exit(0)", "class/cy.py")
    written("def generate(north_wall, east_wall):\n    while True: pass", "class/di.py")
    written("def (", "class/ed.py")
    monkeypatch.chdir("class")
    assert main(["check", ".", "gone.py", "-o", "../report.csv"]) == 1
    rows = {
        row["file"]: row for row in csv.DictReader(Path("../report.csv").read_text().splitlines())
    }
    assert {file: (row["verdict"], row["line"]) for file, row in rows.items()} == {
        str(Path("ann/two_files_tk.py")): ("pass", ""),
        "'=bob.py": ("loops-added", "30"),
        "cy.py": ("fail", "1"),
        "di.py": ("fail", "2"),
        "ed.py": ("fail", "1"),
        "gone.py": ("unread", ""),
    }
    assert "6 files: 1 pass, 1 loops-added, 1 unread, 3 fail." in capsys.readouterr().out
    assert not Path("litter").exists()
    # The command stops at the wall that makes the loop.
    words = shlex.split(rows["'=bob.py"]["command"])
    seed, step = (int(words[words.index(flag) + 1]) for flag in ("--seed", "--step"))
    steps = [event for event in mazeviz.events("=bob.py", seed=seed) if event.step]
    assert type(steps[step - 1]) is ev.Eat


@pytest.mark.parametrize("program", ["a.py", "z.py"])
def test_a_module_that_is_imported_by_way_of_another_is_part_of_the_program(program, capsys):
    written(source_of("two_files_tk.py"), program)
    written("import cells\n" + source_of("board.py"), "board.py")
    written("print(end='')", "cells.py")
    assert main(["check", ".", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [found["file"] for found in json.loads(out)] == [program]
    assert f"cells.py is checked as a part of {program}." in err


def test_a_solver_that_never_pops_has_its_list_named():
    walk = "\nway = []\nfor cell in lucky:\n    way.append(cell)\n"
    create, carve, stands = STORES["exact arrays"]
    carve += "; lucky = max(lucky, stack + [(a, b)], key=len)"
    fields = {"create": create + "; lucky = []", "carve": carve, "stands": stands, "size": (6, 7)}
    path = written(REACHED_ONLY.format(low=0, high=0, **fields) + walk)
    assert reading_of(path, 1).solver.name == "way"


def test_a_solver_that_pushes_the_cell_it_leaves_still_reaches_its_goal_and_its_dead_ends():
    source = source_of("exercise_pushes_behind.py").replace("15, 20, 30", "6, 8, 30")
    path = written(source.replace("    return stack+[cur]", "    print(len(seen))\n    return []"))
    maze = mazeviz.generate(path, seed=1)
    moves = sum(type(event) is ev.Move for event in mazeviz.events(maze, path))
    assert (maze.goals, moves + 1) == ((47,), int(reading_of(path, 1).printed[-2]))


def test_a_script_fixes_the_size_for_those_it_is_compared_with(capsys):
    prim, queue = (EXPECTED[name]["path"] for name in ("bits_prim.py", "queue_turtle.py"))
    assert main(["stats", "mouse", prim, "--runs", "2"]) == 0
    assert "15x9 square" in capsys.readouterr().out
    assert main(["compare", prim, queue, "-o", "both.png"]) == 2
    assert "only at one size" in capsys.readouterr().err


@pytest.mark.parametrize(
    "top, form",
    [
        ("", "PLAIN"),
        ("if __name__ == '__main__': generate([[1]], [[1]])", "PLAIN"),
        ("import mazeviz; mazeviz.show(generate)", "PLAIN"),
        ("size = input(); generate([[1]], [[1]])", "SCRIPT"),
        ("import mazeviz, pygame; pygame.display.set_mode((9, 9))", "SCRIPT"),
    ],
)
def test_a_file_that_would_open_a_window_or_wait_is_a_script(top, form):
    path = written((SAMPLES / "plain_mouse.py").read_text() + top)
    assert parse_spec(path).algorithm.form.name == form
