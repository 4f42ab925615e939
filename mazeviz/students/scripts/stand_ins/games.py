"""pygame: the real one on its dummy driver, less its drawing, its waiting and its events."""

from collections import defaultdict
from collections.abc import Callable
from importlib import import_module
from typing import Any

from mazeviz.students.scripts.desktop import FakeDesktop, Sheet
from mazeviz.students.scripts.stand_ins.anything import Anything, nothing

Patch = Callable[[Any, str, Any], None]
TILE = 100  # pixels; a smaller surface that is blitted counts as a filled box


def patch_pygame(desktop: FakeDesktop, patch: Patch) -> None:
    pygame: Any = import_module("pygame")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))  # so that surfaces can be converted
    _patch_drawing(pygame, desktop, patch)
    _patch_time(pygame, desktop, patch)
    font = pygame.font.Font
    patch(pygame.font, "Font", lambda name=None, size=20: font(None, int(size)))
    patch(pygame.font, "SysFont", lambda name, size, *_, **__: font(None, int(size)))
    patch(pygame, "init", lambda: (5, 0))
    patch(pygame, "quit", nothing)
    patch(pygame.display, "quit", nothing)
    patch(pygame, "mixer", Anything())
    patch(pygame.image, "save", nothing)


def _patch_drawing(pygame: Any, desktop: FakeDesktop, patch: Patch) -> None:
    real, elsewhere = pygame.Surface, Sheet(desktop)

    def sheet_of(surface: Any) -> Sheet:
        return getattr(surface, "sheet", elsewhere)

    class Surface(real):  # type: ignore[misc, valid-type]
        def __init__(self, *given: Any, **named: Any) -> None:
            super().__init__(*given, **named)
            self.sheet = Sheet(desktop)
            self.colour: Any = None

        def fill(self, color: Any, rect: Any = None, *_: Any, **__: Any) -> None:
            if rect is None:
                self.sheet.clear()
                self.colour = color
            else:
                rectangle(self, color, rect)

        def blit(self, source: Any, dest: Any = (0, 0), *_: Any, **__: Any) -> None:
            if isinstance(source, Surface) and max(source.get_size()) < TILE:
                colour = id(source) if source.colour is None else source.colour
                rectangle(self, colour, (dest[0], dest[1], *source.get_size()))
            elif source.get_size() == self.get_size() and not source.get_flags() & pygame.SRCALPHA:
                self.sheet.clear()

        def convert(self, *_: Any) -> "Surface":
            return self

        convert_alpha = convert

    def line(surface: Any, color: Any, start_pos: Any, end_pos: Any, *_: Any, **__: Any) -> None:
        getattr(surface, "sheet", elsewhere).marks.append((False, start_pos, end_pos, color))

    def lines(surface: Any, color: Any, closed: bool, points: Any, *_: Any, **__: Any) -> None:
        sheet_of(surface).lines(list(points), color, bool(closed))

    def rectangle(surface: Any, color: Any, rect: Any, width: int = 0, *_: Any, **__: Any) -> Any:
        x, y, wide, high = rect if len(rect) == 4 else (*rect[0], *rect[1])
        if width:
            corners = [(x, y), (x + wide, y), (x + wide, y + high), (x, y + high)]
            lines(surface, color, True, corners)
        else:
            sheet_of(surface).marks.append((True, (x, y), (x + wide, y + high), color))
        return rect

    screens: list[Surface] = []

    def set_mode(size: Any = (0, 0), *_: Any, **__: Any) -> Surface:
        screens.append(Surface((size[0] or 1280, size[1] or 720)))
        return screens[-1]

    for name in "circle", "ellipse", "polygon", "arc":
        patch(pygame.draw, name, nothing)
    drawn = {"line": line, "aaline": line, "lines": lines, "aalines": lines, "rect": rectangle}
    for name, function in drawn.items():
        patch(pygame.draw, name, function)
    patch(pygame, "Surface", Surface)
    patch(pygame.image, "load", lambda *_: Surface((32, 32)))
    patch(pygame.display, "set_mode", set_mode)
    patch(pygame.display, "get_surface", lambda: screens[-1] if screens else None)
    patch(pygame.display, "gl_set_attribute", nothing)


def _patch_time(pygame: Any, desktop: FakeDesktop, patch: Patch) -> None:
    codes = {"space": pygame.K_SPACE, "Return": pygame.K_RETURN, "g": pygame.K_g, "s": pygame.K_s}
    events: list[Any] = []
    held: set[int] = set()
    timers: dict[int, int] = {}

    def press(key: str) -> None:
        held.add(codes[key])
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            events.append(pygame.event.Event(kind, key=codes[key], unicode=chr(codes[key]), mod=0))

    def pass_time(seconds: float = 0) -> int:
        before = desktop.now
        desktop.wait(seconds)
        desktop.run_timers()
        return round((desktop.now - before) * 1000)

    def get(*_: Any, **__: Any) -> list[Any]:
        pass_time()
        taken, events[:] = events[:], []
        return taken

    def poll() -> Any:
        pass_time()
        return events.pop(0) if events else pygame.event.Event(pygame.NOEVENT)

    def wait(*_: Any) -> Any:
        while not events:
            pass_time(0.1)
        return events.pop(0)

    def get_pressed() -> Any:
        pressed = defaultdict(bool, dict.fromkeys(held, True))
        held.clear()
        return pressed

    def set_timer(event: Any, millis: int, loops: int = 0) -> None:
        event = pygame.event.Event(event) if isinstance(event, int) else event

        def ring() -> None:
            events.append(event)
            set_timer(event, millis * (loops != 1), loops - 1)

        desktop.cancel(timers.pop(event.type, 0))
        if millis:
            timers[event.type] = desktop.after(millis / 1000, ring)

    class Clock:
        _took = 16

        def tick(self, framerate: float = 0) -> int:
            self._took = pass_time(1 / (framerate or 60))
            return self._took

        def get_time(self) -> int:
            return self._took

        def get_fps(self) -> float:
            return 60.0

        tick_busy_loop, get_rawtime = tick, get_time

    desktop.listeners.append(press)
    for name, function in {"get": get, "poll": poll, "wait": wait, "post": events.append}.items():
        patch(pygame.event, name, function)
    patch(pygame.key, "get_pressed", get_pressed)
    patch(pygame.display, "flip", lambda: desktop.wait())
    patch(pygame.display, "update", lambda *_: desktop.wait())
    patch(pygame.time, "wait", lambda ms: pass_time(ms / 1000))
    patch(pygame.time, "delay", lambda ms: pass_time(ms / 1000))
    patch(pygame.time, "get_ticks", lambda: int(desktop.now * 1000))
    patch(pygame.time, "set_timer", set_timer)
    patch(pygame.time, "Clock", Clock)
