"""Works the real window by posting events to its queue."""

import time

import pygame

from mazeviz.app import preferences
from mazeviz.app import recovery as rescue
from mazeviz.app.launch import Launch
from mazeviz.app.ui.file_picker import FilePicker
from mazeviz.app.window import Window
from mazeviz.model.recipe import Recipe

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
KEY_NAMES = {"pagedown": "page down", "pageup": "page up"}


def confine(folder, monkeypatch, display="dummy"):
    if display:
        monkeypatch.setenv("SDL_VIDEODRIVER", display)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(FilePicker, "folder", folder)
    monkeypatch.setattr(preferences, "preferences_path", lambda: folder / "preferences.json")
    monkeypatch.setattr(rescue, "user_data_path", lambda *_, **__: folder)


class Driver:
    def __init__(self, **launch):
        usual = {"recipe": Recipe(size=(12, 8), seed=3), "window": (1280, 720), "paused": True}
        self.window = Window(Launch(**usual | launch))
        self.session, self.ui = self.window.session, self.window.ui
        pygame.event.clear()
        self.frames(2)

    @property
    def screen(self):
        return self.window.commands.screen

    @property
    def scene(self):
        return self.screen.player.scenes()[0]

    @property
    def said(self):
        return self.session.message.text if self.session.message else ""

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.window.frame(pygame.event.get(), seconds)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.said
            self.frames()
            time.sleep(0.002)

    def settle(self):
        self.until(lambda: not self.screen.busy)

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
        self.drag(self.ui.rect_of(key).center)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frames(2)

    def point_of(self, cell, pane=0):
        pane = self.screen.stage.panes[pane]
        x, y = pane.view.centre(cell)
        return x + pane.rect.left, y + pane.rect.top
