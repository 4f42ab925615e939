"""A rectangle of symbols, which knows where in its file each one stands."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.common.arrays import Bools
from mazeviz.common.errors import BadInput
from mazeviz.files.draft import Line
from mazeviz.files.text.table import Table
from mazeviz.model.shapes import new_grid

Codes = NDArray[np.unsignedinteger[Any]]


def as_array(rows: list[str]) -> Codes:
    """The code point of each symbol, with short rows filled up with spaces."""
    width = max(map(len, rows))
    new_grid("square", width, len(rows))
    text = "".join(row.ljust(width) for row in rows)
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8).reshape(len(rows), width)
    return np.array([text]).view(np.uint32).reshape(len(rows), width)


def among(codes: Codes, symbols: str) -> Bools:
    found = np.zeros(codes.shape, bool)
    for symbol in symbols:
        found |= codes == ord(symbol)
    return found


def neighbours(plane: Bools) -> Bools:
    """For each of the four sides, which cells have a true neighbour there."""
    around = np.pad(plane, 1)
    return np.stack([around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]])


class Cells:
    def __init__(self, array: Codes, lines: list[Line], table: Table, indent: int) -> None:
        self.array, self.lines, self.table, self.indent = array, lines, table, indent
        counts = np.bincount(array.ravel())
        self.counts = {chr(code): int(counts[code]) for code in np.flatnonzero(counts)}

    def among(self, symbols: str) -> Bools:
        return among(self.array, "".join(self.counts.keys() & set(symbols)))

    def name(self, symbol: str) -> str:
        return self.table.symbols.value(symbol)[:20]

    def fault(self, symbol: str, cause: str) -> BadInput:
        """An error at the first place where a symbol stands."""
        row, column = map(int, np.argwhere(self.among(symbol))[0])
        place = f"{self.name(symbol)!r} in column {self.indent + column + 1}"
        return self.lines[row].fault(f"{place} {cause}")
