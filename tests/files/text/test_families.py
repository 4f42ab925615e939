import csv
import pickle

import pytest

from mazeviz import BadInput
from mazeviz.files import opening
from mazeviz.files.opening import open_maze
from tests.files.helpers import facts, summary

GRID = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n"
GRID_SUMMARY = (7, 5, 11, "1,1", "5,3", 10)
DIGITS = "1111111\n1210001\n1010101\n1000131\n1111111\n"
ART = "+--+--+--+\n|S |     |\n+  +  +  +\n|     |G |\n+--+--+--+\n"
ART_SUMMARY = (3, 2, 6, "0,0", "2,1", 5)
PYAMAZE = (
    '  cell  ,E,W,N,S\n"(1, 1)",0,0,0,1\n"(2, 1)",1,0,1,0\n"(1, 2)",0,0,0,1\n"(2, 2)",0,1,1,0\n'
)
MAP = "type octile\nheight 2\nwidth 4\nmap\nS@G.\n...W\n"


def spaced(text, separator):
    return "".join(separator.join(line) + "\n" for line in text.splitlines())


def swapped(text):
    return text.translate(str.maketrans("01", "10"))


MATRIX = spaced(DIGITS, ",")
SAMPLES = {
    "hashes": (GRID, GRID_SUMMARY),
    "blocks": (GRID.replace("#", "█").replace("E", "F"), GRID_SUMMARY),
    "crosses": (GRID.translate(str.maketrans("# SE", "XOAB")), GRID_SUMMARY),
    "per cent": (GRID.translate(str.maketrans("# E", "%.G")), GRID_SUMMARY),
    "digits": (DIGITS, GRID_SUMMARY),
    "no outer wall": ("  #B\n #\nA  #\n", (4, 3, 9, "0,2", "3,0", 5)),
    "pacman": ("%%%%%%\n%.GP.%\n%o%%%%\n%%%%%%\n", (6, 4, 5, "3,1", "1,1", "4,1", 1)),
    "commas": (MATRIX, GRID_SUMMARY),
    "semicolons": (spaced(DIGITS, ";"), GRID_SUMMARY),
    "tabs": (spaced(DIGITS, "\t"), GRID_SUMMARY),
    "spaces": (spaced(DIGITS, " "), GRID_SUMMARY),
    "spaced symbols": (spaced(GRID.replace(" ", "."), " "), GRID_SUMMARY),
    "empty floor": (spaced(GRID, ",").replace(" ", ""), GRID_SUMMARY),
    "zero is wall": (swapped(MATRIX), GRID_SUMMARY),
    "moving ai": (MAP, (4, 2, 6, "0,0", "2,1", 3)),
    "line art": (ART, ART_SUMMARY),
    "narrow art": ("+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n", ART_SUMMARY),
    "micromouse": (
        "o---o---o\n| G | G |\no   o   o\n| S     |\no---o---o\n",
        (2, 2, 4, "0,1", "0,0", "1,0", 1),
    ),
    "pyamaze": (PYAMAZE, (2, 2, 4, "0,0", "1,1", 2)),
}
VARIANTS = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "lower case": str.lower,
    "no last newline": lambda text: text.rstrip("\n"),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "title": lambda text: f"Maze 1\n{text}",
    "comment": lambda text: f"# Week 10, part 1\n\n{text}\nS = start; # = wall\n",
    "title of marker letters": lambda text: f"BASE\n{text}Лабиринт\n",
    "code fence": lambda text: f"```\n{text}```\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_family_reads_the_same_however_it_was_saved(read, name):
    text, expected = SAMPLES[name]
    found = {variant: summary(read(change(text)).maze) for variant, change in VARIANTS.items()}
    assert found == dict.fromkeys(VARIANTS, expected)


