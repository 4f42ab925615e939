"""`mazeviz lesson [NAME|FILE]`"""

from argparse import ArgumentParser, Namespace

from mazeviz.app.launch import Launch
from mazeviz.cli.viewing import add_window, open_window
from mazeviz.lessons.reading import find_lesson, shipped_lessons


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", metavar="NAME|FILE", help="leave it out for a list")
    add_window(parser)


def run(args: Namespace) -> int:
    if args.lesson is None:
        for name, lesson in shipped_lessons().items():
            print(f"{name:<16}{lesson.title}")
        return 0
    return open_window(args, Launch(lesson=find_lesson(args.lesson)))
