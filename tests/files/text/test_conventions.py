"""Other people's ways to write a maze. Each is written here from a known maze, and read back."""

import json
import pickle
from itertools import permutations

import numpy as np
import pytest

import mazeviz
from mazeviz import BadInput
from mazeviz.files.opening import open_maze
from mazeviz.files.options import UnclearWall
from mazeviz.lessons.mazes import typed_maze
from tests.files.helpers import summary
from tests.files.picture.test_pictures import floor_of

MAZES = [
    mazeviz.generate(name, size=size, seed=seed, ends=ends)
    for seed, (name, size) in enumerate(
        [("mouse", (4, 3)), ("prim", (5, 5)), ("kruskal", (3, 8)), ("wilson", (17, 11))]
    )
    for ends in ("corners", "edges")
]
TITLES = ["{}", "Week 3: the maze\n~~~~~\n{}\nHand in by Friday.\n"]


def joined(rows, separator=""):
    return "\n".join(separator.join(map(str, row)) for row in rows) + "\n"


def blocks(maze, wall=1, floor=0):
    return [[floor if is_floor else wall for is_floor in row] for row in floor_of(maze)]


def planes(maze):
    """The walls above each cell and below the last, and left of each and right of the last."""
    walls = ~floor_of(maze)
    return walls[::2, 1::2].astype(int), walls[1::2, ::2].astype(int)


def sides(maze):
    across, down = planes(maze)
    return across[:-1], down[:, 1:], across[1:], down[:, :-1]


def same_floor(found, maze):
    return found.floor.reshape(found.grid.rows, -1).tolist() == floor_of(maze).tolist()


def same_walls(found, maze):
    return (found.grid.columns, found.passages().tolist()) == (
        maze.grid.columns,
        maze.passages().tolist(),
    )


def listed(rows, opener="[", closer="]"):
    inner = ",\n  ".join(opener + ", ".join(map(repr, row)) + closer for row in rows)
    return f"{opener}{inner}{closer}"


