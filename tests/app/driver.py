"""Works the real window by posting events to its queue."""

import time

import pygame

from mazeviz.app import preferences, recovery
from mazeviz.app.launch import Launch
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.app.window import Window
from mazeviz.model.recipe import Recipe
from mazeviz.playback.plan import comparison, single
from mazeviz.playback.view import View
from mazeviz.running.catalogue import checked
from mazeviz.workers import processes

USUAL = Recipe(size=(12, 8), seed=3)
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
KEY_NAMES = {"pagedown": "page down", "pageup": "page up"}


def confine(folder, monkeypatch, display="dummy"):
    if display:
        monkeypatch.setenv("SDL_VIDEODRIVER", display)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(FilePicker, "last_folder", folder)
    monkeypatch.setattr(preferences, "preferences_path", lambda: folder / "preferences.json")
    monkeypatch.setattr(recovery, "recovery_folder", lambda: folder / "recovery")


def ignore_load(monkeypatch):
    """So that a busy machine changes no result. Workers of low priority would get almost no time,
    and a frame that was interrupted would leave a small maze half recorded.
    """
    start = processes.WorkerProcess.__init__
    monkeypatch.setattr(
        processes.WorkerProcess, "__init__", lambda worker, low_priority: start(worker, False)
    )
    for module in "panels.run_panel", "screens.walk":
        monkeypatch.setattr(f"mazeviz.app.{module}.RECORDING_BUDGET", 0.2)


def launch_of(recipe=USUAL, solver=None, specs=(), lesson=None, window=(1280, 720), **view):
    plan = comparison(specs, recipe) if specs else single(checked(recipe), solver)
    return Launch(plan, View(**view), lesson=lesson, window=window)


class Driver:
    def __init__(self, launch=None, **options):
        self.window = Window(launch or launch_of(**{"paused": True} | options))
        self.session, self.ui = self.window.session, self.window.ui
        pygame.event.clear()
        self.frames(2)

    @property
    def screen(self):
        return self.window.tabs.screen

    @property
    def panes(self):
        return self.screen.mazes.panes

    def area(self, key):
        return [area for area in self.ui.areas if area.key == key][-1]

    @property
    def scene(self):
        return self.screen.player.scenes()[0]

    @property
    def said(self):
        return self.ui.message.text if self.ui.message else ""

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.window.frame(pygame.event.get(), seconds)

    def until(self, condition):
        deadline, last_said = time.monotonic() + 180, ""
        while not condition():
            last_said = self.said or last_said
            assert time.monotonic() < deadline, (last_said, self.ui.dialog)
            self.frames()
            time.sleep(0.002)

    def settle(self):
        self.until(lambda: not (self.screen.busy or self.window.tabs.waiting))

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def post_key(self, chord):
        *held, name = chord.lower().replace("++", "+plus").split("+") if chord != "+" else ["plus"]
        key = pygame.key.key_code(KEY_NAMES.get(name, name.replace("plus", "+")))
        mod = sum(MODIFIERS[modifier] for modifier in held)
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            self.post(kind, key=key, mod=mod, scancode=0, unicode="")

    def keys(self, *chords):
        for chord in chords:
            self.post_key(chord)
            self.frames(2)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.keys("Return")

    def post_drag(self, *points, button=1):
        points = [(int(x), int(y)) for x, y in points]
        self.post(pygame.MOUSEMOTION, pos=points[0], rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)

    def drag(self, *points):
        self.post_drag(*points)
        self.frames(3)

    def click(self, key):
        self.drag(self.area(key).rect.center)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frames(2)

    def point_of(self, cell, pane=0):
        pane = self.panes.panes[pane]
        x, y = pane.view.centre(cell)
        return x + pane.rect.left, y + pane.rect.top
