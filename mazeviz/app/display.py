"""Starting pygame and opening a window, or saying why that cannot be done."""

import ctypes
import os
import sys
from contextlib import suppress

import pygame

from mazeviz.common.errors import BadInput

SMALLEST = (640, 400)
LARGEST_AT_FIRST = (1760, 1000)
ONE_ROW = 1010  # points across, from which the controls need only one row
TITLE_BAR = 32  # points; a window's size leaves it out
MARGIN = 8

# It must be the SDL that pygame has loaded, and the download has a second copy. On Windows a bare
# name means the loaded one. Elsewhere its functions are found through a module that uses it.
_SDL = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
_SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p


def open_window(size: tuple[int, int] | None) -> "pygame.Window":
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # Left to try every driver, SDL has Wayland's library print a complaint of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
        # Every frame is drawn in memory; passing it through OpenGL only costs time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    no_display = "there is no display to open a window on; `mazeviz make -o maze.png` needs none"
    try:
        pygame.display.init()  # `pygame.init` would start audio too, which can hang
    except pygame.error:
        raise BadInput(no_display) from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not asked_for:
        raise BadInput(no_display)
    pygame.font.init()
    room = _room()
    smallest = min(SMALLEST[0], room.width), min(SMALLEST[1], room.height)
    if size is None:
        height = min(LARGEST_AT_FIRST[1], room.height)
        # The first maze is to cover half of the window, and in a low one the bars take more.
        widest = LARGEST_AT_FIRST[0] if height == LARGEST_AT_FIRST[1] else round(1.58 * height)
        size = min(max(widest, ONE_ROW), room.width), height
    size = max(size[0], smallest[0]), max(size[1], smallest[1])
    centred = pygame.Rect((0, 0), size).move_to(center=room.center)
    position = centred.left, max(centred.top, room.top - MARGIN)  # the title bar stays in reach
    window = pygame.Window("mazeviz", size, position, resizable=True, allow_high_dpi=True)
    window.minimum_size = smallest
    window.get_surface()
    pygame.key.set_repeat(350, 35)
    return window


def _room() -> pygame.Rect:
    """Where a window may lie, so that it and its title bar are clear of the taskbar."""
    room = _work_area().inflate(-2 * MARGIN, -2 * MARGIN)
    room.height -= TITLE_BAR
    # X11 puts the title bar at the position that is asked for. Other systems put it above.
    return room if pygame.display.get_driver() == "x11" else room.move(0, TITLE_BAR)


def show_error(text: str) -> None:
    """In the system's own message box, which needs no window of ours."""
    with suppress(pygame.error):  # with no display either, the exit status is all that is left
        pygame.display.message_box("mazeviz", text, "error")


class FullScreen:
    """The system fills the screen that the window is on, and later puts the window back."""

    def __init__(self, window: "pygame.Window") -> None:
        self._window = window
        self._windowed: pygame.Rect | None = None
        self._managed = pygame.display.get_driver() != "x11"

    def switch(self, on: bool) -> None:
        window = self._window
        if on:
            # X11 may have no window manager. One that is there takes a moment to give a bar back.
            self._managed = self._managed or _has_title_bar(window)
            if not self._managed:
                self._windowed = pygame.Rect(window.position, window.size)
                self._place(_screen_of(window))
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            if self._windowed:
                self._place(self._windowed)
            self._windowed = None

    def _place(self, rect: pygame.Rect) -> None:
        self._window.position = rect.topleft
        self._window.size = rect.size


# What SDL knows of the desktop and pygame does not pass on. All is in points, the unit of a
# window's size. pygame's own desktop sizes are in pixels on Windows, and include the taskbar.


def _work_area() -> pygame.Rect:
    """The main screen, less its taskbar, Dock or panels."""
    bounds = (ctypes.c_int * 4)()
    _SDL.SDL_GetDisplayUsableBounds(0, bounds)
    return pygame.Rect(*bounds)


def _screen_of(window: "pygame.Window") -> pygame.Rect:
    bounds = (ctypes.c_int * 4)()
    _SDL.SDL_GetDisplayBounds(_SDL.SDL_GetWindowDisplayIndex(_handle(window)), bounds)
    return pygame.Rect(*bounds)


def _has_title_bar(window: "pygame.Window") -> bool:
    top = ctypes.c_int()
    _SDL.SDL_GetWindowBordersSize(_handle(window), ctypes.byref(top), None, None, None)
    return top.value > 0


def _handle(window: "pygame.Window") -> ctypes.c_void_p:
    return ctypes.c_void_p(_SDL.SDL_GetWindowFromID(window.id))