WRAPPINGS = {
    "bare": joined,
    "commas": lambda rows: joined(rows, ","),
    "tabs": lambda rows: joined(rows, "\t"),
    "spaces": lambda rows: joined(rows, " "),
    "python": lambda rows: f"maze = {listed(rows)}\n",
    "tuples": lambda rows: f"MAZE = {listed(rows, '(', ')')}\n",
    "c": lambda rows: f"#include <stdio.h>\nchar maze[][99] = {listed(rows, '{', '}')};\n",
    "json": lambda rows: json.dumps({"name": "week 3", "grid": rows}),
    "indented json": lambda rows: json.dumps(rows, indent=2),
    "strings": lambda rows: "maze = " + json.dumps(joined(rows).splitlines(), indent=4),
    "json strings": lambda rows: json.dumps({"maze": joined(rows).splitlines(), "by": "me"}),
    "one string": lambda rows: json.dumps({"maze": joined(rows)}),
    "long string": lambda rows: f'maze = """{joined(rows)}"""\n',
}
PAIRS = [
    "10",
    "01",
    "#.",
    "* ",
    "@-",
    "0 ",
    "WP",
    "AB",
    "12",
    "+ ",
    "⬜⬛",
    "🧱🟩",
    "=_",
    "O ",
    "80",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("pair", PAIRS)
def test_any_two_symbols_in_any_wrapping(read, pair, wrapping):
    for maze in MAZES:
        text = WRAPPINGS[wrapping](blocks(maze, *pair))
        for title in TITLES[: 1 + (text[0] != "{")]:
            assert same_floor(read(title.format(text)).maze, maze), title.format(text)


@pytest.mark.parametrize("pair", [(255, 0), (0, 255), (-1, 0), (True, False), ("wall", "path")])
def test_values_of_several_characters(read, pair):
    for maze in MAZES:
        rows = blocks(maze, *pair)
        for text in (
            joined(rows, ","),
            joined(rows, " "),
            json.dumps(rows),
            str(np.array(rows[:25])),
        ):
            assert same_floor(read(text).maze, maze), text


def test_a_matlab_matrix(read):
    text = "M = [" + joined(blocks(MAZES[1]), " ").strip().replace("\n", ";\n") + "];"
    assert same_floor(read(text).maze, MAZES[1])


def matrices(maze):
    north, east, south, west = sides(maze)
    across, down = planes(maze)
    return {
        "right, bottom": (east, south),
        "bottom, right": (south, east),
        "top, left": (north, west),
        "inner": (east[:, :-1], south[:-1]),
        "whole": (across, down),
    }


@pytest.mark.parametrize("separator", [" ", ",", ""])
@pytest.mark.parametrize("kind", matrices(MAZES[0]))
def test_two_wall_matrices(read, kind, separator):
    for maze in MAZES:
        first, second = (joined(part, separator) for part in matrices(maze)[kind])
        rows, columns = maze.grid.rows, maze.grid.columns
        for size, gap in (f"{rows} {columns}", "\n"), (f"{columns},{rows}", ""):
            opened = read(text := f"{size}\n{first}{gap}{second}")
            assert same_walls(opened.maze, maze) and not opened.ignored, text


def test_two_wall_matrices_need_no_size_if_their_shapes_tell(read):
    for maze in MAZES[::2]:
        across, down = planes(maze)
        named = json.dumps({"horizontal": across.tolist(), "vertical": down.tolist()})
        for text in named, "\n".join(joined(part, " ") for part in sides(maze)[1:3]):
            assert same_walls(read(text).maze, maze), text


@pytest.mark.parametrize("order", [(1, 2, 4, 8), (8, 4, 2, 1), (1, 4, 2, 8)])
@pytest.mark.parametrize("means_wall", [1, 0])
def test_wall_bits(read, order, means_wall):
    for maze in MAZES:
        cells = sum(bit * (side == means_wall) for bit, side in zip(order, sides(maze))).tolist()
        digits = [[f"{cell:x}" for cell in row] for row in cells]
        for text in joined(digits), joined(digits, " "), joined(cells, ","), json.dumps(cells):
            assert same_walls(read(text).maze, maze), text


def test_wall_bits_with_their_ends_and_a_solution(read):
    cells = sum(bit * side for bit, side in zip((1, 2, 4, 8), sides(MAZES[2])))
    opened = read(joined([f"{cell:X}" for cell in row] for row in cells) + "\n1,2\n4,3\nSSEENW\n")
    assert summary(opened.maze)[3:5] == ("1,2", "4,3")
    assert opened.ignored == ((9, "SSEENW"),)


@pytest.mark.parametrize("names", ["north east south west", "top right bottom left", "N E S W"])
def test_an_object_for_each_cell(read, names):
    for maze in MAZES:
        cells = np.stack(sides(maze), axis=-1).astype(bool).tolist()
        rows = [[dict(zip(names.split(), cell)) for cell in row] for row in cells]
        assert same_walls(read(json.dumps({"cells": rows}, indent=1)).maze, maze)


@pytest.mark.parametrize("name", ["{}Wall", "{}_walls", "{}-wall", "{} Wall", "walls_{}"])
def test_wall_arrays_in_any_spelling(read, name):
    for maze in MAZES:
        arrays = {name.format("east"): maze.east_wall, name.format("north"): maze.north_wall}
        lists = {key: array.tolist() for key, array in arrays.items()}
        flags = {key: array.astype(bool).tolist() for key, array in arrays.items()}
        for text in [
            json.dumps(lists, indent=2),
            "".join(f"self.{key} = {rows}\n" for key, rows in flags.items()),
            "".join(
                f"char {key}[R][C] = {listed(rows, '{', '}')};\n" for key, rows in lists.items()
            ),
            "".join(f"{key.upper()}:\n{joined(rows, ' ')}\n" for key, rows in lists.items()),
        ]:
            assert same_walls(read(text).maze, maze), text


def underscores(maze, width, post):
    across, down = planes(maze)
    bars = np.vstack([np.zeros_like(down[:1]), down])
    return joined(
        [
            ("|" if bar else post if 0 < x < len(flat) else " ")
            + (" _"[flat[x]] * width if x < len(flat) else "")
            for x, bar in enumerate(upright)
        ]
        for flat, upright in zip(across, bars)
    )


def box_drawing(maze, width, tall, glyphs):
    across, down = planes(maze)
    flat, upright = np.pad(across, ((0, 0), (1, 1))), np.pad(down, ((1, 1), (0, 0)))
    arms = upright[:-1] + 2 * flat[:, 1:] + 4 * upright[1:] + 8 * flat[:, :-1]
    lines = []
    for y, row in enumerate(arms):
        lines.append([glyphs[a] + glyphs[10 * flat[y, x + 1]] * width for x, a in enumerate(row)])
        if tall and y < len(down):
            lines.append([glyphs[5 * bar] + " " * width for bar in down[y]])
    return joined(lines)


LIGHT, HEAVY, NO_POSTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "     |    -     "
DRAWINGS = {
    "underscores": lambda maze: underscores(maze, 1, " "),
    "joined underscores": lambda maze: underscores(maze, 1, "_"),
    "wide underscores": lambda maze: underscores(maze, 2, "."),
    "boxes": lambda maze: box_drawing(maze, 1, False, LIGHT),
    "narrow boxes": lambda maze: box_drawing(maze, 0, False, HEAVY),
    "tall boxes": lambda maze: box_drawing(maze, 3, True, LIGHT),
    "doubled boxes": lambda maze: box_drawing(maze, 2, True, " ║═╚║║╔╠═╝═╩╗╣╦╬"),
    "no posts": lambda maze: box_drawing(maze, 1, True, NO_POSTS),
    "wide with no posts": lambda maze: box_drawing(maze, 3, True, NO_POSTS),
}


@pytest.mark.parametrize("kind", DRAWINGS)
def test_drawings(read, kind):
    for maze in MAZES:
        text = DRAWINGS[kind](maze)
        trimmed = "".join(f"  {line}".rstrip() + "\n" for line in text.splitlines())
        for content in text, trimmed, TITLES[1].format(text):
            assert same_walls(read(content).maze, maze), content


FIELD = "1,1,1,1,1,1\n1,0,0,0,0,1\n1,1,1,0,1,1\n1,0,0,0,0,1\n1,1,1,1,1,1\n"


@pytest.mark.parametrize(
    "text",
    [
        "5 6\n1 4\n3 1\n" + FIELD,
        "6 5\n4 1 1 3\n" + FIELD,
        "start: (4, 1)\nexit: (1, 3)\n" + FIELD,
        FIELD + "Start 2 5\nEnd 4 2\n",
        json.dumps(
            {"start": [1, 4], "maze": [*map(list, FIELD.replace(",", "").split())], "end": [3, 1]},
            indent=1,
        ),
        json.dumps({"maze": FIELD.split(), "start": {"x": 4, "y": 1}, "goal": {"x": 1, "y": 3}}),
    ],
)
def test_ends_that_are_written_beside_the_maze(read, text):
    opened = read(text)
    assert summary(opened.maze)[3:] == ("4,1", "1,3", 5) and not opened.ignored


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("start 1 2\ngoal 2 1\n0,0,0\n0,0,0\n0,0,0\n", "could be row, column from 0 or .*--start"),
        ("start 0 0\ngoal 9 9\n" + FIELD, "line 1: the ends written here are not open cells"),
        ("7 6\n" + FIELD, "line 1: these numbers .* 5 rows of 6 cells"),
        (FIELD + "42\n", "line 6: these numbers"),
        ("1,3,1,2\n2,2,1,3\n1,2,3,0\n", "line 1: '2' .*weighted grid"),
        ("1 9 4\n7 1 12\n5 8 1\n", "weighted grid"),
        ("13125\n92741\n11836\n", "weighted grid"),
        ("oooo\n@#oo\noo#o\noo##\n", "line 2: '@'"),
        ("####\n####\n\n####\n####\n", "line 3: this blank line"),
        ("S,,,\n1,1,1,\n,,G,\n", "every row ends with ','"),
        ("[[1,1,1,1],\n[1,0,0,1],\n[1,0,1,1],\n", "cut short"),
        (f"a = {listed(blocks(MAZES[0]))}\nb = {listed(blocks(MAZES[1]))}", "a second grid"),
        ('{"maze": [["n/a", 1, 1], [1, 0, 1], [1, 0, 1], [1, 1, 1]]}', "the row before this one"),
        ('["#####", "#   #", "## ##", "#exit#"]', "the row after this one"),
        ("~~~~\n....\n.##.\n...#\n", "line 1: '~' is not a cell"),
        ("3 4\n0 0 1 1\n0 0 1 1\n0 0 0 1\n\n1 1 0 0\n0 1 1 0\n", "line 1: these numbers"),
        (FIELD.replace("0", "9", 1), "'9' in column 2 is not known"),
        ("D53B\n956A\nC5D6\n", "hexadecimal wall bits"),
        ("".join(f"{x} {y} 1 0 1 0\n" for x in range(4) for y in range(3)), "one cell"),
        (" _____\n|S  | |\n|_____|\n", "line 2: 'S'"),
    ],
)
def test_a_refusal_names_the_cause(read, text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "moves", "in_lesson"),
    [
        ("S 0 0\n1 1 1\n0 0 G\n", {"1": None, "0": 4}, 4),
        ("1,0,1\n1,1,0\n0,1,1\n", {"1": None, "0": 4}, None),
        ("0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n", {"1": 10, "0": None}, 10),
    ],
)
def test_a_path_never_picks_the_wall(read, text, moves, in_lesson):
    with pytest.raises(UnclearWall, match=r"maze\.dat.*--wall 1 or --wall 0") as caught:
        read(text)
    candidates = pickle.loads(pickle.dumps(caught.value)).candidates
    assert {wall: summary(read(text, wall=wall).maze)[-1] for wall in candidates} == moves
    assert summary(typed_maze(text, 1))[-1] == in_lesson


