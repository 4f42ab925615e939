"""Where both programs of the download begin."""

import os
import sys
from pathlib import Path

from mazeviz.cli import main

program = Path(sys.executable)
has_console = program.stem.lower() != "mazeviz-window"

# PyInstaller points LD_LIBRARY_PATH at our libraries, which would break ffmpeg and other programs.
# Each worker then has to set it afresh for itself.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
# So that an ffmpeg beside the program is found.
os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(program.parent)])

# A double click starts in the program's folder, which is no place for a teacher's files.
if not has_console and len(sys.argv) == 1:
    from platformdirs import user_documents_path

    os.chdir(user_documents_path() if user_documents_path().is_dir() else Path.home())

sys.exit(main(has_console=has_console))
