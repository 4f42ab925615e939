"""Jobs for the tests. A worker imports them by name."""

import ctypes
import itertools
import os
import subprocess
import sys
import time

from mazeviz.files.safe import replacing
from mazeviz.workers.time_limit import TIME_LIMIT


def squares(count):
    for number in range(count):
        print("noise on standard output")
        os.write(1, b"and beneath it\n")
        yield number * number


def large_items(count):
    for number in range(count):
        yield bytes([number]) * 500_000


def failing():
    yield "first"
    raise KeyError("second")


def dying():
    yield "first"
    os._exit(3)


def pid_for_ever():
    yield from itertools.repeat(os.getpid())


def pid_and_number(number):
    yield os.getpid(), number


def writing_stubbornly(path):
    with replacing(path, force=True) as temporary:
        temporary.write_text("half")
        yield os.getpid()
        sum(range(10**15))  # it lets no signal handler and no thread run


def napping_within_a_limit():
    with TIME_LIMIT.of(1):
        yield os.getpid()
        for _ in range(5):
            time.sleep(0.1)
        yield TIME_LIMIT.exceeded


def niceness():
    if sys.platform == "win32":
        priority = ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))
        yield 15 if priority == subprocess.BELOW_NORMAL_PRIORITY_CLASS else 0
    else:
        yield os.nice(0)


def environment(name):
    yield os.environ.get(name, "unset")
