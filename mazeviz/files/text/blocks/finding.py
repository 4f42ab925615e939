"""Finding the rows of a grid among the lines of a file.

A grid's own symbols are its two commonest, whatever they are. The grid is the largest run of lines
that are not text, less any stray lines at its edges. No line that looks like a row is left out.
"""

import re
from collections import Counter
from itertools import groupby, pairwise

from mazeviz.common.errors import BadInput
from mazeviz.files.text.table import ENDS, FLOORS, LETTERS, NUMBERS, ROCKS, Table, has_word, sampled

NO_MAZE = "no maze found; expected a grid of # and spaces, 0s and 1s, or +--+ line art"
SHORT_HEADING = re.compile(
    r"\s*[A-Z][a-z]\. \d+\s*"
)  # such as Ex. 2, whose signs could all be cells


class GridFinder:
    """`own` are the grid's two commonest symbols, and `ink` those of them that are not blank.

    `known` are all the symbols that may be cells, and `width` is that of the usual row.
    """

    def __init__(self, table: Table, given_wall: str) -> None:
        self.table = table
        rows = _likely_rows(table)
        counts = Counter("".join(map(str.strip, rows)))
        by_rank = sorted({" ", *counts}, key=lambda s: (s in ENDS and counts[s] < 4, -counts[s], s))
        self.own = "".join(by_rank[:2]) + "".join(counts.keys() & set(given_wall.upper()))
        self.ink = "".join(dict.fromkeys(self.own.replace(" ", "")))
        self.known = self.own + ROCKS + FLOORS + ENDS + "1" + "P" * ("%" in self.own)
        widths = Counter[int]()
        for row in rows:
            widths[len(row)] += self._inked(row)
        self.width = max(widths, key=lambda width: (widths[width], width))
        self._is_plain = re.compile(f"[{re.escape(self.own)} ]*").fullmatch

    def span(self) -> range:
        """Where the grid is, with any blank lines in and around it."""
        rows = self.table.rows
        runs = [list(run) for text, run in groupby(range(len(rows)), self._is_text) if not text]
        run = max(runs, key=lambda run: sum(len(rows[at].strip()) for at in run), default=[])
        filled = [at for at in run if rows[at].strip()]
        if not filled:
            raise BadInput(NO_MAZE)
        start, stop = run[0], run[-1] + 1
        spacing = min((below - above for above, below in pairwise(filled)), default=1)
        first, last = 0, len(filled) - 1
        while first < last and self._is_stray(filled[first], filled[first + 1], spacing):
            start, first = filled[first] + 1, first + 1
        while first < last and self._is_stray(filled[last], filled[last - 1], spacing):
            stop, last = filled[last], last - 1
        has_ends = len(set(rows[filled[first]]) & set(ENDS)) > 1
        if first == last and not (has_ends or self.table.separator):
            raise BadInput(NO_MAZE)
        return range(start, stop)

    def _inked(self, row: str) -> int:
        return sum(map(row.count, self.ink))

    def _is_numbers(self, at: int) -> bool:
        return bool(NUMBERS.fullmatch(self.table.lines[at].text))

    def _is_text(self, at: int) -> bool:
        row = self.table.rows[at].rstrip()
        if self._is_plain(row) or self._is_numbers(at):
            return False
        if SHORT_HEADING.fullmatch(self.table.lines[at].text):
            return True
        if len(row) == self.width and row[0] in self.ink and row[-1] == row[0]:
            return False  # whatever stands between its walls
        foreign = self.table.values("".join(symbol for symbol in row if symbol not in self.known))
        letters = sum(any(map(str.isalpha, value)) for value in foreign)
        inked = self._inked(row)
        return has_word(row, self.own) or letters > inked or (bool(foreign) and not inked)

    def _is_stray(self, at: int, beside: int, spacing: int) -> bool:
        """Whether a first or last line is a size, a heading such as `#1` or a rule."""
        written, inner = self.table.rows[at], self.table.rows[beside]
        row, inked = written.rstrip(), self._inked(written)
        foreign = set(row.strip()).difference(self.own)
        if self._is_numbers(at) and " " not in self.own:
            is_pair = len(row) == 2 and not inked and not foreign <= set(ENDS)
            return len(row) != self.width or " " in foreign or is_pair
        # Where blanks are floor, a short line of digits may be a row with the ends 2 and 3.
        is_size = len(written) == 1 or (len(row) < len(inner) and re.fullmatch(r"\d ?\d", row))
        if self._is_numbers(at) and (foreign - set(ENDS) or (is_size and not inked)):
            return True
        if len(row) == self.width or (len(written) == len(inner) and foreign <= set(ENDS)):
            return False
        is_rule = abs(at - beside) > spacing and len(set(row)) == 1 and len(row) > 2
        is_outside = max(map(inner.count, ROCKS + self.ink)) >= max(3, self.width - 2)
        cannot_be_row = is_outside or self.table.separator or " " not in self.own
        if is_rule or (len(written) == 1 and cannot_be_row):
            return True
        cells = ROCKS + ".OP" + (LETTERS if is_outside and inked < 2 else ENDS)
        values = self.table.values("".join(foreign.difference(cells)))
        return any(map(str.isalnum, "".join(values)))

    def check_is_no_row(self, at: int, may_be_cells: bool) -> None:
        """`may_be_cells` says that the line touches a grid with no outer wall."""
        line, row = self.table.lines[at], self.table.rows[at].strip()
        is_flush = may_be_cells and len(row) == self.width and row.strip("-=") and " " not in row
        is_like = (is_flush or self._resembles_row(at)) and not has_word(line.text, self.own)
        if not is_like and not self._holds_row(at):
            return
        if odd := next((symbol for symbol in row if symbol not in self.known), None):
            raise line.fault(
                f"{self.table.symbols.value(odd)[:20]!r} is not a cell, but the line looks like "
                "a row; mend it, or delete it if it is not one"
            )
        if len(row) != self.width and " " not in self.own:
            raise line.fault(f"it has {len(row)} cells, not {self.width}; is the file cut short?")
        raise line.fault("a second grid, or a row apart from the rest; keep one maze in a file")

    def _resembles_row(self, at: int) -> bool:
        row = self.table.rows[at].strip()
        if self._is_numbers(at):
            is_other = " " in row  # a size, above a grid of digits
        else:
            is_other = len(set(row)) == 1 and len(row) != self.width  # a rule
        is_mostly_ink = 3 * self._inked(row) > 2 * len(row.replace(" ", ""))
        return is_mostly_ink and len(row) > max(2, self.width / 2) and not is_other

    def _holds_row(self, at: int) -> bool:
        """Whether it is a row with a comment beside it. A banner such as ### Maze ### is not."""
        row = self.table.rows[at].strip()
        if row[0] == row[-1] or self._is_numbers(at):
            return False
        parts = [part.strip() for part in re.findall(f"[{re.escape(self.known)}]+", row)]
        parts = [part for part in parts if len(part) == self.width and self._inked(part) > 1]
        return any(2 * (self._inked(part) + part.count(" ")) > self.width for part in parts)


def _likely_rows(table: Table) -> list[str]:
    """A sample of the lines, without those that would mislead about the grid's symbols."""
    places = sampled(table.lines)
    wordless = [at for at in places if not has_word(table.lines[at].text)]
    # Separated values may be words themselves, such as true and false.
    parted = sum(len(table.rows[at]) > 3 for at in places) if table.separator else 0
    rows = [table.rows[at].rstrip() for at in (places if parted > 2 * len(wordless) else wordless)]
    rows = [row for row in rows if len(row) > 1] or [row for row in rows if row]
    if not rows:
        raise BadInput(NO_MAZE)
    # Numbers above a drawing and rules such as ======= are left out.
    drawn = [row for row in rows if len(row) > 2 and re.search(f"[{ROCKS}]", row)]
    mixed = [row for row in rows if row[-1] in ROCKS + FLOORS + "1" or len(set(row.strip())) > 1]
    return drawn if len(drawn) > 1 else mixed or rows