@pytest.mark.parametrize(
    ("text", "wall", "wanted"),
    [
        ("oooo\n@#oo\noo#o\n", "#@", (4, 3, 9, "0,0", "3,2", 5)),
        ("SFFF\nFHFH\nFFFH\nHFFG\n", "h", (4, 4, 12, "0,0", "3,3", 6)),
        ("2,-1,3\n2,99,2\n1,3,5\n", "-1,99", (3, 3, 7, "0,0", "2,2", 4)),
        ("+-+-+\n|S|G|\n|   |\n+---+\n", "+-|", (5, 4, 5, "1,1", "3,1", 4)),
    ],
)
def test_the_wall_option(read, text, wall, wanted):
    assert summary(read(text, wall=wall).maze) == wanted


ARRAYS = "north_wall = [[0,1,1],[0,0,0],[0,1,1]]\neast_wall = [[0,0,0],[1,0,1],[1,0,1]]\n"


@pytest.mark.parametrize(
    "goals",
    ["[[2, 2], [1, 2]]", "[\n  [2, 2],  # far\n  [1, 2],\n]", "(2, 2), (1, 2)", "[2, 2,\n1, 2]"],
)
def test_the_ends_of_wall_arrays_take_their_own_lines_and_no_more(read, goals):
    text = f"{ARRAYS}start = [1, 1]\ngoals = {goals}\n"
    opened = read(text)
    assert (opened.maze.start, opened.maze.goals, opened.ignored) == (2, (1, 3), ())
    with pytest.raises(BadInput, match="these numbers are not a row or the size"):
        read(text + "2 1\n")


