"""Reads a maze from the text that a script printed, with no help from its data."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from mazeviz.students.scripts.pictures import Picture, block_pictures, inner_walls

UNSEEN = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|[\ufe0f\r]")
COLOURED = re.compile(r"\x1b\[(?:\d+;)*(4\d|10\d)(?:;\d+)*m( +)")  # spaces on a background
LIST_SIGNS = str.maketrans("[]", "  ", ",'")
WORD = re.compile(r"([A-Za-z])(?!\1)[a-z]{2}|:")
UPRIGHT = "|│┃║¦!"
LEVEL = "-_=─━═—‾"
MOST_PRINTOUTS = 4


def printed_pictures(texts: list[str]) -> Iterator[Picture]:
    """The texts are what was printed between waits. The latest mazes come first."""
    paragraphs = (lines for text in reversed(texts) for lines in reversed(_paragraphs(text)))
    for lines in islice(paragraphs, MOST_PRINTOUTS):
        yield from _read(lines)


def _paragraphs(text: str) -> list[list[str]]:
    """Runs of lines that have no words and much the same length, without their indent."""
    text = COLOURED.sub(lambda match: chr(0x2580 + int(match[1]) % 32) * len(match[2]), text)
    if 3 * text.count("\n\n") > text.count("\n"):
        text = text.replace("\n\n", "\n")  # it is double-spaced
    runs: list[list[str]] = [[]]
    for line in UNSEEN.sub("", text).translate(LIST_SIGNS).split("\n"):
        drawn = line.strip() and not WORD.search(line)
        if runs[-1] and not (drawn and abs(len(line) - len(runs[-1][-1])) <= 4):
            runs.append([])
        if drawn:
            runs[-1].append(line)
    return [_squared(part) for run in runs if len(run) > 2 for part in _repeats(run)]


def _repeats(lines: list[str]) -> list[list[str]]:
    """Several printouts with nothing between them: equally long, and alike at top and bottom."""
    for length in range(5, len(lines) // 2 + 1):
        parts = [lines[first : first + length] for first in range(0, len(lines), length)]
        if all(len(b) == length and (a[0], a[-1]) == (b[0], b[-1]) for a, b in pairwise(parts)):
            return parts
    return [lines]


def _squared(lines: list[str]) -> list[str]:
    indent = min(len(line) - len(line.lstrip()) for line in lines)
    width = max(len(line.rstrip()) for line in lines)
    return [line[:width].ljust(width)[indent:] for line in lines]


def _read(lines: list[str]) -> Iterator[Picture]:
    uprights = {x for line in lines for x, sign in enumerate(line) if sign in UPRIGHT}
    if not uprights:
        # A block may be printed several characters wide.
        for wide in 1, 2, 3:
            yield from block_pictures([line[::wide] for line in lines])
        return
    pitch = next((p for p in range(8, 1, -1) if all(x % p == 0 for x in uprights)), 0)
    if not pitch:
        return
    columns = (len(lines[0]) + pitch - 2) // pitch
    lines = [line.ljust(columns * pitch + 1) for line in lines]
    # With underscores, one line holds a row of cells and the walls below it.
    tall = 1 if any("_" in line and set(line) & set(UPRIGHT) for line in lines) else 2
    lines = ["", *lines] if set(lines[0][1:-1]) & set(UPRIGHT) else lines
    rows = len(lines) // 2 if tall == 2 else len(lines) - 1

    def stands(x: int, y: int, south: bool) -> bool:
        if south:
            return bool(set(lines[tall * (y + 1)][x * pitch + 1 : (x + 1) * pitch]) & set(LEVEL))
        return lines[tall * y + 1][(x + 1) * pitch] in UPRIGHT

    if min(columns, rows) > 1:
        walls = inner_walls(columns, rows)
        yield Picture(columns, rows, frozenset(w for w in walls if not stands(*w)))
