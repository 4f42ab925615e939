"""The running function's variables, below the calls that led to it."""

import linecache
from collections.abc import Callable, Iterable
from itertools import chain

from pygame import Rect

from mazeviz.model.variables import Call, Cell, Value, Variable
from mazeviz.playback.variables import Variables
from mazeviz.render.paint import SMALL, Painter, cut
from mazeviz.render.theme import Colour
from mazeviz.words.variables import ABSENCES, calls_heading, size_of

ROW, HEADING = 19, 24
COLUMN = 132  # points; short values share a row
CALLS = 3
Places = list[tuple[Rect, int]]  # where each cell's name was written


def _split(call: Call) -> tuple[list[Variable], list[Variable]]:
    """Those that fit a column, and those that take a row."""
    short = [v for v in call.variables if v.size is None and len(v.values[0]) == 1]
    short = [v for v in short if len(v.name) + len(str(v.values[0][0])) < 15]
    return short, [variable for variable in call.variables if variable not in short]


def _columns(p: Painter, width: int) -> int:
    return max(1, width // p.px(COLUMN))


def variables_height(p: Painter, width: int, variables: Variables) -> int:
    calls = variables.stack.calls
    if not calls:
        return p.px(HEADING + 2 * ROW)
    short, long = _split(calls[-1])
    rows = -(-len(short) // _columns(p, width)) + len(long)
    # The caller's line of source has a row of its own.
    stack = HEADING + ROW * (min(len(calls), CALLS) + 1) if len(calls) > 1 else 0
    return p.px(stack + HEADING + ROW * rows)


def draw_variables(
    p: Painter, rect: Rect, variables: Variables, name_of: Callable[[int], str]
) -> Places:
    rect, theme, calls = rect.copy(), p.theme, variables.stack.calls
    places: Places = []

    def write(line: Rect, parts: Iterable[str | Cell], colour: Colour) -> None:
        """As many parts as fit in a line, which shrinks."""
        for part in parts:
            text = name_of(part) if isinstance(part, Cell) else part
            if p.width(f"{text}…", SMALL, "mono") > line.width:
                fits = "…" if isinstance(part, Cell) else text
                p.text(fits, line.midleft, SMALL, colour, face="mono", within=line.width)
                line.width = 0
                return
            drawn = p.text(text, line.midleft, SMALL, colour, face="mono")
            cut(line, "left", drawn.width)
            if isinstance(part, Cell):
                places.append((drawn, int(part)))

    def write_variable(line: Rect, variable: Variable, indent: int) -> None:
        changed = variable.name in variables.changed
        if changed:
            p.box(line.inflate(0, -p.px(2)).move(-p.px(4), 0), theme.lit, 3)
        colour = theme.accent if changed else theme.text
        write(line, [f"{variable.name:<{indent}} "], theme.muted)
        if variable.size is not None:
            write(line, [size_of(variable), "  "], colour)
        more = ["  …"] if (variable.size or 0) > len(variable.values) else []
        shade = colour if variable.size is None else theme.text
        write(line, chain(_joined(variable.values, "  "), more), shade)

    with p.clipped(rect.inflate(p.px(8), 0)):
        if len(calls) > 1:
            shown = calls[-CALLS:]
            heading = calls_heading(variables.stack.depth, len(shown))
            p.text(heading, p.cut(rect, "top", HEADING).midleft, SMALL, face="medium")
            for call in shown:
                colour = theme.text if call is shown[-1] else theme.muted
                write(p.cut(rect, "top", ROW), _signature(call), colour)
                if call is shown[-2]:
                    source = linecache.getline(call.file, call.line).strip().replace("\0", " ")
                    write(p.cut(rect, "top", ROW), [f"  {call.line}: {source}"], theme.muted)
        p.text("Variables", p.cut(rect, "top", HEADING).midleft, SMALL, face="medium")
        if not calls:
            p.paragraph(ABSENCES[variables.absence], rect, SMALL, theme.muted)
            return places
        short, long = _split(calls[-1])
        columns = _columns(p, rect.width)
        for first in range(0, len(short), columns):
            row = p.cut(rect, "top", ROW)
            for variable in short[first : first + columns] if row.height >= p.px(ROW - 2) else ():
                box = cut(row, "left", rect.width // columns)
                write_variable(p.inset(box, 2, 0).move(-p.px(2), 0), variable, 6)
        for variable in long:
            if (row := p.cut(rect, "top", ROW)).height >= p.px(ROW - 2):
                write_variable(row, variable, max(len(each.name) for each in long))
    return places


def _joined(values: Iterable[Value], between: str) -> list[str | Cell]:
    return [part for value in values for part in (between, *value)][1:]


def _signature(call: Call) -> list[str | Cell]:
    """A call with those of its arguments that are single values."""
    given = [v for v in call.variables if v.name in call.parameters and v.size is None]
    arguments = _joined(((f"{v.name}=", *v.values[0]) for v in given), ", ")
    return [f"{call.function}(", *arguments, ")"]
