"""`mazeviz lesson [NAME|FILE]`"""

from argparse import ArgumentParser, Namespace

from mazeviz.cli.viewing import add_look, add_window, launch_from
from mazeviz.lessons.reading import find_lesson, shipped_lessons


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", metavar="NAME|FILE", help="leave it out for a list")
    add_window(parser)
    add_look(parser)


def run(args: Namespace) -> int:
    if args.lesson is None:
        for name, lesson in shipped_lessons().items():
            print(f"{name:<16}{lesson.title}")
        return 0
    launch = launch_from(args)
    launch.screen, launch.lesson = "lessons", find_lesson(args.lesson)
    return launch.open()
