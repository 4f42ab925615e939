"""Opens the window, clicks in it, presents, and prints what Windows says of it, in pixels.

It needs a process of its own, since a process declares once whether it handles display scaling.
"""

import json
import sys
import time
from ctypes import byref, windll, wintypes
from pathlib import Path

import pytest

from tests.app.driver import Driver, confine

GET_WORK_AREA, BUTTON_DOWN, BUTTON_UP = 0x30, 0x2, 0x4
user32 = windll.user32


def rectangle(function, *arguments):
    rect = wintypes.RECT()
    function(*arguments, byref(rect), 0)
    return [rect.left, rect.top, rect.right, rect.bottom]


def let_it_settle(app):
    for _ in range(30):
        app.frames()
        time.sleep(0.03)


def click(app, handle, key):
    point = wintypes.POINT(*app.area(key).rect.center)
    user32.ClientToScreen(handle, byref(point))
    user32.SetCursorPos(point.x, point.y)
    let_it_settle(app)
    for action in BUTTON_DOWN, BUTTON_UP:
        user32.mouse_event(action, 0, 0, 0, 0)
    let_it_settle(app)


confine(Path(sys.argv[1]), pytest.MonkeyPatch(), display=None)
app = Driver(window=None)
let_it_settle(app)
handle = wintypes.HWND(app.window.window.handle)
found = {
    "dpi": user32.GetDpiForWindow(handle),
    "screen size": [user32.GetSystemMetrics(0), user32.GetSystemMetrics(1)],
    "work area": rectangle(user32.SystemParametersInfoW, GET_WORK_AREA, 0),
    "frame": rectangle(user32.GetWindowRect, handle),
    "client size": rectangle(user32.GetClientRect, handle)[2:],
    "drawn size": app.ui.p.surface.get_size(),
}
click(app, handle, "edit")
found["tab after click"] = app.window.tabs.current
for _ in range(2):
    app.keys("F5")
    let_it_settle(app)
    found["presenting size"] = app.ui.p.surface.get_size()
    app.keys("Escape")
    let_it_settle(app)
found["frame after presenting"] = rectangle(user32.GetWindowRect, handle)
app.window.close()
print(json.dumps(found))
