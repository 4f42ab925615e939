"""Lines as rows of symbols: one symbol for each character, or for each separated value."""

import re
from collections import Counter
from functools import lru_cache
from itertools import islice

from mazeviz.files.draft import GOAL_LETTERS, START_LETTERS, Line

ROCKS, FLOORS, LETTERS = "#%X█", " .O0", START_LETTERS + GOAL_LETTERS
ENDS = LETTERS + "23"
SEPARATORS = ",;\t "
# Three digits at most, and not a row of 0s and 1s.
NUMBER = re.compile(r"(?![01]{3}$|0\d)-?\d{1,3}(\.\d+)?", re.ASCII)
NUMBERS = re.compile(r"[\s(\"]*-?\d+(?:(?:[\s,;()\"]+| ?[xX×] ?)-?\d+)*[\s,;)\"]*")
# A value of several characters gets one of Unicode's private characters as its symbol.
PRIVATE, PRIVATE_COUNT = 0xE000, 6400
SAMPLE_LINES, SAMPLE_WIDTH = 100, 400


@lru_cache(maxsize=256)
def tidy(value: str) -> str:
    """A value in one spelling, however a spreadsheet or a program wrote it. Empty is a space."""
    value = value.strip(" \t\"'[]{}()").upper() or " "
    if whole := re.fullmatch(r"(-?\d{1,3})([.,]0*)?(E\+0+)?", value):
        return whole[1]
    return {"TRUE": "1", "FALSE": "0"}.get(value, value)


def has_word(text: str, besides: str = "") -> bool:
    """Whether three different letters stand together. X and O are too often cells to count."""
    runs = re.findall(r"[^\W\d_]{3,}", text)
    return any(len(set(run.upper()).difference("XO", besides)) > 2 for run in runs)


def sampled(lines: list[Line]) -> list[int]:
    """Where the first and the last lines are that are not blank."""
    every = range(len(lines))
    ends = ((at for at in end if lines[at].text.strip()) for end in (every, reversed(every)))
    return sorted({at for end in ends for at in islice(end, SAMPLE_LINES)})


def sample(lines: list[Line]) -> list[str]:
    return [lines[at].text[:SAMPLE_WIDTH] for at in sampled(lines)]


class Symbols(dict[str, str]):
    """From a value as it is written to its symbol."""

    def __init__(self) -> None:
        self._private: dict[str, str] = {}

    def __missing__(self, written: str) -> str:
        symbol = tidy(written)
        if len(symbol) > 1:
            spare = chr(PRIVATE + min(len(self._private), PRIVATE_COUNT))
            symbol = self._private.setdefault(symbol, spare)
        self[written] = symbol
        return symbol

    def value(self, symbol: str) -> str:
        if 0 <= (index := ord(symbol) - PRIVATE) < len(self._private):
            return next(islice(self._private, index, None))
        return symbol


class Table:
    """`rows` has a string of symbols for each of `lines`."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.symbols = lines, Symbols()
        self.separator = _separator(sample(lines))
        self.rows = [self._row(text) for _, text in lines]

    def _row(self, text: str) -> str:
        if not self.separator:
            return text.upper().rstrip("\t").expandtabs()
        if not text.strip() and self.separator not in text:
            return ""
        return "".join(map(self.symbols.__getitem__, _split(text, self.separator)))

    def values(self, row: str) -> list[str]:
        return [self.symbols.value(symbol) for symbol in row]


def _split(text: str, separator: str) -> list[str]:
    text = text[:-1] if text.endswith(("],", "},")) else text
    return text.split(None if separator == " " else separator)


def _separator(texts: list[str]) -> str:
    """The separator that yields the most cells; empty if single characters yield more."""
    words = Counter(word for text in texts for word in re.findall(r"[A-Z]{3,}", text.upper()))

    def is_cell(value: str) -> bool:
        is_common_word = words[value] > 3 and has_word(value)
        return len(value) == 1 or bool(NUMBER.fullmatch(value)) or is_common_word

    def parts(text: str, separator: str) -> bool:
        values = [tidy(value) for value in _split(text, separator)]
        filled = [value for value in values if value != " "]
        return len(values) > 1 and 4 * sum(map(is_cell, filled)) >= 3 * len(filled)

    # Each line votes for the first separator that parts it into cells.
    votes: dict[str, list[str]] = {separator: [] for separator in ("", *SEPARATORS)}
    for text in texts:
        votes[next((s for s in SEPARATORS if parts(text, s)), "")].append(text)
    drawn = [text.strip() for text in votes.pop("") if not has_word(text)]
    if _spaces_are_floor([text.strip() for text in votes[" "]], drawn):
        drawn += [text.strip() for text in votes.pop(" ")]
    # A rule such as ======= says nothing.
    scores = {"": sum(len(text) for text in drawn if text.strip(text[0]) or text[0].isalnum())}
    for separator, parted in votes.items():
        scores[separator] = sum(len(_split(text, separator)) for text in parted)
    return max(scores, key=scores.__getitem__)


def _spaces_are_floor(spaced: list[str], drawn: list[str]) -> bool:
    """Spaces part values only where the rows have a floor of their own."""
    if any(re.search(r"[#%█][^\s\d]|X[XO]", text.upper()) for text in drawn):
        return True
    # Two numbers are a size or a place, unless that is all there is.
    rows = [text for text in spaced if not re.fullmatch(r"\d+ \d+", text)]
    if all(len(text.split()) < 3 for text in rows) and not re.search(f"[{ROCKS}]", "".join(drawn)):
        rows = spaced
    counts = Counter("".join(tidy(value) for text in rows for value in text.split()))
    kinds = {symbol for symbol, count in counts.items() if count > 2 or symbol not in ENDS}
    gaps = {gap for text in rows for gap in re.findall(" +", text)}
    return len(kinds) < 2 and (not kinds & set(FLOORS) or len(gaps) > 1)
