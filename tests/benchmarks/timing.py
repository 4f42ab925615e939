import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path


def seconds(function, *arguments, **options):
    began = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - began


def best(function, *arguments, times=3, **options):
    return min(seconds(function, *arguments, **options) for _ in range(times))


def by_turns(*jobs, times=5):
    """The best time of each. Taking turns spreads a machine's slow spells over them all."""
    return [min(column) for column in zip(*([seconds(job) for job in jobs] for _ in range(times)))]


def apart(function, *arguments):
    """Run in a fresh process, so that its memory and caches are its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def megabytes(field="VmHWM", process="self"):
    """VmHWM is the peak, and VmRSS the present size."""
    try:
        lines = Path(f"/proc/{process}/status").read_text().splitlines()
    except OSError:  # it has just ended
        return 0
    return next((int(line.split()[1]) for line in lines if line.startswith(field)), 0) / 1024


def child_processes():
    found = []
    for listing in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError):  # the thread has ended
            found += listing.read_text().split()
    return found


def row(label, *figures):
    print(f"{label:<46}", *figures, sep="  ", flush=True)
