"""`mazeviz list`"""

from argparse import ArgumentParser, Namespace

from mazeviz.algorithms.record import FAMILIES
from mazeviz.running.catalogue import CATALOGUE


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "A SPEC is a name, or NAME:OPTION. The first option is the default."


def run(args: Namespace) -> int:
    for family, heading in FAMILIES.items():
        print(heading)
        for algorithm in CATALOGUE.values():
            if algorithm.family == family:
                note = "  (squares only)" if algorithm.needs_rows else ""
                options = "|".join(algorithm.options)
                print(f"  {algorithm.name:<15}{options:<20}{algorithm.title}{note}")
    print("Stack, queue and random can be mixed by weight, as in mouse:stack70+queue30.")
    return 0
