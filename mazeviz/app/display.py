"""Starting pygame and opening a window, or saying why that cannot be done."""

import os
import sys

import pygame

from mazeviz.model.errors import BadInput

SMALLEST = (640, 400)
LARGEST_AT_FIRST = (1760, 1000)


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
    if size is None:
        width, height = pygame.display.get_desktop_sizes()[0]
        size = min(LARGEST_AT_FIRST[0], int(width * 0.96)), min(LARGEST_AT_FIRST[1], height - 70)
    size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
    window = pygame.Window(
        "mazeviz", size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = SMALLEST
    window.get_surface()
    pygame.key.set_repeat(350, 35)
    return window


class FullScreen:
    def __init__(self, window: "pygame.Window") -> None:
        self._window = window
        self._windowed = window.size, window.position

    def switch(self, on: bool) -> None:
        window = self._window
        if not on:
            window.set_windowed()
            window.size, window.position = self._windowed
            return
        self._windowed = window.size, window.position
        if len(desktops := pygame.display.get_desktop_sizes()) == 1:
            # With no window manager, no one else would resize it.
            window.position, window.size = (0, 0), desktops[0]
        window.set_fullscreen(desktop=True)
