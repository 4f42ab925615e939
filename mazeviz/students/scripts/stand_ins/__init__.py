"""Stand-ins for drawing, waiting and asking. They change the whole process, so it is a worker."""

import builtins
import io
import os
import random
import re
import subprocess
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from mazeviz.students.scripts.desktop import FakeDesktop
from mazeviz.students.scripts.stand_ins import games, opengl, plots, tk, turtles
from mazeviz.students.scripts.stand_ins.anything import Anything, module_of, nothing

# These need not be installed. Those without a stand-in of their own do nothing.
REPLACED = frozenset(
    """turtle tkinter OpenGL glfw matplotlib pylab pyglet arcade pyray ursina cv2 curses kivy wx
    PyQt5 PyQt6 PySide2 PySide6 customtkinter colorama msvcrt winsound IPython""".split()  # noqa: SIM905
)


class _Finder:
    def __init__(self, desktop: FakeDesktop, words: list[str]) -> None:
        made = [*turtles.modules(desktop), *tk.modules(desktop), *plots.modules(desktop)]
        self._made = {each.__name__: each for each in made + opengl.modules(desktop, words)}

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name.partition(".")[0] in REPLACED else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        if spec.name == "colorama":
            blank = type("Blank", (), {"__getattr__": lambda *_: ""})()
            return module_of(spec.name, dict.fromkeys(("Fore", "Back", "Style"), blank))
        return self._made.get(spec.name) or module_of(spec.name, {})

    def exec_module(self, module: ModuleType) -> None:
        pass


@contextmanager
def standing_in(desktop: FakeDesktop, source: str, folder: Path) -> Iterator[None]:
    """`source` is the text of the script and of its own modules, which lie in `folder`."""
    words = list(dict.fromkeys(re.findall(r"\w+", source)))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with ExitStack() as undo:

        def patch(owner: Any, name: str, value: Any) -> None:
            undo.callback(setattr, owner, name, getattr(owner, name, None))
            setattr(owner, name, value)

        if "pygame" in words:
            games.patch_pygame(desktop, patch)
        if "PIL" in words:
            from PIL import Image

            patch(Image.Image, "show", nothing)
        if "asyncio" in words:
            import asyncio

            async def pause(seconds: float, sleep: Any = asyncio.sleep) -> None:
                desktop.wait(seconds)
                await sleep(0)

            patch(asyncio, "sleep", pause)
        _patch_python(desktop, folder, patch)
        _patch_chance(patch)
        patch(sys, "meta_path", [_Finder(desktop, words), *sys.meta_path])
        undo.callback(_forget_stand_ins)
        _forget_stand_ins()
        yield


def _forget_stand_ins() -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] in REPLACED]:
        del sys.modules[name]


def _patch_python(desktop: FakeDesktop, folder: Path, patch: games.Patch) -> None:
    real_open = open
    began = 1.7e9 + random.Random(repr(random.getstate()[1][:4])).randrange(10**7)

    def open_file(file: Any, mode: str = "r", *given: Any, **named: Any) -> Any:
        """What it writes stays in the scratch folder; what it reads may lie beside the script."""
        if isinstance(file, str | Path) and mode in ("r", "rb", "rt") and not os.path.exists(file):
            file = folder / os.path.relpath(file)
        return real_open(file, mode, *given, **named)

    def now() -> float:
        desktop.now += 0.0001  # for a script that waits by looking at the clock
        return began + desktop.now

    def run_program(*_: Any, **__: Any) -> Any:
        desktop.wait()  # it clears the terminal, as a rule
        return Anything()

    for owner in builtins, io:
        patch(owner, "open", open_file)
    for name in "time", "monotonic", "perf_counter":
        patch(time, name, now)
    for name in "run", "call":
        patch(subprocess, name, run_program)
    patch(os, "system", run_program)
    patch(os, "startfile", nothing)
    patch(webbrowser, "open", nothing)
    patch(time, "sleep", desktop.wait)
    patch(builtins, "input", desktop.ask)
    for name in "exit", "quit":
        patch(builtins, name, sys.exit)
    patch(threading.Thread, "start", lambda thread: thread.run())
    patch(threading.Thread, "join", nothing)


def _patch_chance(patch: games.Patch) -> None:
    """A script that asks for fresh chance gets that of our seed."""
    seed, seed_one, new_rng = random.seed, random.Random.seed, np.random.default_rng

    def or_ours(given: Any) -> Any:
        return random.getrandbits(64) if given is None else given

    patch(random, "seed", lambda a=None, *_: None if a is None else seed(a))
    patch(random.Random, "seed", lambda self, a=None, *_: seed_one(self, or_ours(a)))
    patch(np.random, "default_rng", lambda seed=None: new_rng(or_ours(seed)))
