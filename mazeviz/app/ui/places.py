"""Where people keep their files."""

import ctypes
import os
import sys
from glob import escape, glob
from pathlib import Path
from string import ascii_uppercase

import platformdirs


def usual_folders() -> dict[str, Path]:
    folders = {
        "Home": Path.home(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }
    return {name: folder for name, folder in folders.items() if os.path.isdir(folder)}


def drives() -> list[Path]:
    """The disks, USB sticks and network drives. None is read, since one may be slow to answer."""
    if sys.platform == "win32":
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{name}:/") for bit, name in enumerate(ascii_uppercase) if present >> bit & 1]
    user = escape(Path.home().name)
    holders = "/Volumes", "/media", f"/media/{user}", f"/run/media/{user}", "/mnt"
    mounted = [found for holder in holders for found in sorted(glob(f"{holder}/*"))]
    return [Path(found) for found in ["/", *mounted] if found not in holders]
