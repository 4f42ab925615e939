"""A progress bar, on a terminal only."""

import sys
from collections.abc import Iterable


def show_progress(shares: Iterable[float], label: str) -> None:
    """Run a job that yields how much of it is done, from 0 to 1."""
    if not sys.stderr.isatty():
        for _ in shares:
            pass
        return
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {remaining} left"
    with tqdm(desc=label, total=1000, bar_format=layout, delay=0.5, leave=False) as bar:
        for share in shares:
            bar.update(int(share * 1000) - bar.n)
