"""Every action with its keys. The table feeds key handling, tooltips and the help overlay.

An action runs the method `do_<name>` of the current screen, or failing that of the window.
"""

from typing import NamedTuple

import pygame


class Action(NamedTuple):
    keys: tuple[str, ...]
    label: str
    repeats: bool = False  # while its key is held down


def _keys(keys: str, label: str, repeats: bool = False) -> Action:
    return Action(tuple(keys.split()), label, repeats)


GROUPS: dict[str, dict[str, Action]] = {
    "Play": {
        "play": _keys("Space", "Play or pause"),
        "reverse": _keys("R", "Play in reverse"),
        "forward": _keys("Right", "One step on", True),
        "back": _keys("Left", "One step back", True),
        "event_forward": _keys("Shift+Right", "One event on", True),
        "event_back": _keys("Shift+Left", "One event back", True),
        "next_dead_end": _keys("] .", "Next dead end", True),
        "last_dead_end": _keys("[ ,", "Previous dead end", True),
        "start": _keys("Home", "Jump to the start"),
        "end": _keys("End", "Jump to the end"),
        "faster": _keys("Up", "Faster", True),
        "slower": _keys("Down", "Slower", True),
        "onward": _keys("PageDown", "Clicker: move on"),
        "backward": _keys("PageUp", "Clicker: go back"),
        "predict": _keys("P", "Predict each jump"),
    },
    "Maze": {
        "toggle": _keys("F Q", "Flip stack and queue"),
        "new": _keys("N", "New maze"),
        "solve": _keys("Return S", "Solve; run the Lab"),
        "algorithm": _keys("A", "Next algorithm"),
        "option": _keys("O", "Next option"),
        "solver": _keys("V", "Next solver"),
        "ends": _keys("E", "Next start and goal"),
        "shape": _keys("G", "Next shape"),
        "loops": _keys("L", "More loops"),
        "mud": _keys("U", "More mud"),
        "field": _keys("Tab", "Type the size, the seed"),
        "difference": _keys("D", "Compare: first difference"),
        "tree": _keys("T", "Trees; Lab: bias maps"),
        "four_way": _keys("X", "Compare: next line-up"),
        "tool": _keys("W", "Edit: next tool; Walk: fog"),
    },
    "View": {
        "colour": _keys("C", "Next colouring"),
        "zoom_in": _keys("= +", "Zoom in (or the wheel)", True),
        "zoom_out": _keys("-", "Zoom out", True),
        "fit": _keys("0", "Fit (drag to pan)"),
        "follow": _keys("M", "Follow the mouse"),
        "code": _keys("K", "Show or hide the code"),
        "about": _keys("I", "About this algorithm"),
        "controls": _keys("B", "Show or hide the controls"),
        "present": _keys("F5 F11", "Present, full screen"),
        "escape": _keys("Escape", "Close; stop presenting"),
        "theme": _keys("Ctrl+T", "Next theme"),
        "larger": _keys("Ctrl+=", "Larger interface"),
        "smaller": _keys("Ctrl+-", "Smaller interface"),
        "help": _keys("F1 H ?", "This help"),
    },
    "Screens and files": {
        "watch": _keys("1", "Watch"),
        "compare": _keys("2", "Compare"),
        "lab": _keys("3", "Lab"),
        "lessons": _keys("4", "Lessons"),
        "edit": _keys("5", "Edit"),
        "walk": _keys("6", "Walk, with the arrow keys"),
        "open": _keys("Ctrl+O", "Open (or drop a file)"),
        "save": _keys("Ctrl+S", "Save"),
        "export": _keys("Ctrl+E", "Export"),
        "copy": _keys("Ctrl+C", "Copy the command"),
        "undo": _keys("Ctrl+Z", "Undo", True),
        "redo": _keys("Ctrl+Y", "Redo", True),
        "quit": _keys("Ctrl+Q", "Quit"),
    },
}
ACTIONS = {name: action for group in GROUPS.values() for name, action in group.items()}
BINDINGS = {key.lower(): name for name, action in ACTIONS.items() for key in action.keys}
BINDINGS |= {"ctrl+shift+z": "redo", "ctrl++": "larger", "/": "help"}

# What each physical key means on a US keyboard, for layouts whose own letters are not bound.
_NAMED = {"=": "EQUALS", "-": "MINUS", "[": "LEFTBRACKET", "]": "RIGHTBRACKET", ",": "COMMA"}
_NAMED |= {".": "PERIOD", "/": "SLASH", "+": "KP_PLUS", "return": "KP_ENTER"}
_PHYSICAL = {getattr(pygame, f"KSCAN_{name}"): key for key, name in _NAMED.items()}
_PHYSICAL |= {
    getattr(pygame, f"KSCAN_{key.upper()}"): key for key in "abcdefghijklmnopqrstuvwxyz0123456789"
}
_PHYSICAL |= {pygame.KSCAN_KP_MINUS: "-"}


def action_for(event: pygame.Event) -> str | None:
    control = "ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    label = pygame.key.name(event.key).replace(" ", "") if event.key > 0 else ""
    names = [label]
    if not (len(label) == 1 and label.isascii() and label.isalpha()):
        physical = _PHYSICAL.get(getattr(event, "scancode", 0), "")
        # On AZERTY the digits need Shift, and the signs under them must not hide them.
        names.insert(0 if physical.isdigit() else 1, physical)
    chords = [control + held + name for name in names for held in (shift, "") if name]
    return next((BINDINGS[chord] for chord in chords if chord in BINDINGS), None)


def tip_for(name: str) -> str:
    return f"{ACTIONS[name].label} ({ACTIONS[name].keys[0]})"
