"""OpenGL's immediate mode in two dimensions, with GLUT and glfw around it."""

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from mazeviz.students.scripts.desktop import FakeDesktop, Sheet
from mazeviz.students.scripts.stand_ins.anything import module_of, nothing

MODES = ("GL_LINES", "GL_LINE_STRIP", "GL_LINE_LOOP", "GL_QUADS", "GL_POLYGON")
CODES = {"space": 32, "Return": 257, "g": 71, "s": 83}  # glfw's
BYTES = {"space": b" ", "Return": b"\r"}


class Pen:
    """It follows translations and scalings. What is drawn in perspective is not read."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._mode: Any = None
        self._points: list[tuple[float, float]] = []
        self._colour: Any = None
        self._down = -1
        self._flat = True
        self._frames = [(0.0, 0.0, 1.0, 1.0)]  # a stack of origins and scales

    def functions(self) -> dict[str, Any]:
        kinds = ("f", "i", "d", "fv", "iv", "dv", "ub", "ubv")
        table: dict[str, Any] = {
            "glVertex": self._vertex,
            "glColor": self._set_colour,
            "glRect": self._rect,
            "glTranslate": self._translate,
            "glScale": self._scale,
        }
        sizes = ("", "2", "3", "4")
        named = {f"{n}{s}{k}": table[n] for n in table for s in sizes for k in ("", *kinds)}
        return named | {
            "glBegin": self._begin,
            "glEnd": self._end,
            "glClear": lambda _: self._sheet.clear(),
            "glOrtho": self._project,
            "gluOrtho2D": self._project,
            "gluPerspective": self._tilt,
            "glPushMatrix": lambda: self._frames.append(self._frames[-1]),
            "glPopMatrix": self._frames.pop,
            "glLoadIdentity": lambda: self._frames.__setitem__(-1, (0, 0, 1, 1)),
            **{mode: mode for mode in MODES},
        }

    def _project(self, left: float, right: float, bottom: float, top: float, *_: float) -> None:
        self._down, self._flat = 1 if bottom > top else -1, True

    def _tilt(self, *_: float) -> None:
        self._flat = False

    def _translate(self, across: float, up: float, *_: float) -> None:
        x, y, wide, high = self._frames[-1]
        self._frames[-1] = x + across * wide, y + up * high, wide, high

    def _scale(self, across: float, up: float, *_: float) -> None:
        x, y, wide, high = self._frames[-1]
        self._frames[-1] = x, y, wide * across, high * up

    def _set_colour(self, *colour: Any) -> None:
        self._colour = tuple(colour[0] if len(colour) == 1 else colour)

    def _begin(self, mode: Any) -> None:
        self._mode, self._points = mode, []

    def _vertex(self, *given: Any) -> None:
        point = given[0] if len(given) == 1 else given
        x, y, wide, high = self._frames[-1]
        if self._flat or len(point) == 2 or not point[2]:
            self._points.append((x + point[0] * wide, (y + point[1] * high) * self._down))

    def _rect(self, x0: float, y0: float, x1: float, y1: float) -> None:
        self._begin("GL_POLYGON")
        self._vertex(x0, y0)
        self._vertex(x1, y1)
        self._end()

    def _end(self) -> None:
        points, mode = self._points, self._mode
        each = {"GL_LINES": 2, "GL_QUADS": 4}.get(mode, len(points) or 1)
        for first in range(0, len(points), each) if mode in MODES else ():
            if mode.startswith("GL_LINE"):
                self._sheet.lines(points[first : first + each], self._colour, "LOOP" in mode)
            else:
                self._sheet.box(points[first : first + each], self._colour)


def modules(desktop: FakeDesktop, names: list[str]) -> list[ModuleType]:
    """`names` are the words of the script, of which a star import must bring ours."""
    members = Pen(Sheet(desktop)).functions() | _glut(desktop)
    starred = [name for name in names if name[:2] in ("gl", "GL") and name[2:] != name[2:].lower()]
    parts = {part: module_of(f"OpenGL.{part}", members, starred) for part in ("GL", "GLU", "GLUT")}
    return [module_of("OpenGL", parts), *parts.values(), module_of("glfw", _glfw(desktop))]


def _glut(desktop: FakeDesktop) -> dict[str, Any]:
    callbacks: dict[str, Any] = {"display": nothing, "idle": None, "reshape": nothing}
    size = [800, 800]

    def idle() -> None:
        if callbacks["idle"]:
            desktop.after(0.01, idle)
            callbacks["idle"]()

    def main_loop() -> None:
        callbacks["reshape"](*size)
        idle()
        desktop.main_loop(lambda: callbacks["display"]())

    def on_key(function: Callable[..., Any]) -> None:
        desktop.listeners.append(lambda key: function(BYTES.get(key, key.encode()), 0, 0))

    return {
        "glutDisplayFunc": partial(callbacks.__setitem__, "display"),
        "glutReshapeFunc": partial(callbacks.__setitem__, "reshape"),
        "glutInitWindowSize": lambda *given: size.__setitem__(slice(2), given),
        "glutIdleFunc": partial(callbacks.__setitem__, "idle"),
        "glutTimerFunc": lambda ms, call, value: desktop.after(ms / 1000, partial(call, value)),
        "glutKeyboardFunc": on_key,
        "glutMainLoop": main_loop,
        "glutSwapBuffers": desktop.wait,
        "glutGet": lambda _: int(desktop.now * 1000),
    }


def _glfw(desktop: FakeDesktop) -> dict[str, Any]:
    def on_key(window: Any, function: Callable[..., Any]) -> None:
        desktop.listeners.append(lambda key: function(window, CODES[key], 0, 1, 0))

    def get_key(_: Any, code: Any) -> int:
        pressed = bool(desktop.keys) and CODES[desktop.keys[-1]] == code
        return int(pressed and bool(desktop.keys.pop()))

    return {
        "window_should_close": lambda _: desktop.wait(1 / 60),
        "get_time": lambda: desktop.now,
        "get_key": get_key,
        "set_key_callback": on_key,
        "get_framebuffer_size": lambda _: (800, 800),
        "get_window_size": lambda _: (800, 800),
        "PRESS": 1,
        "RELEASE": 0,
        **{f"KEY_{key.upper().replace('RETURN', 'ENTER')}": code for key, code in CODES.items()},
    }
