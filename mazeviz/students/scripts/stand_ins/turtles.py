"""turtle: the lines, fills and stamps go on a sheet."""

import cmath
import math
from collections.abc import Callable
from types import ModuleType
from typing import Any

from mazeviz.students.scripts.desktop import FakeDesktop, Sheet
from mazeviz.students.scripts.stand_ins.anything import Anything, methods_of, module_of

STAMP = 10  # half the width of a stamp
# The other functions that `from turtle import *` brings.
IGNORED = """speed hideturtle ht showturtle st pensize width shape shapesize turtlesize dot circle
    write tracer delay title bgcolor setup screensize setworldcoordinates listen colormode mode
    onclick onscreenclick register_shape addshape bye clearstamps clearstamp window_width
    window_height getscreen getcanvas undo setundobuffer resetscreen clearscreen"""


def modules(desktop: FakeDesktop) -> list[ModuleType]:
    sheet = Sheet(desktop)

    class Turtle(Anything):
        _at, _heading, _down = 0j, 0.0, True
        _pen = _fill = "black"
        _outline: list[tuple[float, float]] | None = None
        _drawn: set[Any] | None = None  # the shapes that `clear` rubs out

        def goto(self, x: Any, y: float | None = None) -> None:
            start = self._point()
            self._at = complex(*x) if y is None else complex(x, y)
            if self._down:
                sheet.lines([start, self._point()], self._pen)
                self._remember_last_mark()
            if self._outline is not None:
                self._outline.append(self._point())

        def _point(self) -> tuple[float, float]:
            return round(self._at.real, 6), round(-self._at.imag, 6)

        def _remember_last_mark(self) -> None:
            self._drawn = self._drawn or set()
            filled, start, end, _ = sheet.marks[-1]
            self._drawn.add((filled, *start, *end))

        def forward(self, distance: float) -> None:
            end = self._at + cmath.rect(distance, math.radians(self._heading))
            self.goto(end.real, end.imag)

        def backward(self, distance: float) -> None:
            self.forward(-distance)

        def setx(self, x: float) -> None:
            self.goto(x, self._at.imag)

        def sety(self, y: float) -> None:
            self.goto(self._at.real, y)

        def home(self) -> None:
            self.goto(0, 0)
            self._heading = 0

        def left(self, angle: float) -> None:
            self._heading += angle

        def right(self, angle: float) -> None:
            self._heading -= angle

        def setheading(self, angle: float) -> None:
            self._heading = angle

        def heading(self) -> float:
            return self._heading % 360

        def position(self) -> tuple[float, float]:
            return self.xcor(), self.ycor()

        def xcor(self) -> float:
            return round(self._at.real, 6)

        def ycor(self) -> float:
            return round(self._at.imag, 6)

        def penup(self) -> None:
            self._down = False

        def pendown(self) -> None:
            self._down = True

        def pencolor(self, *colour: Any) -> None:
            self._pen = repr(colour) if colour else self._pen

        def fillcolor(self, *colour: Any) -> None:
            self._fill = repr(colour) if colour else self._fill

        def color(self, *colours: Any) -> None:
            self.pencolor(*(colours[:1] if len(colours) == 2 else colours))
            self.fillcolor(*(colours[1:] if len(colours) == 2 else colours))

        def begin_fill(self) -> None:
            self._outline = [self._point()]

        def end_fill(self) -> None:
            outline, self._outline = self._outline or [], None
            if len(set(outline)) > 2:
                sheet.box(outline, self._fill)
                self._remember_last_mark()

        def stamp(self) -> None:
            x, y = self._point()
            sheet.box([(x - STAMP, y - STAMP), (x + STAMP, y + STAMP)], self._fill)
            self._remember_last_mark()

        def clear(self) -> None:
            own, self._drawn = self._drawn or set(), None
            marks = [(s.filled, s[1:3], s[3:], c) for s, c in sheet.shapes.items() if s not in own]
            if own:
                sheet.clear()
                sheet.marks += marks

        def reset(self) -> None:
            self.clear()
            self._at, self._heading, self._down = 0j, 0, True

        setpos = setposition = goto
        fd, lt, rt, seth, pos = forward, left, right, setheading, position
        bk = back = backward
        pu = up = penup
        pd = down = pendown

    class Screen(Anything):
        def update(self) -> None:
            desktop.wait()

        def ontimer(self, fun: Callable[[], Any], t: float = 0) -> None:
            desktop.after(t / 1000, fun)

        def onkey(self, fun: Callable[[], Any] | None, key: str | None = None) -> None:
            desktop.listeners.append(lambda pressed: fun and key in (pressed, None) and fun())

        def mainloop(self) -> None:
            desktop.main_loop()

        def textinput(self, title: str, prompt: str) -> str:
            return desktop.ask(prompt)

        def numinput(self, title: str, prompt: str, default: Any = None, *_: Any, **__: Any) -> Any:
            return float(desktop.ask(prompt)) if default is None else default

        def clear(self) -> None:
            sheet.clear()

        done = exitonclick = mainloop
        onkeypress = onkeyrelease = onkey

    members = methods_of(Screen(), Turtle())
    members |= {"Turtle": Turtle, "Pen": Turtle, "RawTurtle": Turtle, "Screen": Screen}
    members |= {"TurtleScreen": Screen, "Terminator": type("Terminator", (Exception,), {})}
    return [module_of("turtle", members, IGNORED.split())]
