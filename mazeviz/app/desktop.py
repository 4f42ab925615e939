"""What SDL knows of the desktop and pygame does not pass on.

All is in points, the unit of a window's size and position. pygame's own desktop sizes are in
pixels on Windows, and they include the taskbar.
"""

import ctypes
import sys

import pygame

# It must be the SDL that pygame has loaded, and the download has a second copy. On Windows a bare
# name means the loaded one. Elsewhere its functions are found through a module that uses it.
_SDL = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
_SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p


def work_area() -> pygame.Rect:
    """The main screen, less its taskbar, Dock or panels."""
    bounds = (ctypes.c_int * 4)()
    _SDL.SDL_GetDisplayUsableBounds(0, bounds)
    return pygame.Rect(*bounds)


def screen_of(window: "pygame.Window") -> pygame.Rect:
    bounds = (ctypes.c_int * 4)()
    _SDL.SDL_GetDisplayBounds(_SDL.SDL_GetWindowDisplayIndex(_handle(window)), bounds)
    return pygame.Rect(*bounds)


def has_title_bar(window: "pygame.Window") -> bool:
    top = ctypes.c_int()
    _SDL.SDL_GetWindowBordersSize(_handle(window), ctypes.byref(top), None, None, None)
    return top.value > 0


def _handle(window: "pygame.Window") -> ctypes.c_void_p:
    return ctypes.c_void_p(_SDL.SDL_GetWindowFromID(window.id))
