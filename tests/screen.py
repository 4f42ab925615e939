"""A real X display with no monitor."""

import os
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab


@contextmanager
def virtual_screen(width, height):
    """Yields the value for DISPLAY."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-noreset", "-screen", "0", f"{width}x{height}x24"]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(read) as pipe:
            yield f":{pipe.readline().strip()}"
    finally:
        server.terminate()
        server.wait()


@contextmanager
def window_manager(environment, folder, taskbar=0):
    """Run openbox, keeping `taskbar` pixels free at the foot of the screen."""
    settings, ready = folder / "openbox.xml", folder / "openbox-ready"
    margins = f"<margins><bottom>{taskbar}</bottom></margins>"
    settings.write_text(
        f'<openbox_config xmlns="http://openbox.org/3.4/rc">{margins}</openbox_config>'
    )
    command = ["openbox", "--config-file", settings, "--startup", f"touch '{ready}'"]
    manager = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    try:
        while not ready.exists():
            assert manager.poll() is None
            time.sleep(0.02)
        yield
    finally:
        manager.kill()
        manager.wait()


def is_drawn(display):
    """Whether the screen has more colours than an empty window and its title bar."""
    return ImageGrab.grab(xdisplay=display).getcolors(400) is None
