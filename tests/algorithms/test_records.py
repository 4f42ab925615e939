"""What the window shows of each algorithm."""

import inspect

import pytest

from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.generators.loops import eat_loops
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.algorithms.solvers.dead_end_fill import search_the_rest
from mazeviz.running.catalogue import CATALOGUE
from tests.support import ROOT

RECORDS = [*GENERATORS.values(), *SOLVERS.values()]
SHOWN = [*(getattr(r.run, "func", r.run) for r in RECORDS), eat_loops, search_the_rest]


@pytest.mark.parametrize("function", dict.fromkeys(SHOWN))
def test_the_source_fits_the_code_panel(function):
    heading, *body = inspect.getsource(function).splitlines()
    assert max(map(len, body)) <= 62
    assert len(body) + 1 + len(heading) // 62 <= 27


def test_the_reference_page_lists_every_algorithm_with_its_options():
    lines = (ROOT / "docs" / "algorithms.md").read_text(encoding="utf-8").splitlines()
    for record in RECORDS:
        (row,) = [line for line in lines if line.startswith(f"| `{record.name}` |")]
        assert row.split("|")[2].strip() == ", ".join(f"`{option}`" for option in record.options)


@pytest.mark.parametrize("name", CATALOGUE)
def test_each_says_its_own_gist_in_one_line(name):
    gist = CATALOGUE[name].gist
    assert len(gist) < 90 and [each.gist for each in CATALOGUE.values()].count(gist) == 1