def test_the_wall_option_in_python(tmp_path):
    (path := tmp_path / "maze.txt").write_text("S 0 0\n1 1 1\n0 0 G\n")
    assert [mazeviz.load(path, wall=wall).solvable for wall in (0, "1")] == [True, False]
    with pytest.raises(BadInput, match="no cell is '@'"):
        mazeviz.load(path, wall="@")


def test_each_line_is_used_or_named(read):
    for text in [joined(blocks(MAZES[0], *pair)) for pair in permutations("10")] + [
        DRAWINGS["boxes"](MAZES[0]),
        f"maze = {listed(blocks(MAZES[0]))}\n",
        "+--+--+\n|S  G |\n+--+--+\n",
        "type octile\nheight 1\nwidth 2\nmap\n..\n",
    ]:
        opened, last = read(f"Week 3\n\n{text}Good luck\n"), text.count("\n") + 3
        assert opened.ignored == ((1, "Week 3"), (last, "Good luck"))
        assert opened.note.endswith(f"Ignored the text on lines 1, {last}.")


def test_the_shared_awkward_files(shared):
    lines = (shared / "awkward" / "expected.tsv").read_text().splitlines()[1:]
    assert lines
    for name, answers, _ in (line.split("\t") for line in lines):
        try:
            found = str(summary(open_maze(shared / "awkward" / name).maze)[-1]).lower()
        except BadInput:
            found = "refuse"
        assert found in answers.split("|"), name
