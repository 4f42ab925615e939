"""Shows that the tests notice a missing part of the display: `python -m tests.render.blanking`.

Each drawing function in turn is made to return at once, and the tests named after it must fail.
"""

import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.display import DRAWERS

TESTS = Path(__file__).with_name("test_display.py")


class Failures:
    """A pytest plugin that notes the tests whose own assertions fail."""

    def __init__(self):
        self.names = []

    def pytest_runtest_makereport(self, item, call):
        if call.when == "call" and call.excinfo and call.excinfo.errisinstance(AssertionError):
            self.names.append(item.name)


def run_tests(*options):
    failures = Failures()
    quiet = ["-p", "no:terminal", "-p", "no:cacheprovider"]
    return pytest.main([str(TESTS), *quiet, *options], [failures]), failures.names


def main():
    if run_tests()[0] != pytest.ExitCode.OK:
        print("The tests fail with nothing blanked.")
        return 1
    unnoticed = 0
    for part, drawer in DRAWERS.items():
        # The strip returns its entries' places, so a blank one has none. Changing the function's
        # code, not its name, also reaches the modules that have imported it.
        function = resolve_name(drawer)
        code, function.__code__ = function.__code__, (lambda *_, **__: []).__code__
        _, failed = run_tests("-k", f"test_{part}")
        function.__code__ = code
        print(f"{part:<10} {len(failed)} failed", *failed[:1], sep="  ")
        unnoticed += not failed
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
