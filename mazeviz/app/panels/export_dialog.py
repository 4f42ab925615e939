"""The choices for an export."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeviz.app.file_actions import FileActions, suggested_name
from mazeviz.app.session import Session
from mazeviz.app.ui.controls import Ui
from mazeviz.app.ui.dialogs import Dialog, nothing
from mazeviz.export.formats import FORMATS, ExportRequest
from mazeviz.files.safe import replacing
from mazeviz.model.errors import BadInput
from mazeviz.model.maze import Maze
from mazeviz.model.recipe import Recipe, parse_size
from mazeviz.playback.plan import Lineup
from mazeviz.render.theme import PRINT

WORKSHEETS = "worksheets"
# Each setting's label, and its options; none for one that is typed.
SETTINGS: dict[str, tuple[str, dict[str, str]]] = {
    "solution": ("Solution", {"no": "Without", "yes": "With"}),
    "part": ("Show", {"carving": "Carving", "solving": "Solving", "both": "Both"}),
    "colours": ("Colours", {"theme": "This theme", PRINT: "Black on white"}),
    "resolution": ("Pixels", {}),
    "seconds": ("Seconds", {}),
    "title": ("Title", {}),
    "pupils": ("Pupils", {}),
    "paper": ("Paper", {"a4": "A4", "letter": "Letter"}),
    "per page": ("Mazes a page", {n: n for n in "1246"}),
}
ASKED = {
    ".png": ("solution", "colours", "resolution"),
    ".svg": ("solution", "colours", "title"),
    ".pdf": ("solution", "colours", "title"),
    ".gif": ("part", "resolution", "seconds"),
    ".mp4": ("part", "resolution", "seconds"),
    ".txt": ("solution",),
    ".jsonl": ("solution",),
    WORKSHEETS: ("title", "pupils", "paper", "per page"),
}


def _worksheets(
    recipe: Recipe, path: Path, count: int, title: str, paper: str, per_page: int
) -> Iterator[float]:
    from mazeviz.export.sheets.worksheet import write_worksheets

    with replacing(path, force=True) as temporary:
        yield from write_worksheets(recipe, temporary, count, title, paper, per_page)


class ExportDialog(Dialog):
    def __init__(
        self,
        session: Session,
        desk: FileActions,
        lineup: Lineup,
        theme: str,
        colouring: str,
        made: Maze | None,
    ) -> None:
        super().__init__(session, "Export")
        self._desk, self._lineup, self._theme, self._colouring = desk, lineup, theme, colouring
        self._made = made
        self._carves = isinstance(lineup.origins[0], Recipe)
        self._formats = {
            suffix: kind.title
            for suffix, kind in FORMATS.items()
            if suffix != ".json" and (lineup.panes == 1 or kind.kind == "film")
        }
        origin = lineup.origins[0]
        square = (origin if isinstance(origin, Recipe) else origin.grid).shape == "square"
        self._refused = dict.fromkeys([] if square else [".txt", ".csv", ".walls"], "squares only")
        if self._carves and lineup.panes == 1:
            self._formats[WORKSHEETS] = "Worksheets for a class (PDF)"
        self.values = {name: next(iter(options), "") for name, (_, options) in SETTINGS.items()}
        self.values |= {
            "format": next(iter(self._formats)),
            "resolution": "auto",
            "seconds": "10",
            "pupils": "30",
        }

    def draw(self, ui: Ui) -> None:
        p, values = ui.p, self.values
        body = self.frame(ui, 420, 5 * 42, {"Cancel": nothing, "Export": self._export})
        fixed = self._lineup.panes > 1 or not self._carves or not self._lineup.solvers
        for name in (
            "format",
            *(n for n in ASKED.get(values["format"], ()) if n != "part" or not fixed),
        ):
            row, change = p.inset(p.cut(body, "top", 42), 0, 4), partial(values.__setitem__, name)
            label, options = SETTINGS.get(name, ("Format", self._formats))
            p.text(label, p.cut(row, "left", 120).midleft, colour=p.theme.muted)
            if name == "format":
                ui.choice("export/format", row, options, values[name], change, self._refused)
            elif options:
                ui.segments(f"export/{name}", row, options, values[name], change)
            else:
                ui.field(f"export/{name}", row, values[name], change)

    def _number(self, name: str) -> float:
        try:
            return (int if name == "pupils" else float)(self.values[name].replace(",", "."))
        except ValueError:
            raise BadInput(f"{name}: {self.values[name]!r} is not a number") from None

    def _export(self) -> None:
        try:
            self._start()
        except BadInput:
            self.session.show(self)
            raise

    def _start(self) -> None:
        values, lineup, suffix = self.values, self._lineup, self.values["format"]
        if suffix in self._refused:
            raise BadInput(f"{suffix} can hold only square cells; choose a picture, or Save")
        if suffix == WORKSHEETS:
            details = (
                int(self._number("pupils")),
                values["title"],
                values["paper"],
                int(values["per page"]),
            )
            return self._desk.write(
                "worksheets.pdf", lambda path: (_worksheets, lineup.origins[0], path, *details)
            )
        asked, film = ASKED.get(suffix, ()), FORMATS[suffix].kind == "film"
        if film and lineup.panes == 1 and self._carves and lineup.solvers:
            solvers = () if values["part"] == "carving" else lineup.solvers
            lineup = replace(lineup, solvers=solvers, skip_carving=values["part"] == "solving")
        elif not film and values["solution"] == "no" and (self._carves or suffix != ".jsonl"):
            lineup = replace(lineup, solvers=())
        sized = "resolution" in asked and values["resolution"].strip().lower() not in ("", "auto")
        order = ExportRequest(
            Path(suggested_name(lineup) + suffix),
            lineup,
            theme=self._theme if film or values["colours"] == "theme" else PRINT,
            resolution=parse_size(values["resolution"]) if sized else None,
            duration=self._number("seconds") if film else 10,
            colouring=self._colouring,
            title=values["title"],
            made=self._made,
        )
        self._desk.export(order)
