"""The command line. Each command is a module with `configure(parser)` and `run(args)`."""

import argparse
import os
import sys
from functools import partial
from importlib import import_module
from typing import NoReturn

from mazeviz.cli import streams
from mazeviz.common.errors import BadInput
from mazeviz.workers.serving import WORKER_FLAG, serve
from mazeviz.workers.stopping import Terminated, stopping_on_signals

# The command, its module and what it does. With no command, `watch` runs.
COMMANDS = {
    "compare": ("compare", "run two to six algorithms side by side"),
    "make": ("make", "write a maze as a picture, an animation or data"),
    "solve": ("solve", "solve the maze in a file"),
    "trace": ("trace", "print the steps of an algorithm as a table"),
    "stats": ("stats", "measure algorithms over many seeds"),
    "worksheet": ("worksheet", "print a different maze for each pupil"),
    "exercise": ("exercise", "print a different trace question for each pupil"),
    "lesson": ("lesson", "open a lesson, or list them"),
    "new": ("new", "start an algorithm of your own"),
    "check": ("check", "test your own code, or a whole class's"),
    "list": ("listing", "list the algorithms"),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see `{self.prog} --help`")


def _run(words: list[str]) -> int:
    parser = Parser("mazeviz", formatter_class=argparse.RawDescriptionHelpFormatter)
    if words and words[0] in COMMANDS:
        module, parser.description = COMMANDS[words[0]]
        parser.prog += f" {words.pop(0)}"
    else:
        module, parser.description = "watch", "watch mazes being carved and solved"
        others = "".join(f"\n  {name:<11}{what}" for name, (_, what) in COMMANDS.items())
        parser.epilog = f"commands:{others}"
    command = import_module(f"{__name__}.{module}")
    command.configure(parser)
    try:
        status: int = command.run(parser.parse_intermixed_args(words))
    finally:
        print(end="", flush=True)  # unlike `flush`, this works with no stdout
    return status


def main(argv: list[str] | None = None, has_console: bool = True) -> int:
    """Exit status: 0 done, 1 not solved or a failed check, 2 bad input."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    words = list(sys.argv[1:] if argv is None else argv)
    if words == [WORKER_FLAG]:
        serve()
    if has_console and sys.stderr:
        return _exit_status(words)
    return streams.run_without_console(partial(_exit_status, words))


def _exit_status(words: list[str]) -> int:
    streams.escape_what_cannot_be_encoded()
    try:
        with stopping_on_signals():
            return _run(words)
    except BadInput as error:
        print("mazeviz:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except MemoryError:
        print("mazeviz: out of memory; use a smaller size", file=sys.stderr)
        return 2
    except Terminated as stop:
        return stop.status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not streams.is_closed_pipe(error):
            raise
        streams.discard_output()
        return 141
