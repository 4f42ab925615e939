import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("mazeviz needs Python 3.11 or later, and this is " + sys.version.split()[0])

from mazeviz.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
