"""`mazeviz lesson [NAME|FILE] [-o HANDOUT.pdf]`"""

from argparse import ArgumentParser, Namespace

from mazeviz.app.launch import Launch
from mazeviz.cli import options
from mazeviz.cli.progress import show_progress
from mazeviz.cli.viewing import add_window, open_window
from mazeviz.common.errors import BadInput
from mazeviz.export.paper import PAPERS
from mazeviz.lessons.reading import find_lesson, shipped_lessons
from mazeviz.model.maze import counted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", metavar="NAME|FILE", help="leave it out for a list")
    options.add_output(parser, "write a .pdf handout, and open no window", required=False)
    parser.add_argument("--paper", choices=PAPERS, default="a4", help="of the handout (default a4)")
    add_window(parser)


def run(args: Namespace) -> int:
    if args.lesson is None and args.output:
        raise BadInput("a handout needs a lesson; give its name or file")
    if args.lesson is None:
        for name, lesson in shipped_lessons().items():
            print(f"{name:<16}{lesson.title}")
        return 0
    lesson = find_lesson(args.lesson)
    if not args.output:
        return open_window(args, Launch(lesson=lesson))
    options.require_suffix(args.output, ".pdf", "a handout is a")
    from mazeviz.export.handout import write_handout

    show_progress(write_handout(lesson, args.output, args.force, args.paper), "Handout")
    print(f"Wrote {args.output}: the lesson's {counted(len(lesson.pages), 'page')}")
    return 0
