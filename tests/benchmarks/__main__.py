"""Every speed and memory figure: python -m tests.benchmarks [SECTION ...]

`frames:TEXT` runs only the cases whose labels hold that text.
Needs the extras `test` and `bench`, and Xvfb for the window. Run nothing else meanwhile.
"""

import compileall
import os
import sys
from importlib import import_module

from tests.screen import virtual_screen
from tests.support import ROOT

SECTIONS = ("peers", "scaling", "tools", "classroom", "startup", "live", "frames")
SLOW = ("soak",)

if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    compileall.compile_dir(ROOT / "mazeviz", quiet=1)  # as installing does
    with virtual_screen(3840, 2160) as os.environ["DISPLAY"]:
        for word in sys.argv[1:] or SECTIONS:
            section, *only = word.split(":", 1)
            if section not in SECTIONS + SLOW:
                sys.exit(f"choose from {', '.join(SECTIONS + SLOW)}")
            print(f"\n## {section}", flush=True)
            import_module(f"tests.benchmarks.{section}").run(*only)
