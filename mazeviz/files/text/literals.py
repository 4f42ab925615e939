"""Rows that stand inside brackets or quotes: JSON, and arrays copied out of a program."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from mazeviz.files.draft import Line
from mazeviz.files.text.table import NUMBER, has_word

GROUP = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
QUOTED = re.compile(r"""(?:(\"{3}|'{3})((?s:.*?))\1|(["'])(.*?)\3)(\s*:)?""")
COMMENT = r"(?:(?:#|//)[^\n]*\n|/\*[^*]*\*/)"
BETWEEN_GROUPS = re.compile(rf"(?:[\s,;]|{COMMENT})*+")
BETWEEN_STRINGS = re.compile(rf"(?:[\s,;+\[\]{{}}()]|list|{COMMENT})*+")
# What leads up to an array, such as `int maze[7][9] = {` or `"maze": [`.
DECLARATION = re.compile(
    r"(\w[\w -]*)[\"']?(?:\[\w*\])*\s*[=:]?\s*(?:[\w.]+\(|new \w+(?:\[\w*\])+)?"
    rf"(?:[\s\[{{(]|{COMMENT})*\Z"
)
SIDES = r"n|north|top|up", r"e|east|right", r"s|south|bottom|down", r"w|west|left"


class Array(NamedTuple):
    rows: list[Line]
    start: int  # where in the text it is, with its declaration
    stop: int
    name: str

    @property
    def width(self) -> int:
        first = self.rows[0].text
        return first.count(",") + 1 if "," in first else max(len(first.split()), len(first) // 2)


def arrays_in(text: str) -> list[Array]:
    """Each run of bracketed lists or of quoted strings, the likeliest to be a maze first."""
    found = list(_runs(text, _groups(text), BETWEEN_GROUPS))
    if re.search(r"""["'][^"',]{3}""", text[:10_000]):
        found += _runs(text, _strings(text), BETWEEN_STRINGS)
    found = [array for array in found if len(array.rows) > 1]
    return sorted(found, key=lambda array: (array.width <= 2, array.start - array.stop))


def text_outside(text: str, arrays: list[Array]) -> list[Line]:
    """The rest of the file, but for punctuation, with each bracketed list on one line."""
    found: list[Line] = []
    starts = [0, *sorted(array.stop for array in arrays)]
    stops = [*sorted(array.start for array in arrays), len(text)]
    for start, stop in zip(starts, stops):
        part = GROUP.sub(lambda group: group[0].replace("\n", "\r"), text[start:stop])
        number = text.count("\n", 0, start) + 1
        for line in part.split("\n"):
            if re.search(r"[^\s,;:\[\]{}()\"']", line):
                found.append(Line(number, line.replace("\r", " ").strip()))
            number += line.count("\r") + 1
    for array in arrays:
        number = text.count("\n", 0, array.start) + 1
        for offset, line in enumerate(text[array.start : array.stop].split("\n")):
            if re.match(r"\s*(#|//|/\*).*[a-z]{2}", line[:200]):
                found.append(Line(number + offset, line.strip()))
    return sorted(found)


def check_closed(text: str) -> None:
    if sum(map(text.count, "[{")) > sum(map(text.count, "]}")):
        last = Line(text.rstrip().count("\n") + 1, "")
        raise last.fault("a bracket is still open; is the file cut short?")


def check_no_row_missed(text: str, array: Array) -> None:
    """A list or string next to the rows, in the same brackets, is a row that could not be read."""
    before, after = text[max(0, array.start - 200) : array.start], text[array.stop :][:5000]
    is_first = text[array.start] not in "[{(\"'" or not re.search(r"""[\]})"']\s*,\s*\Z""", before)
    is_last = not re.match(r"""\s*,\s*(?:[\[{(]|(["'])(?![^"']*\1\s*:))""", after)
    if not (is_first and is_last):
        row, side = (array.rows[-1], "after") if is_first else (array.rows[0], "before")
        raise row.fault(f"the row {side} this one has something in it that is not a cell")


def unescaped(text: str) -> str:
    """With the characters that JSON writes as \\u2588."""

    def character(match: re.Match[str]) -> str:
        return str(json.loads(f'"{match[0]}"')).encode(errors="replace").decode()

    return re.sub(r"(?:\\u[2-9a-fA-F][0-9a-fA-F]{3})+", character, text)


def with_cells_as_bits(text: str) -> str:
    """Write each object such as {"north": true, ...} as one number, with a bit for each side."""

    def bits(group: re.Match[str]) -> str:
        keys = [rf"\b(?:{side})(?:_?wall)?\W{{0,2}}:\s*(true|false|0|1)\b" for side in SIDES]
        found = [re.search(key, group[1].lower()) for key in keys]
        values = [match[1] in ("true", "1") for match in found if match]
        if len(values) < len(SIDES):
            return group[0]
        number = sum(value << bit for bit, value in enumerate(values))
        return str(number) + "\n" * group[0].count("\n")  # later lines keep their numbers

    has_objects = re.search(r"(?i)\{[^{}]*:\s*(true|false|0|1)\b", text[:2000])
    return GROUP.sub(bits, text) if has_objects else text


Piece = tuple[re.Match[str], list[str]]  # a list or a string, and the rows that it holds


def _groups(text: str) -> Iterator[Piece]:
    for group in GROUP.finditer(text):
        # MATLAB parts its rows with semicolons.
        content = group[1].replace("\n", " ").strip().removesuffix(",")
        is_parted = ";" in content and re.search(r"\d[ ,]+\d", content)
        is_object = ":" in content[:40].replace("':'", "")
        has_rows = re.match(r"""(["'])[^"']{3,}\1""", content) and not has_word(content[:40])
        is_row = re.search(r"\S[\s,;]+\S", content) or (len(content) > 3 and not has_word(content))
        if not is_object and not has_rows and is_row:
            yield group, content.strip(";").split(";") if is_parted else [content]


def _strings(text: str) -> Iterator[Piece]:
    for string in QUOTED.finditer(text):
        content, is_key = string[2] or string[4] or "", string[5]
        is_words = has_word(content[:40].replace("\\n", " "))
        if len(content) > 2 and not (is_key or is_words or NUMBER.fullmatch(content)):
            yield string, content.replace("\\n", "\n").splitlines()


def _runs(text: str, pieces: Iterator[Piece], between: re.Pattern[str]) -> Iterator[Array]:
    array, number, counted = None, 1, 0
    for match, rows in pieces:
        number, counted = number + text.count("\n", counted, match.start()), match.start()
        step = int("\n" in match[0] and len(rows) > 1)
        lines = [Line(number + step * offset, row) for offset, row in enumerate(rows)]
        if array and between.fullmatch(text, array.stop, match.start()):
            array.rows.extend(lines)
            array = array._replace(stop=match.end())
            continue
        if array:
            yield array
        array = Array(lines, match.start(), match.end(), "")
        before = text[max(0, match.start() - 120) : match.start()]
        if re.search(r"[\w=:]", before[-60:]) and (declared := DECLARATION.search(before)):
            is_own = re.search("[=:]", declared[0])
            start = match.start() - len(declared[0]) if is_own else match.start()
            array = array._replace(start=start, name=declared[1].strip())
    if array:
        yield array
