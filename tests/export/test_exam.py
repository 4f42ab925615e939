"""Exam sheets, read back from the PDF as a pupil and a teacher would read them."""

import re
import shutil
import subprocess
from itertools import pairwise

import pytest
from PIL import Image

import mazeviz
from mazeviz.cli import main
from tests import textbook

TITLES = {
    "The mouse with a stack": "mouse:stack",
    "The mouse with a queue": "mouse:queue",
    "The backtracker": "backtracker",
    "Breadth-first search": "bfs",
    "Depth-first search": "dfs",
    "Dijkstra's algorithm": "dijkstra",
    "A* search": "a-star",
}
SOLVERS = list(TITLES.values())[3:]
COUNT = 4
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")


def poppler(tool, pdf, page, *words):
    command = [tool, "-f", str(page), "-l", str(page), *words[:-1], str(pdf), words[-1]]
    return subprocess.run(command, capture_output=True, check=True, timeout=60).stdout.decode()


def places(text):
    return [(int(column), int(row)) for column, row in re.findall(r"(\d),(\d)", text)]


def read_sheet(pdf, page):
    """What the rules and the picture say: the algorithm, its neighbours, ends and costs."""
    text = " ".join(poppler("pdftotext", pdf, page, "-raw", "-").split())
    spec = next(spec for title, spec in TITLES.items() if title in text)
    order = [way[0].upper() for way in re.findall(r"(north|east|south|west) \(", text)]
    start = places(re.search(r"(the start,|beginning with|The first visits) \d,\d", text)[0])[0]
    goal = places(re.search(r"the goal, \d,\d", text)[0])[0] if spec in SOLVERS else None
    boxes = re.findall(
        r'xMin="([\d.]+)" yMin="([\d.]+)".*>(.+)</word>',
        poppler("pdftotext", pdf, page, "-bbox", "-"),
    )
    words = [(float(x), float(y), word) for x, y, word in boxes]
    table = min(y for _, y, word in words if word == "Step")
    picture = [(x, y, word) for x, y, word in words if x < 240 and 90 < y < table]
    names = {places(word)[0]: (x, y) for x, y, word in picture if places(word)}
    left, top = names[0, 0]
    size = names[1, 0][0] - left
    costs = {
        (int((x - left) // size), int((y - top) // size)): int(word)
        for x, y, word in picture
        if word.isdigit()
    }
    poppler("pdftoppm", pdf, page, "-r", "144", "-gray", "-singlefile", str(pdf.with_suffix("")))
    with Image.open(pdf.with_suffix(".pgm")) as image:
        pixels = image.copy()

    def joined(cell, other):
        # A name is set in from its cell's corner.
        x = left + size * ((cell[0] + other[0]) / 2 + 0.37)
        y = top + size * ((cell[1] + other[1]) / 2 + 0.42)
        return other in names and pixels.getpixel((round(2 * x), round(2 * y))) > 60

    return spec, textbook.neighbours_by(order, joined), start, goal, lambda c: costs.get(c, 1)


def read_key(pdf, page, half):
    """The cells and the other numbers in each row of an answer, from left to right."""
    box = ["-x", "168", "-y", str(80 + 383 * half), "-W", "500", "-H", "360"]
    lines = poppler("pdftotext", pdf, page, "-layout", *box, "-").splitlines()
    rows = [line for line in lines if re.match(r"\s*\d+ ", line)]
    numbers = [[int(word) for word in row.split()[1:] if word.isdigit()] for row in rows]
    path = next((places(line) for line in lines if "Path" in line), [])
    return list(zip(map(places, rows), numbers)), path


@needs_poppler
@pytest.mark.parametrize("spec", TITLES.values())
def test_the_key_follows_from_what_is_printed(spec, tmp_path):
    pdf, flag = tmp_path / "quiz.pdf", "--solver" if spec in SOLVERS else "-a"
    order = ["--order", "WNSE"] if len(spec) % 2 else []
    assert main(["exercise", flag, spec, *order, f"--count={COUNT}", "--seed=1", f"-o{pdf}"]) == 0
    answers = []
    for number in range(COUNT):
        sheet = read_sheet(pdf, number + 1)
        rows = textbook.rows_for(*sheet)
        key, path = read_key(pdf, COUNT + 1 + number // 2, number % 2)
        assert sheet[0] == spec and len(key) == len(rows)
        for (skipped, cell, parent, added, frontier, numbers), printed in zip(rows, key):
            added = [] if spec == "backtracker" else added
            cells = [*skipped, cell, *([parent] if parent else []), *added, *frontier]
            assert printed == (cells, list(numbers))
        parents = {row[1]: row[2] for row in rows}
        if spec in SOLVERS:
            assert [parents[cell] for cell in path] == [None, *path[:-1]] and path[-1] == sheet[3]
        assert any(after[2] != before[1] for before, after in pairwise(rows)), "it never jumps"
        assert spec != "dfs" or any(row[0] for row in rows), "no entry is stale"
        answers.append(tuple(parents))
    assert len(set(answers)) == COUNT
    assert max(map(len, answers)) - min(map(len, answers)) <= 0.3 * max(map(len, answers))


@needs_poppler
def test_a_file_sets_the_very_question_and_then_other_ends(tmp_path):
    maze = mazeviz.generate("kruskal", size=(5, 4), seed=2, loops=0.3, ends="corners")
    mazeviz.save(maze, tmp_path / "m.json")
    pdf = tmp_path / "quiz.pdf"
    assert main(["exercise", str(tmp_path / "m.json"), "--count=1", f"-o{pdf}"]) == 0
    assert read_sheet(pdf, 1)[2:4] == ((0, 0), (4, 3))
    assert main(["exercise", str(tmp_path / "m.json"), "--count=3", f"-o{pdf}", "--force"]) == 0
    assert len({read_sheet(pdf, page)[2:4] for page in (1, 2, 3)}) == 3


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--size 2000 --solver bfs", "limited to 8x8"),
        ("--size 6x6", "limited to 25 rows"),
        ("-a prim", "no exam sheets for prim"),
        ("-a mouse:random", "no exam sheets for mouse:random"),
        ("--shape hex --solver bfs", "needs square cells"),
        ("--loops 0.2", "no use for loops"),
        ("--size 3x3 --order NESW", "not 30"),
        ("--count 0", "from 1 to 500"),
    ],
)
def test_refusals_name_the_limit_and_write_nothing(words, reason, tmp_path, capsys):
    assert main(["exercise", "--count=30", *words.split(), f"-o{tmp_path / 'q.pdf'}"]) == 2
    assert reason in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
