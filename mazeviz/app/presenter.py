"""Presenting: the full screen, and the keys that clickers send."""

from functools import partial

import pygame

from mazeviz.app.display import FullScreen
from mazeviz.app.keys import Action, Actions, group
from mazeviz.app.screens.tabs import Tabs
from mazeviz.app.ui.widgets import Ui

# The keys that join a screen's own, for the actions that a clicker's two main buttons have.
CLICKER = {"onward": "Right", "backward": "Left"}
BLANK = "B ."


class Presenter:
    def __init__(self, ui: Ui, window: "pygame.Window", tabs: Tabs) -> None:
        self._ui, self._tabs = ui, tabs
        self._full_screen = FullScreen(window)
        self.blank = False

    def actions(self, screen: Actions) -> Actions:
        """A screen's actions, as they are while presenting or not, and those that present.

        A clicker's start button sends F5 and Escape in turn, and may be out of step with the
        window. So F5 never stops presenting.
        """
        own = {
            "present": Action("F5", "Present, full screen", partial(self._switch, True, True)),
            "resume": Action("Shift+F5", "Present from here", partial(self._switch, True)),
            "full_screen": Action("F11", "Full screen on or off", self._flip),
        }
        if not self._ui.presenting:
            return screen | group("View", **own)
        own["stop_presenting"] = Action("Escape", "Stop presenting", self._flip)
        own["blank"] = Action(BLANK, "Blank the screen", partial(setattr, self, "blank", True))
        clicker = {name: key for name, key in CLICKER.items() if name in screen}
        taken = {*clicker.values(), *BLANK.split(), "Escape"}

        def rebound(name: str, action: Action) -> Action:
            keys = [key for key in action.keys.split() if key not in taken]
            return action._replace(keys=" ".join([*keys, clicker.get(name, "")]).strip())

        return {name: rebound(name, each) for name, each in screen.items()} | group("View", **own)

    def handle(self, event: pygame.Event, repeat: bool) -> bool:
        """Any key or click brings a blank screen back, and does no more. Returns whether it did."""
        if not self.blank or event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        # Shift is not a press of its own: the key that it belongs to follows.
        self.blank = repeat or getattr(event, "key", 0) in (pygame.K_LSHIFT, pygame.K_RSHIFT)
        return not self._ui.dialog

    def _flip(self) -> None:
        self._switch(not self._ui.presenting)

    def _switch(self, on: bool, from_start: bool = False) -> None:
        if on == self._ui.presenting:
            return
        self._ui.presenting = on
        self._full_screen.switch(on)
        if on:
            self._tabs.screen.begin_presenting(from_start)
            self._ui.say("PageDown moves on, PageUp goes back, Escape stops presenting.")
