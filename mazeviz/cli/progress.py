"""A progress bar, on a terminal only."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from mazeviz.students.runs import StudentRun

BAR = "{desc} {percentage:3.0f}% |{bar}| {elapsed} so far, {remaining} left{postfix}"
NO_BAR = "{desc} for {elapsed}{postfix}"
TICK = 0.25


def show_progress(shares: Iterable[float], label: str) -> None:
    """Run a job that yields how much of it is done, from 0 to 1."""
    with showing_progress(label) as report:
        for share in shares:
            report(share)


@contextmanager
def showing_progress(label: str) -> Iterator[Callable[[float], None]]:
    """Show that a block is at work. It may report how much is done, from 0 to 1."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda share: None
        return
    from tqdm import tqdm

    bar = tqdm(desc=label, total=1000, bar_format=NO_BAR, delay=0.5, miniters=0, leave=False)
    finished = threading.Event()

    def report(share: float) -> None:
        if share:
            bar.bar_format = BAR
        bar.update(int(share * 1000) - bar.n)

    def tick() -> None:
        before = ""
        while not finished.wait(TICK):
            # A student's code that makes no event may be at a prompt, which must stay in view.
            activity = StudentRun.activity()
            if not activity or activity != before:
                bar.set_postfix_str(activity, refresh=False)
                bar.update(0)
            before = activity

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield report
    finally:
        finished.set()
        ticker.join()
        bar.close()
