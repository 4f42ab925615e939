"""Text in the shipped fonts: which font has each letter, and how a title fits its space."""

import textwrap
import unicodedata
from functools import cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from mazeviz.common.assets import FONTS
from mazeviz.common.errors import BadInput

TITLE_LIMIT = 200
LEADING = 1.2
# A capital's height, as a share of the font size
CAPITAL = 0.71


class TextLine(NamedTuple):
    text: str
    size: float
    drop: float  # from the top of its space to the baseline


@cache
def font(name: str) -> TTFont:
    face = TTFont(f"mazeviz-{name}", str(FONTS[name]))
    registerFont(face)
    return face


@cache
def _font_with(letter: str, weight: str) -> TTFont:
    # Letters are set one by one from the left, which would turn Arabic or Hebrew into nonsense.
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        raise BadInput(f"the title has the right-to-left letter {letter!r}; use another script")
    for choice in map(font, (weight, "mono")):
        if choice.face.charToGlyph.get(ord(letter)) and ord(letter) <= 0xFFFF:
            return choice
    raise BadInput(f"the fonts have no letter {letter!r} (U+{ord(letter):04X}); reword the title")


def runs(text: str, weight: str) -> list[tuple[TTFont, str]]:
    """The text in stretches that each take one font."""
    stretches = groupby(text, lambda letter: _font_with(letter, weight))
    return [(face, "".join(letters)) for face, letters in stretches]


def with_stand_ins(text: str) -> str:
    """The text with "?" for each letter that cannot be set, such as in a file's name."""

    def stand_in(letter: str) -> str:
        try:
            _font_with(letter, "regular")
        except BadInput:
            return "?"
        return letter

    return "".join(map(stand_in, text))


def width_of(text: str, weight: str, size: float) -> float:
    return sum(face.stringWidth(run, size) for face, run in runs(text, weight))


def tidy_title(title: str) -> str:
    """One line with no control or invisible characters, or a refusal if it cannot be set."""
    stand_ins = {"Cc": " ", "Cf": ""}
    visible = "".join(stand_ins.get(unicodedata.category(letter), letter) for letter in title)
    title = " ".join(unicodedata.normalize("NFC", visible).split())
    if len(title) > TITLE_LIMIT:
        raise BadInput(f"the title is over the limit of {TITLE_LIMIT} characters; shorten it")
    runs(title, "medium")
    return title


def fitted(title: str, width: float, height: float, largest: float) -> list[TextLine]:
    """A tidy title, wrapped so that it is as large as the space allows, and centred in height."""

    def size_of(lines: list[str]) -> float:
        widest = max(width_of(line, "medium", 1) for line in lines)
        return min(largest, width / max(widest, 1), height / (len(lines) * LEADING))

    if not title:
        return []
    lengths = range(len(title), min(len(title) - 1, 24), -1)
    lines = max((textwrap.wrap(title, n, break_on_hyphens=False) for n in lengths), key=size_of)
    size = size_of(lines)
    first = (height + size * (CAPITAL - (len(lines) - 1) * LEADING)) / 2
    return [TextLine(line, size, first + n * size * LEADING) for n, line in enumerate(lines)]