@pytest.mark.parametrize(
    "text",
    [
        "5 7\n" + GRID,
        "3 2\n" + GRID,
        "5 7\n" + spaced(DIGITS, " "),
        "####\n\n" + GRID,
        "Maze,,,,,,\n,,,,,,\n" + MATRIX,
        "0,1,2,3,4,5,6\n" + MATRIX,
        ",0,1,2,3,4,5,6\n" + "".join(f"{n},{row}\n" for n, row in enumerate(MATRIX.split())),
        "".join(f"    {line}\n" for line in GRID.splitlines()),
        "".join(f"\t{line}\n" for line in GRID.splitlines()),
        GRID.replace("# # # #\n", "# # # #\n\n"),
        f"maze = {[[int(digit) for digit in row] for row in DIGITS.split()]}",
        spaced(DIGITS, ".000e+00 "),
        "".join('"' + '","'.join(row) + '"\n' for row in DIGITS.split()),
    ],
)
def test_headings_indents_and_wrappings_are_not_cells(read, text):
    assert summary(read(text).maze) == GRID_SUMMARY


def test_pyamaze_columns_go_by_name(read):
    rows = [[row[4], "x", *row[:4]] for row in csv.reader(PYAMAZE.splitlines())]
    shuffled = "".join(";".join(row) + "\n" for row in rows)
    assert facts(read(shuffled).maze) == facts(read(PYAMAZE).maze)
    assert facts(read(PYAMAZE.replace('"', "")).maze) == facts(read(PYAMAZE).maze)


@pytest.mark.parametrize(
    ("text", "ends", "rule"),
    [
        ("### #\n    #\n#####\n", ("3,0", "0,1"), "the two gaps"),
        ("#####\n#   #\n# # #\n#####\n", ("1,1", "3,2"), "the first and last open cells"),
        ("#####\n   S#\n# ###\n#####\n", ("3,1", "0,1"), "its marker and the goal is a gap"),
        ("...#\n.#..\n#...\n", ("0,0", "3,2"), "the first and last open cells"),
        ("+--+  +\n|     |\n+  +--+\n      |\n+--+--+\n", ("1,0", "0,1"), "the two gaps"),
        ("+--+G +\n|     |\n+  +--+\nS     |\n+--+--+\n", ("0,1", "1,0"), "its markers"),
    ],
)
def test_the_note_names_the_rule_that_placed_the_ends(read, text, ends, rule):
    opened = read(text)
    assert summary(opened.maze)[3:5] == ends
    assert rule in opened.note


def test_given_ends_settle_an_ambiguous_file(read):
    opened = read(GRID.replace("#   #E#", "#S G#E#"), start=(3, 1), goal=(1, 3))
    assert summary(opened.maze)[3:] == ("3,1", "1,3", 4)
    assert opened.note == "Read as a character grid; the ends are as given."


