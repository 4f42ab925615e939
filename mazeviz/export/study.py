"""A study in a file: its charts as a picture, or its runs as a table."""

from functools import partial
from pathlib import Path

from mazeviz.analysis.studies.study import Results
from mazeviz.analysis.studies.study_plan import StudyPlan
from mazeviz.analysis.studies.tables import write_csv
from mazeviz.common.errors import BadInput
from mazeviz.files.safe import replacing
from mazeviz.render.theme import Theme

SUFFIXES = (".csv", ".png", ".svg", ".pdf")


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise BadInput(
            f"a study cannot be written as {path}; end the name in {', '.join(SUFFIXES)}"
        )


def write_study(
    plan: StudyPlan, results: Results, path: Path, force: bool, theme: Theme, enlarged: str = ""
) -> None:
    """`enlarged` names the only chart to draw."""
    check_suffix(path)
    with replacing(path, force) as temporary:
        if path.suffix.lower() == ".csv":
            return write_csv(plan, results, temporary)
        # These load pygame.
        from mazeviz.export.pictures.page import PageSize, write_drawing
        from mazeviz.render.charts.page import draw_page

        drawing = partial(draw_page, plan=plan, results=results, enlarged=enlarged)
        write_drawing(temporary, [drawing], theme, PageSize(), ", ".join(plan.titles))
