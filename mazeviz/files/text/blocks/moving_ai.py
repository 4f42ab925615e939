"""Maps of the Moving AI pathfinding benchmarks."""

import re

from mazeviz.files.blocks import block_draft
from mazeviz.files.draft import Draft, Line
from mazeviz.files.text.cells import among, as_array
from mazeviz.model.shapes import new_grid

HEADER = re.compile(r"^[ \t]*type[ \t]+\w+\s+(height|width)[ \t]+\d", re.IGNORECASE | re.MULTILINE)
NO_CELL = re.compile(r"[^.GS@OTW]")


def read_moving_ai(every: list[Line]) -> Draft:
    lines = [Line(number, text.strip().upper()) for number, text in every if text.strip()]
    size = {}
    for at, line in enumerate(lines):  # noqa: B007
        if match := re.fullmatch(r"(HEIGHT|WIDTH)\s+(\d{1,18})", line.text):
            size[match[1]] = int(match[2])
        elif size:
            break
    if line.text != "MAP" or len(size) != 2:
        raise line.fault("a Moving AI map begins with the lines type, height, width and map")
    width, height = size["WIDTH"], size["HEIGHT"]
    new_grid("square", width, height)
    rows, after = lines[at + 1 : at + 1 + height], lines[at + 1 + height :]
    for row in rows:
        if wrong := NO_CELL.search(row.text):
            raise row.fault(f"{wrong[0]!r} is not a cell of a Moving AI map; use . G S @ O T or W")
        if len(row.text) != width:
            raise row.fault(f"it has {len(row.text)} cells, but the header says {width}")
    if len(rows) < height:
        raise lines[-1].fault(f"the map ends after {len(rows)} of {height} rows; is it cut short?")
    if after and not NO_CELL.search(after[0].text):
        raise after[0].fault(f"the map goes on past the header's height of {height}")
    draft = block_draft("a Moving AI map", among(as_array([row.text for row in rows]), ".GS"))
    first, last = lines[max(0, at - 3)].number, rows[-1].number
    draft.spare = [line for line in every if not first <= line.number <= last]
    return draft