@pytest.mark.parametrize(
    ("text", "options", "wall", "moves"),
    [
        ("S,0,0,0\n0,1,1,0\n0,0,0,G\n", {}, 1, 5),  # an open field, not a border of 0s
        ("S,1,0\n0,1,0\n0,1,G\n", {"invert": True}, 0, 4),
        ("1,0,1\n1,1,0\n0,1,1\n", {"invert": True}, 0, 4),
        ("1,1,1,1,1\nS,0,1,0,G\n1,1,1,1,1\n", {}, 1, None),  # no way through, yet 1 is wall
        ("0,1,0,0,0,0\n0,1,0,0,1,0\n0,0,0,0,1,0\n", {}, 1, 11),  # walls that touch an open border
        ("0,1,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n", {}, 0, 4),
    ],
)
def test_which_digit_is_wall(read, text, options, wall, moves):
    opened = read(text, **options)
    assert f"({wall} is wall" in opened.note
    assert summary(opened.maze)[-1] == moves


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n\n", "empty"),
        (bytes(range(256)), "binary"),
        ("Dear class,\nno maze today.\n", "no maze found"),
        (GRID.replace("# # # #", "# #?# #"), r"line 3: '\?' in column 4"),
        (GRID.replace("#######", "###*###", 1), r"line 1: '\*'"),
        (GRID.replace("#S#   #", "#S#\t#"), "line 2: a tab"),
        (GRID[:-5], "line 5: .*cut short"),
        (GRID[:24], "line 3: .*cut short"),
        (f"{GRID}\n{GRID}", "line 7: a second maze"),
        (f"{GRID}And another one\n{GRID}", "a second grid"),
        (GRID.replace("#   #E#", "#S  #E#"), "both 1,1 and 1,3 .*--start"),
        (GRID.replace("#   #E#", "#G  #E#"), "G or E .*--goal"),
        ("S #\n  #\n\n# G\n", "line 3: this blank line may be a row of floor"),
        ("###\n###\n", "no open cell"),
        (DIGITS.replace("1010101", "101011"), "line 3: it has 6 cells"),
        (MATRIX[:-7], "line 5: it has 4 cells, not 7"),
        (MATRIX.replace("3", "7"), "line 4: '7' in column 6 is not known"),
        (MATRIX.replace("1,2,1,0", "1,2,1,"), "line 2: value 4 is empty"),
        (ART[:-11], "line 4: .*cut short"),
        (ART[:-5], "line 5: .*line up"),
        (ART.replace("|S |  ", "|S  | "), r"line 2: '\|' in column 5"),
        (ART.replace("+  +  +  +", "+  +- +  +"), "line 3: .*half drawn"),
        (MAP[:-5], "1 of 2 rows"),
        (MAP + "....\n", "line 7: .*past the header"),
        (MAP.replace("W\n", "#\n"), "line 6: '#'"),
        (MAP.replace("2", "9999").replace("4", "9999"), "over the limit"),
        (PYAMAZE[:-17], r"cell \(2, 2\) is missing"),
        (PYAMAZE[:-34], "line 3: E is open, but no cell"),
        (PYAMAZE[:-4], "line 5: expected a cell"),
        (PYAMAZE.replace("0,1,1,0", "0,0,1,0"), "line 3: E is open, but line 5 has a wall"),
        (PYAMAZE.replace("(2, 2)", "(99999, 99999)"), "over the limit"),
        pytest.param(("#." * 1250 + "\n") * 2001, "over the limit", id="huge"),
    ],
)
def test_a_bad_file_gets_one_line_with_the_cause(read, content, message):
    with pytest.raises(BadInput, match=message) as caught:
        read(content)
    assert "maze.dat" in str(caught.value) and "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": (0, 0)}, "start 0,0 is on rock"),
        ({"goal": (7, 0)}, "no cell 7,0"),
        ({"goal": (1, 1, 1)}, r"must be \(column, row\)"),
        ({"invert": True}, "--invert is for"),
    ],
)
def test_options_that_do_not_fit_are_refused(read, options, message):
    with pytest.raises(BadInput, match=message):
        read(GRID, **options)


def test_paths_that_cannot_be_opened(tmp_path, monkeypatch):
    (tmp_path / "large").write_text(GRID)
    monkeypatch.setattr(opening, "BYTE_LIMIT", 10)
    for name, message in [("missing", "cannot read"), ("large", "over the limit"), ("", "folder")]:
        with pytest.raises(BadInput, match=message):
            open_maze(tmp_path / name)


def test_what_was_opened_can_cross_to_another_process(read):
    opened = read(ART)
    copy = pickle.loads(pickle.dumps(opened))
    assert (facts(copy.maze), copy.note) == (facts(opened.maze), opened.note)


def test_the_shared_samples(shared, read):
    with (shared / "mazes" / "expected.tsv").open() as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    assert rows
    for name, columns, height, cells, start, goal, moves in rows:
        path = shared / "mazes" / name
        fewest = None if moves == "none" else int(moves)
        expected = (int(columns), int(height), int(cells), start, goal, fewest)
        assert summary(open_maze(path).maze) == expected, name
        for variant, change in VARIANTS.items() if path.suffix != ".png" else ():
            text = path.read_text().rstrip("\n") + "\n"
            assert summary(read(change(text)).maze) == expected, (name, variant)
