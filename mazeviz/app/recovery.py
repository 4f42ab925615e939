"""When the window has to stop: keep the user's edits, and say how to see the run again."""

import sys
import time

from platformdirs import user_data_path

from mazeviz.app.commands import Commands
from mazeviz.playback.plan import command_line


def report(commands: Commands, crashed: bool) -> None:
    session = commands.session
    if session.editor and session.unsaved:
        from mazeviz.files.saved import write_saved

        folder = user_data_path("mazeviz", appauthor=False, ensure_exists=True)
        path = folder / f"rescued-{time.time_ns() // 1_000_000}.json"
        write_saved(session.editor.maze, path, session.solver, None)
        session.file, session.kept = (str(path),), session.editor.maze
        print(f"mazeviz: your edits are in {path}", file=sys.stderr)
    if crashed:
        command = command_line(commands.screen.words())
        print(f"mazeviz: an unexpected error; this shows the same run: {command}", file=sys.stderr)
