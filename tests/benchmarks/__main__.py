"""Every speed and memory figure: python -m tests.benchmarks [SECTION ...]

Needs the extras `test` and `bench`, and Xvfb for the window. Run nothing else meanwhile.
"""

import compileall
import os
import sys
from importlib import import_module

from tests.screen import virtual_screen
from tests.support import ROOT

SECTIONS = ("peers", "scaling", "tools", "startup", "live", "frames")
SLOW = ("soak",)

if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    compileall.compile_dir(ROOT / "mazeviz", quiet=1)  # as installing does
    with virtual_screen(1920, 1080) as os.environ["DISPLAY"]:
        for section in sys.argv[1:] or SECTIONS:
            if section not in SECTIONS + SLOW:
                sys.exit(f"choose from {', '.join(SECTIONS + SLOW)}")
            print(f"\n## {section}", flush=True)
            import_module(f"tests.benchmarks.{section}").run()
