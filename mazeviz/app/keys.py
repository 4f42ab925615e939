"""Actions and their keys. Each screen has a table of them, and so has the window.

The tables feed the key handling, the buttons, the tooltips and the help.
"""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

import pygame


class Action(NamedTuple):
    keys: str  # parted by spaces
    label: str
    run: Callable[[], object]
    repeats: bool = False  # while its key is held down
    group: str = ""  # its heading in the help

    @property
    def shown_keys(self) -> list[str]:
        """As this system's keyboards name them. Ctrl and Cmd both work everywhere."""
        return self.keys.replace("Ctrl", "Cmd" if sys.platform == "darwin" else "Ctrl").split()

    @property
    def tip(self) -> str:
        return f"{self.label} ({self.shown_keys[0]})" if self.keys else self.label


Actions = dict[str, Action]
T = TypeVar("T")
ALIASES = {"ctrl+shift+z": "ctrl+y", "ctrl++": "ctrl+=", "/": "?"}

# What each physical key means on a US keyboard, for layouts whose own letters are not bound.
_NAMED = {"=": "EQUALS", "-": "MINUS", "[": "LEFTBRACKET", "]": "RIGHTBRACKET", ",": "COMMA"}
_NAMED |= {".": "PERIOD", "/": "SLASH", "+": "KP_PLUS", "return": "KP_ENTER"}
_NAMED |= {key: key.upper() for key in "abcdefghijklmnopqrstuvwxyz0123456789"}
_PHYSICAL = {getattr(pygame, f"KSCAN_{name}"): key for key, name in _NAMED.items()}
_PHYSICAL[pygame.KSCAN_KP_MINUS] = "-"


def group(heading: str, **actions: Action) -> Actions:
    return {name: action._replace(group=heading) for name, action in actions.items()}


def chords_of(event: pygame.Event) -> list[str]:
    """What a key press may mean, likeliest first, such as "ctrl+s"."""
    control = "ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    label = pygame.key.name(event.key).replace(" ", "") if event.key > 0 else ""
    names = [label]
    if not (len(label) == 1 and label.isascii() and label.isalpha()):
        physical = _PHYSICAL.get(getattr(event, "scancode", 0), "")
        # On AZERTY the digits need Shift, and the signs under them must not hide them.
        names.insert(0 if physical.isdigit() else 1, physical)
    chords = [control + held + name for name in names for held in (shift, "") if name]
    return [ALIASES.get(chord, chord) for chord in chords]


def action_for(event: pygame.Event, actions: Mapping[str, Action]) -> str | None:
    """The name of the action that a key press asks for. Of two with one key, the later wins."""
    bound = {key: name for name, action in actions.items() for key in action.keys.lower().split()}
    return next((bound[chord] for chord in chords_of(event) if chord in bound), None)


def following(options: Iterable[T], current: object) -> T:
    """The next option, going round, for the keys that step through a list."""
    choices = list(options)
    after = next((index + 1 for index, choice in enumerate(choices) if choice == current), 0)
    return choices[after % len(choices)]
